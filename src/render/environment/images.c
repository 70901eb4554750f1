#include "render/environment/images.h"

#include <stdlib.h>
#include <string.h>

#include <stb_image.h>

#include "core/array.h"
#include "core/os.h"
#include "level/png.h"
#include "render/dye.h"

enum { COLOUR_SAMPLES = 251 };

static void premultiply(uint8_t *pixel, int count) {
    for (; count > 0; count--, pixel += 4) {
        for (int k = 0; k < 3 && pixel[3] < 255; k++) {
            pixel[k] = (uint8_t)((pixel[k] * pixel[3] + 127u) / 255);
        }
    }
}

bool image_read(image *self, const char *path, pogo_error *error) {
    size_t size = 0;
    uint8_t *file = (uint8_t *)os_read_file(path, PNG_MAX_BYTES, &size, error);
    if (!file) {
        return false;
    }
    int width = 0, height = 0, channels = 0;
    // stb_image goes by a file's first bytes, and some of its other decoders hang on a broken one.
    pogo_error reason = {.message = "is damaged"};
    void *pixels = png_check_header(file, size, &reason)
                       ? stbi_load_from_memory(file, (int)size, &width, &height, &channels, 4)
                       : NULL;
    free(file);
    if (!pixels) {
        return error_at(error, path, 0, "this picture %s", reason.message);
    }
    bool has_alpha = channels % 2 == 0;
    premultiply(pixels, has_alpha ? width * height : 0);
    *self = (image){pixels, width, height};
    return true;
}

// Of each of the four bytes at once.
static uint32_t mean(uint32_t a, uint32_t b, bool round_up) {
    uint32_t half_difference = ((a ^ b) & 0xFEFEFEFE) >> 1;
    return round_up ? (a | b) - half_difference : (a & b) + half_difference;
}

void image_halve(image *self) {
    int row = self->width, right = row > 1, below = self->height > 1 ? row : 0;
    int width = row > 1 ? row / 2 : 1, height = self->height > 1 ? self->height / 2 : 1;
    uint32_t *to = self->pixels;
    for (int y = 0; y < height; y++) {
        const uint32_t *from = &self->pixels[2 * y * row];
        for (int x = 0; x < width; x++, from += 2) {
            *to++ = mean(mean(from[0], from[right], true),
                         mean(from[below], from[below + right], true), false);
        }
    }
    self->width = width;
    self->height = height;
}

v3 image_mean_colour(const image *picture) {
    v3 sum = V3_ZERO;
    for (int i = 0; i < COLOUR_SAMPLES && picture->pixels; i++) {
        rgba8 pixel;
        memcpy(&pixel,
               &picture->pixels[(int64_t)picture->width * picture->height * i / COLOUR_SAMPLES],
               sizeof pixel);
        sum = v3_add(sum, rgba8_colour(pixel));
    }
    return v3_scale(sum, 1.0 / COLOUR_SAMPLES);
}

void image_dye(image *self, v3 colour) {
    v3 usual = image_mean_colour(self);
    rgba8 shades[256];
    for (int i = 0; i < COUNT_OF(shades); i++) {
        shades[i] = rgba8_pack(dyed(v3_scale(WHITE, i / 255.0), usual, colour), 1);
    }
    for (int i = 0; i < self->width * self->height; i++) {
        rgba8 pixel;
        memcpy(&pixel, &self->pixels[i], sizeof pixel);
        memcpy(&self->pixels[i], &shades[unit_to_byte(brightness(rgba8_colour(pixel)))],
               sizeof pixel);
    }
}

void image_free(image *self) {
    stbi_image_free(self->pixels);
    *self = (image){0};
}
