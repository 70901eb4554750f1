#include "render/passes/model_pass.h"

#include "render/environment/lighting.h"

#define OUTLINE_RANGE 25.0

static void upload(const gpu_buffer *buffer, const mesh *m, GLenum usage) {
    gpu_buffer_fill(buffer, m->vertices, m->vertex_count * sizeof(mesh_vertex), m->indices,
                    m->index_count * sizeof *m->indices, usage);
}

void models_create(model_pass *self, const level_programs *programs) {
    static const gpu_attribute attributes[] = {
        {3, GL_FLOAT, offsetof(mesh_vertex, position)},
        {4, GL_BYTE, offsetof(mesh_vertex, normal)},
        {4, GL_UNSIGNED_BYTE, offsetof(mesh_vertex, colour)},
        {0},
    };
    self->stored = gpu_buffer_create(attributes, sizeof(mesh_vertex));
    self->changing = gpu_buffer_create(attributes, sizeof(mesh_vertex));
    self->programs = programs;
}

void models_free(model_pass *self) {
    gpu_buffer_free(&self->stored);
    gpu_buffer_free(&self->changing);
}

void models_store(const model_pass *self, const mesh *all) {
    upload(&self->stored, all, GL_STATIC_DRAW);
}

void models_begin(model_pass *self, const environment *s, const viewpoint *view, bool depth_only) {
    self->environment = s;
    self->view = view;
    self->depth_only = depth_only;
    for (int i = PROGRAM_MODEL; i <= PROGRAM_CUT_MODEL; i++) {
        GLuint program = self->programs->ids[i];
        glUseProgram(program);
        gpu_set_matrix(program, "view_projection", view->view_projection[0]);
        gpu_set_vector(program, "eye", view->eye);
        gpu_set_vector(program, "sun_direction", s->theme->light.sun_direction);
    }
}

static void set_light(const model_pass *self, GLuint program, v3 point, const model_style *style) {
    const theme *t = self->environment->theme;
    light_probe probe = lighting_probe(self->environment, point, NULL);
    moving_lamps_add_to(&self->view->lamps, point, &probe);
    // A second, higher sample softens the step into a shadow.
    v3 higher = v3_add(point, V3(0, 0, 0.45));
    double sun = (probe.sun + lighting_is_sunny(self->environment, higher, NULL)) / 2;
    v3 lift = v3_scale(V3(0.98, 0.95, 0.94), style->brighten);
    gpu_set_vector(program, "from_above", v3_max(t->light.from_above, lift));
    gpu_set_vector(program, "from_below", v3_max(t->light.from_below, v3_scale(lift, 0.9)));
    gpu_set_vector(program, "sun", v3_scale(t->light.sun, sun * (1 - 0.7 * style->brighten)));
    gpu_set_vector(program, "lamps", v3_scale(probe.lamps, 1 - 0.72 * style->brighten));
    gpu_set_vector(program, "toward_lamps", probe.toward_lamps);
    gpu_set_vector(program, "rim", style->rim);
}

static void set_wash(const model_pass *self, GLuint program, v3 point, v3 wash, double share) {
    const theme *t = self->environment->theme;
    double clear = viewpoint_clearness(self->view, t, point), total = 1 - (1 - share) * clear;
    gpu_set_vector(program, "wash",
                   v3_lerp(rgb(t->light.fog), wash, share * clear / greater(total, 1e-6)));
    gpu_set_number(program, "wash_share", total);
}

static void draw(const model_pass *self, index_range range, placement at, v3 heart,
                 const model_style *style) {
    const v3 columns[] = {at.x, at.y, at.z, at.origin};
    mat4 model;
    for (int i = 0; i < 4; i++) {
        glm_vec4_copy((vec4){(float)columns[i].x, (float)columns[i].y, (float)columns[i].z, i == 3},
                      model[i]);
    }
    GLuint program = self->programs->ids[style->is_whole ? PROGRAM_MODEL : PROGRAM_CUT_MODEL];
    glUseProgram(program);
    gpu_set_matrix(program, "model", model[0]);
    if (!style->is_whole) {
        cutaway_apply(&self->view->cut, program);
    }
    if (!self->depth_only) {
        set_light(self, program, heart, style);
        set_wash(self, program, heart, style->wash, style->wash_share);
    }
    if (style->clearness > 0) {
        // Its depth goes in first, so that only its nearest skin shows.
        gpu_set_number(program, "opacity", 0);
        gpu_draw(range.first, range.count);
    }
    gpu_set_number(program, "opacity", 1 - style->clearness);
    gpu_draw(range.first, range.count);
    if (style->outline_width > 0 && !self->depth_only &&
        v3_distance(heart, self->view->eye) < OUTLINE_RANGE) {
        set_wash(self, program, heart, style->outline, 1);
        gpu_set_number(program, "swell", style->outline_width);
        glCullFace(GL_FRONT);
        gpu_draw(range.first, style->outlined ? style->outlined : range.count);
        glCullFace(GL_BACK);
        gpu_set_number(program, "swell", 0);
    }
}

void models_draw_stored(const model_pass *self, index_range range, placement at, v3 heart,
                        const model_style *style) {
    glBindVertexArray(self->stored.array);
    draw(self, range, at, heart, style);
}

void models_draw_mesh(const model_pass *self, const mesh *m, placement at, v3 heart,
                      const model_style *style) {
    if (!m->failed) {
        upload(&self->changing, m, GL_STREAM_DRAW);
        draw(self, (index_range){0, m->index_count}, at, heart, style);
    }
}

void models_rehearse(const model_pass *self) {
    glBindVertexArray(self->stored.array);
    for (int i = PROGRAM_MODEL; i <= PROGRAM_CUT_MODEL; i++) {
        glUseProgram(self->programs->ids[i]);
        glEnable(GL_BLEND);
        gpu_draw(0, 3);
        glDisable(GL_BLEND);
        gpu_draw(0, 3);
    }
}
