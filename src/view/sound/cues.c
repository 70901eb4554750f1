#include "view/sound/cues.h"

const cue_info cue_table[CUE_COUNT] = {
#define X(name, gain) {#name, gain},
    CUE_LIST(X)
#undef X
};

const char *const music_names[MUSIC_NONE] = {
    [MUSIC_GARDEN] = "music_garden",
    [MUSIC_CRYPT] = "music_crypt",
    [MUSIC_CLOCKWORKS] = "music_crypt",
    [MUSIC_SKY] = "music_sky",
    [MUSIC_TITLE] = "music_title",
};
