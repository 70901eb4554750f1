#include "replay/expecting/run_watch.h"

static void count_event(void *context, const bus_event *event) {
    run_watch *watch = context;
    watch->counts[event->type][OUTCOME_COUNT]++;
    if (event->type == EVENT_bounce || event->type == EVENT_post_coyote_bounce) {
        watch->bounce = event->as.bounce;
        watch->bounce_tick = pogo_sim_tick(watch->sim);
        watch->counts[event->type][watch->bounce.outcome]++;
        watch->apex = -INFINITY;
    }
}

void watch_start(run_watch *watch, pogo_sim *sim) {
    *watch = (run_watch){.sim = sim, .apex = -INFINITY, .highest = -INFINITY};
    bus_observe(sim_bus(sim), count_event, watch);
    watch_update(watch);
}

void watch_stop(run_watch *watch) {
    bus_forget(sim_bus(watch->sim), watch);
}

void watch_update(run_watch *watch) {
    double height = sim_state_of(watch->sim)->rider.position.z;
    watch->apex = greater(watch->apex, height);
    watch->highest = greater(watch->highest, height);
    if (watch->checks_invariants && watch->broken_tick == 0 &&
        !invariants_check(&watch->invariants, watch->sim, &watch->broken_rule)) {
        watch->broken_tick = pogo_sim_tick(watch->sim);
    }
}
