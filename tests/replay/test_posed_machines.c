// Stomps, idols and machines, played back from poses beside the simulation that they record.
#include <stdlib.h>

#include "core/array.h"
#include "level/map_text.h"
#include "replay/playback/player.h"
#include "replay/runs.h"
#include "sim/entities.h"

typedef struct {
    test_run real;
    pogo_level *changed;
    replay_player *player;
} playback;

// Records the tour, and opens the recording in a level that has one replacement made in it.
static playback open_tour(const char *old, const char *replacement) {
    char *typed = text_of_file(FIXTURES "/machines.pogo");
    char *script = with_replaced(typed, "pogo-replay 2\nlevel machines.map\n", ON_MACHINES);
    char *map = text_of_file(FIXTURES "/machines.map");
    char *edited = with_replaced(map, old, replacement);
    char *recording = recording_of(script);
    playback tour = {
        .real = run_open(script),
        .changed = pogo_level_parse_under(edited, strlen(edited), "m.map", EDITION_LATEST, NULL)};
    require(tour.changed, "the changed level does not load");
    tour.player = player_create(replay_parse(recording, strlen(recording), "t.pogo", NULL),
                                tour.changed, NULL);
    require(tour.player && player_notice(tour.player), "it does not play from poses");
    free(typed);
    free(script);
    free(map);
    free(edited);
    free(recording);
    return tour;
}

static playback open_with_finish_moved(void) {
    return open_tour("( 608 0 0 ) ( 608 0 1 ) ( 608 1 0 )", "( 600 0 0 ) ( 600 0 1 ) ( 600 1 0 )");
}

static void close_tour(playback *tour) {
    player_free(tour->player);
    pogo_level_free(tour->changed);
    run_close(&tour->real);
}

static void assert_mover_like(const level_mover *design, const mover_state *posed,
                              const mover_state *real) {
    for (int i = 0; i < 8; i++) {
        v3 corner = aabb_corner(design->bounds, i);
        assert_v3_near(pose_to_world(&posed->pose, corner), pose_to_world(&real->pose, corner),
                       POSE_TOLERANCE * sqrt(3));
    }
    assert_near(mover_angle(design, posed), mover_angle(design, real), 0.5);
    assert_int_equal(posed->absent, real->absent);
    assert_int_equal(posed->fuse_ticks, real->fuse_ticks);
}

TEST(every_part_is_shown_as_it_ran) {
    playback tour = open_with_finish_moved();
    const sim_state *posed = sim_state_of(player_sim(tour.player));
    const sim_state *real = sim_state_of(tour.real.sim);
    int diving = 0, spent = 0, powered = 0, timed = 0;
    while (player_step(tour.player)) {
        run_to(&tour.real, posed->tick);
        for (int i = 0; i < tour.changed->mover_count; i++) {
            assert_mover_like(&tour.changed->movers[i], &posed->movers[i], &real->movers[i]);
        }
        assert_int_equal(posed->rider.diving, real->rider.diving);
        assert_int_equal(posed->rider.air_spent, real->rider.air_spent);
        assert_int_equal(posed->rider.power, real->rider.power);
        assert_int_equal(posed->triggers[0].hold_ticks, real->triggers[0].hold_ticks);
        diving += real->rider.diving;
        spent += real->rider.air_spent;
        powered += real->rider.power == POWER_AIR;
        timed += real->triggers[0].hold_ticks > 0;
    }
    assert_true(diving && spent && powered);
    assert_int_equal(timed, 120);
    close_tour(&tour);
}

// The arm turns at 90 degrees a second, so its end, 4 m out, goes at 6.28 m/s.
TEST(a_turning_mover_has_its_spin) {
    playback tour = open_with_finish_moved();
    player_seek(tour.player, 120);
    const rigid_pose *arm = &sim_state_of(player_sim(tour.player))->movers[0].pose;
    assert_v3_near(pose_velocity_at(arm, V3(10, 14, 0)), V3(-6.283, 0, 0), 0.1);
    close_tour(&tour);
}

typedef struct {
    pogo_sim *sim;
    pogo_event events[64];
    int count, air_bounces;
} hearing;

