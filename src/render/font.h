// The game's typeface in two weights. Each glyph becomes a distance field in one atlas when it is
// first wanted, so that it can be drawn crisply at any size, with or without a rim.
#ifndef RENDER_FONT_H
#define RENDER_FONT_H

#include "render/gpu.h"

typedef struct font_atlas font_atlas;

// A field is 0.5 on the outline, and reaches 0 this many ems outside it.
#define FONT_FIELD_REACH 0.15

// Lengths are in ems, from the pen on the baseline, with y downward.
typedef struct {
    int index; // in the font file
    double advance;
    double left, top, right, bottom;
    float u0, v0, u1, v1;
} font_glyph;

// Returns NULL on failure.
font_atlas *font_create(pogo_error *error);

// Accepts NULL.
void font_free(font_atlas *self);

GLuint font_texture(const font_atlas *self);

// Whether the next letter might not fit. Draw all that uses the atlas, and then empty it.
bool font_is_full(const font_atlas *self);
void font_empty(font_atlas *self);

// Makes the next of the bold letters of ASCII, which are all that a ride shows.
void font_make_ahead(font_atlas *self);

// Gives '?' for a letter that the font lacks. The atlas must not be full.
font_glyph font_find(font_atlas *self, uint32_t letter, bool bold);

double font_kerning(const font_atlas *self, const font_glyph *first, const font_glyph *second,
                    bool bold);

#endif
