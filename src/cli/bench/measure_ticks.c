// The cost of loading a level and of a tick.
#include "cli/bench/fields.h"
#include "cli/bench/measures.h"
#include "cli/bench/wander.h"
#include "core/os.h"

bool bench_load_seconds(const bench_terms *terms, double *value, pogo_error *error) {
    *value = INFINITY;
    bool ok = true;
    for (int i = 0; ok && i < terms->repeats; i++) {
        double start = os_seconds();
        pogo_level *level = pogo_level_load_under(terms->level, EDITION_LATEST, error);
        pogo_sim *sim = level ? pogo_sim_create(level, NULL, error) : NULL;
        *value = lesser(*value, os_seconds() - start);
        ok = sim != NULL;
        pogo_sim_free(sim);
        pogo_level_free(level);
    }
    return ok;
}

// Times each level in turn, round after round, so that a busy moment falls on all of them alike.
// Frees the levels; a NULL one has already set the error.
static bool best_rates(pogo_level **levels, int count, sim_mode mode, wander_span span, int repeats,
                       double *rates, pogo_error *error) {
    bool ok = true;
    for (int i = 0; i < count * repeats && ok; i++) {
        double seconds = 0;
        ok = levels[i % count] && wander_time(levels[i % count], mode, span, &seconds, error);
        rates[i % count] = greater(i < count ? 0 : rates[i % count], ok ? span.timed / seconds : 0);
    }
    for (int i = 0; i < count; i++) {
        pogo_level_free(levels[i]);
    }
    return ok;
}

// An override's ticks are so short that it takes more of them to time.
bool bench_ticks_per_second(const bench_terms *terms, double *value, pogo_error *error) {
    pogo_level *level = pogo_level_load_under(terms->level, EDITION_LATEST, error);
    int legs = terms->mode == MODE_CUSTOM ? 50 : 5;
    return best_rates(&level, 1, terms->mode, (wander_span){.timed = legs * WANDER_LEG_TICKS},
                      terms->repeats, value, error);
}

static bool growth(const bench_terms *terms, pogo_level *(*field)(int, pogo_error *), int count,
                   double *value, pogo_error *error) {
    pogo_level *levels[] = {field(count, error), field(10 * count, error)};
    double rates[2] = {1, 1};
    bool ok = best_rates(levels, 2, MODE_CUSTOM, (wander_span){.timed = 100 * WANDER_LEG_TICKS},
                         terms->repeats, rates, error);
    *value = ok ? rates[0] / rates[1] : 0;
    return ok;
}

bool bench_brush_growth(const bench_terms *terms, double *value, pogo_error *error) {
    return growth(terms, field_of_brushes, 500, value, error);
}

// The time includes the first ten ticks, in which every crate is still awake.
bool bench_sleeper_growth(const bench_terms *terms, double *value, pogo_error *error) {
    return growth(terms, field_of_sleepers, 20, value, error);
}

bool bench_awake_crates_speed(const bench_terms *terms, double *value, pogo_error *error) {
    pogo_level *level = field_of_awake_crates(200, error);
    bool ok = best_rates(&level, 1, MODE_CUSTOM, (wander_span){.timed = 2 * POGO_TICKS_PER_SECOND},
                         terms->repeats, value, error);
    *value /= POGO_TICKS_PER_SECOND;
    return ok;
}

bool bench_sleeping_machines_cost(const bench_terms *terms, double *value, pogo_error *error) {
    pogo_level *levels[] = {field_of_sleeping_machines(0, error),
                            field_of_sleeping_machines(100, error)};
    wander_span span = {.untimed = WANDER_SETTLING_TICKS, .timed = 100 * WANDER_LEG_TICKS};
    double rates[2] = {1, 1};
    bool ok = best_rates(levels, 2, MODE_CUSTOM, span, terms->repeats, rates, error);
    *value = ok ? rates[0] / rates[1] : 0;
    return ok;
}

bool bench_awake_machines_speed(const bench_terms *terms, double *value, pogo_error *error) {
    pogo_level *level = field_of_awake_machines(50, error);
    bool ok = best_rates(&level, 1, MODE_CUSTOM, (wander_span){.timed = WANDER_LEG_TICKS},
                         terms->repeats, value, error);
    *value /= POGO_TICKS_PER_SECOND;
    return ok;
}
