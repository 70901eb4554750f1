// What an `expect` line can ask about, and the watch over a run that answers.
#ifndef REPLAY_SUBJECTS_H
#define REPLAY_SUBJECTS_H

#include "replay/words.h"
#include "sim/invariants.h"

typedef enum { ABOUT_RUN, ABOUT_ENTITY, ABOUT_EVENTS } subject_kind;

typedef struct {
    subject_kind kind;
    int field;          // a row of the kind's table, or an event_type
    int outcome;        // that a counted bounce must have; OUTCOME_COUNT for any
    const char *entity; // NULL but for ABOUT_ENTITY
} expect_subject;

// Reads one subject. An entity's name is left in `name`, to which the subject then points.
bool subject_read(line_words *words, expect_subject *subject, char name[REPLAY_MAX_NAME],
                  pogo_error *error);

// Its values are true and false.
bool subject_is_flag(const expect_subject *subject);

bool subject_is_always_true(const expect_subject *subject);

// Fails when the level has no such entity, or the entity no such field.
bool subject_exists(const expect_subject *subject, const pogo_sim *sim, pogo_error *error);

// What a simulation does not keep about its own past. Stop it before the simulation is freed.
typedef struct {
    pogo_sim *sim;
    int counts[EVENT_TYPE_COUNT][OUTCOME_COUNT + 1];
    bounce_event bounce; // the last one
    int bounce_tick;
    double apex, highest;

    bool checks_invariants; // they cost as much as a tick, so only when a line asks
    invariant_watch invariants;
    int broken_tick; // the first at which one broke, or 0
    pogo_error broken_rule;
} run_watch;

void watch_start(run_watch *watch, pogo_sim *sim);
void watch_stop(run_watch *watch);

// Call it after every tick.
void watch_update(run_watch *watch);

// NaN when there is no value yet, such as the finish time of a run that has not finished.
double subject_value(const expect_subject *subject, const run_watch *watch);

#endif
