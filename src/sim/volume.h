// Whether the rider or a prop reaches into one of the level's volumes, at a pose.
#ifndef SIM_VOLUME_H
#define SIM_VOLUME_H

#include "sim/context.h"

bool volume_meets_capsule(const level_volume *volume, const rigid_pose *pose, capsule shape);
bool volume_meets_prop(const pogo_sim *sim, const level_volume *volume, const rigid_pose *pose,
                       int prop);

#endif
