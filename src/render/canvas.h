// Anti-aliased shapes and text for menus and the HUD, painted in call order between canvas_begin
// and canvas_end. Positions are in units from the top left, and colours are 0xRRGGBBAA. Like the
// renderer, it needs the context that was current at its creation.
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include <stdint.h>

#include "core/error.h"

typedef struct canvas canvas;

typedef struct {
    double x, y, width, height;
} canvas_box;

// All zeros but `colour` is a plain rectangle.
typedef struct {
    uint32_t colour;
    uint32_t fade_to; // the colour at the bottom; 0 for no gradient
    bool sideways;    // the gradient runs from left to right instead
    double radius;    // of the corners; half the height makes a pill or a disc
    double border;    // the width of a band just inside the edge
    uint32_t border_colour;
    double blur; // softens the edge over this width, for shadows and glows
} canvas_paint;

typedef enum { CANVAS_LEFT, CANVAS_CENTRE, CANVAS_RIGHT } canvas_align;

typedef struct {
    double size; // of the em; capitals are 0.7 of it
    uint32_t colour;
    canvas_align align;
    bool bold;
    bool even_digits; // every digit is as wide as a zero, so that a timer does not jitter
    uint32_t outline; // the colour of a rim around the letters; 0 for none
    uint32_t shadow;  // the colour of a soft shadow below them; 0 for none
} canvas_font;

typedef enum {
    ICON_CARROT,
    ICON_MEDAL,
    ICON_CLOCK,
    ICON_LOCK,
    ICON_STAR,
    ICON_FLAG,
    ICON_GHOST,
    ICON_CHECK,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_COUNT
} canvas_icon;

// Returns NULL on failure, such as a missing font.
canvas *canvas_create(pogo_error *error);

// Accepts NULL.
void canvas_free(canvas *self);

// The framebuffer's size is in pixels, and one unit is `scale` pixels.
void canvas_begin(canvas *self, int width, int height, double scale);
void canvas_end(canvas *self);

// A letter is made when it is first shown, and a sentence of new ones would stall a ride. This
// makes a couple ahead of need; call it once a frame, before canvas_begin.
void canvas_make_letters(canvas *self);

// Multiplies the opacity of all that follows. canvas_begin sets it to 1.
void canvas_set_opacity(canvas *self, double opacity);

// Confines all that follows to a box, or with NULL to the whole framebuffer again.
void canvas_clip(canvas *self, const canvas_box *box);

void canvas_rectangle(canvas *self, canvas_box box, canvas_paint paint);
void canvas_disc(canvas *self, double x, double y, double radius, uint32_t colour);
void canvas_triangle(canvas *self, double x0, double y0, double x1, double y1, double x2, double y2,
                     uint32_t colour);

// These two have round ends. An arc starts `from` degrees clockwise of twelve o'clock and runs
// clockwise for `sweep` degrees; 360 makes a ring. `radius` is to the middle of the stroke.
void canvas_line(canvas *self, double x0, double y0, double x1, double y1, double width,
                 uint32_t colour);
void canvas_arc(canvas *self, double x, double y, double radius, double width, double from,
                double sweep, uint32_t colour);

// Centred on (x, y), in a square of side `size`. `colour` is that of the icon's main part: the
// carrot's root, the medal's disc.
void canvas_draw_icon(canvas *self, canvas_icon icon, double x, double y, double size,
                      uint32_t colour);

// One line of UTF-8, with the middle of its capitals at `y`. Bad bytes and letters that the font
// lacks are drawn as '?'. Both calls return the width; measuring works outside begin and end too.
double canvas_text(canvas *self, double x, double y, const char *text, canvas_font font);
double canvas_measure(canvas *self, const char *text, canvas_font font);

#endif
