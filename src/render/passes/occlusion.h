// A coarse depth buffer, filled on the processor with the largest faces in view, which tells what
// is hidden behind them before any time is spent drawing it. A slit narrower than a cell may count
// as closed.
#ifndef RENDER_PASSES_OCCLUSION_H
#define RENDER_PASSES_OCCLUSION_H

#include "render/passes/viewpoint.h"

enum { OCCLUSION_COLUMNS = 160, OCCLUSION_ROWS = 90 };

struct occlusion {
    float nearness[OCCLUSION_ROWS][OCCLUSION_COLUMNS]; // one over the depth; 0 where it is empty
    int owners[OCCLUSION_ROWS][OCCLUSION_COLUMNS];     // of the cells that are not
};

void occlusion_clear(occlusion *self);

// Adds a convex polygon that lies in `of` and faces the eye, both in the frame of `pose`. Returns
// how many cells it covers, hidden or not.
int occlusion_add(occlusion *self, int owner, const viewpoint *view, const v3 *points, int count,
                  plane of, const rigid_pose *pose);

bool occlusion_hides(const occlusion *self, const viewpoint *view, aabb box);

// The part of the picture in which an endless plane shows, or with NULL the sky, as left, bottom,
// right and top from 0 to 1. False when there is none.
bool occlusion_opening(const occlusion *self, const viewpoint *view, const plane *of,
                       double part[4]);

#endif
