// The state's fields: what the hash covers, and how two states are compared.
#include <string.h>

#include "core/hash.h"
#include "sim/arena.h"

// Only the compiler knows padding from a field that sits where padding was. gcc will say.
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 11
#define clear_padding __builtin_clear_padding
#else
#define clear_padding(state) skip()
#endif

static void start_puzzle(arena *a) {
    add_floor(a);
    add_key(a, V3(2, 0, 0.2));
    arena_start(a, V3_ZERO);
}

// If this fails, the field at that offset in sim_state lacks its row in src/sim/fields.c.
TEST(the_hash_covers_every_byte_that_is_not_padding) {
    static sim_state fields;
    static sim_state state;
    memset(&fields, 1, sizeof fields);
    clear_padding(&fields);
    pogo_level level = {0};
    size_t first[PART_COUNT] = {0};
    size_t size[PART_COUNT] = {0};
    // gcc 12 clears the wrong bytes of a long array, so the first item of each is done again.
#define X(constant, one, many, most, classes)           \
    memset(fields.many, 1, sizeof fields.many[0]);      \
    clear_padding(&fields.many[0]);                     \
    level.one##_count = 1;                              \
    first[PART_##constant] = offsetof(sim_state, many); \
    size[PART_##constant] = sizeof state.many[0];
    ENTITY_KINDS(X)
#undef X
    uint64_t blank = state_hash(&level, &state, ALL_FIELDS);
    int part = PART_FIRST_ENTITY;
    for (size_t at = 0; at < sizeof state; at++) {
        if (at == first[part] + size[part]) { // the rest of a kind's array is like its first
            at += size[part] * (size_t)(state_part_most((state_part)part) - 1) - 1;
            part += part + 1 < PART_COUNT;
            continue;
        }
        ((char *)&state)[at] = 1;
        if ((state_hash(&level, &state, ALL_FIELDS) != blank) != ((char *)&fields)[at]) {
            fail_msg("byte %zu of sim_state is %s", at,
                     ((char *)&fields)[at] ? "in a field that is not hashed" : "hashed padding");
        }
        ((char *)&state)[at] = 0;
    }
}

// The first release's mover: two vectors, a real, two whole numbers and a flag, in 65 bytes.
TEST(a_later_field_is_not_in_the_hash_until_it_is_used) {
    static sim_state state;
    const char first_release[65] = {0};
    assert_int_equal(state_item_hash(&state, PART_MOVERS, 0, ALL_FIELDS),
                     hash_bytes(0, first_release, 65));
    state.movers[0].pose.turns = true;
    assert_int_not_equal(state_item_hash(&state, PART_MOVERS, 0, ALL_FIELDS),
                         hash_bytes(0, first_release, 65));
}

TEST(one_later_field_cannot_pass_for_another) {
    static sim_state one;
    static sim_state other;
    one.spring.rider.asleep = other.spring.rider.fixed = true;
    assert_int_not_equal(state_item_hash(&one, PART_RIDER, 0, ALL_FIELDS),
                         state_item_hash(&other, PART_RIDER, 0, ALL_FIELDS));
}

// The most props take several of the hash's batches.
ARENA_TEST(the_hash_covers_every_prop) {
    add_floor(a);
    for (int i = 0; i < LEVEL_MAX_PROPS; i++) {
        add_prop(a, "", V3(i, 0, 1), V3(0.5, 0.5, 0.5), 1, "");
    }
    arena_start(a, V3_ZERO);
    static sim_state changed;
    changed = *a->state;
    for (int i = 0; i < LEVEL_MAX_PROPS; i++) {
        uint64_t before = state_hash(a->level, &changed, ALL_FIELDS);
        changed.props[i].home.z += 1;
        assert_int_not_equal(state_hash(a->level, &changed, ALL_FIELDS), before);
    }
}

ARENA_TEST(a_comparison_names_the_item_and_the_field) {
    start_puzzle(a);
    static sim_state changed;
    changed = *a->state;
    changed.props[0].body.velocity.y = 2;
    state_difference difference;
    assert_int_equal(state_compare(a->level, a->state, a->level, &changed, &difference, 1), 1);
    assert_string_equal(state_item_name(a->level, difference.part, difference.item), "key");
    assert_string_equal(difference.field, "velocity.y");
    assert_near(difference.b, 2, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_covers_every_byte_that_is_not_padding),
        cmocka_unit_test(a_later_field_is_not_in_the_hash_until_it_is_used),
        cmocka_unit_test(one_later_field_cannot_pass_for_another),
        arena_test(the_hash_covers_every_prop),
        arena_test(a_comparison_names_the_item_and_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
