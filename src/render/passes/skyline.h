// The shapes that stand round the horizon, as flat colours at SKY_DISTANCE from the origin.
#ifndef RENDER_PASSES_SKYLINE_H
#define RENDER_PASSES_SKYLINE_H

#include "render/models/mesh.h"
#include "render/passes/viewpoint.h"

enum { SKYLINE_COGS = 14 };

static inline v3 in_sky(double yaw, double pitch) {
    return v3_scale(direction_from_angles(yaw, pitch), SKY_DISTANCE);
}

void skyline_build_dome(mesh *m, const daylight *light);

// The furthest shapes come first.
void skyline_build(mesh *m, const theme *t);

// The great cogs behind a town or a works, which turn about the line from the eye to their middle.
int skyline_cog_count(const theme *t);
void skyline_build_cog(mesh *m, const theme *t, int index);
quat skyline_cog_turn(const theme *t, int index, double time);

#endif
