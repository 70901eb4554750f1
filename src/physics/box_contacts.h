// Contacts between a turned box and a hull: separating axes find the way out, and clipping one face
// against the other finds the points.
#ifndef PHYSICS_BOX_CONTACTS_H
#define PHYSICS_BOX_CONTACTS_H

#include "physics/distance.h"

// With fewer than eight, ODE's box against box picks among them with atan2.
enum { MAX_CONTACTS = 8 };

typedef struct {
    v3 centre;
    v3 axes[3];
    double half[3];
} turned_box;

// Fills up to MAX_CONTACTS, all with one normal, and returns how many.
int box_to_hull(const turned_box *box, const hull *solid, separation *contacts);

#endif
