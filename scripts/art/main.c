// Paints every picture in assets/textures, assets/sky and assets/half.
// `cmake --build DIR --target art` runs it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_image_write.h>

#include "core/text.h"
#include "paint.h"
#include "render/sprite_sheet.h"

enum { TOOL_SIDE = 64 };

typedef struct {
    const char *assets, *only; // `only` is the one texture to paint, or NULL
    picture canvas;
    uint8_t bytes[TEXTURE_SIDE * TEXTURE_SIDE * 3];
    rgba8 sheet[SHEET_WIDTH * SHEET_HEIGHT];
} studio;

static bool save(const studio *s, const char *folder, const char *name, int width, int height,
                 int channels, const void *pixels) {
    char path[4096];
    text_format(path, sizeof path, "%s/%s/%s.png", s->assets, folder, name);
    bool saved = stbi_write_png(path, width, height, channels, pixels, width * channels);
    if (!saved) {
        fprintf(stderr, "%s: cannot be written\n", path);
    }
    return saved;
}

// Saves the canvas, shrunk by a whole factor.
static bool save_canvas(studio *s, const char *folder, const char *name, int shrink) {
    int side = TEXTURE_SIDE / shrink;
    uint8_t *byte = s->bytes;
    for (int i = 0; i < side * side; i++) {
        v3 sum = V3_ZERO;
        for (int k = 0; k < shrink * shrink; k++) {
            int y = i / side * shrink + k / shrink, x = i % side * shrink + k % shrink;
            sum = v3_add(sum, v3_min(s->canvas.pixels[y][x], WHITE));
        }
        // Dropping the lowest bit cannot be seen, and makes the files much smaller.
        rgba8 pixel = rgba8_pack(v3_scale(sum, 1.0 / (shrink * shrink)), 1);
        *byte++ = pixel.r & 0xFE;
        *byte++ = pixel.g & 0xFE;
        *byte++ = pixel.b & 0xFE;
    }
    return save(s, folder, name, side, side, 3, s->bytes);
}

static bool save_texture(studio *s, const char *folder, const char *name, pixel_painter *paint,
                         detail_painter *details) {
    if (s->only && strcmp(s->only, name) != 0) {
        return true;
    }
    for (int y = 0; y < TEXTURE_SIDE; y++) {
        for (int x = 0; x < TEXTURE_SIDE; x++) {
            s->canvas.pixels[y][x] = paint((x + 0.5) * PIXEL, (y + 0.5) * PIXEL);
        }
    }
    if (details) {
        details(&s->canvas);
    }
    return save_canvas(s, folder, name, 1) && save_canvas(s, "half", name, 2);
}

static bool save_sprites(studio *s, const char *folder, int shrink) {
    memset(s->sheet, 0, sizeof s->sheet);
    paint_sprite_sheet(s->sheet, shrink);
    return save(s, folder, "sprites", SHEET_WIDTH / shrink, SHEET_HEIGHT / shrink, 4, s->sheet);
}

// Stripes for a texture that shows only in the level editor.
static bool save_tool(studio *s, const char *name, uint32_t colour) {
    for (int i = 0; i < TOOL_SIDE * TOOL_SIDE; i++) {
        bool stripe = (i % TOOL_SIDE + i / TOOL_SIDE) % TOOL_SIDE < TOOL_SIDE / 2;
        s->sheet[i] = rgba8_pack(v3_scale(rgb(colour), stripe ? 1 : 0.8), 1);
    }
    return save(s, "textures", name, TOOL_SIDE, TOOL_SIDE, 4, s->sheet);
}

int main(int argc, char **argv) {
    if (argc != 2 && argc != 3) {
        fprintf(stderr, "usage: paint_art ASSETS_FOLDER [TEXTURE]\n");
        return 2;
    }
    studio *s = calloc(1, sizeof *s);
    if (!s) {
        return 1;
    }
    s->assets = argv[1];
    s->only = argv[2];
    // Of the five filters, taking each row from the one above is by far the quickest to undo.
    stbi_write_force_png_filter = 2;
    bool saved = (s->only || (save_sprites(s, "sky", 1) && save_sprites(s, "half", 2))) &&
                 save_texture(s, "sky", "clouds", paint_cloud_sea, add_billows) &&
                 save_tool(s, "clip", 0xC050C8) && save_tool(s, "trigger", 0xF0A030);
#define X(name, details) saved = saved && save_texture(s, "textures", #name, paint_##name, details);
    TEXTURE_LIST(X)
#undef X
    free(s);
    return saved ? 0 : 1;
}
