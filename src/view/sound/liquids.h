// Hears the rider and props go into water or lava. No rule knows of liquids: they are brushes with
// such a texture, and the sea that the renderer puts under a level.
#ifndef VIEW_SOUND_LIQUIDS_H
#define VIEW_SOUND_LIQUIDS_H

#include "sim/sim.h"
#include "view/sound/cues.h"

typedef enum { LIQUID_NONE, LIQUID_WATER, LIQUID_LAVA } liquid_kind;

liquid_kind liquid_named(const char *texture);

enum { LIQUID_MAX_POOLS = 256, LIQUID_RIDER = LEVEL_MAX_PROPS };

typedef struct {
    struct {
        int brush;
        liquid_kind kind;
    } pools[LIQUID_MAX_POOLS]; // any more are silent
    int pool_count;
    liquid_kind sea;
    double sea_level;
    struct {
        v3 position;    // when last looked at
        double sinking; // m/s
        bool wet;
    } bodies[LEVEL_MAX_PROPS + 1];
} liquid_watch;

void liquids_start(liquid_watch *watch, const pogo_sim *sim);

// The sound, if any, of a prop or LIQUID_RIDER since it was last asked about. A gain of 0 is none.
sound_cue liquids_follow(liquid_watch *watch, const pogo_sim *sim, int body);

// The same for one that a killbox has just taken, which may be a little short of the surface.
sound_cue liquids_lose(liquid_watch *watch, const pogo_sim *sim, int body);

#endif
