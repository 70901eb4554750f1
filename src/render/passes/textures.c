#include "render/passes/textures.h"

#include <stdlib.h>
#include <string.h>

#include <stb_image.h>

#include "core/os.h"

enum { MAX_FILE_BYTES = 1 << 26, TEXTURE_MAX_ANISOTROPY = 0x84FE /* from the extension */ };

static bool has_anisotropy(void) {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; i++) {
        if (strstr((const char *)glGetStringi(GL_EXTENSIONS, (GLuint)i),
                   "_texture_filter_anisotropic")) {
            return true;
        }
    }
    return false;
}

// Of each of the four bytes at once.
static uint32_t mean(uint32_t a, uint32_t b, bool round_up) {
    uint32_t half_difference = ((a ^ b) & 0xFEFEFEFE) >> 1;
    return round_up ? (a | b) - half_difference : (a & b) + half_difference;
}

// Shrinks a picture in place. Under software GL this is far quicker than glGenerateMipmap.
static void halve(uint32_t *pixels, int *width, int *height) {
    int right = *width > 1, below = *height > 1 ? *width : 0, row = *width;
    *width = *width > 1 ? *width / 2 : 1;
    *height = *height > 1 ? *height / 2 : 1;
    for (int y = 0; y < *height; y++) {
        for (int x = 0; x < *width; x++) {
            const uint32_t *from = &pixels[2 * (y * row + x)];
            pixels[y * *width + x] = mean(mean(from[0], from[right], true),
                                          mean(from[below], from[below + right], true), false);
        }
    }
}

static GLuint upload(void *pixels, int width, int height, bool halved,
                     const render_preset *preset) {
    if (halved) {
        halve(pixels, &width, &height);
    }
    GLuint name = gpu_texture(GL_RGBA8, GL_RGBA, width, height, NULL);
    GLint smooth = preset->trilinear ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    preset->thrifty ? GL_NEAREST_MIPMAP_NEAREST : smooth);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, preset->thrifty ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    if (preset->anisotropy > 1 && has_anisotropy()) {
        glTexParameteri(GL_TEXTURE_2D, TEXTURE_MAX_ANISOTROPY, preset->anisotropy);
    } else {
        // Floors are seen at a slant, where the plain choice of mipmap is too blurred.
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.7f);
    }
    for (int level = 0;; level++) {
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     pixels);
        if (width == 1 && height == 1) {
            return name;
        }
        halve(pixels, &width, &height);
    }
}

bool texture_load(texture *loaded, const char *path, bool halved, const render_preset *preset,
                  pogo_error *error) {
    size_t size = 0;
    uint8_t *file = (uint8_t *)os_read_file(path, MAX_FILE_BYTES, &size, error);
    if (!file) {
        return false;
    }
    int width = 0, height = 0, channels = 0;
    bool fits = stbi_info_from_memory(file, (int)size, &width, &height, &channels) &&
                width <= TEXTURE_MAX_SIDE && height <= TEXTURE_MAX_SIDE;
    uint8_t *pixels =
        fits ? stbi_load_from_memory(file, (int)size, &width, &height, &channels, 4) : NULL;
    free(file);
    if (!pixels) {
        return error_at(error, path, 0, "this is not a picture of at most %d by %d pixels",
                        TEXTURE_MAX_SIDE, TEXTURE_MAX_SIDE);
    }
    bool has_alpha = channels % 2 == 0;
    for (int i = 0; has_alpha && i < 4 * width * height; i++) {
        pixels[i] = (uint8_t)(i % 4 == 3 ? pixels[i] : (pixels[i] * pixels[i | 3] + 127) / 255);
    }
    *loaded = (texture){upload(pixels, width, height, halved, preset), width, height};
    stbi_image_free(pixels);
    return true;
}

void texture_free(texture *loaded) {
    glDeleteTextures(1, &loaded->name);
    *loaded = (texture){0};
}
