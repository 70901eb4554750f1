// The proving ground or the machine yard, and one rig on it, shared by the tests of a program.
#ifndef TESTS_CLI_COMPARE_GROUND_H
#define TESTS_CLI_COMPARE_GROUND_H

#include "cli/compare/measures.h"
#include "support/check.h"

extern pogo_level *ground;
extern test_rig rig;

// For cmocka_run_group_tests.
int load_ground(void **state);
int load_yard(void **state);
int free_ground(void **state);

// Opens the rig afresh, at a station.
void go_to(const char *station, sim_mode mode, sim_tuning tuning);

// The defaults, but for one KEY=VALUE.
sim_tuning tuned(const char *assignment);

#endif
