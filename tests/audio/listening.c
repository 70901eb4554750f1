#include "audio/listening.h"

#include <string.h>

void listen_to(listening *l, const char *map) {
    pogo_error error;
    *l = (listening){
        .level = pogo_level_parse_under(map, strlen(map), "test.map", EDITION_LATEST, &error)};
    require(l->level, error.message);
    l->sim = pogo_sim_create(l->level, NULL, &error);
    require(l->sim, error.message);
    soundscape_attach(&l->scape, l->sim);
}

void stop_listening(listening *l) {
    soundscape_detach(&l->scape);
    pogo_sim_free(l->sim);
    pogo_level_free(l->level);
}

void play(listening *l, int ticks, int buttons, double forward) {
    for (int tick = 0; tick < ticks; tick++) {
        assert_true(pogo_sim_step(l->sim, pogo_input_make(buttons, 0, forward, 0, 0), NULL));
        l->frame = soundscape_frame(&l->scape, V3_ZERO, V3(1, 0, 0));
        for (int i = 0; i < l->frame.shot_count; i++) {
            l->counts[l->frame.shots[i].id]++;
            l->last[l->frame.shots[i].id] = l->frame.shots[i];
        }
    }
}

void play_until(listening *l, cue_id cue, int buttons) {
    int before = l->counts[cue];
    for (int tick = 0; l->counts[cue] == before; tick++) {
        require(tick < 600, cue_table[cue].name);
        play(l, 1, buttons, 0);
    }
}
