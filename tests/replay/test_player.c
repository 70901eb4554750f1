// Seeking, and playing from poses when a recording no longer repeats.
#include <stdlib.h>

#include "core/text.h"
#include "level/map_text.h"
#include "replay/playback/keyframes.h"
#include "replay/playback/player.h"
#include "replay/runs.h"

#define RELEASED TEST_SOURCE_DIR "/tests/released/1"

static replay_player *open_text(const char *text, const pogo_level *level) {
    os_path folder = scratch_folder();
    os_path path = scratch_file(&folder, "run.pogo", text);
    pogo_error error;
    replay_player *player = player_open(path.text, level, &error);
    require(player, error.message);
    return player;
}

static void count_event(void *counts, const bus_event *event) {
    ((int *)counts)[event->type]++;
}

TEST(a_seek_from_either_side_gives_the_state_of_straight_playback) {
    static const char script[] = ON_MAP("vault") KEY_RUN "retune gravity 9\n50\n";
    char *recording = recording_of(script);
    replay_player *player = open_text(recording, NULL);
    assert_null(player_notice(player));
    int heard[EVENT_TYPE_COUNT] = {0};
    bus_observe(sim_bus(player_sim(player)), count_event, heard);
    test_run straight = run_open(script);
    for (int tick = 0; tick <= player_last_tick(player); tick += 3) {
        run_to(&straight, tick);
        for (int side = -1; side <= 1; side += 2) {
            player_seek(player, side * 1000);
            assert_int_equal(player_tick(player), side < 0 ? 0 : 450);
            player_seek(player, tick);
            assert_int_equal(pogo_sim_hash(player_sim(player)), pogo_sim_hash(straight.sim));
        }
    }
    assert_int_equal(heard[EVENT_grab], 0);
    player_seek(player, 150);
    while (player_step(player)) {
    }
    assert_int_equal(pogo_sim_hash(player_sim(player)), pogo_sim_hash(straight.sim));
    assert_int_equal(heard[EVENT_grab], 1);
    run_close(&straight);
    player_free(player);
    free(recording);
}

TEST(seeking_stays_exact_after_the_keyframes_are_thinned) {
    static const char script[] = ON_MAP("course") "70000 move=0.1,0\n";
    assert_true(70000 > KEYFRAME_LIMIT * POGO_TICKS_PER_SECOND / 2);
    replay_player *player = open_text(script, NULL);
    test_run straight = run_open(script);
    for (int tick = 59; tick <= 70000; tick += 9991) {
        run_to(&straight, tick);
        player_seek(player, tick);
        assert_int_equal(pogo_sim_hash(player_sim(player)), pogo_sim_hash(straight.sim));
    }
    run_close(&straight);
    player_free(player);
}

static void assert_posed_like(const pogo_sim *posed, const pogo_sim *real, const char *name) {
    pogo_entity a;
    pogo_entity b;
    require(pogo_sim_entity(posed, name, &a, NULL) && pogo_sim_entity(real, name, &b, NULL), name);
    assert_v3_near(a.position, b.position, POSE_TOLERANCE * sqrt(3));
    assert_true(a.grabbed == b.grabbed && a.pinned == b.pinned);
}

