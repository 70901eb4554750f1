// One picture's worth of everything that moves, as plain data. A scene fills it in, and the
// renderer draws it over the level. Indices match the level's lists.
#ifndef VIEW_SCENE_FRAME_H
#define VIEW_SCENE_FRAME_H

#include "core/quat.h"
#include "events/events.h"
#include "level/level.h"

enum { SCENE_MAX_GHOSTS = 8, SCENE_MAX_PARTICLES = 512 };

typedef struct scene_frame scene_frame;

#endif
