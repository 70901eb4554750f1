// From a recipe to its finished sound. The caller frees the samples, even after a failure.
#ifndef SOUND_SYNTHESISE_H
#define SOUND_SYNTHESISE_H

#include "view/sound/cues.h"
#include "wave.h"

// A cue's file holds the left channel alone.
bool synthesise_cue(cue_id id, wave *sound, pogo_error *error);
bool synthesise_tune(music_id id, wave *sound, pogo_error *error);

#endif
