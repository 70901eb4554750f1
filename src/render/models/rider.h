// The rabbit on its carrot. It is built afresh for each pose, so ears, limbs and spring can bend.
#ifndef RENDER_MODELS_RIDER_H
#define RENDER_MODELS_RIDER_H

#include "render/models/mesh.h"
#include "view/scene/frame.h"

// Builds into an empty mesh, with the tip at the origin, facing +X. Returns how many of the first
// indices make the body, which takes an outline; the rest are fine detail.
int rider_build(mesh *m, const rider_pose *pose, outfit_id outfit, double time);

// Puts that model in the world, with its lean and stretch.
placement rider_placement(const rider_pose *pose);

#endif
