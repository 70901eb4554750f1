// What tells the player where and when the rider comes down.
#ifndef VIEW_SCENE_GUIDES_H
#define VIEW_SCENE_GUIDES_H

#include "sim/query.h"
#include "view/scene/frame.h"

// The outer ring takes this long to close.
#define MARKER_CLOSING_SECONDS 0.5

// The next landing, if it is near enough to show.
landing_forecast guides_landing(const pogo_sim *sim);

// `fraction` is as in scene_view.
landing_marker guides_marker(const pogo_sim *sim, double fraction);

// Needs the frame's rider and props. Props far from `eye` get no shadow.
void guides_cast_shadows(const pogo_sim *sim, v3 eye, scene_frame *frame);

#endif
