// What an `expect` line can ask about: reading a subject, and finding its value in a run.
#ifndef REPLAY_EXPECTING_SUBJECTS_H
#define REPLAY_EXPECTING_SUBJECTS_H

#include "replay/expecting/run_watch.h"
#include "replay/format/line_words.h"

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

// The same from the start of some text, in place of a script's line. `words` has what is left.
bool subject_parse(line_words *words, const char *text, size_t length, expect_subject *subject,
                   char name[REPLAY_MAX_NAME], pogo_error *error);

// The count of an event such as "grab" or "bounce.power". It changes `text`.
bool subject_read_event(char *text, expect_subject *subject, pogo_error *error);

// Its values are true and false.
bool subject_is_flag(const expect_subject *subject);

bool subject_is_always_true(const expect_subject *subject);

// Only a watch knows its value: the present state does not hold it.
bool subject_is_of_the_past(const expect_subject *subject);

// Fails when the level has no such entity, or the entity no such field.
bool subject_exists(const expect_subject *subject, const pogo_sim *sim, pogo_error *error);

// NaN when there is no value yet, such as the finish time of a run that has not finished.
double subject_value(const expect_subject *subject, const run_watch *watch);

#endif
