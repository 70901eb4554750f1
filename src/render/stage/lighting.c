#include "render/stage/lighting.h"

enum { MAX_TRACED_LAMPS = 12 };

#define SUN_REACH 150.0

light_probe lighting_probe(const stage *s, v3 point) {
    light_probe probe = {0};
    probe.sun =
        stage_trace(s, point, v3_add_scaled(point, s->theme->sun_direction, SUN_REACH)) == 1;
    int count = box_tree_search(&s->lamp_reaches, (aabb){point, point}, V3_ZERO);
    for (int i = 0; i < count; i++) {
        const lamp *light = &s->lamps[s->lamp_reaches.found[i]];
        v3 toward = v3_sub(light->position, point);
        double strength = lamp_falloff(light, v3_length(toward)) * s->theme->lamp_strength;
        if (strength > 0 &&
            (i >= MAX_TRACED_LAMPS || stage_trace(s, point, light->position) == 1)) {
            probe.lamps = v3_add_scaled(probe.lamps, light->colour, strength);
            probe.toward_lamps =
                v3_add_scaled(probe.toward_lamps, v3_unit_or(toward, V3_UP), strength);
        }
    }
    probe.lamps = lamps_levelled(probe.lamps);
    probe.toward_lamps = v3_unit_or(probe.toward_lamps, V3_UP);
    return probe;
}

v3 lighting_ambient(const theme *t, v3 normal) {
    v3 light = v3_lerp(t->from_below, t->from_above, 0.5 + 0.5 * normal.z);
    // Walls that meet in the shade would otherwise be one flat colour.
    return v3_scale(light, 1 + 0.09 * normal.x * normal.x - 0.05 * normal.y * normal.y);
}

v3 lighting_shade(const theme *t, const light_probe *probe, v3 normal) {
    double sun = probe->sun * clamp(0.2 + 0.75 * v3_dot(normal, t->sun_direction), 0, 1);
    double lamps = 0.55 + 0.45 * v3_dot(normal, probe->toward_lamps);
    return v3_add_scaled(v3_add_scaled(lighting_ambient(t, normal), t->sun, sun), probe->lamps,
                         lamps);
}

v3 lighting_depth_tint(const stage *s, double height) {
    return v3_lerp(WHITE, s->theme->depths, clamp((s->ground - 0.5 - height) / 7, 0, 1));
}
