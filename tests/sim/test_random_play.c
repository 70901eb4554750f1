// Seeded random play in a cramped room full of traps: what is always true stays true, and a restore
// repeats it bit for bit.
#include <stdlib.h>

#include "core/random.h"
#include "core/text.h"
#include "sim/arena.h"
#include "sim/fields.h"
#include "sim/invariants/invariants.h"

static v3 random_point(random_source *random, aabb in) {
    double x = random_between(random, in.min.x, in.max.x);
    double y = random_between(random, in.min.y, in.max.y);
    return V3(x, y, random_between(random, in.min.z, in.max.z));
}

static void build_room(arena *a, random_source *random) {
    for (int tile = 0; tile < 16; tile++) {
        int row = tile / 4;
        double x = tile % 4 * 4 - 8;
        add_box(a, BOX(x, row * 4 - 8, -0.05, x + 4, row * 4 - 4, 0));
    }
    add_box(a, BOX(-8.05, -9, -1, -8, 9, 8));
    add_box(a, BOX(8, -9, -1, 8.05, 9, 8));
    add_box(a, BOX(-9, -8.05, -1, 9, -8, 8));
    add_box(a, BOX(-9, 8, -1, 9, 8.05, 8));
    add_box(a, BOX(-9, -9, 7, 9, 9, 7.05));
    add_cut_box(a, BOX(3, -8, 0, 8, -4, 4), V3(-0.5, 0, -1),
                V3(3, 0, 3)); // a roof that meets the floor
    add_cut_box(a, BOX(-8, 4, 0, -3, 8, 4), V3(0, -5, 1), V3(0, 7, 0)); // a steep trough
    add_cut_box(a, BOX(-8, 5, 0, -3, 8, 2), V3(0, 5, 1), V3(0, 7, 0));
    for (int shard = 0; shard < 14; shard++) {
        v3 centre = random_point(random, BOX(-7, -7, 0, 7, 7, 3));
        v3 half = random_point(random, BOX(0.02, 0.02, 0.02, 1.5, 1.5, 1.5));
        add_cut_box(a, aabb_around(v3_sub(centre, half), v3_add(centre, half)),
                    random_point(random, BOX(-1, -1, -1, 1, 1, 1)), centre);
    }
    add_mover(a, "press", BOX(-6, -6, 4, -3, -3, 5), V3(0, 0, -4), 1.5, "loop=1");
    add_mover(a, "ram", BOX(2, 3, 0, 3, 6, 3), V3(5, 0, 0), 2, "loop=1");
    add_mover(a, "lift", BOX(-2, 2, -0.2, 1, 5, 0.2), V3(0.5, 0.5, 6.5), 3, "loop=1;wait=1");
    add_mover(a, "door", BOX(-2, -4, 0, 2, -3.9, 3), V3(0, 0, 3), 0.5, "");
    add_volume(a, "func_mover", BOX(3, -0.1, 0.2, 7, 0.1, 1), "spin=70");
    add_volume(a, "func_body", BOX(-4, -3, 4, -3, -2, 5), "targetname=bob;mass=150");
    add_point(a, "info_joint", V3(0, -2.5, 5), "body=bob;axis=0 1 0");
    add_volume(a, "func_breakable", BOX(-7, -2, 1, -4, 2, 1.2), "return=2");
    add_volume(a, "trigger_key", BOX(-2, 2, 0.2, 1, 5, 1), "parent=lift;target=door");
    add_volume(a, "trigger_key", BOX(-3, -3, 0, 3, 0, 1), "tag=key;target=door");
    const char *const kinds[] = {"tag=key", "shape=sphere", "shape=capsule", ""};
    for (int i = 0; i < 8; i++) {
        char name[8];
        text_format(name, sizeof name, "p%d", i);
        v3 size = random_point(random, BOX(0.15, 0.15, 0.6, 0.6, 1, 1));
        add_prop(a, name, V3(i * 1.5 - 5.5, 0.5, 6), size, random_between(random, 0.5, 50),
                 kinds[i % 4]);
    }
    arena_start(a, V3(0, -1, 5));
}

// Flails about, but mostly toward a prop, so that much gets carried.
static int choose_input(arena *a, random_source *random, int buttons) {
    if (random_below(random, 25) == 0) {
        v3 to_prop =
            v3_sub(a->state->props[a->state->tick / 600 % 8].body.position, a->rider->position);
        bool aim = a->state->grabber.held == LEVEL_NONE && random_below(random, 2);
        a->yaw =
            aim ? atan2(to_prop.y, to_prop.x) / RADIANS_PER_DEGREE : random_between(random, 0, 360);
        a->pitch = aim ? -30 : random_between(random, -90, 60);
        a->forward = aim ? 1 : random_between(random, -1, 2);
        a->right = random_below(random, 3) - 1;
    }
    buttons &= POGO_CHARGE | POGO_PLANT;
    buttons ^= random_below(random, 40) == 0 ? POGO_CHARGE : 0;
    buttons ^= random_below(random, buttons & POGO_PLANT ? 50 : 250) == 0 ? POGO_PLANT : 0;
    buttons |=
        random_below(random, a->state->grabber.held == LEVEL_NONE ? 10 : 300) == 0 ? POGO_GRAB : 0;
    buttons |= random_below(random, 200) == 0 ? POGO_STOMP : 0;
    buttons |= random_below(random, 400) == 0 ? POGO_THROW : 0;
    return buttons | (random_below(random, 3000) == 0 ? POGO_RESPAWN : 0);
}

