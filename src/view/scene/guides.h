// What tells the player where and when the rider comes down, and where a throw would go.
#ifndef VIEW_SCENE_GUIDES_H
#define VIEW_SCENE_GUIDES_H

#include "sim/query.h"
#include "sim/sim.h"
#include "view/scene/frame.h"

// The outer ring takes this long to close.
#define MARKER_CLOSING_SECONDS 0.5

// The next landing, if it is near enough to show.
landing_forecast guides_landing(const pogo_sim *sim);

// `fraction` is as in scene_view.
landing_marker guides_marker(const pogo_sim *sim, double fraction);

// How a throw would be aimed.
typedef struct {
    bool shown;
    double yaw, pitch;
    bool helped; // toward a pedestal
} throw_guide;

// Fills in all but the colour. `lag` is from the held prop to where it is at the frame's moment.
void guides_arc(const pogo_sim *sim, throw_guide aim, v3 lag, throw_arc *arc);

// Needs the frame's rider, props and movers. What is far from `eye` gets no shadow.
void guides_cast_shadows(const pogo_sim *sim, v3 eye, scene_frame *frame);

#endif
