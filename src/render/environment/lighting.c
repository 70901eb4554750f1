#include "render/environment/lighting.h"

enum { MAX_TRACED_LAMPS = 12 };

#define SUN_REACH 150.0

bool lighting_is_sunny(const environment *s, v3 point, allowance *work) {
    return environment_is_clear(s, point, v3_add_scaled(point, s->theme->sun_direction, SUN_REACH),
                                work);
}

light_probe lighting_probe(const environment *s, v3 point, allowance *work) {
    light_probe probe = {.sun = lighting_is_sunny(s, point, work)};
    int traced = 0;
    for (box_search found = box_search_touching(&s->lamp_reaches, (aabb){point, point}, work);
         box_search_next(&found);) {
        const lamp *light = &s->lamps[found.item];
        v3 toward = v3_sub(light->position, point);
        double strength = lamp_falloff(light, v3_length(toward)) * s->theme->lamp_strength;
        if (strength > 0 && (traced++ >= MAX_TRACED_LAMPS ||
                             environment_is_clear(s, point, light->position, work))) {
            probe.lamps = v3_add_scaled(probe.lamps, light->colour, strength);
            probe.toward_lamps =
                v3_add_scaled(probe.toward_lamps, v3_unit_or(toward, V3_UP), strength);
        }
    }
    probe.lamps = lamps_levelled(probe.lamps);
    probe.toward_lamps = v3_unit_or(probe.toward_lamps, V3_UP);
    return probe;
}
