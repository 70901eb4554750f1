// How each outfit looks: the rider's colours, and what it wears over them.
#ifndef RENDER_MODELS_COSTUMES_H
#define RENDER_MODELS_COSTUMES_H

#include "render/models/mesh.h"
#include "view/scene/frame.h"

// Where the rider's parts are in this picture.
typedef struct {
    placement head, body;
    const rider_pose *pose;
    double time;
} wearer;

// Each pair is a shade and a light. The scarf is left off if it has none.
typedef struct {
    uint32_t fur[2], shirt[2], trousers[2], scarf[2], carrot[2];
    void (*dress)(mesh *m, const wearer *w); // may be NULL
} costume;

extern const costume costumes[OUTFIT_COUNT];

#endif
