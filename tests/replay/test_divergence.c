// Where verifying places a divergence, what it names, and what it blames.
#include <stdlib.h>

#include "core/array.h"
#include "core/text.h"
#include "core/text_builder.h"
#include "replay/runs.h"
#include "replay/verifying/rewind_check.h"
#include "replay/verifying/state_dump.h"

static replay_verdict verdict_after(const char *recording, const char *old, const char *edited) {
    char *text = with_replaced(recording, old, edited);
    replay_verdict verdict = verdict_on(text, (verify_options){0});
    free(text);
    return verdict;
}

TEST(an_input_altered_early_midway_or_on_the_last_line_is_placed_on_its_tick) {
    static const struct {
        const char *old, *edited;
        int tick;
    } edits[] = {
        {"\n10 plant pitch=-30\n", "\n10 plant pitch=-30.01\n", 1},
        {"\n60 plant yaw=90\n", "\n60 plant yaw=91\n", 42},
        {"\n90 plant\n", "\n89 plant\n", 192},
        {"\n127 move=0,-1\n", "\n127 move=0,-1 plant\n", 274},
        {"\n127 move=0,-1\n", "\n126 move=0,-1\n1\n", 400},
        {"\n127 move=0,-1\n", "\n120 move=0,-1\n", 394},
        {"\n127 move=0,-1\n", "\n130 move=0,-1\n", 401},
        {"\n127 move=0,-1\n", "\n", 274},
    };
    char *recording = recording_of(ON_MAP("vault") KEY_RUN);
    for (int i = 0; i < COUNT_OF(edits); i++) {
        replay_verdict verdict = verdict_after(recording, edits[i].old, edits[i].edited);
        assert_int_equal(verdict.divergent_tick, edits[i].tick);
        assert_int_equal(verdict.cause, CAUSE_INPUT);
        assert_string_equal(verdict.contrast.things[0].text, "input");
    }
    free(recording);
}

// With nothing held, a glance changes the state for that one tick alone.
TEST(a_difference_that_lasts_one_tick_is_found_on_every_tick) {
    enum { TICKS = 130 };
    char *recording = recording_of(ON_MAP("course") "130\n");
    for (int tick = 2; tick < TICKS; tick++) {
        char glance[64];
        text_format(glance, sizeof glance, "\n%d\n1 pitch=0.01\n%d pitch=0\n", tick - 1,
                    TICKS - tick);
        replay_verdict verdict = verdict_after(recording, "\n130\n", glance);
        assert_int_equal(verdict.divergent_tick, tick);
        assert_string_equal(verdict.contrast.things[0].text, "input");
    }
    free(recording);
}

TEST(an_edited_setting_is_named_with_the_first_thing_that_it_changes) {
    char *recording = recording_of(ON_MAP("vault") KEY_RUN);
    char line[64];
    text_format(line, sizeof line, "set hold_force %g\n", tuning_defaults().hold_force);
    replay_verdict verdict = verdict_after(recording, line, "set hold_force 5\n");
    assert_int_equal(verdict.cause, CAUSE_TUNING);
    assert_contains(verdict.message.message, "diverges at tick 11 in prop 'key'; ");
    assert_contains(verdict.message.message, "hold_force was recorded as ");
    bool tells_of_pedestal = false;
    for (int i = 0; i < verdict.contrast.sentence_count; i++) {
        tells_of_pedestal |= strstr(verdict.contrast.sentences[i], "trigger 'pedestal'") != NULL;
    }
    assert_true(tells_of_pedestal);

    text_format(line, sizeof line, "set kill_depth %g\n", tuning_defaults().kill_depth);
    verdict = verdict_after(recording, line, "set kill_depth 500\n");
    assert_int_equal(verdict.cause, CAUSE_NONE);
    assert_contains(verdict.message.message, "every tick still matches");
    free(recording);
}

// Stands for a change to the code: the recorder's simulation is nudged behind its back.
static char *recording_with_a_nudge(int tick, int prop) {
    test_run run = run_open(ON_MAP("vault") KEY_RUN);
    replay_recorder *recorder = recorder_create(run.sim, NULL);
    require(recorder && recorder_follow(recorder, run.replay, tick - 1, NULL), "cannot record");
    sim_state state = *sim_state_of(run.sim);
    state.props[prop].body.position.x = nextafter(state.props[prop].body.position.x, 100);
    sim_load_state(run.sim, &state);
    assert_true(recorder_follow(recorder, run.replay, KEY_RUN_TICKS, NULL));
    size_t size = 0;
    char *text = recorder_text(recorder, "/t.pogo", &size, NULL);
    recorder_free(recorder);
    run_close(&run);
    return text;
}

