// One move of the search: from the tick before a landing to the tick before the next, by ordinary
// inputs. The same leap from the same state gives the same inputs.
#ifndef CLI_SEARCH_LEAP_H
#define CLI_SEARCH_LEAP_H

#include "cli/search/guide.h"

typedef enum {
    HAND_DROPS,
    HAND_THROWS,
    HAND_LOBS, // by the high arc
} hand_style;

// Times are in ticks.
typedef struct {
    int charge;  // 0 for an ordinary hop
    int late;    // the release, into the post window
    int wait;    // planted, before the launch
    double lean; // 0 launches straight at the aim, and 1 as fast as can be
    anchor aim;
    v3 then;     // where it steers for afterwards
    int turn;    // how long before it reaches the aim it does so
    bool lands;  // on the aim, braking for it
    bool brakes; // in turning, rather than keep its speed
    bool stomps; // when it is over the aim
    bool respawns;
    int rebound; // after the launch, with the air idol; 0 for never
    int hand_delay;
    hand_style hand;
    v3 hand_error;
    double drop_within; // m of its aim
} leap_plan;

typedef struct {
    int stage;     // errands done
    int delivered; // the errand whose prop it let go of, or LEVEL_NONE
} leap_progress;

// Leaves the simulation in the state that the leap ends in, and that in `snapshot` too. False if
// the rider died, lost its prop or got nowhere.
bool leap_play(stepper *self, const run_guide *guide, const leap_plan *plan,
               leap_progress *progress, void *snapshot);

#endif
