#include "sim/puzzle/wiring.h"

#include "sim/volume.h"

_Static_assert((int)LEVEL_MAX_TRIGGERS <= PHYSICS_MAX_PROPS, "a prop_set holds any trigger");

void wiring_point(pogo_sim *sim, int trigger, int mover) {
    if (sim->state.triggers[trigger].mover != mover) {
        sim->state.triggers[trigger].mover = mover;
        puzzle_publish_rewired(
            &sim->bus, (entity_event){trigger, sim_entity_centre(sim, PART_TRIGGERS, trigger)});
    }
}

// Where switches for one trigger overlap, the last in the level wins, and nothing flickers.
static void work_switches(pogo_sim *sim) {
    const pogo_level *level = sim->level;
    prop_set decided = {0};
    for (int i = level->switch_count - 1; i >= 0; i--) {
        const level_switch *lever = &level->switches[i];
        if (!prop_set_has(&decided, lever->trigger) &&
            volume_meets_capsule(&lever->volume, mover_pose(&sim->state, lever->parent),
                                 rider_capsule(sim))) {
            prop_set_put(&decided, lever->trigger, true);
            wiring_point(sim, lever->trigger, lever->target);
        }
    }
}

void wiring_tick(pogo_sim *sim) {
    work_switches(sim);
    prop_set wired = {0};
    prop_set held_back = {0};
    for (int i = 0; i < sim->level->trigger_count; i++) {
        const trigger_state *trigger = &sim->state.triggers[i];
        if (trigger->mover != LEVEL_NONE) {
            prop_set_put(&wired, trigger->mover, true);
            prop_set_put(&sim->signalled, trigger->mover, true);
            if (!trigger->on) {
                prop_set_put(&held_back, trigger->mover, true);
            }
        }
    }
    prop_set signalled = sim->signalled;
    for (int i = 0; prop_set_take(&signalled, &i);) {
        bool open = !prop_set_has(&held_back, i) &&
                    (prop_set_has(&wired, i) || mover_runs_by_itself(&sim->level->movers[i]));
        if (open != sim->state.movers[i].open) {
            puzzle_publish_mover_signal(&sim->bus, (signal_event){i, open});
        }
    }
}
