#include "render/passes/machine_looks.h"

#include <stdlib.h>
#include <string.h>

#include "render/noise.h"
#include "view/scene/machines.h"

enum { CRACKS_SIDE = 192, CRACK_CELLS = 6 };

#define CHEVRON_GAP 2.0 // metres, as in the shader
#define DEEPEST_SQUASH 0.6

v3 surface_belt(const pogo_level *level, const surface *face) {
    v3 belt = level->brushes[face->brush].belt, normal = face->plane.normal;
    return normal.z < 0.5 ? V3_ZERO
                          : v3_scale(v3_unit_or(v3_reject(belt, normal), V3_ZERO), v3_length(belt));
}

// Of its faces, but for the top of a belt.
static marking brush_marking(const pogo_level *level, const level_brush *brush) {
    if (brush->mover == LEVEL_NONE) {
        return brush->bounce > 1 ? SPRINGY : brush->bounce < 1 ? DEAD : UNMARKED;
    }
    const level_mover *mover = &level->movers[brush->mover];
    return mover->kind == MOVER_PHANTOM     ? PHANTOM
           : mover->kind != MOVER_BREAKABLE ? UNMARKED
           : mover->crumbles                ? CRUMBLING
                                            : STOMP_ONLY;
}

marking surface_marking(const pogo_level *level, const surface *face) {
    return face->mover == LEVEL_NONE && !v3_is_zero(surface_belt(level, face))
               ? BELT
               : brush_marking(level, &level->brushes[face->brush]);
}

unsigned markings_in(const pogo_level *level) {
    unsigned found = 0;
    for (int i = 0; i < level->brush_count; i++) {
        const level_brush *brush = &level->brushes[i];
        found |= 1u << brush_marking(level, brush) | (v3_is_zero(brush->belt) ? 0 : 1u << BELT);
    }
    return found | (found & 1u << PHANTOM ? 1u << SHIMMER : 0);
}

// Cracks run midway between scattered seeds, and wander a little. The pattern tiles.
static void crack_texel(double x, double y, uint8_t texel[2]) {
    v3 point = V3(x + 0.22 * noise_smooth(3 * x, 3 * y, 3 * CRACK_CELLS, 1),
                  y + 0.22 * noise_smooth(3 * x, 3 * y, 3 * CRACK_CELLS, 2), 0);
    double nearest = 9, second = 9, piece = 0;
    for (int i = 0; i < 9; i++) {
        int column = (int)point.x + i % 3 - 1, row = (int)point.y + i / 3 - 1;
        int u = (column + CRACK_CELLS) % CRACK_CELLS, v = (row + CRACK_CELLS) % CRACK_CELLS;
        double distance = v3_distance(point, V3(column + 0.1 + 0.8 * noise_at(u, v, 3),
                                                row + 0.1 + 0.8 * noise_at(u, v, 4), 0));
        piece = distance < nearest ? noise_at(u, v, 5) : piece;
        second = lesser(second, greater(distance, nearest));
        nearest = lesser(nearest, distance);
    }
    texel[0] = unit_to_byte(second - nearest);
    texel[1] = unit_to_byte(piece);
}

