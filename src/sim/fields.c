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

#define TYPE_OF(value) \
    _Generic(value, double : REAL, v3 : REAL, quat : REAL, int32_t : WHOLE, bool : FLAG)
#define COUNT_IN(value) _Generic(value, v3 : 3, quat : 4, default : 1)
#define MEMBER(path) (((sim_state *)NULL)->path)
#define NAMED(name, path) \
    { name, offsetof(sim_state, path), TYPE_OF(MEMBER(path)), COUNT_IN(MEMBER(path)) }
#define FIELD(path) NAMED(#path, path)
// NOLINTBEGIN(bugprone-macro-parentheses): a member's path cannot take parentheses
#define IN(owner, member) NAMED(#member, owner.member)
#define MOTION(prefix, body)                                                          \
    NAMED(prefix "position", body.position), NAMED(prefix "velocity", body.velocity), \
        NAMED(prefix "orientation", body.orientation), NAMED(prefix "spin", body.spin)
// NOLINTEND(bugprone-macro-parentheses)

static const field input_fields[] = {IN(input, buttons), IN(input, right), IN(input, forward),
                                     IN(input, yaw),     IN(input, pitch), FIELD(pressed)};

static const field rider_fields[] = {
    IN(rider, position),
    IN(rider, velocity),
    IN(rider, carried),
    IN(rider, compression),
    IN(rider, planted),
    IN(rider, grounded),
    IN(rider, ground_brush),
    IN(rider, ground_prop),
    MOTION("spring.rider.", spring.rider),
    MOTION("spring.foot.", spring.foot),
    FIELD(spring.launch),
    FIELD(spring.stance_ticks),
    FIELD(spring.rebounding),
};

static const field timing_fields[] = {
    FIELD(charge.level),
    FIELD(charge.held_ticks),
    FIELD(charge.spent),
    FIELD(coyote.pre_ticks),
    FIELD(coyote.post_ticks),
    FIELD(coyote.release_tick),
    FIELD(coyote.landing_tick),
    FIELD(coyote.saved_charge),
    FIELD(coyote.penalty_charge),
    FIELD(coyote.standing),
    FIELD(coyote.missed),
    FIELD(coyote.window_end),
    IN(detector, landing.position),
    IN(detector, landing.normal),
    IN(detector, landing.velocity),
    IN(detector, landing.surface_velocity),
    IN(detector, landing.brush),
    IN(detector, landing.prop),
    FIELD(detector.streak),
    FIELD(detector.saved_streak),
    FIELD(detector.standing),
};

static const field grabber_fields[] = {IN(grabber, held), IN(grabber, grip), IN(grabber, reach),
                                       IN(grabber, rider_velocity)};

static const field race_fields[] = {
    IN(race, finish_tick),
    IN(race, checkpoint),
    IN(race, carrots),
    IN(race, respawns),
    IN(race, spawn),
    IN(race, spawn_yaw),
    IN(race, last_ground),
    {"splits", offsetof(sim_state, race.splits), WHOLE, LEVEL_MAX_CHECKPOINTS},
    {"carrot_taken", offsetof(sim_state, race.carrot_taken), FLAG, LEVEL_MAX_CARROTS},
};

static const field mover_fields[] = {
    IN(movers[0], offset),    IN(movers[0], velocity),   IN(movers[0], travel),
    IN(movers[0], direction), IN(movers[0], rest_ticks), IN(movers[0], open),
};

static const field trigger_fields[] = {IN(triggers[0], on), IN(triggers[0], mover),
                                       IN(triggers[0], prop), IN(triggers[0], rest_ticks),
                                       IN(triggers[0], pin)};

static const field prop_fields[] = {
    MOTION("", props[0].body),
    IN(props[0].body, idle_steps),
    IN(props[0].body, carrier),
    IN(props[0].body, asleep),
    IN(props[0].body, fixed),
    IN(props[0].body, supported),
    IN(props[0].body, passes_rider),
    IN(props[0], tags),
    IN(props[0], parent),
    IN(props[0], home),
};

static const struct {
    const char *name;
    const field *fields;
    int field_count;
    size_t stride; // from one item to the next
} parts[PART_COUNT] = {
    {"input", input_fields, COUNT_OF(input_fields), 0},
    {"rider", rider_fields, COUNT_OF(rider_fields), 0},
    {"timing", timing_fields, COUNT_OF(timing_fields), 0},
    {"grabber", grabber_fields, COUNT_OF(grabber_fields), 0},
    {"race", race_fields, COUNT_OF(race_fields), 0},
    {"movers", mover_fields, COUNT_OF(mover_fields), sizeof(mover_state)},
    {"triggers", trigger_fields, COUNT_OF(trigger_fields), sizeof(trigger_state)},
    {"props", prop_fields, COUNT_OF(prop_fields), sizeof(prop_state)},
};