static void play(arena *a, random_source *random, int ticks) {
    static invariant_watch watch;
    watch = (invariant_watch){0};
    aabb room = BOX(-8, -8, -0.02, 8, 8, 7);
    for (int tick = 0, buttons = 0; tick < ticks; tick++) {
        buttons = choose_input(a, random, buttons);
        hold(a, 1, buttons);
        pogo_error error;
        if (!invariants_check(&watch, a->sim, &error)) {
            fail_msg("seed %d, tick %d: %s", (int)random->seed, a->state->tick, error.message);
        }
        // The room is sealed, which checks the invariants from another side.
        aabb taken = aabb_around(a->rider->position, a->rider->position);
        for (int i = 0; i < a->level->prop_count; i++) {
            taken = a->state->props[i].body.fixed
                        ? taken
                        : aabb_include(taken, a->state->props[i].body.position);
        }
        if (!aabb_contains(aabb_grow(room, a->mode == MODE_CUSTOM ? 0 : 0.2), taken)) {
            fail_msg("seed %d, tick %d: something left the room", (int)random->seed,
                     a->state->tick);
        }
    }
}

static int seed_count(int usual) {
    const char *asked = getenv("POGO_RANDOM_SEEDS");
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}

// Runs `check` in a new room for each seed.
static void in_rooms(int count, sim_mode mode, void (*check)(arena *a, random_source *random)) {
    for (int seed = 0; seed < count; seed++) {
        void *fixture = NULL;
        arena_set_up(&fixture);
        arena *a = fixture;
        random_source random = {.seed = (uint64_t)seed};
        a->mode = mode;
        build_room(a, &random);
        check(a, &random);
        arena_tear_down(&fixture);
    }
}

static void play_a_minute(arena *a, random_source *random) {
    play(a, random, 7200);
    assert_true(count_of(a, EVENT_bounce) > 20);
}

TEST(what_is_always_true_holds_in_custom_mode) {
    in_rooms(seed_count(8), MODE_CUSTOM, play_a_minute);
}

TEST(it_holds_in_every_other_mode_too) {
    for (sim_mode mode = MODE_CUSTOM + 1; mode < MODE_COUNT; mode++) {
        in_rooms(seed_count(4), mode, play_a_minute);
    }
}

static void play_with_wild_tuning(arena *a, random_source *random) {
    for (int i = 0; i < TUNING_COUNT; i++) {
        const tuning_info *info = &tuning_table[i];
        const double choices[] = {info->lowest, info->highest, info->initial};
        assert_true(tuning_set(&a->tuning, info->key, choices[random_below(random, 3)], NULL));
    }
    arena_restart(a);
    for (int tick = 0, buttons = 0; tick < 600; tick++) {
        buttons = choose_input(a, random, buttons);
        hold(a, 1, buttons); // fails on a state that is not finite
    }
    assert_true(state_is_finite(a->level, a->state));
}

TEST(no_tuning_in_range_makes_the_state_non_finite) {
    in_rooms(seed_count(20), MODE_CUSTOM, play_with_wild_tuning);
    in_rooms(seed_count(20), MODE_SOLVER, play_with_wild_tuning);
}

// A second simulation runs ahead on other input and is restored before each tick, while the first
// is asked every kind of question.
static void repeat_each_tick(arena *a, random_source *random) {
    pogo_sim *twin = sim_create(a->level, a->mode, &a->tuning, NULL);
    for (int tick = 0, buttons = 0; tick < 3000; tick++) {
        pogo_snapshot *before = pogo_sim_snapshot(a->sim, NULL);
        assert_true(pogo_sim_step(twin, pogo_input_make(POGO_GRAB, 1, 0, tick, 0), NULL));
        assert_true(pogo_sim_restore(twin, before, NULL));
        pogo_snapshot_free(before);
        sim_forecast_landing(a->sim, 5);
        sim_cast(a->sim, a->rider->position, V3(1, 2, 3), 0.2, true);
        buttons = choose_input(a, random, buttons);
        hold(a, 1, buttons);
        assert_true(pogo_sim_step(twin, a->state->input, NULL));
        state_difference difference;
        if (state_compare(a->level, a->state, a->level, sim_state_of(twin), &difference, 1) > 0) {
            fail_msg("seed %d, tick %d: %s differs", (int)random->seed, a->state->tick,
                     difference.field);
        }
    }
    pogo_sim_free(twin);
}

TEST(a_restore_repeats_every_tick_whatever_else_was_run_or_asked) {
    in_rooms(seed_count(2), MODE_CUSTOM, repeat_each_tick);
    in_rooms(seed_count(2), MODE_SOLVER, repeat_each_tick);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_always_true_holds_in_custom_mode),
        cmocka_unit_test(it_holds_in_every_other_mode_too),
        cmocka_unit_test(no_tuning_in_range_makes_the_state_non_finite),
        cmocka_unit_test(a_restore_repeats_every_tick_whatever_else_was_run_or_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
