// Listens to one simulation's bus, and says what each frame should sound like. It makes no sound
// itself and changes nothing in the simulation. It must stay at one address while it is attached.
//
//   soundscape_attach(&scape, sim);                          when a level or a replay starts
//   sound_frame frame = soundscape_frame(&scape, eye, dir);  each frame in play
//   audio_update(audio, &frame);                             (after sound_frame_hush, if paused)
//   soundscape_detach(&scape);                               before the simulation is freed
#ifndef VIEW_SOUND_SOUNDSCAPE_H
#define VIEW_SOUND_SOUNDSCAPE_H

#include "core/random.h"
#include "sim/sim.h"
#include "view/sound/rabbit_voice.h"
#include "view/sound/surroundings.h"

typedef struct {
    pogo_sim *sim; // NULL when detached
    sound_frame pending;
    random_source variation;
    uint64_t seed; // it outlasts a detaching, so that each try has other words and other birds
    rabbit_voice rabbit;
    surroundings around;
    double charge;  // the last that was heard
    int plain_hops; // Default bounces in a row
    bool replaying; // the last bounce was a late release's
    bool in_air;    // it was the air idol's
    int carrot_run; // carrots in quick succession
    int last_carrot_tick;
    int beats_left[LEVEL_MAX_TRIGGERS]; // of each timed plate, at the last frame
} soundscape;

// `scape` must be zeroed or detached.
void soundscape_attach(soundscape *scape, pogo_sim *sim);

// Does nothing when it is not attached.
void soundscape_detach(soundscape *scape);

// Hands over the cues since the last call, and the loops as the simulation now stands, for a
// listener at `ear` who looks along `facing`. After a seek, call it and drop the result.
sound_frame soundscape_frame(soundscape *scape, v3 ear, v3 facing);

#endif
