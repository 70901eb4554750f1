// Images as mipmapped, repeating OpenGL textures.
#ifndef RENDER_PASSES_TEXTURES_H
#define RENDER_PASSES_TEXTURES_H

#include "render/environment/images.h"
#include "render/gpu.h"
#include "render/preset.h"

// Makes and binds a texture, and frees the image.
GLuint texture_upload(image *pixels, texture_filter filter);

#endif
