#include "view/sound/surroundings.h"

#include "view/sound/ambience.h"

// No frame lasts a second. The drawn time can step back by part of a tick.
static bool is_seek(double before, double now) {
    return now < before - TICK_SECONDS || now > before + 1;
}

void surroundings_start(surroundings *around, const pogo_sim *sim, uint64_t seed) {
    around->chance.seed = seed;
    liquids_start(&around->liquids, sim);
}

void surroundings_see(surroundings *around, const char *sea, double sea_level, bool flashing,
                      double drawn_time) {
    around->liquids.sea = liquid_named(sea);
    around->liquids.sea_level = sea_level;
    if (flashing && !around->flashing) {
        around->thunder_at = drawn_time + random_between(&around->chance, 0.2, 1.1);
    } else if (is_seek(around->drawn_time, drawn_time)) {
        around->thunder_at = 0;
    }
    around->drawn_time = drawn_time;
    around->flashing = flashing;
}

void surroundings_hear(surroundings *around, const pogo_sim *sim, const bus_event *event,
                       sound_frame *frame) {
    if (event->type == EVENT_killbox) {
        sound_frame_add(frame, liquids_lose(&around->liquids, sim, LIQUID_RIDER));
    } else if (event->type == EVENT_prop_returned) {
        sound_frame_add(frame, liquids_lose(&around->liquids, sim, event->as.entity.index));
    }
}

void surroundings_add(surroundings *around, const pogo_sim *sim, v3 ear, sound_frame *frame) {
    const pogo_level *level = sim_level(sim);
    ambience_beds(level, frame->beds);
    sound_frame_add(frame, liquids_follow(&around->liquids, sim, LIQUID_RIDER));
    for (int i = 0; i < level->prop_count; i++) {
        sound_frame_add(frame, liquids_follow(&around->liquids, sim, i));
    }
    double before = around->time;
    around->time = sim_state_of(sim)->tick * TICK_SECONDS;
    if (!is_seek(before, around->time)) {
        sound_frame_add(frame,
                        ambience_call(level, around->chance.seed, before, around->time, ear));
    }
    if (around->thunder_at > 0 && around->drawn_time >= around->thunder_at) {
        sound_cue thunder = {.id = CUE_thunder, .gain = random_between(&around->chance, 0.6, 1)};
        thunder.pitch = random_between(&around->chance, 0.65, 1.05);
        sound_frame_add(frame, thunder);
        around->thunder_at = 0;
    }
}
