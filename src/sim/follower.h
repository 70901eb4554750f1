// Whatever keeps a simulation's past for it. The simulation owns it, and says when time moves.
#ifndef SIM_FOLLOWER_H
#define SIM_FOLLOWER_H

#include <pogo/sim.h>

typedef enum { SIM_STEPPED, SIM_TELEPORTED, SIM_RESTORED, SIM_FREED } sim_moment;

// Both are NULL when there is none.
typedef struct {
    void (*tell)(void *context, sim_moment moment);
    void *context;
} sim_follower;

sim_follower sim_follower_of(const pogo_sim *sim);

// Any earlier one is told SIM_FREED.
void sim_set_follower(pogo_sim *sim, sim_follower follower);

void sim_tell_follower(const pogo_sim *sim, sim_moment moment);

#endif
