#include <math.h>
#include <stdlib.h>

#include "core/vec.h"
#include "render/canvas_batch.h"

static const gpu_attribute attributes[] = {
    {4, GL_FLOAT, offsetof(canvas_vertex, x)},
    {2, GL_FLOAT, offsetof(canvas_vertex, gain)},
    {4, GL_UNSIGNED_BYTE, offsetof(canvas_vertex, colour)},
    {0},
};

canvas *canvas_create(pogo_error *error) {
    canvas *self = calloc(1, sizeof *self);
    if (!self) {
        error_set(error, "out of memory");
        return NULL;
    }
    self->program = gpu_program("canvas", 0, error);
    self->font = self->program ? font_create(error) : NULL;
    if (!self->font) {
        canvas_free(self);
        return NULL;
    }
    self->buffer = gpu_buffer_create(attributes, sizeof(canvas_vertex));
    return self;
}

void canvas_free(canvas *self) {
    if (self) {
        glDeleteProgram(self->program);
        gpu_buffer_free(&self->buffer);
        font_free(self->font);
        free(self);
    }
}

void canvas_begin(canvas *self, int width, int height, double scale) {
    self->height = height;
    self->scale = scale;
    self->opacity = 1;
    glViewport(0, 0, width, height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(self->program);
    glUniform2f(glGetUniformLocation(self->program, "pixel_size"), 2.0f / (float)width,
                2.0f / (float)height);
}

void canvas_make_letters(canvas *self) {
    font_make_ahead(self->font);
    font_make_ahead(self->font);
}

void canvas_flush(canvas *self) {
    if (self->index_count > 0) {
        glBindTexture(GL_TEXTURE_2D, font_texture(self->font));
        gpu_buffer_fill(&self->buffer, self->vertices, self->vertex_count * sizeof(canvas_vertex),
                        self->indices, self->index_count * sizeof *self->indices, GL_STREAM_DRAW);
        gpu_draw(0, self->index_count);
    }
    self->vertex_count = self->index_count = 0;
}

void canvas_end(canvas *self) {
    canvas_clip(self, NULL);
    glDisable(GL_BLEND);
}

void canvas_set_opacity(canvas *self, double opacity) {
    self->opacity = clamp(opacity, 0, 1);
}

static GLint to_pixels(const canvas *self, double units) {
    return (GLint)lround(clamp(units * self->scale, 0, 1 << 16));
}

void canvas_clip(canvas *self, const canvas_box *box) {
    canvas_flush(self);
    if (!box) {
        glDisable(GL_SCISSOR_TEST);
        return;
    }
    GLint left = to_pixels(self, box->x), right = to_pixels(self, box->x + greater(box->width, 0));
    GLint top = to_pixels(self, box->y), bottom = to_pixels(self, box->y + greater(box->height, 0));
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, self->height - bottom, right - left, bottom - top);
}

int canvas_reserve(canvas *self, int vertices) {
    if (self->vertex_count + vertices > CANVAS_MAX_VERTICES ||
        self->index_count + 6 * vertices > CANVAS_MAX_INDICES) {
        canvas_flush(self);
    }
    return self->vertex_count;
}

void canvas_add_vertex(canvas *self, canvas_vertex vertex) {
    vertex.x *= (float)self->scale;
    vertex.y *= (float)self->scale;
    vertex.colour.a = (uint8_t)lround(vertex.colour.a * self->opacity);
    self->vertices[self->vertex_count++] = vertex;
}

void canvas_add_quad(canvas *self, int a, int b, int c, int d) {
    const int corners[] = {a, b, c, a, c, d};
    for (int i = 0; i < (c == d ? 3 : 6); i++) {
        self->indices[self->index_count++] = (uint32_t)corners[i];
    }
}
