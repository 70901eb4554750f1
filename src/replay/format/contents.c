#include "replay/format/contents.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/hash.h"
#include "core/text.h"

const char *const input_words[INPUT_WORD_COUNT] = {"charge", "grab", "plant", "respawn", "stomp",
                                                   "throw",  "move", "yaw",   "pitch"};

const char *const replay_mark_words[MARK_COUNT] = {"assisted", "rewound", "tuned", "autopilot",
                                                   "other"};

pogo_replay *replay_create(const char *path, pogo_error *error) {
    pogo_replay *replay = calloc(1, sizeof *replay);
    if (replay) {
        replay_use_edition(replay, EDITION_LATEST);
        replay->path = replay_keep(replay, path);
    }
    if (!replay || !replay->path) {
        pogo_replay_free(replay);
        error_set(error, "out of memory");
        return NULL;
    }
    return replay;
}

void pogo_replay_free(pogo_replay *replay) {
    if (!replay) {
        return;
    }
    for (int i = 0; i < replay->string_count; i++) {
        free(replay->strings[i]);
    }
    free(replay->strings);
    free(replay->unsettled);
    free(replay->includes);
    free(replay->runs);
    free(replay->notes);
    free(replay->roster.entries);
    free(replay->history.events);
    poses_free(&replay->poses);
    checks_free(&replay->checks);
    free(replay);
}

void replay_use_edition(pogo_replay *replay, int edition) {
    replay->edition = edition;
    for (int i = 0; i < TUNING_COUNT; i++) {
        if (!replay->given[i]) {
            tuning_put(&replay->tuning, i, tuning_default(i, edition));
        }
    }
}

int replay_set_count(int edition) {
    int count = 0;
    for (int i = 0; i < TUNING_COUNT; i++) {
        count += tuning_is_read(i, edition);
    }
    return count;
}

const char *replay_keep(pogo_replay *replay, const char *text) {
    if (text[0] == '\0') {
        return "";
    }
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    if (!copy || !ARRAY_PUSH(replay->strings, replay->string_count, copy)) {
        free(copy);
        return NULL;
    }
    return memcpy(copy, text, size);
}

// ARRAY_PUSH moves an array when its count is a power of two, and a guard may be reading it.
static void hold_signals_if_full(int count, bool hold) {
    if ((count & (count - 1)) == 0) {
        os_hold_signals(hold);
    }
}

bool replay_add_input(pogo_replay *replay, pogo_input input, int ticks, pogo_error *error) {
    if (ticks > REPLAY_MAX_TICKS - replay->summary.ticks) {
        return error_set(error, "the run is longer than the limit of %d ticks", REPLAY_MAX_TICKS);
    }
    input_run run = {replay->summary.ticks + ticks, input};
    input_run *last = replay->run_count ? &replay->runs[replay->run_count - 1] : NULL;
    if (last && memcmp(&last->input, &input, sizeof input) == 0) {
        *last = run;
    } else {
        int count = replay->run_count;
        hold_signals_if_full(count, true);
        bool added = ARRAY_PUSH(replay->runs, replay->run_count, run);
        hold_signals_if_full(count, false);
        if (!added) {
            return error_set(error, "out of memory");
        }
    }
    replay->summary.ticks = run.last_tick;
    return true;
}

bool replay_add_note(pogo_replay *replay, replay_note note, pogo_error *error) {
    const char **strings[] = {&note.text, &note.comment, &note.subject.entity, &note.key,
                              &note.mover};
    for (int i = 0; i < COUNT_OF(strings); i++) {
        if (*strings[i]) {
            *strings[i] = replay_keep(replay, *strings[i]);
            if (!*strings[i]) {
                return error_set(error, "out of memory");
            }
        }
    }
    int count = replay->note_count;
    hold_signals_if_full(count, true);
    bool added = ARRAY_PUSH(replay->notes, replay->note_count, note);
    hold_signals_if_full(count, false);
    return added || error_set(error, "out of memory");
}

bool replay_add_teleport(pogo_replay *replay, v3 position, v3 velocity, pogo_error *error) {
    char text[256];
    text_format(text, sizeof text, "teleport %s,%s,%s", text_from_number(position.x).text,
                text_from_number(position.y).text, text_from_number(position.z).text);
    if (!v3_is_zero(velocity)) {
        size_t used = strlen(text);
        text_format(text + used, sizeof text - used, " velocity=%s,%s,%s",
                    text_from_number(velocity.x).text, text_from_number(velocity.y).text,
                    text_from_number(velocity.z).text);
    }
    replay_note note = {.kind = NOTE_TELEPORT,
                        .tick = replay->summary.ticks,
                        .text = text,
                        .comment = "",
                        .position = position,
                        .velocity = v3_is_zero(velocity) ? V3_ZERO : velocity};
    return replay_add_note(replay, note, error);
}

static int by_tick_and_order(const void *first, const void *second) {
    const replay_note *a = first;
    const replay_note *b = second;
    return a->tick != b->tick ? a->tick - b->tick : a->order - b->order;
}

void replay_sort_notes(pogo_replay *replay) {
    if (replay->note_count > 1) {
        os_hold_signals(true);
        qsort(replay->notes, replay->note_count, sizeof *replay->notes, by_tick_and_order);
        os_hold_signals(false);
    }
}

int replay_first_note(const pogo_replay *replay, int tick) {
    return count_before(replay->notes, replay->note_count, sizeof *replay->notes,
                        offsetof(replay_note, tick), tick);
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return text ? hash_bytes(hash, text, strlen(text) + 1) : hash;
}

uint64_t replay_input_hash(const pogo_replay *replay) {
    uint64_t hash = 0;
    for (int i = 0; i < replay->run_count; i++) {
        const pogo_input *input = &replay->runs[i].input;
        int32_t fields[] = {replay->runs[i].last_tick,
                            input->buttons,
                            input->right,
                            input->forward,
                            input->yaw,
                            input->pitch};
        hash = hash_bytes(hash, fields, sizeof fields);
    }
    for (int i = 0; i < replay->note_count; i++) {
        const replay_note *note = &replay->notes[i];
        if (note_changes_play(note) && note->tick < replay->summary.ticks) {
            double numbers[] = {note->tick,       note->value,      note->position.x,
                                note->position.y, note->position.z, note->velocity.x,
                                note->velocity.y, note->velocity.z};
            hash = hash_bytes(hash, numbers, sizeof numbers);
            hash = hash_text(hash_text(hash, note->key), note->mover);
        }
    }
    return hash;
}

uint64_t replay_setting_hash(const char *key, double value) {
    return hash_bytes(hash_text(0, key), &value, sizeof value);
}

sim_tuning replay_current_tuning(const pogo_replay *replay) {
    sim_tuning tuning = replay->tuning;
    for (int i = 0; replay->summary.recorded && i < TUNING_COUNT; i++) {
        if (!replay->kept[i]) {
            tuning_put(&tuning, i, tuning_default(i, replay->edition));
        }
    }
    return tuning;
}
