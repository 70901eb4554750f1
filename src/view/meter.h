// Where the charge meter goes: beside the rider, where the player's eyes are, but steady while it
// hops. It is on the left, because a camera that is over the right shoulder shows the way ahead on
// the right. Lengths are in the units of the screen's size, from its top left.
#ifndef VIEW_METER_H
#define VIEW_METER_H

#include "view/camera.h"

#define METER_HALF_WIDTH 14.0 // of its band, with the glow of a full charge

// An arc round a centre. Its angles are in degrees clockwise from the top.
typedef struct {
    double x, y, radius;
    double foot, sweep; // where it starts to fill, and how far it goes on
} meter_arc;

typedef struct {
    camera_view view;
    double blend; // as for camera_view_at
    double width, height;
} meter_screen;

meter_arc meter_place(const chase_camera *camera, const meter_screen *screen);

// Falls to 0 as the landing ring comes under it. The ring shows the charge too.
double meter_opacity(const meter_arc *arc, const pogo_sim *sim, const meter_screen *screen);

#endif
