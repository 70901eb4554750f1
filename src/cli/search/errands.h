// What a run did to the level besides crossing it, as things for a faster run to do as well.
#ifndef CLI_SEARCH_ERRANDS_H
#define CLI_SEARCH_ERRANDS_H

#include "cli/search/stepper.h"

typedef enum {
    ERRAND_TAKE,    // a prop
    ERRAND_DELIVER, // a prop, by dropping or throwing it
    ERRAND_TREAD,   // on a plate
    ERRAND_SWITCH,  // a trigger to another mover
    ERRAND_BREAK,   // a breakable
    ERRAND_STOMP,   // on a jointed body
} errand_kind;

// A point in a mover's frame, or in the world's.
typedef struct {
    v3 point;
    int rides;
} anchor;

anchor anchor_at(const sim_state *state, int mover, v3 world);

// Where it will be after `seconds`.
v3 anchor_position(const stepper *self, anchor place, double seconds);

typedef struct {
    errand_kind kind;
    int item; // the prop, trigger or mover
    int tick;
    int target;   // the mover switched to, or the trigger that a prop is delivered to or taken from
    anchor aim;   // where it is done, or where a delivered prop first comes down
    anchor rest;  // where that prop is a little later
    bool thrown;  // the prop was
    bool settles; // it is at rest by then
} errand;

// Finds the errands in a run that is played past it tick by tick. Start it zeroed, and free `list`.
typedef struct {
    errand *list;
    int count;
    int watched, landed_tick; // one more than the delivery whose prop is still on its way
} errand_log;

bool errands_note(errand_log *log, const stepper *self, const sim_state *before);

// Whether the last tick leaves it done. A delivery is done once the prop is out of hand.
bool errand_is_done(const errand *job, const stepper *self);

// Stands the rider still until it is plain whether a delivered prop arrives.
bool errand_arrives(const errand *job, stepper *self);

#endif
