// Holding all that a recording says about its run to the run itself: its head, marks, names,
// events, poses and checks. The checks prove the states; this proves what is shown to people.
#ifndef REPLAY_VERIFYING_CLAIMS_H
#define REPLAY_VERIFYING_CLAIMS_H

#include "replay/format/contents.h"

typedef struct {
    pose_channel channel;
    int item;
    const pose_track *track; // NULL when the recording has none
    pose_values checked;     // most things lie still, and then need no second look
    int good_until;          // the last tick for which the track is known to fit those values
} claimed_track;

// Follows a simulation from tick 0. Stop it before the simulation is freed.
typedef struct {
    const pogo_replay *replay;
    pogo_sim *sim;
    replay_history history; // the true one, which a script has too
    replay_checks checks;   // the true ones, for as long as they are asked for
    claimed_track *tracks;
    int track_count;
    pogo_error false_pose; // the first
    bool out_of_memory;
} claim_audit;

void audit_start(claim_audit *audit, const pogo_replay *replay, pogo_sim *sim);
void audit_stop(claim_audit *audit);

// Call it at every tick from 0, for as long as it is true: the tick is the one that was recorded.
bool audit_tick(claim_audit *audit);

// After the last tick of a run that repeats. The error is the first claim that is false.
bool audit_claims(const claim_audit *audit, pogo_error *error);

#endif