TEST(a_desync_in_the_last_bit_of_a_prop_is_told_from_other_rules_and_another_ode) {
    char *recording = recording_with_a_nudge(250, 1);
    replay_verdict verdict = verdict_on(recording, (verify_options){0});
    assert_int_equal(verdict.cause, CAUSE_DESYNC);
    assert_int_equal(verdict.divergent_tick, 250);

    verdict = verdict_after(recording, " ode=", " ode=0123456789abcdef was=");
    assert_int_equal(verdict.cause, CAUSE_ODE);
    assert_contains(verdict.message.message, "ODE rounds differently");

    verdict = verdict_after(recording, " rules=", " rules=0 was=");
    assert_int_equal(verdict.cause, CAUSE_RULES);
    assert_int_equal(verdict.divergent_tick, 250);
    free(recording);
}

// A thing's own check has 6 bits, so one time in 64 it cannot be named.
TEST(the_prop_that_differs_is_named_and_no_other) {
    static const char *const names[] = {NULL, "prop 'decoy'", "prop 'hidden'", "prop 'weight'",
                                        "prop 'idol'"};
    int named = 0;
    for (int prop = 1; prop < COUNT_OF(names); prop++) {
        char *recording = recording_with_a_nudge(100 + prop, prop);
        replay_verdict verdict = verdict_on(recording, (verify_options){0});
        assert_int_equal(verdict.divergent_tick, 100 + prop);
        if (verdict.contrast.thing_count > 0) {
            assert_string_equal(contrast_list_things(&verdict.contrast).text, names[prop]);
            named++;
        }
        free(recording);
    }
    assert_between(named, 3, 4);
}

TEST(other_rules_or_another_ode_are_no_failure_while_every_tick_matches) {
    char *recording = recording_of(ON_MAP("yard") "100\n");
    replay_verdict verdict = verdict_after(recording, " rules=", " rules=0 was=");
    assert_true(verdict.cause == CAUSE_NONE && verdict.outdated);
    verdict = verdict_after(recording, " ode=", " ode=0123456789abcdef was=");
    assert_true(verdict.cause == CAUSE_NONE && !verdict.outdated);
    free(recording);
}

TEST(a_changed_level_is_told_as_such_but_a_comment_in_it_is_no_change) {
    char *recording = recording_of(ON_MAP("vault") KEY_RUN);
    char *map = text_of_file(MAP("vault"));
    static const struct {
        const char *old, *edited;
        verdict_cause cause;
        const char *message;
    } edits[] = {
        {"\"0 -64 8\"", "\"0 -65 8\"", CAUSE_LEVEL, "; the level 'vault' has changed"},
        {"\"time\" \"2\"", "\"time\" \"3\"", CAUSE_LEVEL, "though every tick still matches"},
        {"// The floor", "// The ground", CAUSE_NONE, ""},
    };
    test_run run = run_open(recording);
    for (int i = 0; i < COUNT_OF(edits); i++) {
        char *text = with_replaced(map, edits[i].old, edits[i].edited);
        pogo_level *level = pogo_level_parse(text, strlen(text), "vault.map", NULL);
        require(level, "the edited map does not load");
        replay_verdict verdict = verify_replay(run.replay, level, (verify_options){0});
        assert_int_equal(verdict.cause, edits[i].cause);
        assert_contains(verdict.message.message, edits[i].message);
        pogo_level_free(level);
        free(text);
    }
    run_close(&run);
    free(map);
    free(recording);
}

TEST(a_finish_time_that_the_run_does_not_have_fails) {
    char *recording = recording_of(ON_MAP("course") "360 move=0,1\n");
    assert_int_equal(verdict_after(recording, " finish=", " finish=100 was=").cause, CAUSE_SUMMARY);
    free(recording);
}

// An earlier release lacked a key, and a later one has more keys, lines and marks.
TEST(a_recording_with_other_keys_than_todays_still_opens) {
    char *recording = recording_of(ON_MAP("yard") "100\n");
    replay_verdict verdict = verdict_after(recording, "\nset carrot_radius ", "\n# ");
    assert_true(verdict.cause == CAUSE_NONE && verdict.outdated);

    char *typo = with_replaced(recording, "\nmode ", "\nset gravty 3\nmode ");
    assert_contains(refusal_of(typo).message, "did you mean 'gravity'?");
    char *later = with_replaced(typo, " rules=", " rules=99 wind=3 marks=haunted was=");
    verdict = verdict_after(
        later, "\nend ", "\nevent 100 sneeze loud=1\npose ears droop 0:1\ncheck ears:2 0 AB\nend ");
    assert_int_equal(verdict.cause, CAUSE_NONE);
    assert_contains(verdict.message.message, "the rules have changed");
    free(recording);
    free(typo);
    free(later);
}

