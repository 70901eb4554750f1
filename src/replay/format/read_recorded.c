// The lines that only a recording has. A KEY=VALUE that this release does not know is passed over,
// so that later ones can add their own.
#include "core/array.h"
#include "core/text.h"
#include "replay/format/reader.h"

// Takes "KEY=" and returns the key's index, or takes the whole of an unknown pair and returns -1.
static int take_key(line_words *words, const char *const *keys, int count) {
    int key = words_choose(words_take(words, "="), "key", keys, count, NULL);
    words_skip_sign(words, "=");
    if (key < 0) {
        words_take(words, "");
    }
    return key;
}

static int take_marks(line_words *words) {
    int marks = 0;
    do {
        int mark =
            words_choose(words_take(words, ","), "mark", replay_mark_words, MARK_COUNT, NULL);
        marks |= mark < 0 ? MARK_OTHER : 1 << mark;
    } while (words_skip_sign(words, ","));
    return marks;
}

bool read_recording(replay_reader *reader) {
    static const char *const keys[] = {"rules", "ticks", "finish", "carrots", "facing", "marks"};
    enum { FACING = 4, MARKS };
    line_words *words = &reader->words;
    pogo_replay *replay = reader->replay;
    replay_summary summary = replay->summary;
    int ticks = 0;
    int *counts[] = {&summary.edition, &ticks, &summary.finish_tick, &summary.carrots};
    if (reader->at.recorded) {
        return error_set(&reader->error, "there is a second 'recording' line");
    }
    if (reader->at.first_tick > 0) {
        return error_set(&reader->error, "a recording can be included only before the first input");
    }
    if (!reader->at.outer && replay->include_count > 0) {
        return error_set(&reader->error, "a recording holds all its inputs, and includes no file");
    }
    reader->at.recorded = summary.recorded = true;
    double facing = 0;
    for (bool ok = true; !words_ended(words);) {
        int key = take_key(words, keys, COUNT_OF(keys));
        if (key == MARKS) {
            summary.marks = take_marks(words);
        } else if (key == FACING) {
            ok = words_number(words, keys[key], 0, 360, &facing, &reader->error);
        } else if (key >= 0) {
            ok = words_integer(words, keys[key], 0, REPLAY_MAX_TICKS, counts[key], &reader->error);
        }
        if (!ok) {
            return false;
        }
    }
    reader->held.yaw = pogo_input_make(0, 0, 0, facing, 0).yaw;
    if (reader->at.outer) { // a script that goes on from it
        replay->summary.marks |= summary.marks;
        return true;
    }
    replay->summary = summary;
    replay->origin.ticks = ticks;
    replay->origin.marks = summary.marks;
    replay->origin.facing = reader->held.yaw;
    if (!reader->rules_line) {
        replay_use_edition(replay,
                           (int)clamp(replay->summary.edition, EDITION_FIRST, EDITION_LATEST));
    }
    return true;
}

bool read_identity(replay_reader *reader) {
    static const char *const keys[] = {"map", "tuning", "inputs", "ode", "seal", "name"};
    line_words *words = &reader->words;
    pogo_replay *replay = reader->replay;
    uint64_t *hashes[] = {&replay->summary.level_hash, &replay->origin.tuning_hash,
                          &replay->origin.input_hash, &replay->origin.solver_hash,
                          &replay->origin.seal};
    reader->identified = true;
    while (!words_ended(words)) {
        int key = take_key(words, keys, COUNT_OF(keys));
        if (key == COUNT_OF(hashes)) {
            text_format(replay->summary.level_name, REPLAY_MAX_NAME, "%s", words_take(words, ""));
        } else if (key >= 0 && !words_hash(words, keys[key], hashes[key], &reader->error)) {
            return false;
        }
    }
    return true;
}

bool read_entity(replay_reader *reader) {
    static const char *const keys[] = {"kind"};
    line_words *words = &reader->words;
    replay_roster *roster = &reader->replay->roster;
    roster_entry entry = {0};
    if (!thing_read(words, &entry.thing, &reader->error)) {
        return false;
    }
    if (entry.thing.part == PART_COUNT || words_ended(words)) {
        return true;
    }
    if (roster_find(roster, entry.thing)) {
        return error_set(&reader->error, "this entity is listed twice");
    }
    entry.name = replay_keep(reader->replay, words_take_rest(words));
    bool ok = entry.name != NULL;
    while (ok && !words_ended(words)) {
        if (take_key(words, keys, COUNT_OF(keys)) == 0) {
            entry.noun = replay_keep(reader->replay, words_take(words, ""));
            ok = entry.noun != NULL;
        }
    }
    return (ok && ARRAY_PUSH(roster->entries, roster->count, entry)) ||
           error_set(&reader->error, "out of memory");
}

bool read_event(replay_reader *reader) {
    return history_read(&reader->replay->history, &reader->words, &reader->error);
}

bool read_pose(replay_reader *reader) {
    return poses_read(&reader->replay->poses, &reader->words, &reader->error);
}

bool read_check(replay_reader *reader) {
    return checks_read(&reader->replay->checks, &reader->words, &reader->error);
}

bool read_end(replay_reader *reader) {
    reader->at.ended =
        words_hash(&reader->words, "end", &reader->replay->checks.chain, &reader->error);
    return reader->at.ended;
}
