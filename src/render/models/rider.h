// The rabbit on its carrot. It is built afresh for each pose, so ears, limbs and spring can bend.
#ifndef RENDER_MODELS_RIDER_H
#define RENDER_MODELS_RIDER_H

#include "render/models/mesh.h"
#include "view/scene/frame.h"

// Builds into an empty mesh, with the tip at the origin, facing +X. Returns how many of the first
// indices make the body, which takes an outline; the rest are fine detail.
int rider_build(mesh *m, const rider_pose *pose, double time);

// Puts that model in the world, with its lean and stretch.
placement rider_placement(const rider_pose *pose);

// A carrot of unit length that stands on its point, without leaves.
void carrot_root(mesh *m, placement at, int sides);

// A frond of unit length along z that arches toward +X.
void carrot_leaf(mesh *m, placement at, double arch);

#endif
