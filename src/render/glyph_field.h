// A glyph's distance field: 128 on the outline, and less outside it. stbtt_GetGlyphSDF gives the
// same, but takes milliseconds for each letter, which a first frame full of text cannot spare.
#ifndef RENDER_GLYPH_FIELD_H
#define RENDER_GLYPH_FIELD_H

#include <stdbool.h>
#include <stdint.h>

#include <stb_truetype.h>

enum { GLYPH_FIELD_MAX_SIDE = 96 };

typedef struct {
    int x, y, width, height; // from the pen, with y downward
    uint8_t pixels[GLYPH_FIELD_MAX_SIDE * GLYPH_FIELD_MAX_SIDE];
} glyph_field;

// The field reaches 0 `reach` pixels outside the outline. False for a blank or oversized glyph.
bool glyph_field_make(glyph_field *field, const stbtt_fontinfo *font, int glyph, float scale,
                      int reach);

#endif
