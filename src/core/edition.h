// Editions of the rules. A level is read, and a simulation runs, under one edition, and a released
// edition never changes: that is what keeps old recordings exact. Each change to what old inputs do
// is a row here. Code asks for the row, and never compares an edition's number.
#ifndef CORE_EDITION_H
#define CORE_EDITION_H

#include "core/error.h"

enum {
    EDITION_FIRST = 1, // for whatever names none and was written before there were editions
    EDITION_LATEST = 2,
};

// X(name, the first edition that has it, what it corrects)
#define RULE_LIST(X)                                                                              \
    X(face_order, 2, "A brush is the same in any order of its faces, and without idle ones")      \
    X(whole_points, 2, "A face's coordinate within 0.001 units of a whole number is that number") \
    X(omitted_layers, 2, "A layer that the editor omits from export is left out")                 \
    X(foreign_spawns, 2, "More of other games' spawn classes stand in for a missing start")       \
    X(checkpoint_again, 2, "Passing a checkpoint again moves the respawn back to it")             \
    X(ferry_hop, 2, "A hop goes along with the mover that it left, for as long as it is over it") \
    X(sloped_lift, 2, "A planted rider keeps its spot on a sloped deck that rises or sinks")      \
    X(refit_rider, 2, "A rider whose size is retuned is moved clear of brushes")                  \
    X(firm_home, 2, "A carried prop's new home is a place where it fits and has firm ground")     \
    X(pinned_key_blocks, 2, "A mover waits rather than carry its pinned key into something")      \
    X(mover_slows, 2,                                                                             \
      "A fast mover slows down to push a prop or the rider, and does not pass through")           \
    X(solid_rider, 2,                                                                             \
      "A prop that falls or is pushed onto the rider is stopped, or moves it aside")              \
    X(load_passes_through, 2, "A sprung rider does not drive a prop into the brush behind it")    \
    X(limited_hold, 2, "A held prop pushes with no more than `hold_push`, however heavy it is")   \
    X(hidden_drop, 2, "A held prop that stays out of sight for `hold_hidden` is dropped")         \
    X(stacks_sleep, 2, "Props that only tremble in place fall asleep")                            \
    X(plate_weighs_stack, 2, "A plate also weighs what rests on the props in it")                 \
    X(swept_volumes, 2, "A fast prop or rider cannot skip a thin killbox, checkpoint or finish")  \
    X(verbs, 2, "The rider can stomp and throw")                                                  \
    X(keep_speed, 2, "A Power bounce keeps `surplus_keep` of any speed above its limit")          \
    X(same_world, 2, "Every mode gets `iterations`, in place of 20 for custom and 60 for solver") \
    X(honest_grip, 2, "The solver grips by its foot's friction, and not by a motor on the world") \
    X(full_rebound, 2, "A stiff leg pushes off early enough to reach the whole of its launch")    \
    X(rider_weight, 2, "The rider's weight acts on a loose prop that it stands or lands on")      \
    X(strict_invariants, 2,                                                                       \
      "`always_true` also watches pinned and held props, movers, homes, sleep and every mode")

typedef enum {
#define X(name, since, corrects) RULE_##name,
    RULE_LIST(X)
#undef X
        RULE_COUNT
} rule_id;

typedef struct {
    const char *name;
    int since;
    const char *corrects;
} rule_info;

extern const rule_info rule_table[RULE_COUNT];

static inline bool edition_has(int edition, rule_id rule) {
    return edition >= rule_table[rule].since;
}

// Refuses a number that is not one of this release's editions.
bool edition_check(double edition, pogo_error *error);

// The last release in which an edition was the latest; 0 for the one that still is.
int edition_last_release(int edition);

#endif
