#include <stdlib.h>

#include <stb_image_write.h>

#include "core/os.h"
#include "render/gpu.h"
#include "render/renderer.h"

typedef struct {
    const char *path;
    pogo_error *error;
    bool written;
} png_sink;

// stb hands over the whole file in one call.
static void write_png(void *context, void *bytes, int size) {
    png_sink *sink = context;
    sink->written = os_write_file(sink->path, bytes, (size_t)size, sink->error);
}

bool render_screenshot(const char *path, int width, int height, pogo_error *error) {
    error_at(error, path, 0, "there is not enough memory for the picture");
    size_t row = (size_t)width * 3;
    uint8_t *pixels = malloc(row * height);
    if (!pixels) {
        return false;
    }
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    // OpenGL's rows run upward, so start at the last and step back.
    png_sink sink = {path, error, false};
    stbi_write_png_to_func(write_png, &sink, width, height, 3, pixels + row * (height - 1),
                           -(int)row);
    free(pixels);
    return sink.written;
}
