// The state as named numbers, in parts: what the hash covers, and how two states are compared.
#ifndef SIM_FIELDS_H
#define SIM_FIELDS_H

#include "sim/state.h"

typedef enum {
    PART_INPUT,
    PART_RIDER,
    PART_TIMING, // charge, coyote windows and the bounce detector
    PART_GRABBER,
    PART_RACE,
#define X(constant, one, many, most, classes) PART_##constant,
    ENTITY_KINDS(X)
#undef X
        PART_COUNT,
    PART_FIRST_ENTITY = PART_RACE + 1,
} state_part;

// Its word in replays and messages, such as "rider" or "prop".
const char *state_part_word(state_part part);

// The most entities of a kind in any level; 0 for a part of which there is always one.
int state_part_most(state_part part);

// How many items a part has in this level: its entities, or else 1.
int state_item_count(const pogo_level *level, state_part part);

// An item's targetname; "" when it has none.
const char *state_item_name(const pogo_level *level, state_part part, int item);

typedef enum { ALL_FIELDS, FIRST_FIELDS } field_set;

// Runs under different editions are compared by the fields that both have.
static inline field_set fields_shared_by(int edition, int other) {
    return (edition == EDITION_FIRST) != (other == EDITION_FIRST) ? FIRST_FIELDS : ALL_FIELDS;
}

uint64_t state_item_hash(const sim_state *state, state_part part, int item, field_set fields);

// The hash of the tick and of every item.
uint64_t state_hash(const pogo_level *level, const sim_state *state, field_set fields);

typedef struct {
    state_part part;
    int item;
    char field[48]; // such as "velocity.z"
    double a, b;
} state_difference;

typedef struct {
    state_difference *differences;
    int capacity;
    int count; // those past the capacity included
} difference_list;

void state_list_add(difference_list *list, state_difference difference);

// Adds the fields of one item whose bits differ.
void state_compare_item(difference_list *list, const sim_state *a, const sim_state *b,
                        state_part part, int item, field_set fields);

// Lists the fields whose bits differ, up to `capacity`, among the entities and fields that both
// states' levels have. Returns how many there are in all.
int state_compare(const pogo_level *level_a, const sim_state *a, const pogo_level *level_b,
                  const sim_state *b, state_difference *differences, int capacity);

// One number of an item, under the name that a state_difference gives it.
typedef struct {
    char name[48];
    size_t offset; // in sim_state
    size_t size;   // of a double, an int32_t or a bool
} state_slot;

// Fills in an item's `index`th. False past the last.
bool state_slot_at(state_part part, int item, int index, state_slot *slot);

double state_slot_get(const sim_state *state, const state_slot *slot);
void state_slot_put(sim_state *state, const state_slot *slot, double value);

bool state_is_finite(const pogo_level *level, const sim_state *state);

#endif
