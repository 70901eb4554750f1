// The rules of light that the lightmap, the scenery and moving things all follow.
#ifndef RENDER_ENVIRONMENT_LIGHTING_H
#define RENDER_ENVIRONMENT_LIGHTING_H

#include "core/pose.h"
#include "render/environment/environment.h"

// The light on what glows by itself.
#define GLOW 1.1

// The light at a point, reduced to what a model needs.
typedef struct {
    double sun;             // the share of it that arrives
    v3 lamps, toward_lamps; // their summed colour, and their mean direction
} light_probe;

bool lighting_is_sunny(const environment *s, v3 point, allowance *work);
light_probe lighting_probe(const environment *s, v3 point, allowance *work);

// The mean of several probes about a box that moves, so that it passes into a shadow by degrees.
light_probe lighting_probe_around(const environment *s, aabb box, const rigid_pose *pose);

static inline v3 lighting_ambient(const theme *t, v3 normal) {
    v3 light = v3_lerp(t->light.from_below, t->light.from_above, 0.5 + 0.5 * normal.z);
    // Walls that meet in the shade would otherwise be one flat colour.
    return v3_scale(light, 1 + 0.09 * normal.x * normal.x - 0.05 * normal.y * normal.y);
}

// What falls on a curved model; shaders/model.frag does the same for those that move.
static inline v3 lighting_shade(const theme *t, const light_probe *probe, v3 normal) {
    double sun = probe->sun * clamp(0.2 + 0.75 * v3_dot(normal, t->light.sun_direction), 0, 1);
    double lamps = 0.55 + 0.45 * v3_dot(normal, probe->toward_lamps);
    return v3_add_scaled(v3_add_scaled(lighting_ambient(t, normal), t->light.sun, sun),
                         probe->lamps, lamps);
}

// Dims things that are far below the ground.
static inline v3 lighting_depth_tint(const environment *s, double height) {
    return v3_lerp(WHITE, s->theme->light.depths,
                   clamp((s->ground - 0.5 - height) * (1 / 7.0), 0, 1));
}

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
    double peak = greater(light.x, greater(light.y, light.z)), excess = peak - 1;
    return excess > 0 ? v3_scale(light, (1 + 3.2 * excess) / ((1 + 2.2 * excess) * peak)) : light;
}

#endif
