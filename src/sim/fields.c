#include "sim/fields.h"

#include <string.h>

#include "core/array.h"
#include "core/hash.h"
#include "core/text.h"

typedef enum { REAL, WHOLE, FLAG } field_type;

// A run of `count` values of one type. Three reals are a vector, and four a quaternion.
typedef struct {
    const char *name;
    size_t offset; // in sim_state, for the first item
    field_type type;
    int count;
} field;

// Each part's fields, as X(name, path in sim_state); `item` is the entity. FIRST lists those of the
// first release, and must never change. A field that came after goes at the end of LATER. It enters
// the hash only while it is not zero, so a run that does not use it keeps its hashes.
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): a member's path cannot take parentheses
#define OF(X, owner, member) X(#member, owner.member)
#define AT(X, path) X(#path, path)
#define MOTION(X, prefix, body) \
    X(prefix "position", body.position) X(prefix "velocity", body.velocity) \
    X(prefix "orientation", body.orientation) X(prefix "spin", body.spin)
#define CONDITION(X, prefix, body) \
    X(prefix "idle_steps", body.idle_steps) X(prefix "carrier", body.carrier) \
    X(prefix "asleep", body.asleep) X(prefix "fixed", body.fixed) \
    X(prefix "supported", body.supported) X(prefix "passes_rider", body.passes_rider)
#define SETTLING(X, prefix, body) \
    X(prefix "settled_at", body.settled_at) X(prefix "settled_steps", body.settled_steps)

#define FIRST_input(X, item) \
    OF(X, input, buttons) OF(X, input, right) OF(X, input, forward) OF(X, input, yaw) \
    OF(X, input, pitch) AT(X, pressed)
#define LATER_input(X, item)

#define FIRST_rider(X, item) \
    OF(X, rider, position) OF(X, rider, velocity) OF(X, rider, carried) OF(X, rider, compression) \
    OF(X, rider, planted) OF(X, rider, grounded) OF(X, rider, ground_brush) \
    OF(X, rider, ground_prop) MOTION(X, "spring.rider.", spring.rider) \
    MOTION(X, "spring.foot.", spring.foot) AT(X, spring.launch) \
    X("spring.stance_ticks", rider.stance_ticks) AT(X, spring.rebounding)
#define LATER_rider(X, item) \
    CONDITION(X, "spring.rider.", spring.rider) CONDITION(X, "spring.foot.", spring.foot) \
    SETTLING(X, "spring.rider.", spring.rider) SETTLING(X, "spring.foot.", spring.foot) \
    OF(X, rider, ferry) AT(X, fitted_size) OF(X, rider, power) X("stomping", rider.diving) \
    OF(X, rider, air_spent) OF(X, rider, peak) OF(X, rider, blocked_ticks) \
    AT(X, spring.launch_due) AT(X, spring.ground_brush) AT(X, spring.ground_prop) \
    AT(X, spring.ground_point) AT(X, spring.ground_normal)

#define FIRST_timing(X, item) \
    AT(X, charge.level) AT(X, charge.held_ticks) AT(X, charge.spent) AT(X, coyote.pre_ticks) \
    AT(X, coyote.post_ticks) AT(X, coyote.release_tick) AT(X, coyote.landing_tick) \
    AT(X, coyote.saved_charge) AT(X, coyote.penalty_charge) AT(X, coyote.standing) \
    AT(X, coyote.missed) AT(X, coyote.window_end) OF(X, detector, landing.position) \
    OF(X, detector, landing.normal) OF(X, detector, landing.velocity) \
    OF(X, detector, landing.surface_velocity) OF(X, detector, landing.brush) \
    OF(X, detector, landing.prop) AT(X, detector.streak) AT(X, detector.saved_streak) \
    AT(X, detector.standing)
#define LATER_timing(X, item) \
    OF(X, detector, landing.stomp_height) OF(X, detector, landing.in_air)

#define FIRST_grabber(X, item) \
    OF(X, grabber, held) OF(X, grabber, grip) OF(X, grabber, reach) OF(X, grabber, rider_velocity)
#define LATER_grabber(X, item) OF(X, grabber, hidden_ticks)

#define FIRST_race(X, item) \
    OF(X, race, finish_tick) OF(X, race, checkpoint) OF(X, race, carrots) OF(X, race, respawns) \
    OF(X, race, spawn) OF(X, race, spawn_yaw) OF(X, race, last_ground) OF(X, race, splits) \
    OF(X, race, carrot_taken)
#define LATER_race(X, item) OF(X, race, within)

#define FIRST_mover(X, item) \
    X("offset", movers[item].pose.position) OF(X, movers[item].pose, velocity) \
    OF(X, movers[item], travel) OF(X, movers[item], direction) OF(X, movers[item], rest_ticks) \
    OF(X, movers[item], open)
