#include "render/passes/model_pass.h"

#include "render/environment/lighting.h"

#define OUTLINE_RANGE 25.0

static void upload(const gpu_buffer *buffer, const mesh *m, GLenum usage) {
    gpu_buffer_fill(buffer, m->vertices, m->vertex_count * sizeof(mesh_vertex), m->indices,
                    m->index_count * sizeof *m->indices, usage);
}

bool models_create(model_pass *self, pogo_error *error) {
    static const gpu_attribute attributes[] = {
        {3, GL_FLOAT, offsetof(mesh_vertex, position)},
        {4, GL_BYTE, offsetof(mesh_vertex, normal)},
        {4, GL_UNSIGNED_BYTE, offsetof(mesh_vertex, colour)},
        {0},
    };
    self->stored = gpu_buffer_create(attributes, sizeof(mesh_vertex));
    self->changing = gpu_buffer_create(attributes, sizeof(mesh_vertex));
    self->program = gpu_program("model", SHADER_CUTAWAY, error);
    return self->program != 0;
}

void models_free(model_pass *self) {
    glDeleteProgram(self->program);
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
    glUseProgram(self->program);
    gpu_set_matrix(self->program, "view_projection", view->view_projection[0]);
    gpu_set_vector(self->program, "eye", view->eye);
    gpu_set_vector(self->program, "sun_direction", self->environment->theme->light.sun_direction);
}

static void set_light(const model_pass *self, v3 point, const model_style *style) {
    const theme *t = self->environment->theme;
    light_probe probe = lighting_probe(self->environment, point, NULL);
    moving_lamps_add_to(&self->view->lamps, point, &probe);
    // A second, higher sample softens the step into a shadow.
    v3 higher = v3_add(point, V3(0, 0, 0.45));
    double sun = (probe.sun + lighting_is_sunny(self->environment, higher, NULL)) / 2;
    v3 lift = v3_scale(V3(0.98, 0.95, 0.94), style->brighten);
    gpu_set_vector(self->program, "from_above", v3_max(t->light.from_above, lift));
    gpu_set_vector(self->program, "from_below", v3_max(t->light.from_below, v3_scale(lift, 0.9)));
    gpu_set_vector(self->program, "sun", v3_scale(t->light.sun, sun * (1 - 0.7 * style->brighten)));
    gpu_set_vector(self->program, "lamps", v3_scale(probe.lamps, 1 - 0.72 * style->brighten));
    gpu_set_vector(self->program, "toward_lamps", probe.toward_lamps);
    gpu_set_vector(self->program, "rim", style->rim);
}

static void set_wash(const model_pass *self, v3 point, v3 wash, double share) {
    const theme *t = self->environment->theme;
    double clear = viewpoint_clearness(self->view, t, point), total = 1 - (1 - share) * clear;
    gpu_set_vector(self->program, "wash",
                   v3_lerp(rgb(t->light.fog), wash, share * clear / greater(total, 1e-6)));
    gpu_set_number(self->program, "wash_share", total);
}

static void draw(const model_pass *self, index_range range, placement at, v3 heart,
                 const model_style *style) {
    const v3 columns[] = {at.x, at.y, at.z, at.origin};
    mat4 model;
    for (int i = 0; i < 4; i++) {
        glm_vec4_copy((vec4){(float)columns[i].x, (float)columns[i].y, (float)columns[i].z, i == 3},
                      model[i]);
    }
    gpu_set_matrix(self->program, "model", model[0]);
    cutaway_apply(style->is_rider ? &(cutaway){0} : &self->view->cut, self->program);
    if (!self->depth_only) {
        set_light(self, heart, style);
        set_wash(self, heart, style->wash, style->wash_share);
        gpu_set_number(self->program, "opacity", 1 - style->clearness);
    }
    if (style->clearness > 0) {
        // Its depth goes in first, so that only its nearest skin shows.
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        gpu_draw(range.first, range.count);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }
    gpu_draw(range.first, range.count);
    if (style->outline_width > 0 && !self->depth_only &&
        v3_distance(heart, self->view->eye) < OUTLINE_RANGE) {
        set_wash(self, heart, style->outline, 1);
        gpu_set_number(self->program, "swell", style->outline_width);
        glCullFace(GL_FRONT);
        gpu_draw(range.first, style->outlined ? style->outlined : range.count);
        glCullFace(GL_BACK);
        gpu_set_number(self->program, "swell", 0);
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
