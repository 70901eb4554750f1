// The subjects that --watch names.
#ifndef CLI_WATCHED_H
#define CLI_WATCHED_H

#include "cli/command.h"
#include "replay/expecting/subjects.h"

typedef struct {
    char heading[2 * REPLAY_MAX_NAME]; // as typed, and printable
    char entity[REPLAY_MAX_NAME];
    expect_subject subject; // its `entity` is set at each use, since these move as more are added
} watched_subject;

// Starts zeroed. Free `subjects`.
typedef struct {
    watched_subject *subjects;
    int count;
    bool needs_invariants; // for a run_watch's checks_invariants
} watched_list;

// Adds each subject of every --watch. It fails for one that the simulation's level lacks.
bool watched_read(watched_list *list, const cli_arguments *arguments, const pogo_sim *sim,
                  pogo_error *error);

double watched_value(const watched_subject *watched, const run_watch *watch);

#endif