static GLuint make_cracks(void) {
    // Software GL blends four channels more quickly than two.
    uint8_t(*texels)[4] = calloc((size_t)CRACKS_SIDE * CRACKS_SIDE, sizeof *texels);
    for (int i = 0; texels && i < CRACKS_SIDE * CRACKS_SIDE; i++) {
        int row = i / CRACKS_SIDE;
        double scale = (double)CRACK_CELLS / CRACKS_SIDE;
        crack_texel(i % CRACKS_SIDE * scale, row * scale, texels[i]);
    }
    GLuint texture = gpu_texture(GL_RGBA8, GL_RGBA, CRACKS_SIDE, CRACKS_SIDE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    free(texels);
    return texture;
}

void machine_looks_create(machine_looks *self, const pogo_level *level) {
    if (markings_in(level) & (1u << CRUMBLING | 1u << STOMP_ONLY | 1u << PHANTOM)) {
        self->cracks = make_cracks();
    }
}

void machine_looks_free(machine_looks *self) {
    glDeleteTextures(1, &self->cracks);
    self->cracks = 0;
}

void machine_looks_forget_light(machine_looks *self) {
    memset(self->probed, 0, sizeof self->probed);
}

const light_probe *machine_looks_light(machine_looks *self, const environment *s,
                                       const scene_frame *frame, int mover) {
    if (!self->probed[mover]) {
        self->probed[mover] = true;
        self->light[mover] =
            lighting_probe_around(s, s->level->movers[mover].bounds, &frame->movers[mover]);
    }
    return &self->light[mover];
}

void machine_looks_set_light(machine_looks *self, GLuint program, const environment *s,
                             const scene_frame *frame, const surface *face) {
    bool unlit = surface_is_unlit(s, face);
    gpu_set_number(program, "turning", unlit);
    if (unlit) {
        const theme *t = s->theme;
        const light_probe *probe = machine_looks_light(self, s, frame, face->mover);
        v3 centre = pose_to_world(&frame->movers[face->mover],
                                  aabb_centre(s->level->movers[face->mover].bounds));
        v3 depths = lighting_depth_tint(s, centre.z);
        gpu_set_vector(program, "from_above", tinted(t->light.from_above, depths));
        gpu_set_vector(program, "from_below", tinted(t->light.from_below, depths));
        gpu_set_vector(program, "sun", t->light.sun);
        gpu_set_vector(program, "sun_direction", t->light.sun_direction);
        gpu_set_number(program, "sun_share", probe->sun * depths.y);
        gpu_set_vector(program, "lamps", probe->lamps);
        gpu_set_vector(program, "toward_lamps", probe->toward_lamps);
    }
}

// It sinks toward its base and bulges, so that no gap opens round it.
static void set_squash(GLuint program, const scene_frame *frame, int brush) {
    const brush_run *run = &frame->squashed;
    v3 base = V3_ZERO, change = V3_ZERO;
    if (frame->squash > 0 && brush >= run->first && brush <= run->last) {
        v3 size = v3_sub(run->bounds.max, run->bounds.min);
        double sunk = frame->squash * lesser(1, 2 * DEEPEST_SQUASH / size.z);
        double bulge = frame->squash * lesser(0.4, 1.5 / greater(size.x, size.y));
        base = v3_add(v3_horizontal(aabb_centre(run->bounds)), V3(0, 0, run->bounds.min.z));
        change = V3(bulge, bulge, -sunk);
    }
    gpu_set_vector(program, "squash_base", base);
    gpu_set_vector(program, "squash", change);
}

void machine_looks_set_marking(GLuint program, const pogo_level *level, const scene_frame *frame,
                               const surface *face) {
    const level_brush *brush = &level->brushes[face->brush];
    marking mark = surface_marking(level, face);
    v3 belt = surface_belt(level, face);
    aabb marked = face->mover != LEVEL_NONE ? level->movers[face->mover].bounds
                  : mark == BELT            ? brush->hull.bounds
                                            : machines_bouncy_run(level, face->brush).bounds;
    double rate = mark == BELT   ? v3_length(belt) / CHEVRON_GAP
                  : frame->calm  ? 0
                  : mark == DEAD ? -0.25
                                 : 0.7;
    fleeting_view fleeting =
        face->mover == LEVEL_NONE ? (fleeting_view){0} : frame->fleeting[face->mover];
    gpu_set_vector(program, "middle", aabb_centre(marked));
    gpu_set_vector(program, "heading", v3_unit_or(belt, V3_ZERO));
    gpu_set_number(program, "phase", fmod(rate * frame->time, 1));
    gpu_set_number(program, "strain", fleeting.strain);
    gpu_set_number(program, "absence", fleeting.absence);
    set_squash(program, frame, face->brush);
}
