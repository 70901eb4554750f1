// Where the signs of play stand: flags, the finish gate, levers, and the emblems on pedestals. The
// level gives only volumes, so these find the floor under each.
#ifndef RENDER_ENVIRONMENT_LANDMARKS_H
#define RENDER_ENVIRONMENT_LANDMARKS_H

#include "render/environment/environment.h"
#include "view/scene/emblems.h"
#include "view/scene/frame.h"

enum { MAX_MARKED_FINISHES = 8 };

typedef struct {
    placement at; // on the floor in the middle, with y across the volume's longer side
    double width, height;
} landmark;

typedef struct {
    level_emblems emblems;
    landmark finishes[MAX_MARKED_FINISHES];
    int finish_count;
    landmark checkpoints[LEVEL_MAX_CHECKPOINTS];
    placement flags[LEVEL_MAX_CHECKPOINTS];
    landmark triggers[LEVEL_MAX_TRIGGERS];
    landmark switches[LEVEL_MAX_SWITCHES];
    aabb doors[LEVEL_MAX_MOVERS]; // the part of each mover that bears its emblems
} level_landmarks;

void landmarks_find(const environment *s, level_landmarks *marks);

// The place of a trigger's emblem on the mover that it drives, at `pose`, facing +X with a radius
// of 1. It goes on the broad side that `eye` is on, or on top of one that lies flat.
placement landmarks_door_emblem(const pogo_level *level, const level_landmarks *marks,
                                const scene_frame *frame, int trigger, const rigid_pose *pose,
                                v3 eye);

#endif
