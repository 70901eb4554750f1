// Draws the world at another resolution than the window's, or at another brightness. At a scale and
// a brightness of 1 it adds no work. A zeroed picture is ready.
#ifndef RENDER_ADJUSTED_H
#define RENDER_ADJUSTED_H

#include "render/target.h"

typedef struct {
    render_target target;
    unsigned texture, program, array;
    int destination;   // the framebuffer that was bound
    int width, height; // of that
} adjusted_picture;

typedef struct {
    double scale, brightness;
} picture_adjustment;

// Binds what the world is to be drawn into, and turns the window's size into the size of that.
bool adjusted_begin(adjusted_picture *self, picture_adjustment adjustment, int *width, int *height,
                    pogo_error *error);

// Puts the picture in the framebuffer that was bound before, and leaves that bound.
void adjusted_end(const adjusted_picture *self, picture_adjustment adjustment);

void adjusted_free(adjusted_picture *self);

#endif
