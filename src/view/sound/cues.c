#include "view/sound/cues.h"

const cue_info cue_table[CUE_COUNT] = {
#define X(name, gain) {#name, gain, GROUP_EFFECTS},
    EFFECT_CUES(X) STRUCK_CUES(X)
#undef X
#define X(name, gain) {#name, gain, GROUP_AMBIENCE},
        CALL_CUES(X)
#undef X
#define X(name, gain) {#name, gain, GROUP_VOICE},
            VOICE_CUES(X)
#undef X
};

const cue_info bed_table[BED_COUNT] = {
#define X(name, gain) {"ambience_" #name, gain, GROUP_AMBIENCE},
    BED_LIST(X)
#undef X
};

const music_info music_table[MUSIC_NONE] = {
#define X(constant, name, ...) \
    {{"music_" #name, "music_" #name "_groove", "music_" #name "_flourish"}, __VA_ARGS__},
    MUSIC_LIST(X)
#undef X
};

// A groove is only one section long, so stereo costs it little.
const int stem_channels[STEM_COUNT] = {2, 2, 1};

// The same cue twice in one frame would only be twice as loud, so the louder one stands for both.
// Bells of different pitches make a chord.
void sound_frame_add(sound_frame *frame, sound_cue cue) {
    for (int i = 0; i < frame->shot_count; i++) {
        sound_cue *other = &frame->shots[i];
        if (other->id == cue.id && (cue.id != CUE_chime || other->pitch == cue.pitch)) {
            *other = cue.gain > other->gain ? cue : *other;
            return;
        }
    }
    if (cue.gain > 0 && frame->shot_count < CUE_COUNT) {
        frame->shots[frame->shot_count++] = cue;
    }
}

void sound_frame_hush(sound_frame *frame) {
    int kept = 0;
    for (int i = 0; i < frame->shot_count; i++) {
        frame->shots[kept] = frame->shots[i];
        kept += cue_table[frame->shots[i].id].group == GROUP_AMBIENCE;
    }
    for (int i = 0; i < LOOP_COUNT; i++) {
        frame->loops[i].gain = 0;
    }
    frame->shot_count = kept;
    frame->streak = 0;
    frame->still = true;
}
