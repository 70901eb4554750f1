// One control both takes and drops, and a hint with no condition does not say which it means.
#ifndef VIEW_HINT_WORDING_H
#define VIEW_HINT_WORDING_H

#include "level/level.h"

// Whether a hint offers the grab control for taking, and so is wrong while something is held. Its
// English decides, or failing that whether it stands nearer to a prop than to a trigger.
bool hint_says_to_take(const pogo_level *level, const level_hint *hint);

#endif
