// What `pogolab bench` measures. Each figure is the best of several repeats, since other work on
// the machine only ever adds time.
#ifndef CLI_BENCH_MEASURES_H
#define CLI_BENCH_MEASURES_H

#include "sim/sim.h"

typedef struct {
    const char *level; // for the measures that take one
    int repeats;
    sim_mode mode; // for bench_ticks_per_second
} bench_terms;

typedef bool bench_measure(const bench_terms *terms, double *value, pogo_error *error);

bench_measure bench_load_seconds;
bench_measure bench_ticks_per_second;
bench_measure bench_brush_growth;
bench_measure bench_sleeper_growth;
bench_measure bench_awake_crates_speed;
bench_measure bench_sleeping_machines_cost;
bench_measure bench_awake_machines_speed;
bench_measure bench_verify_speed;
bench_measure bench_verify_two_jobs_speed;
bench_measure bench_slowest_seek_ms;

#endif
