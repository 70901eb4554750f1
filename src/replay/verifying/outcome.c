#include "replay/verifying/outcome.h"

#include <stdlib.h>

#include "core/text.h"

run_outcome outcome_of_race(const race_state *race, double tick_rate) {
    run_outcome outcome = {race->finish_tick, race->carrots, .tick_rate = tick_rate};
    memcpy(outcome.splits, race->splits, sizeof outcome.splits);
    memcpy(outcome.carrot_taken, race->carrot_taken, sizeof outcome.carrot_taken);
    return outcome;
}

run_outcome outcome_claimed(const pogo_replay *replay) {
    const replay_summary *summary = &replay->summary;
    run_outcome outcome = {summary->finish_tick, summary->carrots, .tick_rate = summary->tick_rate};
    for (int i = replay->history.count - 1; i >= 0; i--) {
        const history_event *event = &replay->history.events[i];
        if (event->type == EVENT_checkpoint && event->index < LEVEL_MAX_CHECKPOINTS) {
            outcome.splits[event->index] = event->tick;
        } else if (event->type == EVENT_carrot) {
            outcome.carrot_taken[event->index] = true;
        }
    }
    return outcome;
}

// Keeps the first of the gravest kind.
PRINTF_LIKE(3)
static void tell(outcome_change *change, outcome_shift shift, const char *format, ...) {
    if (shift > change->shift) {
        change->shift = shift;
        va_list arguments;
        va_start(arguments, format);
        os_format_plain(change->text, sizeof change->text, format, arguments);
        va_end(arguments);
    }
}

// Of the finish or a checkpoint, in seconds; 0 for one that was not reached.
static void compare_times(outcome_change *change, const char *what, double was, double now,
                          double slack) {
    if (was > 0 && now == 0) {
        tell(change, LOST_OUTCOME, "it no longer reaches %s, which took %.3f s", what, was);
    } else if (was == 0 && now > 0) {
        tell(change, CHANGED_OUTCOME, "it now reaches %s, in %.3f s", what, now);
    } else if (fabs(was - now) > slack + 1e-9) {
        tell(change, CHANGED_OUTCOME, "%s took %.3f s and now takes %.3f s", what, was, now);
    }
}

static int by_tick_with_zeros_last(const void *a, const void *b) {
    unsigned first = (unsigned)*(const int *)a - 1;
    unsigned second = (unsigned)*(const int *)b - 1;
    return (first > second) - (first < second);
}

static run_outcome without_numbers(run_outcome outcome) {
    qsort(outcome.splits, LEVEL_MAX_CHECKPOINTS, sizeof(int), by_tick_with_zeros_last);
    memset(outcome.carrot_taken, 0, sizeof outcome.carrot_taken);
    return outcome;
}

outcome_change outcome_compare(const run_outcome *was, const run_outcome *now, bool same_level,
                               double slack) {
    run_outcome a = same_level ? *was : without_numbers(*was);
    run_outcome b = same_level ? *now : without_numbers(*now);
    outcome_change change = {0};
    compare_times(&change, "the finish", a.finish_tick / a.tick_rate, b.finish_tick / b.tick_rate,
                  slack);
    for (int i = 0; i < LEVEL_MAX_CHECKPOINTS; i++) {
        char what[48];
        if (a.splits[i] || b.splits[i]) {
            text_format(what, sizeof what,
                        same_level ? "checkpoint %d" : "checkpoint %d of its way", i + !same_level);
            compare_times(&change, what, a.splits[i] / a.tick_rate, b.splits[i] / b.tick_rate,
                          slack);
        }
    }
    if (a.carrots != b.carrots) {
        tell(&change, b.carrots < a.carrots ? LOST_OUTCOME : CHANGED_OUTCOME,
             "it took %d carrot%s and now takes %d", a.carrots, a.carrots == 1 ? "" : "s",
             b.carrots);
    }
    for (int i = 0; i < LEVEL_MAX_CARROTS; i++) {
        if (a.carrot_taken[i] && !b.carrot_taken[i]) {
            tell(&change, LOST_OUTCOME, "it no longer takes carrot %d", i);
        }
    }
    return change;
}