static void hear(void *context, const bus_event *event) {
    hearing *heard = context;
    require(heard->count < COUNT_OF(heard->events), "there are too many events");
    heard->count += sim_describe_event(heard->sim, event, &heard->events[heard->count]);
    heard->air_bounces += event->type == EVENT_bounce && event->as.bounce.in_air;
}

TEST(every_event_comes_at_its_tick_and_place) {
    playback tour = open_with_finish_moved();
    hearing posed = {.sim = player_sim(tour.player)};
    hearing real = {.sim = tour.real.sim};
    bus_observe(sim_bus(posed.sim), hear, &posed);
    bus_observe(sim_bus(real.sim), hear, &real);
    while (player_step(tour.player)) {
        run_to(&tour.real, player_tick(tour.player));
    }
    assert_int_equal(posed.count, real.count);
    for (int i = 0; i < real.count; i++) {
        const pogo_event *a = &posed.events[i];
        const pogo_event *b = &real.events[i];
        assert_string_equal(a->type, b->type);
        assert_int_equal(a->tick, b->tick);
        assert_string_equal(a->entity ? a->entity : "", b->entity ? b->entity : "");
        assert_v3_near(a->position, b->position, 0.25); // what a tick's flight can add
    }
    assert_int_equal(real.air_bounces, 1);
    assert_int_equal(posed.air_bounces, 1);
    close_tour(&tour);
}

TEST(a_door_in_a_phantoms_place_does_not_fade_with_it) {
    playback tour = open_tour("func_phantom", "func_mover");
    const sim_state *posed = sim_state_of(player_sim(tour.player));
    do {
        assert_false(posed->movers[6].absent);
    } while (player_step(tour.player));
    close_tour(&tour);
}

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): these join string literals
#define LIFT(name, brush) \
    ENTITY("func_mover", KEY("targetname", name) KEY("offset", "0 0 32") brush)
#define SWITCH(target, keys) ENTITY("trigger_switch", KEY("trigger", "plate") KEY("target", target) keys)
#define SWITCHES SOUND_MAP \
    ENTITY("func_mover", KEY("targetname", "arm") KEY("spin", "90") KEY("axis", "0 0 1") \
           KEY("pivot", "0 0 0") BOX(96, -8, 160, 160, 8, 168)) \
    LIFT("near", BOX(-200, 0, 0, -168, 32, 32)) LIFT("far", BOX(-200, 64, 0, -168, 96, 32)) \
    ENTITY("trigger_plate", KEY("targetname", "plate") BOX(-200, -96, 0, -168, -64, 8)) \
    SWITCH("near", KEY("parent", "arm") BOX(96, -32, 0, 160, 32, 64)) \
    SWITCH("far", BOX(200, 200, 0, 232, 232, 64))
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

// After a second, the arm has carried its switch from 4 m along x to 4 m along y.
TEST(a_switch_that_rides_a_mover_rewires_from_where_it_has_been_carried) {
    os_path folder = scratch_folder();
    char script[sizeof folder + 128];
    text_format(script, sizeof script, "pogo-replay 2\nlevel \"%s\"\n120\nteleport 0,4,0.1\n10\n",
                scratch_file(&folder, "m.map", SWITCHES).text);
    char *recording = recording_of(script);
    char *edited = with_replaced(SWITCHES, "0 0 32", "0 0 64");
    pogo_level *level =
        pogo_level_parse_under(edited, strlen(edited), "m.map", EDITION_LATEST, NULL);
    replay_player *player =
        player_create(replay_parse(recording, strlen(recording), "t.pogo", NULL), level, NULL);
    require(player && player_notice(player), "it does not play from poses");
    player_seek(player, 130);
    assert_int_equal(sim_state_of(player_sim(player))->triggers[0].mover,
                     entity_find(level, PART_MOVERS, "near", NULL));
    player_free(player);
    pogo_level_free(level);
    free(edited);
    free(recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_is_shown_as_it_ran),
        cmocka_unit_test(a_turning_mover_has_its_spin),
        cmocka_unit_test(every_event_comes_at_its_tick_and_place),
        cmocka_unit_test(a_door_in_a_phantoms_place_does_not_fade_with_it),
        cmocka_unit_test(a_switch_that_rides_a_mover_rewires_from_where_it_has_been_carried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
