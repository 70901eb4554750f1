#include "sim/follower.h"

#include "sim/context.h"

sim_follower sim_follower_of(const pogo_sim *sim) {
    return sim->follower;
}

void sim_set_follower(pogo_sim *sim, sim_follower follower) {
    sim_tell_follower(sim, SIM_FREED);
    sim->follower = follower;
}

void sim_tell_follower(const pogo_sim *sim, sim_moment moment) {
    if (sim->follower.tell) {
        sim->follower.tell(sim->follower.context, moment);
    }
}
