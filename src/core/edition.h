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
    X(checkpoint_again, 2, "Passing a checkpoint again moves the respawn back to it")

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
