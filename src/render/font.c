#include "render/font.h"

#include <stdlib.h>
#include <string.h>

#include "core/os.h"
#include "render/glyph_field.h"

enum {
    EM_PIXELS = 40,
    FIELD_PIXELS = 6, // FONT_FIELD_REACH ems
    ATLAS_WIDTH = 1024,
    ATLAS_HEIGHT = 512, // room for some 250 glyphs, which is more than any screen has
    MAX_GLYPHS = 1024,  // in one weight; Quicksand has fewer
    MAX_FONT_BYTES = 1 << 22,
};

typedef struct {
    char *file;
    stbtt_fontinfo info;
    font_glyph glyphs[MAX_GLYPHS]; // an index of 0 marks one that is not made yet
} typeface;

struct font_atlas {
    typeface weights[2];
    GLuint texture;
    int shelf_x, shelf_y, shelf_height;
    uint32_t made_ahead;
};

static bool load_typeface(typeface *face, const char *name, pogo_error *error) {
    os_path path = os_shipped_path(name);
    size_t size = 0;
    face->file = os_read_file(path.text, MAX_FONT_BYTES, &size, error);
    if (!face->file) {
        return false;
    }
    const unsigned char *bytes = (const unsigned char *)face->file;
    if (size < 1024 || stbtt_GetFontOffsetForIndex(bytes, 0) != 0 ||
        !stbtt_InitFont(&face->info, bytes, 0)) {
        return error_at(error, path.text, 0, "this is not a TrueType font");
    }
    return true;
}

font_atlas *font_create(pogo_error *error) {
    font_atlas *self = calloc(1, sizeof *self);
    if (!self) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (!load_typeface(&self->weights[0], "fonts/Quicksand-Medium.ttf", error) ||
        !load_typeface(&self->weights[1], "fonts/Quicksand-Bold.ttf", error)) {
        font_free(self);
        return NULL;
    }
    self->texture = gpu_texture(GL_R8, GL_RED, ATLAS_WIDTH, ATLAS_HEIGHT, NULL);
    font_empty(self);
    return self;
}

void font_free(font_atlas *self) {
    if (self) {
        glDeleteTextures(1, &self->texture);
        free(self->weights[0].file);
        free(self->weights[1].file);
        free(self);
    }
}

GLuint font_texture(const font_atlas *self) {
    return self->texture;
}

static void write_atlas(const font_atlas *self, int x, int y, int width, int height,
                        const uint8_t *pixels) {
    glBindTexture(GL_TEXTURE_2D, self->texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RED, GL_UNSIGNED_BYTE, pixels);
}

bool font_is_full(const font_atlas *self) {
    return self->shelf_y + self->shelf_height + GLYPH_FIELD_MAX_SIDE >= ATLAS_HEIGHT;
}

// The gaps between glyphs must be blank, since their edges are blended in.
void font_empty(font_atlas *self) {
    enum { ROWS = 16 };
    const uint8_t blank[ROWS * ATLAS_WIDTH] = {0};
    for (int y = 0; y < ATLAS_HEIGHT; y += ROWS) {
        write_atlas(self, 0, y, ATLAS_WIDTH, ROWS, blank);
    }
    for (int i = 0; i < 2; i++) {
        memset(self->weights[i].glyphs, 0, sizeof self->weights[i].glyphs);
    }
    self->shelf_x = self->shelf_y = self->shelf_height = 0;
}

static void shelve(font_atlas *self, font_glyph *glyph, const uint8_t *field, int width,
                   int height) {
    if (self->shelf_x + width > ATLAS_WIDTH) {
        self->shelf_x = 0;
        self->shelf_y += self->shelf_height + 1;
        self->shelf_height = 0;
    }
    write_atlas(self, self->shelf_x, self->shelf_y, width, height, field);
    glyph->u0 = (float)self->shelf_x / ATLAS_WIDTH;
    glyph->v0 = (float)self->shelf_y / ATLAS_HEIGHT;
    glyph->u1 = (float)(self->shelf_x + width) / ATLAS_WIDTH;
    glyph->v1 = (float)(self->shelf_y + height) / ATLAS_HEIGHT;
    self->shelf_x += width + 1;
    self->shelf_height = height > self->shelf_height ? height : self->shelf_height;
}

static font_glyph make_glyph(font_atlas *self, const typeface *face, int index) {
    float scale = stbtt_ScaleForMappingEmToPixels(&face->info, EM_PIXELS);
    int advance = 0;
    stbtt_GetGlyphHMetrics(&face->info, index, &advance, NULL);
    font_glyph glyph = {.index = index, .advance = advance * (double)scale / EM_PIXELS};
    glyph_field field;
    if (glyph_field_make(&field, &face->info, index, scale, FIELD_PIXELS)) {
        glyph.left = (double)field.x / EM_PIXELS;
        glyph.top = (double)field.y / EM_PIXELS;
        glyph.right = (double)(field.x + field.width) / EM_PIXELS;
        glyph.bottom = (double)(field.y + field.height) / EM_PIXELS;
        shelve(self, &glyph, field.pixels, field.width, field.height);
    }
    return glyph;
}

font_glyph font_find(font_atlas *self, uint32_t letter, bool bold) {
    typeface *face = &self->weights[bold];
    int index = stbtt_FindGlyphIndex(&face->info, (int)letter);
    if (index <= 0 || index >= MAX_GLYPHS) {
        index = stbtt_FindGlyphIndex(&face->info, '?') % MAX_GLYPHS;
    }
    if (!face->glyphs[index].index) {
        face->glyphs[index] = make_glyph(self, face, index);
    }
    return face->glyphs[index];
}

void font_make_ahead(font_atlas *self) {
    if (' ' + self->made_ahead <= '~' && !font_is_full(self)) {
        font_find(self, ' ' + self->made_ahead++, true);
    }
}

double font_kerning(const font_atlas *self, const font_glyph *first, const font_glyph *second,
                    bool bold) {
    const stbtt_fontinfo *info = &self->weights[bold].info;
    return stbtt_GetGlyphKernAdvance(info, first->index, second->index) *
           (double)stbtt_ScaleForMappingEmToPixels(info, 1);
}
