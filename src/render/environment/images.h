// PNG files as pixels in memory, with no OpenGL. A zeroed image is empty.
#ifndef RENDER_ENVIRONMENT_IMAGES_H
#define RENDER_ENVIRONMENT_IMAGES_H

#include <stdint.h>

#include "core/error.h"
#include "core/vec.h"

typedef struct {
    uint32_t *pixels; // the bytes red, green, blue and alpha, with the colour premultiplied
    int width, height;
} image;

// A file that is no PNG, or is past the limits in level/png.h, is refused before it is decoded.
bool image_read(image *self, const char *path, pogo_error *error);

// Shrinks it in place to its next mipmap. Under software GL this is far quicker than
// glGenerateMipmap.
void image_halve(image *self);

v3 image_mean_colour(const image *picture);

// Makes this the mean colour of an opaque image.
void image_dye(image *self, v3 colour);

// Leaves it empty.
void image_free(image *self);

#endif
