#include "replay/format/marks.h"

#include "core/hash.h"

const replay_note *replay_first_change(const pogo_replay *replay) {
    for (int i = 0; i < replay->note_count && replay->notes[i].tick < replay->summary.ticks; i++) {
        if (note_changes_play(&replay->notes[i])) {
            return &replay->notes[i];
        }
    }
    return NULL;
}

bool replay_key_is_tuned(const pogo_replay *replay, int index) {
    return tuning_is_read(index, replay->edition) &&
           tuning_get(&replay->tuning, index) != tuning_default(index, replay->edition);
}

bool replay_starts_tuned(const pogo_replay *replay) {
    for (int i = 0; i < TUNING_COUNT; i++) {
        bool assist = (replay->summary.marks & MARK_ASSISTED) &&
                      strncmp(tuning_table[i].key, "coyote_", strlen("coyote_")) == 0;
        if (!assist && replay_key_is_tuned(replay, i)) {
            return true;
        }
    }
    return false;
}

int replay_marks(const pogo_replay *replay) {
    bool tuned = replay_starts_tuned(replay) || replay_first_change(replay);
    return replay->summary.marks | (tuned ? MARK_TUNED : 0);
}

uint64_t replay_seal(int marks, uint64_t chain) {
    int32_t sealed = marks & (MARK_ASSISTED | MARK_REWOUND | MARK_AUTOPILOT);
    return sealed ? hash_bytes(chain, &sealed, sizeof sealed) : 0;
}
