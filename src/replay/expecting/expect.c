#include "replay/expecting/expect.h"

#include <float.h>

#include "core/array.h"
#include "core/text.h"

static bool read_comparison(line_words *words, expect_comparison *comparison) {
    static const struct {
        const char *sign;
        expect_comparison comparison;
    } signs[] = {{"==", IS_EQUAL}, {"!=", IS_UNEQUAL}, {"<=", IS_AT_MOST}, {">=", IS_AT_LEAST},
                 {"<", IS_LESS},   {">", IS_GREATER},  {"=", IS_EQUAL}};
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (words_skip_sign(words, signs[i].sign)) {
            *comparison = signs[i].comparison;
            return true;
        }
    }
    return false;
}

// A flag by itself, as in "expect finished", is expected to be true.
static bool read_flag(line_words *words, replay_note *note, pogo_error *error) {
    static const char *const values[] = {"false", "true", "0", "1"};
    note->value = 1;
    if (!read_comparison(words, &note->comparison)) {
        return true;
    }
    if (note->comparison != IS_EQUAL && note->comparison != IS_UNEQUAL) {
        return error_set(error, "this subject is true or false, so compare it with == or !=");
    }
    int value = words_choose(words_take(words, ""), "value", values, COUNT_OF(values), error);
    note->value = value % 2;
    return value >= 0;
}

static const char *const tolerance_signs[] = {"+-", "+/-", "\xc2\xb1"};

// The sign of a tolerance may touch the value, as in 5+-0.1.
static bool read_value(line_words *words, double *value, pogo_error *error) {
    const char *start = words->at;
    words_take(words, "");
    for (int i = 0; i < COUNT_OF(tolerance_signs) && !words->quoted; i++) {
        char *sign = strstr(words->word, tolerance_signs[i]);
        if (sign) {
            words->at -= strlen(sign);
            *sign = '\0';
            if (text_to_number(words->word, value)) {
                return true;
            }
            break;
        }
    }
    words->at = start;
    return words_number(words, "expect", -DBL_MAX, DBL_MAX, value, error);
}

static bool skip_tolerance_sign(line_words *words) {
    for (int i = 0; i < COUNT_OF(tolerance_signs); i++) {
        if (words_skip_sign(words, tolerance_signs[i])) {
            return true;
        }
    }
    return words_skip_word(words, "within");
}

bool expect_read(line_words *words, replay_note *note, char name[REPLAY_MAX_NAME],
                 pogo_error *error) {
    note->kind = NOTE_EXPECT;
    bool negated = words_skip_sign(words, "!") || words_skip_word(words, "not");
    if (!subject_read(words, &note->subject, name, error)) {
        return false;
    }
    if (negated) {
        note->needs_format_2 = true;
        return (subject_is_flag(&note->subject) && !read_comparison(words, &note->comparison)) ||
               error_set(error, "'!' and 'not' go before a flag alone, as in 'expect !finished'; "
                                "for anything else, write the opposite comparison");
    }
    if (subject_is_flag(&note->subject)) {
        return read_flag(words, note, error);
    }
    if (!read_comparison(words, &note->comparison)) {
        return error_set(error, "expect needs one of == != < <= > >= after its subject");
    }
    if (!read_value(words, &note->value, error)) {
        return false;
    }
    if (!skip_tolerance_sign(words)) {
        return true;
    }
    if (note->comparison != IS_EQUAL && note->comparison != IS_UNEQUAL) {
        return error_set(error, "a tolerance goes only with == or !=");
    }
    return words_number(words, "the tolerance", 0, 1e9, &note->tolerance, error);
}

bool expect_holds(const replay_note *note, double value) {
    switch (note->comparison) {
    case IS_EQUAL:
        return fabs(value - note->value) <= note->tolerance;
    case IS_UNEQUAL:
        return fabs(value - note->value) > note->tolerance;
    case IS_LESS:
        return value < note->value;
    case IS_AT_MOST:
        return value <= note->value;
    case IS_GREATER:
        return value > note->value;
    default:
        return value >= note->value;
    }
}

// Six digits are enough, unless rounding would make the value seem to pass.
static void spell_actual(const replay_note *note, expect_failure *failure) {
    char *text = failure->actual;
    double rounded = 0;
    if (isnan(failure->value)) {
        text_format(text, sizeof failure->actual, "none");
    } else if (subject_is_flag(&note->subject)) {
        text_format(text, sizeof failure->actual, "%s", failure->value != 0 ? "true" : "false");
    } else {
        text_format(text, sizeof failure->actual, "%.6g", failure->value + 0.0);
        if (!text_to_number(text, &rounded) || expect_holds(note, rounded)) {
            text_format(text, sizeof failure->actual, "%s", text_from_number(failure->value).text);
        }
    }
}