TEST(current_tuning_replaces_recorded_values_but_not_kept_or_typed_ones) {
    verify_options today = {.current_tuning = true};
    char *recording = recording_of(ON_MAP("yard") "set bounce_height 3\n100\n");
    replay_verdict verdict = verdict_on(recording, today);
    assert_int_equal(verdict.cause, CAUSE_TUNING);
    assert_contains(verdict.message.message, "at tick 1 in rider");
    assert_contains(verdict.message.message, "bounce_height was 3 and is now ");
    char *kept = recording_of(ON_MAP("yard") "set bounce_height 3 keep\n100\n");
    assert_int_equal(verdict_on(kept, today).cause, CAUSE_NONE);
    verdict =
        verdict_on(ON_MAP("yard") "set bounce_height 3\n100\nexpect player.highest > 2.9\n", today);
    assert_int_equal(verdict.cause, CAUSE_NONE);
    free(recording);
    free(kept);
}

static void hashes_of(const char *script, int ticks, uint64_t *hashes) {
    test_run run = run_open(script);
    for (int tick = 0; tick < ticks; tick++) {
        run_to(&run, tick);
        hashes[tick] = pogo_sim_hash(run.sim);
    }
    run_close(&run);
}

TEST(playing_a_then_b_then_a_and_restarting_a_midway_repeats_every_hash) {
    static const char a[] = ON_MAP("vault") KEY_RUN;
    static const char b[] = ON_MAP("crates") "mode solver\n400 move=0,1\n";
    uint64_t first[KEY_RUN_TICKS];
    uint64_t again[KEY_RUN_TICKS];
    hashes_of(a, KEY_RUN_TICKS, first);
    hashes_of(b, KEY_RUN_TICKS, again);
    hashes_of(a, KEY_RUN_TICKS, again);
    assert_memory_equal(first, again, sizeof first);

    test_run run = run_open(a);
    test_run other = run_open(b);
    pogo_snapshot *start = pogo_sim_snapshot(run.sim, NULL);
    run_to(&run, 200);
    require(start && pogo_sim_restore(run.sim, start, NULL), "cannot restart");
    for (int tick = 0; tick < KEY_RUN_TICKS; tick++) {
        run_to(&run, tick);
        run_to(&other, tick);
        assert_int_equal(pogo_sim_hash(run.sim), first[tick]);
    }
    pogo_snapshot_free(start);
    run_close(&run);
    run_close(&other);
}

TEST(the_rewind_check_notices_a_snapshot_that_does_not_tell_all) {
    test_run run = run_open(ON_MAP("vault") KEY_RUN);
    rewind_check check = {0};
    pogo_error error;
    run_to(&run, 300);
    assert_true(rewind_prepare(&check, run.sim, &error));
    sim_place_rider(run.sim, V3(5, 5, 1), V3_ZERO);
    run_to(&run, 301);
    assert_false(rewind_repeat(&check, run.replay, run.sim, &error));
    assert_contains(error.message, "tick 301 does not repeat after a rewind: rider has position.x");
    rewind_free(&check);
    run_close(&run);
}

TEST(a_retune_of_another_releases_key_is_a_change_of_rules_and_no_fault) {
    char *recording = recording_of(ON_MAP("yard") "10\nretune gravity 9\n20 charge\n");
    char *later = with_replaced(recording, " rules=", " rules=99 was=");
    char *foreign = with_replaced(later, "retune gravity 9", "retune wind 9");
    replay_verdict verdict = verdict_on(foreign, (verify_options){0});
    assert_int_equal(verdict.cause, CAUSE_RULES);
    assert_int_equal(verdict.divergent_tick, 11);
    char *updated = recording_of(foreign);
    assert_null(strstr(updated, "retune"));
    free(recording);
    free(later);
    free(foreign);
    free(updated);
}

TEST(the_path_is_said_to_differ_only_when_it_does_and_by_the_true_distance) {
    for (int ticks = 40; ticks < 52; ticks++) { // so that the run ends anywhere between two keys
        char script[8192];
        text_format(script, sizeof script, ON_MAP("yard") "%d move=0,1\n", ticks);
        char *recording = recording_of(script);
        replay_verdict verdict = verdict_after(recording, " move=0,1", " move=0,1 pitch=1");
        assert_int_equal(verdict.divergent_tick, 1);
        assert_int_equal(verdict.contrast.sentence_count, 0);
        free(recording);
    }
    // A fall from rest covers g t^2 / 2, which in half a second is 2.5 m, or 1.5 m at 12 m/s2.
    char *recording = recording_of(ON_MAP("yard") "teleport 0,0,9\nretune gravity 20\n60\n");
    replay_verdict verdict = verdict_after(recording, "retune gravity 20", "retune gravity 12");
    assert_contains(verdict.contrast.sentences[0], "is 1.0 m from it at tick 60");
    free(recording);
}

