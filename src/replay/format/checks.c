#include "replay/format/checks.h"

#include <stdlib.h>

#include "core/array.h"
#include "core/hash.h"

// No digit, so that a number among the symbols can stand for ticks without a change.
static const char symbols[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!$%&*+-./;?@";

enum {
    SYMBOL_BITS = 6,
    SYMBOL_MASK = 63,
    SYMBOLS_IN_SUM = 3,
    SUM_MASK = (1 << SYMBOL_BITS * SYMBOLS_IN_SUM) - 1,
    SUMS_IN_LINE = 40,
    COLUMN_WIDTH = 120,
    LOOK_AHEAD = 4,
};

void checks_free(replay_checks *checks) {
    for (int i = 0; i < checks->column_count; i++) {
        free(checks->columns[i].marks);
    }
    free(checks->columns);
    free(checks->sums);
    *checks = (replay_checks){0};
}

// An empty grabber only follows the rider, and a mover keeps its speed: neither can begin to differ
// without one of these few values doing so. Leaving out the rest keeps their columns short.
static uint64_t digest(const sim_state *state, replay_thing thing, field_set fields) {
    if (thing.part == PART_GRABBER && state->grabber.held == LEVEL_NONE) {
        return 0;
    }
    if (thing.part == PART_MOVERS && !state->movers[thing.item].rest.awake) {
        const mover_state *mover = &state->movers[thing.item];
        return (mover->absent ? 32 : 0) + (mover->fuse_ticks ? 16 : 0) +
               (uint64_t)(mover->direction + 1) * 4 + (mover->open ? 2 : 0) +
               pose_is_still(&mover->pose);
    }
    return state_item_hash(state, thing.part, thing.item, fields);
}

static bool add_columns(replay_checks *checks, const pogo_level *level) {
    for (state_part part = 0; part < PART_COUNT; part++) {
        for (int item = 0; item < state_item_count(level, part); item++) {
            check_column column = {.thing = {part, item}};
            if (!ARRAY_PUSH(checks->columns, checks->column_count, column)) {
                return false;
            }
        }
    }
    return true;
}

static uint64_t checks_extend_chain(uint64_t chain, uint64_t hash) {
    return hash_bytes(chain, &hash, sizeof hash);
}

bool checks_add(replay_checks *checks, const pogo_level *level, const sim_state *state) {
    if (checks->column_count == 0 && !add_columns(checks, level)) {
        return false;
    }
    for (int i = 0; i < checks->column_count; i++) {
        check_column *column = &checks->columns[i];
        check_mark mark = {checks->sum_count,
                           (int)(digest(state, column->thing, checks->fields) & SYMBOL_MASK)};
        bool same = column->count > 0 && column->marks[column->count - 1].symbol == mark.symbol;
        if (!same && !ARRAY_PUSH(column->marks, column->count, mark)) {
            return false;
        }
    }
    uint64_t hash = state_hash(level, state, checks->fields);
    checks->chain = checks_extend_chain(checks->chain, hash);
    return ARRAY_PUSH(checks->sums, checks->sum_count, (uint32_t)(hash & SUM_MASK));
}

static int marks_through(const check_column *column, int tick) {
    return count_before(column->marks, column->count, sizeof *column->marks,
                        offsetof(check_mark, tick), tick + 1);
}

void checks_truncate(replay_checks *checks, int tick, uint64_t chain) {
    checks->sum_count = tick + 1;
    checks->chain = chain;
    for (int i = 0; i < checks->column_count; i++) {
        checks->columns[i].count = marks_through(&checks->columns[i], tick);
    }
}

bool checks_match(const replay_checks *checks, int tick, uint64_t hash) {
    return tick < checks->sum_count && checks->sums[tick] == (hash & SUM_MASK);
}

int checks_first_difference(const replay_checks *a, const replay_checks *b) {
    int tick = 0;
    while (tick < a->sum_count && checks_match(b, tick, a->sums[tick])) {
        tick++;
    }
    if (tick < a->sum_count || tick < b->sum_count) {
        return tick;
    }
    return a->chain == b->chain ? -1 : tick - 1;
}

static check_column *find_column(const replay_checks *checks, replay_thing thing) {
    for (int i = checks->column_count - 1; i >= 0; i--) {
        if (thing_same(checks->columns[i].thing, thing)) {
            return &checks->columns[i];
        }
    }
    return NULL;
}

static int symbol_at(const check_column *column, int tick) {
    int count = column ? marks_through(column, tick) : 0;
    return count ? column->marks[count - 1].symbol : -1;
}

bool checks_match_thing(const replay_checks *checks, replay_thing thing, const sim_state *state,
                        field_set fields) {
    return symbol_at(find_column(checks, thing), state->tick) ==
           (int)(digest(state, thing, fields) & SYMBOL_MASK);
}

bool checks_find_odd_thing(const replay_checks *a, const replay_checks *b, replay_thing *thing) {
    for (int i = 0; i < a->column_count + b->column_count; i++) {
        bool in_a = i < a->column_count;
        const check_column *column = in_a ? &a->columns[i] : &b->columns[i - a->column_count];
        const check_column *other = find_column(in_a ? b : a, column->thing);
        if (!other || other->count != column->count ||
            (column->count > 0 &&
             memcmp(other->marks, column->marks, column->count * sizeof *column->marks) != 0)) {
            *thing = column->thing;
            return true;
        }
    }
    return false;
}

// One time in 64 a thing's bits agree by chance, so when none differs the next ticks are asked.
int checks_differing_things(const replay_checks *a, const replay_checks *b, int tick,
                            replay_thing *things, int capacity) {
    int count = 0;
    for (int at = tick;
         count == 0 && at <= tick + LOOK_AHEAD && at < a->sum_count && at < b->sum_count; at++) {
        for (int i = 0; i < a->column_count && count < capacity; i++) {
            const check_column *column = &a->columns[i];
            if (symbol_at(column, at) != symbol_at(find_column(b, column->thing), at)) {
                things[count++] = column->thing;
            }
        }
    }
    return count;
}

static void write_column(const check_column *column, text_sink *sink) {
    for (int i = 0; i < column->count;) {
        sink_text(sink, "check ");
        thing_write(sink, column->thing);
        sink_format(sink, " %d ", column->marks[i].tick);
        size_t start = sink->size;
        for (int first = i; i < column->count && sink->size - start < COLUMN_WIDTH; i++) {
            int unchanged = i == first ? 0 : column->marks[i].tick - column->marks[i - 1].tick - 1;
            if (unchanged > 0) {
                sink_decimal(sink, unchanged, 1);
            }
            sink_char(sink, symbols[column->marks[i].symbol]);
        }
        sink_char(sink, '\n');
    }
}

void checks_write(const replay_checks *checks, text_sink *sink) {
    for (int tick = 0; tick < checks->sum_count; tick++) {
        if (tick % SUMS_IN_LINE == 0) {
            sink_format(sink, "check all %d ", tick);
        }
        for (int place = SYMBOLS_IN_SUM - 1; place >= 0; place--) {
            sink_char(sink, symbols[checks->sums[tick] >> place * SYMBOL_BITS & SYMBOL_MASK]);
        }
        if ((tick + 1) % SUMS_IN_LINE == 0 || tick + 1 == checks->sum_count) {
            sink_char(sink, '\n');
        }
    }
    for (int i = 0; i < checks->column_count; i++) {
        write_column(&checks->columns[i], sink);
    }
}

static int symbol_value(char c) {
    if (c >= 'A' && c <= 'Z') {
        return c - 'A';
    }
    if (c >= 'a' && c <= 'z') {
        return c - 'a' + 26;
    }
    const char *found = c ? strchr(symbols, c) : NULL;
    return found ? (int)(found - symbols) : -1;
}

static bool damaged(pogo_error *error) {
    return error_set(error, "this check line is damaged");
}

static bool read_sums(replay_checks *checks, int tick, const char *text, pogo_error *error) {
    if (tick != checks->sum_count) {
        return error_set(error,
                         "the checks from tick %d should come here; a part of the recording "
                         "is cut out or repeated",
                         checks->sum_count);
    }
    while (*text) {
        uint32_t sum = 0;
        for (int place = 0; place < SYMBOLS_IN_SUM; place++) {
            int value = symbol_value(*text++);
            if (value < 0 || checks->sum_count > REPLAY_MAX_TICKS) {
                return damaged(error);
            }
            sum = sum << SYMBOL_BITS | (uint32_t)value;
        }
        if (!ARRAY_PUSH(checks->sums, checks->sum_count, sum)) {
            return error_set(error, "out of memory");
        }
    }
    return true;
}

static bool read_column(check_column *column, int tick, const char *text, pogo_error *error) {
    if (column->count > 0 && tick <= column->marks[column->count - 1].tick) {
        return damaged(error);
    }
    while (*text) {
        int unchanged = 0;
        for (; *text >= '0' && *text <= '9' && unchanged <= REPLAY_MAX_TICKS; text++) {
            unchanged = unchanged * 10 + (*text - '0');
        }
        check_mark mark = {tick + unchanged, symbol_value(*text++)};
        if (mark.symbol < 0 || mark.tick > REPLAY_MAX_TICKS) {
            return damaged(error);
        }
        if (!ARRAY_PUSH(column->marks, column->count, mark)) {
            return error_set(error, "out of memory");
        }
        tick = mark.tick + 1;
    }
    return true;
}

bool checks_read(replay_checks *checks, line_words *words, pogo_error *error) {
    bool all = words_skip_word(words, "all");
    check_column fresh = {0};
    if (!all && !thing_read(words, &fresh.thing, error)) {
        return false;
    }
    if (fresh.thing.part == PART_COUNT) {
        return true;
    }
    int tick = 0;
    if (!words_integer(words, "the tick", 0, REPLAY_MAX_TICKS, &tick, error)) {
        return false;
    }
    const char *text = words_take_rest(words);
    if (all) {
        return read_sums(checks, tick, text, error);
    }
    check_column *column = find_column(checks, fresh.thing);
    if (!column && !ARRAY_PUSH(checks->columns, checks->column_count, fresh)) {
        return error_set(error, "out of memory");
    }
    return read_column(column ? column : &checks->columns[checks->column_count - 1], tick, text,
                       error);
}
