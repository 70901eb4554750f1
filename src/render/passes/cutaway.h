// What is left out of a picture so that the rider shows: a window in all that stands before it, and
// whatever the eye can pass through, close to the eye. It depends only on where things are, so it
// opens and closes as smoothly as they move. shaders/cutaway.glsl does the cutting.
//
// A brush is hollow, so a window in a thick wall can show a strip of sea or sky. Flames, glows and
// particles are not cut away.
#ifndef RENDER_PASSES_CUTAWAY_H
#define RENDER_PASSES_CUTAWAY_H

#include "render/geometry.h"
#include "render/gpu.h"
#include "view/scene/frame.h"

// A zeroed one cuts nothing.
typedef struct {
    v3 eye, tip;
    double window; // how far it is open, from 0 to 1
    double near;   // metres from the eye at which things start to thin out
} cutaway;

cutaway cutaway_for(const scene_frame *frame, v3 eye);

// False when nothing in the box is cut, so that a cheaper shader will do.
bool cutaway_touches(const cutaway *self, aabb box);

// Whether the rider is behind a face, whose plane is given in the world, or half sunk in one that
// is not solid. No other face can hide it.
bool cutaway_is_behind(const cutaway *self, plane face, bool solid);

// From 0 for a brush that is well clear of the rider in the picture, to 1 for one that hides it.
double cutaway_hidden_by(const cutaway *self, const hull *solid, const rigid_pose *pose);

// Gives it to the program in use, which was built with CUTAWAY.
void cutaway_apply(const cutaway *self, GLuint program);

#endif
