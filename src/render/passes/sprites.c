#include "render/passes/sprites.h"

enum { RING_STEPS = 40 };

bool sprites_create(sprite_pass *self, pogo_error *error) {
    static const gpu_attribute attributes[] = {
        {3, GL_FLOAT, offsetof(sprite_vertex, position)},
        {2, GL_FLOAT, offsetof(sprite_vertex, u)},
        {4, GL_UNSIGNED_BYTE, offsetof(sprite_vertex, colour)},
        {0},
    };
    self->buffer = gpu_buffer_create(attributes, sizeof(sprite_vertex));
    self->program = gpu_program("sprite", 0, error);
    return self->program != 0;
}

void sprites_set_sheet(sprite_pass *self, image *sheet) {
    glDeleteTextures(1, &self->sheet);
    bool halved = sheet->width < SHEET_WIDTH;
    self->sheet = texture_upload(sheet, FILTER_BILINEAR);
    // Smaller ones would mix the pictures.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, halved ? 3 : 4);
}

void sprites_free(sprite_pass *self) {
    glDeleteProgram(self->program);
    gpu_buffer_free(&self->buffer);
    glDeleteTextures(1, &self->sheet);
}

void sprites_begin(sprite_pass *self, const viewpoint *view) {
    self->view = view;
    glUseProgram(self->program);
    gpu_set_matrix(self->program, "view_projection", view->view_projection[0]);
    glBindTexture(GL_TEXTURE_2D, self->sheet);
    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
}

void sprites_flush(sprite_pass *self) {
    if (self->index_count > 0) {
        gpu_buffer_fill(&self->buffer, self->vertices, self->vertex_count * sizeof(sprite_vertex),
                        self->indices, self->index_count * sizeof *self->indices, GL_STREAM_DRAW);
        gpu_draw(0, self->index_count);
    }
    self->vertex_count = self->index_count = 0;
}

void sprites_end(sprite_pass *self) {
    sprites_flush(self);
    glDisable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
}

void sprites_rehearse(sprite_pass *self, const viewpoint *view) {
    sprites_begin(self, view);
    for (int tested = 0; tested < 2; tested++) {
        (tested ? glEnable : glDisable)(GL_DEPTH_TEST);
        sprites_card(self, SPRITE_DISC, V3_ZERO, V3_ZERO, V3_ZERO, (rgba8){0});
        sprites_flush(self);
    }
    sprites_end(self);
}

void sprites_polygon(sprite_pass *self, sprite_picture picture, const v3 *points, const v3 *places,
                     int count, rgba8 colour) {
    if (self->vertex_count + count > SPRITE_MAX_VERTICES) {
        sprites_flush(self);
    }
    sheet_cell cell = sheet_cell_of(picture);
    uint32_t first = (uint32_t)self->vertex_count;
    for (int i = 0; i < count; i++) {
        self->vertices[self->vertex_count++] = (sprite_vertex){
            {(float)points[i].x, (float)points[i].y, (float)points[i].z},
            (float)((cell.x + cell.width * (0.5 + 0.5 * places[i].x)) / SHEET_WIDTH),
            (float)((cell.y + cell.height * (0.5 - 0.5 * places[i].y)) / SHEET_HEIGHT),
            colour};
        if (i >= 2) {
            self->indices[self->index_count++] = first;
            self->indices[self->index_count++] = first + i - 1;
            self->indices[self->index_count++] = first + i;
        }
    }
}

void sprites_card(sprite_pass *self, sprite_picture picture, v3 centre, v3 right, v3 up,
                  rgba8 colour) {
    // A round picture leaves its corners empty, and an octagon saves drawing them.
    static const v3 square[] = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}};
    static const v3 octagon[] = {{-0.4, -0.96, 0}, {0.4, -0.96, 0}, {0.96, -0.4, 0},
                                 {0.96, 0.4, 0},   {0.4, 0.96, 0},  {-0.4, 0.96, 0},
                                 {-0.96, 0.4, 0},  {-0.96, -0.4, 0}};
    const v3 *places = picture == SPRITE_GLOW ? octagon : square;
    int count = picture == SPRITE_GLOW ? 8 : 4;
    v3 points[8];
    for (int i = 0; i < count; i++) {
        points[i] = v3_add_scaled(v3_add_scaled(centre, right, places[i].x), up, places[i].y);
    }
    sprites_polygon(self, picture, points, places, count, colour);
}

void sprites_billboard(sprite_pass *self, sprite_picture picture, v3 centre, double radius,
                       double angle, rgba8 colour) {
    const viewpoint *view = self->view;
    if (viewpoint_sees_ball(view, centre, radius)) {
        double c = radius * cos_degrees(angle), s = radius * sin_degrees(angle);
        sprites_card(self, picture, centre, v3_add_scaled(v3_scale(view->right, c), view->up, s),
                     v3_add_scaled(v3_scale(view->up, c), view->right, -s), colour);
    }
}

void sprites_strip(sprite_pass *self, sprite_picture picture, const v3 points[4], rgba8 colour) {
    static const v3 places[] = {{-1, 0, 0}, {1, 0, 0}, {1, 0, 0}, {-1, 0, 0}};
    sprites_polygon(self, picture, points, places, 4, colour);
}

void sprites_ring(sprite_pass *self, v3 centre, v3 normal, double radius, double width,
                  double sweep, rgba8 colour) {
    v3 ahead = v3_unit_or(v3_reject(v3_add(self->view->forward, self->view->up), normal),
                          v3_perpendicular(normal));
    v3 aside = v3_cross(ahead, normal), spoke = ahead;
    int steps = (int)ceil(RING_STEPS * sweep / 360);
    for (int i = 1; i <= steps; i++) {
        double angle = sweep * i / steps;
        v3 next = v3_add_scaled(v3_scale(ahead, cos_degrees(angle)), aside, sin_degrees(angle));
        const v3 points[] = {v3_add_scaled(centre, spoke, radius - width / 2),
                             v3_add_scaled(centre, spoke, radius + width / 2),
                             v3_add_scaled(centre, next, radius + width / 2),
                             v3_add_scaled(centre, next, radius - width / 2)};
        sprites_strip(self, SPRITE_DISC, points, colour);
        spoke = next;
    }
}

void sprites_rimmed_ring(sprite_pass *self, v3 centre, v3 normal, double radius, double width,
                         v3 colour, double opacity) {
    sprites_ring(self, centre, normal, radius, width * 1.35 + 0.05, 360,
                 ink(V3(0.12, 0.07, 0.14), 0.45 * opacity));
    sprites_ring(self, centre, normal, radius, width, 360, ink(colour, opacity));
}

void sprites_line(sprite_pass *self, v3 from, v3 to, double pixels, rgba8 colour) {
    const viewpoint *view = self->view;
    v3 across = v3_unit_or(v3_cross(v3_sub(to, from), v3_sub(from, view->eye)), view->right);
    across = v3_scale(across, pixels * view->pixel / 2);
    double near_end = v3_dot(v3_sub(from, view->eye), view->forward),
           far_end = v3_dot(v3_sub(to, view->eye), view->forward);
    const v3 points[] = {v3_add_scaled(from, across, -near_end),
                         v3_add_scaled(from, across, near_end), v3_add_scaled(to, across, far_end),
                         v3_add_scaled(to, across, -far_end)};
    sprites_polygon(self, SPRITE_DISC, points, (const v3[4]){0}, 4, colour);
}
