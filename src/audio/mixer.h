// OpenAL's sources and buffers: which cue plays where, and the fades. It needs a current context
// from mixer_start to mixer_stop.
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include <AL/al.h>

#include "core/error.h"
#include "view/sound/cues.h"

enum { MIXER_VOICES = 32 };

// A source that repeats, and whose gain follows a target so that it never clicks.
typedef struct {
    ALuint source;
    sound_cue cue;
    double gain;
} mixer_loop;

typedef struct {
    ALuint cues[CUE_COUNT];
    ALuint voices[MIXER_VOICES];
    int next_voice;
    mixer_loop loops[LOOP_COUNT];
    double effects_volume, music_volume;

    ALuint music_source, music_buffer; // one tune is in memory at a time
    music_id playing, wanted;
    double music_fade;   // 0 to 1
    double duck_seconds; // left for which the music makes way for a fanfare
} sound_mixer;

// `mixer` must be zeroed. Stop it even when this fails.
bool mixer_start(sound_mixer *mixer, pogo_error *error);
void mixer_stop(sound_mixer *mixer);

void mixer_play(sound_mixer *mixer, sound_cue cue);

// `seconds` have passed since the last call. `frame` may be NULL.
void mixer_update(sound_mixer *mixer, const sound_frame *frame, double seconds);

#endif
