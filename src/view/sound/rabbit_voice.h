// Decides when the rabbit speaks. It never does on a plain hop, never says a take twice running,
// and tires of a word that it keeps having cause for.
#ifndef VIEW_SOUND_RABBIT_VOICE_H
#define VIEW_SOUND_RABBIT_VOICE_H

#include "core/random.h"
#include "events/events.h"
#include "view/sound/cues.h"

typedef enum { SAY_HUP, SAY_EFFORT, SAY_WHEE, SAY_OOF, SAY_WAIL, SAY_CHEER, SAY_COUNT } rabbit_word;

// It starts as zeros, with any seed. Times are in seconds.
typedef struct {
    random_source chance;
    double spoke_at, quiet_until;
    struct {
        double ready_at;
        double weariness; // added to the word's pause
        int take;
    } words[SAY_COUNT];
} rabbit_voice;

// What it says about an event, `now` seconds into the run. The gain is 0 for nothing.
sound_cue rabbit_voice_answer(rabbit_voice *rabbit, const bus_event *event, double now);

#endif
