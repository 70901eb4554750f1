// The sounds of the place that a run is in: its ambience, its liquids and its thunder.
#ifndef VIEW_SOUND_SURROUNDINGS_H
#define VIEW_SOUND_SURROUNDINGS_H

#include "core/random.h"
#include "view/sound/liquids.h"

typedef struct {
    liquid_watch liquids;
    random_source chance;
    double time; // seconds into the run, at the last frame
    bool flashing;
    double drawn_time, thunder_at; // on the same clock; 0 when none is on its way
} surroundings;

// `around` must be zeroed.
void surroundings_start(surroundings *around, const pogo_sim *sim, uint64_t seed);

// What only the renderer knows: the sea's texture and height, and whether lightning is flashing.
// The drawn time goes on while the world stands. Until it is told, there is no sea and no thunder.
void surroundings_see(surroundings *around, const char *sea, double sea_level, bool flashing,
                      double drawn_time);

void surroundings_hear(surroundings *around, const pogo_sim *sim, const bus_event *event,
                       sound_frame *frame);

// Sets the frame's beds, and adds what has called or splashed since the last one.
void surroundings_add(surroundings *around, const pogo_sim *sim, v3 ear, sound_frame *frame);

#endif
