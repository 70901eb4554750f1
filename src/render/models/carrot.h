// The parts of every carrot, from the pogo to the giant of the ending.
#ifndef RENDER_MODELS_CARROT_H
#define RENDER_MODELS_CARROT_H

#include "render/models/mesh.h"

// A carrot of unit length that stands on its point, without leaves.
void carrot_root(mesh *m, placement at, int sides);

// A frond of unit length along z that arches toward +X.
void carrot_leaf(mesh *m, placement at, double arch);

#endif