// A new prop comes first in the changed level, so the old ones have to be found by name.
TEST(in_a_changed_level_poses_show_the_run_as_it_was_and_say_so) {
    static const char script[] = ON_MAP("vault") KEY_RUN "1 respawn\n60\n";
    char *recording = recording_of(script);
    char *map = text_of_file(MAP("vault"));
    char *changed = with_replaced(map, "\"classname\" \"prop\"\n",
                                  "\"classname\" \"prop\"\n\"origin\" \"32 0 8\"\n}\n{\n"
                                  "\"classname\" \"prop\"\n");
    pogo_level *level = pogo_level_parse(changed, strlen(changed), "vault.map", NULL);
    replay_player *player = open_text(recording, level);
    require(player_notice(player), "it does not say so");
    assert_contains(player_notice(player), "from recorded poses: the level has changed");

    test_run real = run_open(script);
    int heard[2][EVENT_TYPE_COUNT] = {{0}};
    bus_observe(sim_bus(player_sim(player)), count_event, heard[0]);
    bus_observe(sim_bus(real.sim), count_event, heard[1]);
    while (player_step(player)) {
        run_to(&real, player_tick(player));
        pogo_player posed = pogo_sim_player(player_sim(player));
        pogo_player truth = pogo_sim_player(real.sim);
        assert_v3_near(posed.position, truth.position, POSE_TOLERANCE * sqrt(3));
        assert_near(posed.charge, truth.charge, player_tick(player) < 200 ? 0 : 0.021);
        assert_true(posed.planted == truth.planted && posed.yaw == truth.yaw);
        assert_posed_like(player_sim(player), real.sim, "key");
        assert_posed_like(player_sim(player), real.sim, "door");
    }
    assert_int_equal(player_tick(player), KEY_RUN_TICKS + 61);
    static const event_type types[] = {EVENT_bounce,     EVENT_bounce_sound,  EVENT_grab,
                                       EVENT_trigger_on, EVENT_mover_started, EVENT_respawn};
    for (size_t i = 0; i < sizeof types / sizeof types[0]; i++) {
        assert_true(heard[0][types[i]] > 0);
        assert_int_equal(heard[0][types[i]], heard[1][types[i]]);
    }
    run_close(&real);
    player_free(player);
    pogo_level_free(level);
    free(changed);
    free(map);
    free(recording);
}

static void assert_posed_finish(const char *recording, const char *old, const char *edited,
                                const char *reason) {
    char *text = with_replaced(recording, old, edited);
    replay_player *player = open_text(text, NULL);
    require(player_notice(player), reason);
    assert_contains(player_notice(player), reason);
    player_seek(player, 360);
    pogo_player rider = pogo_sim_player(player_sim(player));
    assert_near(rider.position.x, 15, 0.1); // 3 s at 5 m/s
    assert_near(rider.finish_tick, 328, 3);
    player_free(player);
    free(text);
}

TEST(other_rules_a_desync_or_a_lost_level_also_play_from_poses) {
    char *recording = recording_of(ON_MAP("course") "set bounce_speed 5\n360 move=0,1\n");
    assert_posed_finish(recording, " rules=", " rules=0 was=", "the rules have changed");
    assert_posed_finish(recording, "/course.map", "/gone.map", "its level is missing");
    assert_posed_finish(recording, "\ncheck all 360 ", "\ncheck all 360 @@@\n#", "does not repeat");
    free(recording);
}

TEST(an_edited_recording_is_played_as_it_now_reads) {
    char *recording = recording_of(ON_MAP("course") "100 move=0,1\n");
    char *edited = with_replaced(recording, "100 move=0,1", "90 move=0,-1");
    replay_player *player = open_text(edited, NULL);
    assert_null(player_notice(player));
    player_seek(player, 100);
    assert_int_equal(pogo_sim_hash(player_sim(player)),
                     final_hash(ON_MAP("course") "90 move=0,-1\n"));
    player_free(player);
    free(recording);
    free(edited);
}

// The fixture is never recorded again. It is simulated in its own level and played from poses in a
// changed one; either way it must show the same run.
static void assert_shows_format_1(const pogo_level *level) {
    pogo_error error;
    replay_player *player = player_open(FIXTURES "/format_1.pogo", level, &error);
    require(player, error.message);
    const replay_summary *summary = replay_summary_of(player_replay(player));
    assert_string_equal(summary->level_name, "format_1");
    assert_int_equal(summary->marks, MARK_TUNED);
    assert_int_equal(player_input(player, 11).buttons, POGO_GRAB | POGO_PLANT);
    assert_int_equal(player_notice(player) != NULL, level != NULL);

    pogo_entity door;
    pogo_entity key;
    player_seek(player, 280);
    require(pogo_sim_entity(player_sim(player), "door", &door, NULL), "no door");
    require(pogo_sim_entity(player_sim(player), "key", &key, NULL), "no key");
    assert_near(door.offset.z, 3, POSE_TOLERANCE);
    assert_true(key.pinned);
    player_seek(player, player_last_tick(player));
    pogo_player rider = pogo_sim_player(player_sim(player));
    assert_true(rider.finish_tick > 0 && rider.finish_tick == summary->finish_tick);
    assert_near(rider.position.y, 11, POSE_TOLERANCE);
    player_free(player);
}

