// Whether the rider or a prop reaches into one of the level's volumes, moved by `offset`.
#ifndef SIM_VOLUME_H
#define SIM_VOLUME_H

#include "sim/context.h"

bool volume_meets_capsule(const level_volume *volume, v3 offset, capsule shape);
bool volume_meets_prop(const pogo_sim *sim, const level_volume *volume, v3 offset, int prop);

#endif
