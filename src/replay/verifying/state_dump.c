#include "replay/verifying/state_dump.h"

#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <stdlib.h>

#include "core/hash.h"
#include "core/text.h"

#define FIRST_LINE "pogo-states 1"
#define LAST_LINE "end"

enum { MOST_BYTES = 1 << 30, MOST_FIELDS = 512 };

struct state_dump {
    os_path path;
    sim_state state; // as the lines so far have it
    FILE *file;      // of one that is written
    char *text;      // of one that is read
    const char *next, *end;
    int line;
    line_words words; // the first line that has not been acted on
    state_difference changes[MOST_FIELDS];
};

os_path dump_path(const char *folder, const pogo_replay *replay) {
    const char *level = replay->summary.level_name;
    uint64_t hash =
        hash_bytes(replay_input_hash(replay) + replay->tuning_hash, level, strlen(level));
    char name[64];
    text_format(name, sizeof name, "%016" PRIx64 "-%d.states", hash, replay->summary.edition);
    return os_path_join(folder, name);
}

static state_dump *allocate(const char *path, pogo_error *error) {
    state_dump *dump = calloc(1, sizeof *dump);
    if (dump) {
        dump->path = os_path_from(path);
    } else {
        error_set(error, "out of memory");
    }
    return dump;
}

state_dump *dump_create(const char *path, pogo_error *error) {
    state_dump *dump = allocate(path, error);
    FILE *file = dump ? os_open_stream(path, error) : NULL;
    if (!file) {
        free(dump);
        return NULL;
    }
    dump->file = file;
    fputs(FIRST_LINE "\n", file);
    return dump;
}

// Moves to the next line that is not blank.
static bool advance(state_dump *dump, pogo_error *error) {
    do {
        if (dump->next == dump->end) {
            return error_set(error, "the dump is cut off: it stops here, before its 'end' line");
        }
        const char *line = dump->next;
        dump->line++;
        if (!words_start(&dump->words, line, line_take(&dump->next, dump->end), error)) {
            return false;
        }
    } while (words_ended(&dump->words));
    return true;
}

state_dump *dump_open(const char *path, pogo_error *error) {
    size_t size = 0;
    char *text = os_read_file(path, MOST_BYTES, &size, error);
    state_dump *dump = text ? allocate(path, error) : NULL;
    if (!dump) {
        free(text);
        return NULL;
    }
    dump->text = text;
    dump->next = line_first(text, size);
    dump->end = text + size;
    if (!advance(dump, NULL) || strcmp(dump->words.text, FIRST_LINE) != 0 || !advance(dump, NULL) ||
        strcmp(dump->words.text, "tick 0") != 0) {
        error_at(error, path, 1, "this is not a file that --dump wrote");
        dump_close(dump, NULL);
        return NULL;
    }
    return dump;
}

bool dump_close(state_dump *dump, pogo_error *error) {
    bool written = true;
    if (dump && dump->file) {
        fputs(LAST_LINE "\n", dump->file);
        written = !ferror(dump->file);
        written = (fclose(dump->file) == 0 && written) ||
                  error_at(error, dump->path.text, 0, "cannot write: %s", strerror(errno));
    }
    free(dump ? dump->text : NULL);
    free(dump);
    return written;
}

static void write_thing(state_dump *dump, const sim_state *state, replay_thing thing) {
    difference_list list = {dump->changes, MOST_FIELDS, 0};
    state_compare_item(&list, &dump->state, state, thing.part, thing.item, ALL_FIELDS);
    if (list.count == 0) {
        return;
    }
    fprintf(dump->file, state_part_most(thing.part) ? "%s:%d" : "%s", state_part_word(thing.part),
            thing.item);
    for (int i = 0; i < list.count && i < MOST_FIELDS; i++) {
        fprintf(dump->file, " %s=%s", dump->changes[i].field,
                text_from_number(dump->changes[i].b).text);
    }
    fputc('\n', dump->file);
}

void dump_write(state_dump *dump, const pogo_sim *sim) {
    const pogo_level *level = sim_level(sim);
    fprintf(dump->file, "tick %d\n", pogo_sim_tick(sim));
    for (state_part part = 0; part < PART_COUNT; part++) {
        for (int item = 0; item < state_item_count(level, part); item++) {
            write_thing(dump, sim_state_of(sim), (replay_thing){part, item});
        }
    }
    memcpy(&dump->state, sim_state_of(sim), sim_state_size(level));
}

// A line has its fields in order, so the search goes on from the last one found. A field that only
// the other build has is passed over.
static bool read_thing(state_dump *dump, pogo_error *error) {
    line_words *words = &dump->words;
    replay_thing thing;
    if (!thing_read(words, &thing, error)) {
        return false;
    }
    for (int from = 0; thing.part != PART_COUNT && !words_ended(words);) {
        const char *name = words_take(words, "=");
        state_slot slot;
        int index = from;
        bool known = false;
        while (!known && state_slot_at(thing.part, thing.item, index++, &slot)) {
            known = strcmp(slot.name, name) == 0;
        }
        double value = 0;
        words_skip_sign(words, "=");
        if (!words_number(words, "a field", -DBL_MAX, DBL_MAX, &value, error)) {
            return false;
        }
        if (known) {
            state_slot_put(&dump->state, &slot, value);
            from = index;
        }
    }
    return true;
}

// The next tick's heading is checked too, since the lines of a tick that has lost its heading would
// pass for a difference in the one before.
static bool read_tick(state_dump *dump, int tick, pogo_error *error) {
    const char *line = dump->words.text;
    char next[32];
    text_format(next, sizeof next, "tick %d", tick + 1);
    if (strcmp(line, LAST_LINE) == 0) {
        return error_set(error, "the dump ends before tick %d", tick);
    }
    while (advance(dump, error)) {
        if (strcmp(line, next) == 0 || strcmp(line, LAST_LINE) == 0) {
            return true;
        }
        if (strncmp(line, "tick ", 5) == 0) {
            return error_set(error, "'%s' should come before '%.40s'", next, line);
        }
        if (!read_thing(dump, error)) {
            return false;
        }
    }
    return false;
}

bool dump_compare(state_dump *dump, const pogo_sim *sim, difference_list *list, pogo_error *error) {
    pogo_error why;
    if (!read_tick(dump, pogo_sim_tick(sim), &why)) {
        return error_at(error, dump->path.text, dump->line, "%s", why.message);
    }
    const pogo_level *level = sim_level(sim);
    list->count = state_compare(level, &dump->state, level, sim_state_of(sim), list->differences,
                                list->capacity);
    return true;
}
