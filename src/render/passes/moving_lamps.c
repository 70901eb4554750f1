#include "render/passes/moving_lamps.h"

#include "core/os.h"

enum { NIGHT_LIGHTS = 2 }; // at the rider, and at its landing

#define LANTERN_REACH 1.8 // times the distance within which it makes phantoms solid
#define HANDOVER 3.0      // metres over which one lamp gives way to another

static bool glows(const pogo_level *level, const level_brush *brush) {
    for (int i = 0; i < brush->hull.face_count; i++) {
        const char *name = os_path_name(level->textures[brush->faces[i].texture].name);
        if (!v3_is_zero(material_info_of(material_stand_in(name, true))->lamp)) {
            return true;
        }
    }
    return false;
}

int moving_lamps_most(const pogo_level *level) {
    int count = level->mood.time == MOOD_time_dark ? NIGHT_LIGHTS : 0;
    for (int i = 0; i < level->prop_count; i++) {
        count += level->props[i].power == POWER_LANTERN;
    }
    bool any = false; // that ride movers, which are not worth counting
    for (int i = 0; i < level->light_count; i++) {
        any |= level->lights[i].parent != LEVEL_NONE;
    }
    for (int i = 0; i < level->decor_count; i++) {
        any |= level->decor[i].parent != LEVEL_NONE &&
               decor_table[decor_find(level->decor[i].model)].light.colour;
    }
    for (int i = 0; i < level->brush_count && !any; i++) {
        any = level->brushes[i].mover != LEVEL_NONE && glows(level, &level->brushes[i]);
    }
    return any || count > MOST_MOVING_LAMPS ? MOST_MOVING_LAMPS : count;
}

// The best so far in order, and the one that just missed.
typedef struct {
    lamp lamps[MOST_MOVING_LAMPS + 1];
    double gaps[MOST_MOVING_LAMPS + 1];
    int count;
} ranking;

static void rank(ranking *best, lamp light, v3 eye) {
    if (v3_is_zero(light.colour)) {
        return;
    }
    double gap = v3_distance(light.position, eye) - light.reach;
    int place = best->count;
    for (; place > 0 && best->gaps[place - 1] > gap; place--) {
        if (place <= MOST_MOVING_LAMPS) {
            best->lamps[place] = best->lamps[place - 1];
            best->gaps[place] = best->gaps[place - 1];
        }
    }
    if (place <= MOST_MOVING_LAMPS) {
        best->lamps[place] = light;
        best->gaps[place] = gap;
    }
    best->count += best->count <= MOST_MOVING_LAMPS;
}

// In the dark, enough to see the ground under the rider and where it will land, and no more.
static lamp night_light(v3 ground, double strength) {
    return (lamp){.position = v3_add(ground, V3(0, 0, 0.9)),
                  .colour = v3_scale(V3(0.2, 0.25, 0.36), strength),
                  .reach = 3.6};
}

moving_lamps moving_lamps_pick(const environment *s, const scene_frame *frame, v3 eye) {
    ranking best = {0};
    if (s->theme->dark) {
        rank(&best, night_light(frame->rider.pose.position, 1), eye);
        rank(&best, night_light(frame->marker.position, frame->marker.opacity), eye);
    }
    for (int i = 0; i < s->level->prop_count; i++) {
        if (s->level->props[i].power == POWER_LANTERN) {
            rank(&best,
                 (lamp){.position = v3_add(frame->props[i].position, V3(0, 0, 0.4)),
                        .colour = LANTERN_LIGHT,
                        .reach = LANTERN_REACH * frame->lantern_radius},
                 eye);
        }
    }
    for (int i = 0; i < s->riding_lamp_count; i++) {
        lamp light = s->riding_lamps[i];
        light.position = pose_to_world(&frame->movers[light.mover], light.position);
        if (!frame_lacks(frame, light.mover)) {
            rank(&best, light, eye);
        }
    }
    moving_lamps picked = {.count = (int)lesser(best.count, MOST_MOVING_LAMPS)};
    for (int i = 0; i < picked.count; i++) {
        double lead = best.count > picked.count ? best.gaps[picked.count] - best.gaps[i] : HANDOVER;
        picked.items[i] = best.lamps[i];
        picked.items[i].colour = v3_scale(best.lamps[i].colour, s->theme->light.lamp_strength *
                                                                    lesser(lead / HANDOVER, 1));
    }
    return picked;
}

bool moving_lamps_reach(const moving_lamps *self, aabb box) {
    for (int i = 0; i < self->count; i++) {
        if (box_distance(box, self->items[i].position) < self->items[i].reach) {
            return true;
        }
    }
    return false;
}

void moving_lamps_add_to(const moving_lamps *self, v3 point, light_probe *probe) {
    for (int i = 0; i < self->count; i++) {
        v3 toward = v3_sub(self->items[i].position, point);
        v3 added = lamps_levelled(v3_scale(self->items[i].colour,
                                           0.7 * lamp_falloff(&self->items[i], v3_length(toward))));
        v3 mean = v3_add_scaled(v3_scale(probe->toward_lamps, v3_length(probe->lamps)),
                                v3_unit_or(toward, V3_UP), v3_length(added));
        probe->toward_lamps = v3_unit_or(mean, V3_UP);
        probe->lamps = v3_add(probe->lamps, added);
    }
}

void moving_lamps_apply(const moving_lamps *self, v3 eye, GLuint program) {
    float places[MOST_MOVING_LAMPS][4] = {0}, colours[MOST_MOVING_LAMPS][3] = {0};
    for (int i = 0; i < self->count; i++) {
        v3_to_floats(v3_sub(self->items[i].position, eye), places[i]);
        places[i][3] = (float)(1 / self->items[i].reach);
        v3_to_floats(self->items[i].colour, colours[i]);
    }
    gpu_set_vector(program, "eye", eye);
    glUniform4fv(glGetUniformLocation(program, "lamp_places"), MOST_MOVING_LAMPS, places[0]);
    glUniform3fv(glGetUniformLocation(program, "lamp_colours"), MOST_MOVING_LAMPS, colours[0]);
}