TEST(a_recording_in_format_1_always_opens_and_plays) {
    assert_shows_format_1(NULL);
    char *map = text_of_file(FIXTURES "/format_1.map");
    char *changed = with_replaced(map, "{", "{\n\"classname\" \"item_carrot\"\n}\n{");
    pogo_level *level = pogo_level_parse(changed, strlen(changed), "format_1.map", NULL);
    free(changed);
    free(map);
    require(level, "the fixture's level does not load");
    assert_shows_format_1(level);
    pogo_level_free(level);
}

// The level with one more entity, which comes before all others of its class.
static pogo_level *level_with(const char *file, const char *entity) {
    char *map = text_of_file(file);
    char *changed = with_replaced(map, "{", entity);
    pogo_level *level = pogo_level_parse(changed, strlen(changed), file, NULL);
    require(level, "the changed level does not load");
    free(changed);
    free(map);
    return level;
}

#define NEW_CARROT ENTITY("item_carrot", KEY("origin", "0 900 900")) "{"

// Plays a run in vault.map from its poses and by simulation. Returns how often it was rewired.
static int rewirings_shown_alike(const char *path) {
    pogo_level *changed = level_with(MAP("vault"), NEW_CARROT);
    replay_player *players[] = {player_open(path, changed, NULL), player_open(path, NULL, NULL)};
    require(players[0] && players[1], path);
    assert_true(player_notice(players[0]) && !player_notice(players[1]));
    int heard[2][EVENT_TYPE_COUNT] = {{0}};
    const sim_state *states[2];
    for (int i = 0; i < 2; i++) {
        bus_observe(sim_bus(player_sim(players[i])), count_event, heard[i]);
        states[i] = sim_state_of(player_sim(players[i]));
    }
    while (player_step(players[0]) && player_step(players[1])) {
        assert_int_equal(states[0]->triggers[0].mover, states[1]->triggers[0].mover);
        assert_int_equal(heard[0][EVENT_rewired], heard[1][EVENT_rewired]);
    }
    player_seek(players[0], 0);
    assert_int_equal(states[0]->triggers[0].mover, changed->triggers[0].target);
    player_free(players[0]);
    player_free(players[1]);
    pogo_level_free(changed);
    return heard[0][EVENT_rewired];
}

TEST(poses_show_what_switches_and_rewire_lines_did) {
    assert_int_equal(rewirings_shown_alike(RELEASED "/golden/switch_rewires.pogo"), 1);
    assert_int_equal(rewirings_shown_alike(RELEASED "/golden/call_rewires.pogo"), 1);
    // The switch is at -8,-8, and undoes a line for as long as the rider is in it.
    char *recording = recording_of(
        ON_MAP("vault") "rewire pedestal none\n10\nteleport -8,-8,0\n10\n"
                        "rewire pedestal hatch\n10\nteleport 0,0,0\n10\nrewire pedestal gate\n10\n"
                        "rewire pedestal door\n10\nteleport -8,-4,0\n200 move=0,1 yaw=270\n");
    os_path folder = scratch_folder();
    assert_int_equal(rewirings_shown_alike(scratch_file(&folder, "run.pogo", recording).text), 6);
    free(recording);
}

static void note_subject(void *subjects, const bus_event *event) {
    if (event->type == EVENT_checkpoint || event->type == EVENT_carrot ||
        event->type == EVENT_respawn_moved) {
        ((int *)subjects)[event->type] = event->as.entity.index;
    }
}

