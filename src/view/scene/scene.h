// Turns a simulation into something to draw, with no window. A scene listens to the simulation's
// bus, keeps its last two ticks, and composes a frame for any moment between them. It only reads
// the simulation, which must outlive it.
//
//   after each pogo_sim_step:  scene_tick(scene);
//   for each picture:          renderer_draw(renderer, scene_compose(scene, &view), ...);
#ifndef VIEW_SCENE_SCENE_H
#define VIEW_SCENE_SCENE_H

#include "sim/sim.h"
#include "view/scene/guides.h"

typedef struct scene scene;

// The rider of another simulation of the same level, drawn translucent.
typedef struct scene_ghost scene_ghost;

// How a frame is seen.
typedef struct {
    double fraction;     // of the way from the tick before the last (0) to the last (1)
    double idle_time;    // seconds added to the clock of flames and clouds, for a scene that stands
    v3 eye;              // the rider fades when this comes close
    int highlight;       // the prop that a grab would take, or LEVEL_NONE
    throw_guide aim;     // zeroed for no arc
    bool first_person;   // hides the rider
    bool chasing;        // the eye follows the rider, so what hides the rider is cut away
    bool no_guides;      // leaves out the marker, the arc and the highlight, as behind a title
    bool reduced_motion; // no squash, flashes or swaying, and fewer particles
    outfit_id outfit;    // the rider's
    scene_ghost *const *ghosts;
    int ghost_count; // those past SCENE_MAX_GHOSTS are left out
} scene_view;

// Returns NULL on failure.
scene *scene_create(pogo_sim *sim, pogo_error *error);

// Accepts NULL.
void scene_free(scene *self);

// Takes in the simulation's newest tick. If that does not follow the last one seen, it resets.
void scene_tick(scene *self);

// Forgets motion and particles. Call it after a seek, a rewind, a restart or any other restore.
void scene_reset(scene *self);

// Where the pogo's tip is drawn.
v3 scene_rider_position(const scene *self, double fraction);

// The frame lasts until the next call on this scene.
const scene_frame *scene_compose(scene *self, const scene_view *view);

// These work like the scene's own calls. `colour` is 0 to 1.
scene_ghost *scene_ghost_create(pogo_sim *sim, v3 colour, pogo_error *error);
void scene_ghost_free(scene_ghost *ghost);
void scene_ghost_tick(scene_ghost *ghost);
void scene_ghost_reset(scene_ghost *ghost);

#endif
