// Plays a small level, and counts the cues that its soundscape asks for.
#ifndef TESTS_AUDIO_LISTENING_H
#define TESTS_AUDIO_LISTENING_H

#include "level/map_text.h"
#include "view/sound/soundscape.h"

// clang-format off
#define FLOOR(texture) WORLD("{\n" FACES(-3200, -320, -32, 3200, 320, 0, texture " 0 0 0 1 1") "}\n") \
    ENTITY("info_player_start", "")
// clang-format on

typedef struct {
    pogo_level *level;
    pogo_sim *sim;
    soundscape scape;
    sound_frame frame; // of the last tick
    int counts[CUE_COUNT];
    sound_cue last[CUE_COUNT];
} listening;

void listen_to(listening *l, const char *map);
void stop_listening(listening *l);
void play(listening *l, int ticks, int buttons, double forward);

// Fails if the cue does not come within five seconds.
void play_until(listening *l, cue_id cue, int buttons);

#endif
