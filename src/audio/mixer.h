// OpenAL's sources and buffers: which cue plays where, and the fades. It needs a current context
// from mixer_start to mixer_stop.
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include "audio/music.h"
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
    bool tried[CUE_COUNT]; // its file has been read, or found unusable
    ALuint voices[MIXER_VOICES];
    int next_voice;
    mixer_loop loops[LOOP_COUNT];
    struct {
        sound_stream stream;
        double gain;
    } beds[BED_COUNT];
    double volumes[GROUP_COUNT]; // for the owner to set

    music_deck music;
} sound_mixer;

// `mixer` must be zeroed. Stop it even when this fails; stopping a zeroed one does nothing.
bool mixer_start(sound_mixer *mixer, pogo_error *error);
void mixer_stop(sound_mixer *mixer);

void mixer_play(sound_mixer *mixer, sound_cue cue);

// `seconds` have passed since the last call. `frame` may be NULL.
void mixer_update(sound_mixer *mixer, const sound_frame *frame, double seconds);

#endif
