// Aims a grab. The grabber's eye hops with the rider while the view stays steady, so a player
// cannot line the two up. Facing a prop within reach is enough: for the tick of the press, the
// input's angles point straight at it.
#ifndef VIEW_AIM_H
#define VIEW_AIM_H

#include "view/camera.h"

typedef struct {
    int prop; // that a press of grab would take, or LEVEL_NONE
    double yaw, pitch;
} grab_aim;

grab_aim aim_find(const chase_camera *camera, const pogo_sim *sim);

// Whether the held prop is above a trigger that it would work, so that now is the time to drop it.
bool aim_over_place(const pogo_sim *sim);

// The next tick's input, from the player's buttons and stick and the camera's angles.
pogo_input aim_input(const chase_camera *camera, const pogo_sim *sim, int buttons, double right,
                     double forward);

#endif
