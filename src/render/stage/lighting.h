// The rules of light that the lightmap, the scenery and moving things all follow.
#ifndef RENDER_STAGE_LIGHTING_H
#define RENDER_STAGE_LIGHTING_H

#include "render/stage/stage.h"

// The light at a point, reduced to what a model needs.
typedef struct {
    double sun;             // the share of it that arrives
    v3 lamps, toward_lamps; // their summed colour, and their mean direction
} light_probe;

light_probe lighting_probe(const stage *s, v3 point);

// What falls on a curved model; shaders/model.frag does the same for those that move.
v3 lighting_shade(const theme *t, const light_probe *probe, v3 normal);

v3 lighting_ambient(const theme *t, v3 normal);

// Dims things that are far below the ground.
v3 lighting_depth_tint(const stage *s, double height);

static inline double lamp_falloff(const lamp *light, double distance) {
    double left = greater(1 - distance / light->reach, 0);
    return left * (0.35 + 0.95 * left);
}

// Many lamps together brighten less and less, and keep their hue.
static inline v3 lamps_levelled(v3 sum) {
    return v3_scale(sum, 1 / (1 + 0.42 * greater(sum.x, greater(sum.y, sum.z))));
}

// Bends light that is brighter than white toward a ceiling, so that pale stone keeps its pattern.
static inline v3 lighting_roll_off(v3 light) {
    double peak = greater(light.x, greater(light.y, light.z)), excess = greater(peak - 1, 0);
    return v3_scale(light, (peak - excess + excess / (1 + 2.2 * excess)) / greater(peak, 1e-6));
}

#endif
