#include "render/adjusted.h"

#include "render/gpu.h"

static bool changes_nothing(picture_adjustment adjustment) {
    return adjustment.scale == 1 && adjustment.brightness == 1;
}

static bool create(adjusted_picture *self, int width, int height, pogo_error *error) {
    self->program = gpu_program("picture", 0, error);
    if (!self->program || !render_target_create(&self->target, width, height, 0, error)) {
        return false;
    }
    // A shader cannot read the target's own colours.
    self->texture = gpu_texture(GL_RGBA8, GL_RGBA, width, height, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, self->texture, 0);
    glDeleteRenderbuffers(1, &self->target.colour);
    self->target.colour = 0;
    glGenVertexArrays(1, &self->array);
    return true;
}

bool adjusted_begin(adjusted_picture *self, picture_adjustment adjustment, int *width, int *height,
                    pogo_error *error) {
    if (changes_nothing(adjustment)) {
        adjusted_free(self);
        return true;
    }
    GLint destination = 0;
    GLint largest = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &destination);
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    double scale = lesser(adjustment.scale, largest / greater(*width, *height));
    int scaled_width = (int)greater(round(*width * scale), 1);
    int scaled_height = (int)greater(round(*height * scale), 1);
    if (self->target.width != scaled_width || self->target.height != scaled_height) {
        adjusted_free(self);
        if (!create(self, scaled_width, scaled_height, error)) {
            return false;
        }
    }
    self->destination = destination;
    self->width = *width;
    self->height = *height;
    *width = scaled_width;
    *height = scaled_height;
    glBindFramebuffer(GL_FRAMEBUFFER, self->target.framebuffer);
    return true;
}

void adjusted_end(const adjusted_picture *self, picture_adjustment adjustment) {
    if (changes_nothing(adjustment)) {
        return;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)self->destination);
    glViewport(0, 0, self->width, self->height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glUseProgram(self->program);
    gpu_set_number(self->program, "exponent", 1 / adjustment.brightness);
    glBindTexture(GL_TEXTURE_2D, self->texture);
    glBindVertexArray(self->array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void adjusted_free(adjusted_picture *self) {
    if (self->program) {
        render_target_free(&self->target);
        glDeleteTextures(1, &self->texture);
        glDeleteVertexArrays(1, &self->array);
        glDeleteProgram(self->program);
        *self = (adjusted_picture){0};
    }
}
