// What `pogolab solve` prints.
#ifndef CLI_SOLVE_ANSWER_H
#define CLI_SOLVE_ANSWER_H

#include "cli/solve/fairness.h"
#include "cli/solve/probe.h"

#define DEGREES_PER_MILLISECOND (3.0 / 50)

extern const char *const route_names[ROUTE_ALL];

typedef struct {
    const flight *run;
    level_route route;
    const char *failure;      // NULL when it finished
    double jitter;            // milliseconds
    fairness_result fairness; // with no runs when it was not measured
    bool probed;
    probe_result probe;
} solve_answer;

void answer_print_json(const solve_answer *answer);
void answer_print_text(const solve_answer *answer);

#endif