TEST(ode_is_not_blamed_for_a_difference_before_its_first_step) {
    char *recording = recording_of(ON_MAP("yard") "10\n");
    char *other = with_replaced(recording, " ode=", " ode=0123456789abcdef was=");
    char *first_check = strstr(other, "check all 0 ");
    require(first_check, "no check");
    first_check += strlen("check all 0 ");
    *first_check = *first_check == 'A' ? 'B' : 'A';
    replay_verdict verdict = verdict_on(other, (verify_options){0});
    assert_int_equal(verdict.divergent_tick, 0);
    assert_int_equal(verdict.cause, CAUSE_DESYNC);
    free(recording);
    free(other);
}

typedef struct {
    os_path folder, path;
    char *text;
} test_dump;

#define DUMPED ON_MAP("yard") "3 move=0,1\n"

static test_dump make_dump(void) {
    test_dump dump = {.folder = scratch_folder()};
    assert_int_equal(verdict_on(DUMPED, (verify_options){.dump = dump.folder.text}).cause,
                     CAUSE_NONE);
    test_run run = run_open(DUMPED);
    dump.path = dump_path(dump.folder.text, run.replay);
    run_close(&run);
    dump.text = text_of_file(dump.path.text);
    return dump;
}

// It frees the text.
static replay_verdict verdict_against(const test_dump *dump, char *text) {
    scratch_file(&dump->folder, os_path_name(dump->path.text), text);
    free(text);
    return verdict_on(DUMPED, (verify_options){.against = dump->folder.text});
}

TEST(a_dump_reads_the_same_with_any_line_ending) {
    static const char *const endings[] = {"\r\n", "\r", " \n\n"};
    test_dump dump = make_dump();
    for (int i = 0; i < COUNT_OF(endings); i++) {
        text_builder builder = {0};
        text_add(&builder, "\xef\xbb\xbf");
        for (const char *line = dump.text; *line; line += strcspn(line, "\n") + 1) {
            text_add(&builder, "%.*s%s", (int)strcspn(line, "\n"), line, endings[i]);
        }
        char *text = text_finish(&builder);
        char *moved = with_replaced(text, "tick 3", "rider position.y=5\ntick 3");
        assert_int_equal(verdict_against(&dump, text).cause, CAUSE_NONE);
        assert_int_equal(verdict_against(&dump, moved).divergent_tick, 2);
    }
    free(dump.text);
}

TEST(a_dump_that_has_lost_a_part_is_not_taken_for_a_difference) {
    test_dump dump = make_dump();
    replay_verdict verdict = verdict_against(&dump, with_replaced(dump.text, "tick 2\n", ""));
    assert_int_equal(verdict.cause, CAUSE_UNREADABLE);
    assert_contains(verdict.message.message, "'tick 2' should come before 'tick 3'");
    strstr(dump.text, "tick 2\n")[strlen("tick 2\n")] = '\0';
    verdict = verdict_against(&dump, dump.text);
    assert_int_equal(verdict.cause, CAUSE_UNREADABLE);
    assert_contains(verdict.message.message, "the dump is cut off");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_input_altered_early_midway_or_on_the_last_line_is_placed_on_its_tick),
        cmocka_unit_test(a_difference_that_lasts_one_tick_is_found_on_every_tick),
        cmocka_unit_test(an_edited_setting_is_named_with_the_first_thing_that_it_changes),
        cmocka_unit_test(
            a_desync_in_the_last_bit_of_a_prop_is_told_from_other_rules_and_another_ode),
        cmocka_unit_test(the_prop_that_differs_is_named_and_no_other),
        cmocka_unit_test(other_rules_or_another_ode_are_no_failure_while_every_tick_matches),
        cmocka_unit_test(a_changed_level_is_told_as_such_but_a_comment_in_it_is_no_change),
        cmocka_unit_test(a_finish_time_that_the_run_does_not_have_fails),
        cmocka_unit_test(a_recording_with_other_keys_than_todays_still_opens),
        cmocka_unit_test(current_tuning_replaces_recorded_values_but_not_kept_or_typed_ones),
        cmocka_unit_test(playing_a_then_b_then_a_and_restarting_a_midway_repeats_every_hash),
        cmocka_unit_test(the_rewind_check_notices_a_snapshot_that_does_not_tell_all),
        cmocka_unit_test(a_retune_of_another_releases_key_is_a_change_of_rules_and_no_fault),
        cmocka_unit_test(the_path_is_said_to_differ_only_when_it_does_and_by_the_true_distance),
        cmocka_unit_test(ode_is_not_blamed_for_a_difference_before_its_first_step),
        cmocka_unit_test(a_dump_reads_the_same_with_any_line_ending),
        cmocka_unit_test(a_dump_that_has_lost_a_part_is_not_taken_for_a_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