static const size_t type_sizes[] = {sizeof(double), sizeof(int32_t), sizeof(bool)};

const char *state_part_name(state_part part) {
    return parts[part].name;
}

int state_item_count(const pogo_level *level, state_part part) {
    switch (part) {
    case PART_MOVERS:
        return level->mover_count;
    case PART_TRIGGERS:
        return level->trigger_count;
    case PART_PROPS:
        return level->prop_count;
    default:
        return 1;
    }
}

const char *state_item_name(const pogo_level *level, state_part part, int item) {
    switch (part) {
    case PART_MOVERS:
        return level->movers[item].name;
    case PART_TRIGGERS:
        return level->triggers[item].name;
    case PART_PROPS:
        return level->props[item].name;
    default:
        return "";
    }
}

static const char *field_address(const sim_state *state, state_part part, int item,
                                 const field *which) {
    return (const char *)state + which->offset + item * parts[part].stride;
}

uint64_t state_item_hash(const pogo_level *level, const sim_state *state, state_part part,
                         int item) {
    (void)level;
    char packed[sizeof(race_state) + sizeof(rider_state) +
                sizeof(spring_state)]; // room for any one item
    size_t used = 0;
    for (int i = 0; i < parts[part].field_count; i++) {
        const field *which = &parts[part].fields[i];
        size_t size = type_sizes[which->type] * which->count;
        memcpy(packed + used, field_address(state, part, item, which), size);
        used += size;
    }
    return hash_bytes(0, packed, used);
}

uint64_t state_part_hash(const pogo_level *level, const sim_state *state, state_part part) {
    uint64_t hash = 0;
    for (int item = 0; item < state_item_count(level, part); item++) {
        uint64_t item_hash = state_item_hash(level, state, part, item);
        hash = hash_bytes(hash, &item_hash, sizeof item_hash);
    }
    return hash;
}

uint64_t state_hash(const pogo_level *level, const sim_state *state) {
    uint64_t hashes[PART_COUNT];
    for (int part = 0; part < PART_COUNT; part++) {
        hashes[part] = state_part_hash(level, state, (state_part)part);
    }
    return hash_bytes((uint64_t)state->tick, hashes, sizeof hashes);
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

typedef struct {
    state_difference *differences;
    int capacity, count;
} comparison;

static void compare_item(comparison *found, const sim_state *a, const sim_state *b, state_part part,
                         int item) {
    for (int i = 0; i < parts[part].field_count; i++) {
        const field *which = &parts[part].fields[i];
        size_t size = type_sizes[which->type];
        for (int index = 0; index < which->count; index++) {
            const char *in_a = field_address(a, part, item, which) + index * size;
            const char *in_b = field_address(b, part, item, which) + index * size;
            if (memcmp(in_a, in_b, size) != 0 && found->count++ < found->capacity) {
                state_difference *difference = &found->differences[found->count - 1];
                *difference = (state_difference){.part = part,
                                                 .item = item,
                                                 .a = value_at(in_a, which->type),
                                                 .b = value_at(in_b, which->type)};
                name_value(which, index, difference->field, sizeof difference->field);
            }
        }
    }
}

int state_compare(const pogo_level *level, const sim_state *a, const sim_state *b,
                  state_difference *differences, int capacity) {
    comparison found = {differences, capacity, 0};
    for (int part = 0; part < PART_COUNT; part++) {
        for (int item = 0; item < state_item_count(level, (state_part)part); item++) {
            compare_item(&found, a, b, (state_part)part, item);
        }
    }
    return found.count;
}

// A sum is finite only if each term is.
static bool body_is_finite(const body_state *body) {
    return v3_is_finite(v3_add(v3_add(body->position, body->velocity), body->spin)) &&
           isfinite(body->orientation.w);
}

// Everything else in the state is worked out from these, or from the level.
bool state_is_finite(const pogo_level *level, const sim_state *state) {
    bool finite = v3_is_finite(v3_add(state->rider.position, state->rider.velocity)) &&
                  body_is_finite(&state->spring.rider) && body_is_finite(&state->spring.foot);
    for (int i = 0; i < level->prop_count && finite; i++) {
        finite = state->props[i].body.asleep || body_is_finite(&state->props[i].body);
    }
    return finite;
}
