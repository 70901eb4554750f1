// PNG files as mipmapped OpenGL textures.
#ifndef RENDER_PASSES_TEXTURES_H
#define RENDER_PASSES_TEXTURES_H

#include "render/gpu.h"
#include "render/passes/preset.h"

enum { TEXTURE_MAX_SIDE = 4096 };

typedef struct {
    GLuint name; // 0 when it is not loaded
    int width, height;
} texture;

// The texture repeats, and its colour is premultiplied by its alpha. A file that is wider or taller
// than TEXTURE_MAX_SIDE is refused before it is decoded.
// One that is `halved` keeps the width and height of the file.
bool texture_load(texture *loaded, const char *path, bool halved, const render_preset *preset,
                  pogo_error *error);

// Accepts a zeroed texture, and leaves one.
void texture_free(texture *loaded);

#endif
