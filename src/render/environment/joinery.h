// Where the hardware goes that shows how each machine is held: a level gives only a point and an
// axis, so these measure the brushes around them.
#ifndef RENDER_ENVIRONMENT_JOINERY_H
#define RENDER_ENVIRONMENT_JOINERY_H

#include "level/level.h"

typedef enum { FITTING_AXLE, FITTING_BALL, FITTING_RAIL, FITTING_ROPE, FITTING_CHAIN } fitting_kind;

// Its points are where the map has them.
typedef struct {
    fitting_kind kind;
    int body, holder; // movers; the holder is LEVEL_NONE for the world
    v3 origin, axis;
    double low, high; // the ends of an axle or a rail, along the axis from the origin
    v3 grip;          // where an arm, a spring or a rope meets the body
    double radius;
    double length; // of a rope or a chain
    bool sprung;
} fitting;

// One for each joint, and then one for each driven mover that turns. Returns how many.
int joinery_find(const pogo_level *level, fitting *fittings);

#endif
