#include "render/environment/lighting.h"

enum { MAX_TRACED_LAMPS = 12 };

#define SUN_REACH 150.0
#define PROBE_MARGIN 0.1

bool lighting_is_sunny(const environment *s, v3 point, allowance *work) {
    return environment_is_clear(
        s, point, v3_add_scaled(point, s->theme->light.sun_direction, SUN_REACH), work);
}

light_probe lighting_probe(const environment *s, v3 point, allowance *work) {
    light_probe probe = {.sun = lighting_is_sunny(s, point, work)};
    int traced = 0;
    for (box_search found = box_search_touching(&s->lamp_reaches, (aabb){point, point}, work);
         box_search_next(&found);) {
        const lamp *light = &s->lamps[found.item];
        v3 toward = v3_sub(light->position, point);
        double strength = lamp_falloff(light, v3_length(toward)) * s->theme->light.lamp_strength;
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

light_probe lighting_probe_around(const environment *s, aabb box, const rigid_pose *pose) {
    light_probe mean = {0};
    int count = 0;
    // Those of a deck that is flush with a floor are then just above it, and clear of its edge.
    aabb probed = aabb_grow(box, PROBE_MARGIN);
    v3 centre = aabb_centre(box), size = v3_sub(box.max, box.min);
    for (int i = 0; i < 8; i++) {
        v3 arm = v3_sub(aabb_corner(probed, i), centre);
        arm = tinted(arm, V3(size.x > 1 ? 0.6 : 1, size.y > 1 ? 0.6 : 1, i < 4 ? 0.6 : 1));
        v3 point = pose_to_world(pose, v3_add(centre, arm));
        if (!environment_is_solid(s, point, LEVEL_NONE, NULL)) {
            light_probe probe = lighting_probe(s, point, NULL);
            mean.sun += probe.sun;
            mean.lamps = v3_add(mean.lamps, probe.lamps);
            mean.toward_lamps =
                v3_add_scaled(mean.toward_lamps, probe.toward_lamps, v3_length(probe.lamps));
            count++;
        }
    }
    double share = 1 / greater(count, 1);
    return (light_probe){mean.sun * share, v3_scale(mean.lamps, share),
                         v3_unit_or(mean.toward_lamps, V3_UP)};
}
