// A camera, worked out for one picture.
#ifndef RENDER_PASSES_VIEWPOINT_H
#define RENDER_PASSES_VIEWPOINT_H

#include <cglm/cglm.h>

#include "render/environment/theme.h"
#include "render/passes/cutaway.h"
#include "render/passes/moving_lamps.h"
#include "render/renderer.h"

// The sky is drawn this far from the eye, beyond the sea's edge.
#define SKY_DISTANCE 5000.0

typedef struct occlusion occlusion;

typedef struct {
    mat4 view_projection;
    plane sides[4]; // of what can be seen, facing in
    v3 eye, forward, right, up;
    double half_width, half_height, pixel; // of the picture and of one pixel, a metre ahead
    const occlusion *hidden;               // may be NULL
    cutaway cut;
    moving_lamps lamps;
    double time;
    bool calm;
} viewpoint;

void viewpoint_set(viewpoint *view, const render_camera *camera, int width, int height);

// False for what is out of the picture or hidden.
bool viewpoint_sees(const viewpoint *view, aabb box);
bool viewpoint_sees_ball(const viewpoint *view, v3 centre, double radius);

// The share of a point's colour that fog leaves, as in the shaders.
double viewpoint_clearness(const viewpoint *view, const theme *t, v3 point);

#endif
