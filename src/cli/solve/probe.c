#include "cli/solve/probe.h"

#include <stdlib.h>

#include "cli/solve/approach.h"
#include "cli/solve/gates.h"

enum { SAFE_TICKS = POGO_TICKS_PER_SECOND };

typedef struct {
    flight clean, spoiled;
    pogo_sim *unsolved;
    flight_moment moment;
    bool opened[LEVEL_MAX_MOVERS], tried[LEVEL_MAX_MOVERS];
    int watched, returns; // a prop, and how often it has been sent home
    probe_result *result;
} probing;

static void find(probing *probe, bool is_fault, int line, const char *what) {
    probe_result *result = probe->result;
    result->faults += is_fault;
    if (result->count < PROBE_MOST_FINDINGS) {
        probe_finding *finding = &result->findings[result->count++];
        finding->is_fault = is_fault;
        error_at(&finding->note, probe->clean.way.level->path, line, "%s", what);
    }
}

static void on_prop_returned(void *context, const entity_event *event) {
    probing *probe = context;
    probe->returns += event->index == probe->watched;
}

static void press(flight *run, int buttons, int ticks) {
    for (int i = 0; i < ticks; i++) {
        pogo_sim_step(run->sim, pogo_input_make(buttons, 0, 0, run->pilot.yaw, 0), NULL);
    }
}

static void branch_off(probing *probe) {
    flight_save(&probe->clean, &probe->moment);
    flight_restore(&probe->spoiled, &probe->moment);
}

static void try_respawn(probing *probe, int checkpoint) {
    branch_off(probe);
    const race_state *race = &sim_state_of(probe->spoiled.sim)->race;
    press(&probe->spoiled, POGO_RESPAWN, 1);
    int respawns = race->respawns;
    press(&probe->spoiled, POGO_PLANT, SAFE_TICKS);
    if (race->respawns > respawns) {
        find(probe, true, probe->clean.way.level->checkpoints[checkpoint].line,
             "a rider who respawns at this checkpoint dies again within a second");
    }
}

// Whether it gets to a checkpoint that is new to it, or to the finish.
static bool gets_on(flight *run) {
    const race_state *race = &sim_state_of(run->sim)->race;
    int began = sim_state_of(run->sim)->tick;
    flight_status status = FLIGHT_UNDER_WAY;
    while (status == FLIGHT_UNDER_WAY &&
           (race->checkpoint == LEVEL_NONE || race->splits[race->checkpoint] <= began)) {
        status = flight_step(run, NULL);
    }
    return status == FLIGHT_UNDER_WAY || status == FLIGHT_FINISHED;
}

// Moves what the rider carries far below the level. Dropping it first might pin it in a catcher.
static void try_losing(probing *probe, int prop, int line) {
    flight *run = &probe->spoiled;
    probe->result->props++;
    branch_off(probe);
    probe->moment.state.props[prop].body.position.z = run->way.level->play_bounds.min.z - 50;
    flight_restore(run, &probe->moment);
    probe->watched = prop;
    probe->returns = 0;
    press(run, POGO_PLANT, SAFE_TICKS);
    if (probe->returns != 1) {
        find(probe, true, run->way.level->props[prop].line,
             "once lost, this prop does not come home and stay there");
        return;
    }
    press(run, POGO_RESPAWN, 1);
    if (!gets_on(run)) {
        find(probe, false, line,
             "the autopilot does not recover from a respawn on the way here; make sure that a "
             "player can fetch the prop again");
    }
}

static bool is_driven(const pogo_level *level, int mover) {
    return mover != LEVEL_NONE && level->movers[mover].kind == MOVER_DRIVEN &&
           !mover_runs_by_itself(&level->movers[mover]);
}

