#include "cli/solve/step_table.h"

#include "cli/commands.h"

typedef struct {
    int step, tick;
    flight_tally tally;
} step_start;

static void print_row(const flight *run, const step_start *start) {
    static const char *const names[] = {"pass",  "land",  "stand", "wait",  "grab",
                                        "place", "stomp", "throw", "bound", "glide"};
    const sim_state *state = sim_state_of(run->sim);
    const route_step *step = &run->way.steps[start->step];
    int held = state->grabber.held;
    v3 off = v3_sub(state->rider.position, route_spot(&run->way, step, state, 0));
    cli_print("%6d  %-6s %6.2f %7.1f %7.1f %6.1f %7.2f %5.2f %5.2f %4.1f %5.1f %7d  %s",
              step->mark.line, names[step->mark.action], step->mark.charge, step->spot.x,
              step->spot.y, step->spot.z, state->tick * TICK_SECONDS,
              (state->tick - start->tick) * TICK_SECONDS,
              (run->tally.still_ticks - start->tally.still_ticks) * TICK_SECONDS,
              v3_length(v3_horizontal(off)), v3_length(v3_horizontal(state->rider.velocity)),
              state->race.carrots, held == LEVEL_NONE ? "" : run->way.level->props[held].name);
}

flight_status step_table_play(flight *run, pogo_error *error) {
    cli_print(
        "  line  action charge       x       y      z left at  took still  off speed carrots  "
        "holds");
    flight_status status = FLIGHT_UNDER_WAY;
    for (step_start start = {0}; status == FLIGHT_UNDER_WAY;) {
        status = flight_step(run, error);
        if (run->pilot.step != start.step || status != FLIGHT_UNDER_WAY) {
            print_row(run, &start);
            start = (step_start){run->pilot.step, sim_state_of(run->sim)->tick, run->tally};
        }
    }
    return status;
}