TEST(poses_raise_the_flags_and_take_the_carrots_that_the_run_did_whatever_their_numbers) {
    os_path folder = scratch_folder();
    os_path map =
        scratch_file(&folder, "gates.map",
                     SOUND_MAP ENTITY("trigger_checkpoint", BOX(-64, -64, 0, -48, 64, 256))
                         ENTITY("trigger_checkpoint", BOX(-160, -64, 0, -144, 64, 256))
                             ENTITY("item_carrot", KEY("origin", "-96 0 32")));
    char script[sizeof map.text + 100];
    text_format(script, sizeof script, "pogo-replay 2\nlevel \"%s\"\n140 move=0,-1\n240 move=0,1\n",
                map.text);
    char *recording = recording_of(script);
    pogo_level *changed = level_with(
        map.text, ENTITY("trigger_checkpoint", BOX(-32, 128, 0, 32, 160, 256)) NEW_CARROT);
    replay_player *player = open_text(recording, changed);
    int subjects[EVENT_TYPE_COUNT] = {0};
    bus_observe(sim_bus(player_sim(player)), note_subject, subjects);
    while (player_step(player)) {
    }
    const race_state *race = &sim_state_of(player_sim(player))->race;
    assert_int_equal(race->splits[0], 0);
    assert_between(race->splits[1], 1, race->splits[2] - 1);
    assert_true(race->carrots == 1 && !race->carrot_taken[0] && race->carrot_taken[1]);
    assert_int_equal(subjects[EVENT_checkpoint], 2);
    assert_int_equal(subjects[EVENT_respawn_moved], 1);
    assert_int_equal(subjects[EVENT_carrot], 1);
    player_free(player);
    pogo_level_free(changed);
    free(recording);
}

// Adds to `count` the splits that a recording of a shipped level has.
static bool assert_found_again(void *count, const char *path) {
    replay_summary summary;
    assert_true(replay_read_summary(path, &summary, NULL));
    if (!summary.shipped) {
        return true;
    }
    pogo_replay *replay = replay_read(path, NULL);
    pogo_level *level = pogo_replay_load_level(replay, NULL);
    pogo_level *changed =
        level_with(level->path, ENTITY("trigger_checkpoint", BOX(0, 0, 9000, 32, 32, 9032)) "{");
    replay_player *player = player_create(replay, changed, NULL);
    assert_int_equal(player_split(player, &changed->checkpoints[0]), 0);
    for (int i = 0; i < level->checkpoint_count; i++) {
        assert_int_equal(player_split(player, &changed->checkpoints[i + 1]),
                         replay_split(replay, i));
        *(int *)count += replay_split(replay, i) > 0;
    }
    player_free(player);
    pogo_level_free(changed);
    pogo_level_free(level);
    return true;
}

TEST(released_runs_keep_every_split_when_the_checkpoints_are_numbered_anew) {
    int count = 0;
    assert_true(os_list_folder(RELEASED "/ghosts", assert_found_again, &count, NULL));
    assert_true(os_list_folder(RELEASED "/soak", assert_found_again, &count, NULL));
    assert_true(count >= 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seek_from_either_side_gives_the_state_of_straight_playback),
        cmocka_unit_test(seeking_stays_exact_after_the_keyframes_are_thinned),
        cmocka_unit_test(in_a_changed_level_poses_show_the_run_as_it_was_and_say_so),
        cmocka_unit_test(other_rules_a_desync_or_a_lost_level_also_play_from_poses),
        cmocka_unit_test(an_edited_recording_is_played_as_it_now_reads),
        cmocka_unit_test(a_recording_in_format_1_always_opens_and_plays),
        cmocka_unit_test(poses_show_what_switches_and_rewire_lines_did),
        cmocka_unit_test(
            poses_raise_the_flags_and_take_the_carrots_that_the_run_did_whatever_their_numbers),
        cmocka_unit_test(released_runs_keep_every_split_when_the_checkpoints_are_numbered_anew),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