#define LATER_mover(X, item) \
    OF(X, movers[item].pose, orientation) OF(X, movers[item].pose, spin) \
    OF(X, movers[item].pose, turns) OF(X, movers[item], pivot) OF(X, movers[item], angle) \
    OF(X, movers[item], spun) OF(X, movers[item], fuse_ticks) OF(X, movers[item], absent) \
    OF(X, movers[item].rest, awake) OF(X, movers[item].rest, settled_steps) \
    OF(X, movers[item].rest, low_corner) OF(X, movers[item].rest, high_corner)

#define FIRST_trigger(X, item) \
    OF(X, triggers[item], on) OF(X, triggers[item], mover) OF(X, triggers[item], prop) \
    OF(X, triggers[item], rest_ticks) OF(X, triggers[item], pin)
#define LATER_trigger(X, item) OF(X, triggers[item], pin_turn) OF(X, triggers[item], hold_ticks)

#define FIRST_prop(X, item) \
    MOTION(X, "", props[item].body) CONDITION(X, "", props[item].body) \
    OF(X, props[item], tags) OF(X, props[item], parent) OF(X, props[item], home)
#define LATER_prop(X, item) SETTLING(X, "", props[item].body)

// PART(word, the bytes from one item to the next, the most items), in the order of state_part. The
// words are part of the replay format.
#define ENTITY_PART(constant, one, many, most, classes) PART(one, sizeof(one##_state), most)
#define PARTS \
    PART(input, 0, 0) PART(rider, 0, 0) PART(timing, 0, 0) PART(grabber, 0, 0) PART(race, 0, 0) \
    ENTITY_KINDS(ENTITY_PART)

#define MEMBER(path) (((sim_state *)NULL)->path)
#define TYPE_OF(path) _Generic(MEMBER(path), double: REAL, v3: REAL, quat: REAL, int32_t: WHOLE, \
                               int32_t *: WHOLE, bool: FLAG, bool *: FLAG)
#define SIZE_OF(type) ((type) == REAL ? sizeof(double) : (type) == WHOLE ? sizeof(int32_t) : sizeof(bool))
#define ROW(name, path) \
    {name, offsetof(sim_state, path), TYPE_OF(path), sizeof MEMBER(path) / SIZE_OF(TYPE_OF(path))},
#define PACK(name, path) memcpy(end, &state->path, sizeof state->path); end += sizeof state->path;
// Its place in the list goes before it, so that one field's value cannot pass for another's.
#define PACK_IF_USED(name, path) \
    place++; \
    if (!is_zero(&state->path, sizeof state->path)) { *end++ = place; PACK(name, path) }
#define ONE(name, path) + 1
#define ROOM(name, path) + 1 + sizeof MEMBER(path)

static inline bool is_zero(const void *bytes, size_t size) {
    unsigned char any = 0;
    for (size_t i = 0; i < size; i++) {
        any |= ((const unsigned char *)bytes)[i];
    }
    return any == 0;
}

// A table for comparing, and straight-line code that packs an item without its padding, since
// verifying a replay hashes every tick.
#define PART(word, stride, most) \
    static const field word##_fields[] = {FIRST_##word(ROW, 0) LATER_##word(ROW, 0)}; \
    static char *pack_##word(const sim_state *state, int item, field_set fields, char *end) { \
        char place = 0; \
        FIRST_##word(PACK, item) \
        if (fields == ALL_FIELDS) { LATER_##word(PACK_IF_USED, item) } \
        (void)item, (void)place; \
        return end; \
    }
PARTS
#undef PART

#define PART(word, stride, most) char word##_bytes[0 FIRST_##word(ROOM, 0) LATER_##word(ROOM, 0)];
enum { LARGEST_ITEM = sizeof(union { PARTS }) };
#undef PART

static const struct {
    const char *word;
    int most;
    const field *fields;
    int field_count[2]; // in each field_set
    size_t stride;
    char *(*pack)(const sim_state *state, int item, field_set fields, char *end);
} parts[PART_COUNT] = {
#define PART(word, stride, most) {#word, most, word##_fields, {COUNT_OF(word##_fields), 0 FIRST_##word(ONE, 0)}, \
 stride, pack_##word},
    PARTS
#undef PART
};
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

const char *state_part_word(state_part part) {
    return parts[part].word;
}

int state_part_most(state_part part) {
    return parts[part].most;
}

int state_item_count(const pogo_level *level, state_part part) {
    switch (part) {
#define X(constant, one, many, most, classes) \
    case PART_##constant:                     \
        return level->one##_count;
        ENTITY_KINDS(X)
#undef X
    default:
        return 1;
    }
}

const char *state_item_name(const pogo_level *level, state_part part, int item) {
    switch (part) {
#define X(constant, one, many, most, classes) \
    case PART_##constant:                     \
        return level->many[item].name;
        ENTITY_KINDS(X)
#undef X
    default:
        return "";
    }
}