// Counts a failure. Returns NULL when there is no room to keep it.
static expect_failure *add_failure(expect_judge *judge, const replay_note *note, double value) {
    expect_tally *tally = &judge->tally;
    if (tally->failed++ >= EXPECT_MAX_FAILURES) {
        return NULL;
    }
    expect_failure *failure = &tally->failures[tally->failed - 1];
    *failure = (expect_failure){
        .line = note->line, .tick = pogo_sim_tick(judge->watch.sim), .value = value};
    text_format(failure->included, sizeof failure->included, "%s",
                note->file ? replay_file(judge->replay, note->file) : "");
    return failure;
}

static void judge_unmet(expect_judge *judge, const replay_note *note) {
    expect_failure *failure = add_failure(judge, note, NAN);
    if (failure) {
        text_format(failure->expected, sizeof failure->expected, "'until %s' to be over",
                    note->text);
        text_format(failure->actual, sizeof failure->actual,
                    "still waiting after %d ticks; 'within=TICKS' waits longer", (int)note->value);
    }
}

static bool judge_note(expect_judge *judge, const replay_note *note) {
    double value = subject_value(&note->subject, &judge->watch);
    if (expect_holds(note, value)) {
        return true;
    }
    expect_failure *failure = add_failure(judge, note, value);
    if (!failure) {
        return false;
    }
    const char *typed = note->text + strlen("expect");
    text_format(failure->expected, sizeof failure->expected, "%s", typed + strspn(typed, " \t"));
    spell_actual(note, failure);
    if (subject_is_always_true(&note->subject) && judge->watch.broken_tick) {
        text_format(failure->actual, sizeof failure->actual, "false since tick %d: %s",
                    judge->watch.broken_tick, judge->watch.broken_rule.message);
    }
    return false;
}

// A line fails once, on the first tick that breaks it.
static void judge_standing(expect_judge *judge, int tick) {
    int kept = 0;
    for (int i = 0; i < judge->standing_count; i++) {
        const replay_note *note = judge->standing[i];
        if (tick < note->from || (tick <= note->to && judge_note(judge, note))) {
            judge->standing[kept++] = note;
        }
    }
    judge->standing_count = kept;
}

void judge_tick(expect_judge *judge) {
    const pogo_replay *replay = judge->replay;
    int tick = pogo_sim_tick(judge->watch.sim);
    if (judge->watch.checks_invariants && replay_teleports_at(replay, tick - 1)) {
        judge->watch.invariants = (invariant_watch){0}; // that jump went through no wall
    }
    watch_update(&judge->watch);
    judge_standing(judge, tick);
    for (; judge->next_note < replay->note_count && replay->notes[judge->next_note].tick <= tick;
         judge->next_note++) {
        const replay_note *note = &replay->notes[judge->next_note];
        judge->tally.checked += note->kind == NOTE_EXPECT || note->kind == NOTE_UNMET;
        if (note->kind == NOTE_EXPECT && !note->always) {
            judge_note(judge, note);
        } else if (note->kind == NOTE_UNMET) {
            judge_unmet(judge, note);
        }
    }
}

static bool is_a(const pogo_sim *sim, const char *name, pogo_entity_kind kind, pogo_error *error) {
    pogo_entity entity;
    return pogo_sim_entity(sim, name, &entity, error) &&
           (entity.kind == kind || error_set(error, "'%.64s' is not a %s", name,
                                             kind == POGO_MOVER ? "mover" : "trigger"));
}

static bool names_exist(const replay_note *note, const pogo_sim *sim, pogo_error *error) {
    if (note->kind == NOTE_REWIRE) {
        return is_a(sim, note->key, POGO_TRIGGER, error) &&
               (!note->mover || is_a(sim, note->mover, POGO_MOVER, error));
    }
    return note->kind != NOTE_EXPECT || subject_exists(&note->subject, sim, error);
}

bool judge_start(expect_judge *judge, const pogo_replay *replay, pogo_sim *sim, pogo_error *error) {
    *judge = (expect_judge){.replay = replay};
    for (int i = 0; i < replay->note_count; i++) {
        const replay_note *note = &replay->notes[i];
        pogo_error cause;
        if (!names_exist(note, sim, &cause)) {
            return error_at(error, replay_file(replay, note->file), note->line, "%s",
                            cause.message);
        }
        if (note->always && judge->standing_count < REPLAY_MAX_ALWAYS) {
            judge->standing[judge->standing_count++] = note;
        }
    }
    watch_start(&judge->watch, sim);
    judge_tick(judge);
    for (int i = 0; i < replay->note_count; i++) {
        judge->watch.checks_invariants |= subject_is_always_true(&replay->notes[i].subject);
    }
    return true;
}

void judge_stop(expect_judge *judge) {
    watch_stop(&judge->watch);
}

pogo_error expect_describe(const char *path, const expect_failure *failure) {
    pogo_error error;
    error_at(&error, failure->included[0] ? failure->included : path, failure->line,
             "expected %s at tick %d, but it is %s", failure->expected, failure->tick,
             failure->actual);
    return error;
}