// The pilot has just left `step` behind.
static void try_door(probing *probe, const route_step *step) {
    const pogo_level *level = probe->clean.way.level;
    int door = gate_between(probe->unsolved, step[-1].spot, step->spot);
    if (!is_driven(level, door) || probe->tried[door] || step->rides != LEVEL_NONE ||
        step[-1].rides != LEVEL_NONE || !probe->opened[door]) {
        return;
    }
    probe->tried[door] = true;
    probe->result->doors++;
    if (!gate_leaks(probe->unsolved, step->spot, step[-1].spot)) {
        return;
    }
    bool leapt = gate_can_be_leapt(probe->unsolved, probe->spoiled.sim, step[-1].spot, step->spot);
    find(probe, leapt, level->movers[door].line,
         leapt ? "one bounce gets past this door while it is shut"
               : "there is air round or over this door; make sure that no rider can use it");
}

// The pilot has just set out for `step`, perhaps by a jump from a driven lift or from a prop.
static void try_leg_up(probing *probe, const route_step *step) {
    if (step->mark.charge == 0 ||
        !(is_driven(probe->clean.way.level, step[-1].rides) ||
          sim_state_of(probe->clean.sim)->detector.landing.prop != LEVEL_NONE)) {
        return;
    }
    probe->result->lifts++;
    if (gate_can_be_leapt(probe->unsolved, probe->spoiled.sim, step[-2].spot, step->spot)) {
        find(probe, false, step->mark.line,
             "one bounce gets here without the lift or the prop that the route stands on");
    }
}

static void try_step(probing *probe, int index) {
    const route_step *step = &probe->clean.way.steps[index];
    if (index > 1) {
        try_door(probe, step - 1);
        try_leg_up(probe, step);
    }
    int held = sim_state_of(probe->clean.sim)->grabber.held;
    step = pilot_chore(&probe->clean.pilot) ? pilot_chore(&probe->clean.pilot) : step;
    if (held != LEVEL_NONE &&
        (step->mark.action == ACTION_PLACE || step->mark.action == ACTION_THROW)) {
        try_losing(probe, held, step->mark.line);
    }
}

static bool follow_route(probing *probe, pogo_error *error) {
    const sim_state *state = sim_state_of(probe->clean.sim);
    flight_status status = FLIGHT_UNDER_WAY;
    for (int step = 0; status == FLIGHT_UNDER_WAY;) {
        status = flight_step(&probe->clean, error);
        for (int i = 0; i < probe->clean.way.level->mover_count; i++) {
            probe->opened[i] |= state->movers[i].travel > 0;
        }
        int checkpoint = state->race.checkpoint;
        if (checkpoint != LEVEL_NONE && state->race.splits[checkpoint] == state->tick) {
            try_respawn(probe, checkpoint);
        }
        while (step < probe->clean.pilot.step) {
            try_step(probe, ++step);
        }
    }
    if (status == FLIGHT_FINISHED && probe->clean.pilot.step > 0) {
        try_door(probe, &probe->clean.way.steps[probe->clean.pilot.step]);
    }
    return status == FLIGHT_FINISHED;
}

bool probe_level(const pogo_level *level, const flight_plan *plan, probe_result *result,
                 pogo_error *error) {
    *result = (probe_result){0};
    probing *probe = calloc(1, sizeof *probe);
    if (!probe) {
        return error_set(error, "out of memory");
    }
    probe->result = result;
    flight_plan unrecorded = *plan;
    unrecorded.recorded = false;
    probe->unsolved = sim_create(level, plan->mode, &plan->tuning, error);
    bool ok = probe->unsolved && flight_open(&probe->clean, level, &unrecorded, error) &&
              flight_open(&probe->spoiled, level, &unrecorded, error);
    if (ok) {
        puzzle_on_prop_returned(sim_bus(probe->spoiled.sim), on_prop_returned, probe);
        ok = follow_route(probe, error);
    }
    flight_close(&probe->spoiled);
    flight_close(&probe->clean);
    pogo_sim_free(probe->unsolved);
    free(probe);
    return ok;
}
