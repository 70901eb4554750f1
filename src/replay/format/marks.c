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

static int earned_marks(const pogo_replay *replay) {
    return replay_starts_tuned(replay) || replay_first_change(replay) ? MARK_TUNED : 0;
}

int replay_marks(const pogo_replay *replay) {
    return replay->summary.marks | earned_marks(replay);
}

static uint64_t seal_of(const pogo_replay *replay, int marks) {
    int32_t known = marks & ~MARK_OTHER;
    return known ? hash_bytes(replay->checks.chain, &known, sizeof known) : 0;
}

uint64_t replay_seal(const pogo_replay *replay) {
    return seal_of(replay, replay->summary.marks & ~earned_marks(replay));
}

// The defaults may have changed since, and with them whether its lines earn `tuned`.
bool replay_seal_holds(const pogo_replay *replay) {
    const replay_origin *origin = &replay->origin;
    return !origin->seal || origin->seal == seal_of(replay, origin->marks) ||
           origin->seal == seal_of(replay, origin->marks & ~MARK_TUNED);
}