static const char *field_address(const sim_state *state, state_part part, int item,
                                 const field *which) {
    return (const char *)state + which->offset + item * parts[part].stride;
}

uint64_t state_item_hash(const sim_state *state, state_part part, int item, field_set fields) {
    char packed[LARGEST_ITEM];
    return hash_bytes(0, packed, (size_t)(parts[part].pack(state, item, fields, packed) - packed));
}

// One long run of bytes hashes faster than its items would one by one.
uint64_t state_hash(const pogo_level *level, const sim_state *state, field_set fields) {
    enum { BATCH = 8192 }; // bytes; a different size gives different hashes
    char packed[BATCH + LARGEST_ITEM];
    memcpy(packed, &state->tick, sizeof state->tick);
    char *end = packed + sizeof state->tick;
    uint64_t hash = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        int count = state_item_count(level, (state_part)part);
        for (int item = 0; item < count; item++) {
            if (end - packed >= BATCH) {
                hash = hash_bytes(hash, packed, (size_t)(end - packed));
                end = packed;
            }
            end = parts[part].pack(state, item, fields, end);
        }
    }
    return hash_bytes(hash, packed, (size_t)(end - packed));
}

static double value_at(const char *address, field_type type) {
    if (type == REAL) {
        return *(const double *)address;
    }
    return type == WHOLE ? *(const int32_t *)address : *(const bool *)address;
}

static void name_value(const field *which, int index, char *name, size_t size) {
    if (which->count == 1) {
        text_format(name, size, "%s", which->name);
    } else if (which->type == REAL) {
        text_format(name, size, "%s.%c", which->name, "wxyz"[index + 4 - which->count]);
    } else {
        text_format(name, size, "%s[%d]", which->name, index);
    }
}

bool state_slot_at(state_part part, int item, int index, state_slot *slot) {
    for (int i = 0; i < parts[part].field_count[ALL_FIELDS];
         index -= parts[part].fields[i++].count) {
        const field *which = &parts[part].fields[i];
        if (index < which->count) {
            name_value(which, index, slot->name, sizeof slot->name);
            slot->size = SIZE_OF(which->type);
            slot->offset = which->offset + item * parts[part].stride + index * slot->size;
            return true;
        }
    }
    return false;
}

double state_slot_get(const sim_state *state, const state_slot *slot) {
    field_type type = slot->size == sizeof(double) ? REAL
                      : slot->size == sizeof(bool) ? FLAG
                                                   : WHOLE;
    return value_at((const char *)state + slot->offset, type);
}

void state_slot_put(sim_state *state, const state_slot *slot, double value) {
    void *address = (char *)state + slot->offset;
    if (slot->size == sizeof(double)) {
        *(double *)address = value;
    } else if (slot->size == sizeof(bool)) {
        *(bool *)address = value != 0;
    } else {
        *(int32_t *)address = (int32_t)clamp(value, INT32_MIN, INT32_MAX);
    }
}

void state_list_add(difference_list *list, state_difference difference) {
    if (list->count++ < list->capacity) {
        list->differences[list->count - 1] = difference;
    }
}

void state_compare_item(difference_list *list, const sim_state *a, const sim_state *b,
                        state_part part, int item, field_set fields) {
    for (int i = 0; i < parts[part].field_count[fields]; i++) {
        const field *which = &parts[part].fields[i];
        size_t size = SIZE_OF(which->type);
        for (int index = 0; index < which->count; index++) {
            const char *in_a = field_address(a, part, item, which) + index * size;
            const char *in_b = field_address(b, part, item, which) + index * size;
            if (memcmp(in_a, in_b, size) != 0) {
                state_difference difference = {.part = part,
                                               .item = item,
                                               .a = value_at(in_a, which->type),
                                               .b = value_at(in_b, which->type)};
                name_value(which, index, difference.field, sizeof difference.field);
                state_list_add(list, difference);
            }
        }
    }
}

int state_compare(const pogo_level *level_a, const sim_state *a, const pogo_level *level_b,
                  const sim_state *b, state_difference *differences, int capacity) {
    difference_list found = {differences, capacity, 0};
    field_set fields = fields_shared_by(level_a->edition, level_b->edition);
    for (int part = 0; part < PART_COUNT; part++) {
        for (int item = 0; item < state_item_count(level_a, (state_part)part) &&
                           item < state_item_count(level_b, (state_part)part);
             item++) {
            state_compare_item(&found, a, b, (state_part)part, item, fields);
        }
    }
    return found.count;
}

// Everything else in the state is worked out from these, or from the level.
bool state_is_finite(const pogo_level *level, const sim_state *state) {
    bool finite = v3_is_finite(v3_add(state->rider.position, state->rider.velocity)) &&
                  body_is_finite(&state->spring.rider) && body_is_finite(&state->spring.foot);
    for (int i = 0; i < level->prop_count && finite; i++) {
        finite = body_is_finite(&state->props[i].body);
    }
    return finite;
}
