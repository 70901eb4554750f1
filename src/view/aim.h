// Aims a grab or a throw. The grabber's eye hops with the rider while the view stays steady, so a
// player cannot line the two up. Facing a prop or a pedestal within reach is enough: for the tick
// of the press, the input carries the angles that reach it.
#ifndef VIEW_AIM_H
#define VIEW_AIM_H

#include "view/camera.h"

typedef struct {
    int prop; // that a press of grab would take, or LEVEL_NONE
    double yaw, pitch;
} grab_aim;

grab_aim aim_find(const chase_camera *camera, const pogo_sim *sim);

#define AIM_THROW_LIFT 25.0 // degrees above the look, in third person

typedef struct {
    int trigger; // the pedestal that it is helped toward, or LEVEL_NONE
    double yaw, pitch;
} throw_aim;

// The angles that a press of throw would carry now. In first person they are the look.
throw_aim aim_throw(const chase_camera *camera, const pogo_sim *sim);

// Whether the held prop is above a trigger that it would work, so that now is the time to drop it.
bool aim_over_place(const pogo_sim *sim);

// The next tick's input, from the player's buttons and stick and the camera's angles. Buttons that
// the simulation's edition lacks are left out.
pogo_input aim_input(const chase_camera *camera, const pogo_sim *sim, int buttons, double right,
                     double forward);

#endif
