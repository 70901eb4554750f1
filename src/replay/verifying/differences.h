// The exact values by which two simulations differ, under the names that an `expect` line uses
// where it has one.
#ifndef REPLAY_VERIFYING_DIFFERENCES_H
#define REPLAY_VERIFYING_DIFFERENCES_H

#include "core/text.h"
#include "sim/sim.h"

// Adds what differs among the things that both levels have.
void differences_list(difference_list *list, const pogo_sim *a, const pogo_sim *b);

// One of a difference's two values: a number, or the name of an idol's power.
number_text difference_spell(const state_difference *difference, double value);

#endif
