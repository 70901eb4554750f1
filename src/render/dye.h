// Gives a picture or a model another colour, and keeps its light and shade.
#ifndef RENDER_DYE_H
#define RENDER_DYE_H

#include "render/colour.h"

// Where a colour may be given, black stands for none.
static inline v3 dye_of(v3 colour) {
    return v3_max(colour, V3(0.02, 0.02, 0.02));
}

// One channel of what was this bright, among things whose mean brightness becomes `wanted`. A curve
// lightens, so that highlights do not all turn white.
static inline double dye_channel(double bright, double mean, double wanted) {
    mean = clamp(mean, 0.02, 0.98);
    return wanted <= mean ? bright * wanted / mean
                          : pow(bright, log(lesser(wanted, 0.97)) / log(mean));
}

static inline v3 dyed(v3 colour, v3 mean, v3 wanted) {
    double bright = brightness(colour), usual = brightness(mean);
    return V3(dye_channel(bright, usual, wanted.x), dye_channel(bright, usual, wanted.y),
              dye_channel(bright, usual, wanted.z));
}

#endif
