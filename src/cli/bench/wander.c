#include "cli/bench/wander.h"

#include "core/os.h"
#include "core/random.h"

pogo_input wander_input(int tick) {
    enum { WHIM_TICKS = 150 };
    random_source whim = {.seed = (uint64_t)(tick / WHIM_TICKS)};
    uint64_t bits = random_bits(&whim);
    bool charging = bits % 3 == 0 && tick % WHIM_TICKS < 90;
    return (pogo_input){.buttons = charging ? POGO_CHARGE : 0,
                        .forward = 100,
                        .yaw =
                            (int32_t)(((bits >> 16) + (uint64_t)(tick % WHIM_TICKS) * 30) % 36000)};
}

bool wander_step(pogo_sim *sim, pogo_error *error) {
    const pogo_level *level = sim_level(sim);
    int tick = pogo_sim_tick(sim);
    if (tick % WANDER_LEG_TICKS == 0) {
        random_source leg = {.seed = (uint64_t)tick};
        v3 place = level->light_count
                       ? level->lights[random_below(&leg, level->light_count)].position
                       : level->start;
        sim_place_rider(sim, place, V3_ZERO);
    }
    return pogo_sim_step(sim, wander_input(tick), error);
}

static bool wander_for(pogo_sim *sim, int ticks, pogo_error *error) {
    bool ok = true;
    for (int tick = 0; ok && tick < ticks; tick++) {
        ok = wander_step(sim, error);
    }
    return ok;
}

bool wander_time(const pogo_level *level, sim_mode mode, wander_span span, double *seconds,
                 pogo_error *error) {
    sim_tuning tuning = tuning_defaults();
    pogo_sim *sim = sim_create(level, mode, &tuning, error);
    bool ok = sim && wander_for(sim, span.untimed, error);
    double start = os_seconds();
    ok = ok && wander_for(sim, span.timed, error);
    *seconds = os_seconds() - start;
    pogo_sim_free(sim);
    return ok;
}
