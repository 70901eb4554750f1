// Every way of doctoring a recording, each of which leaves its inputs and their run alone.
#include <stdlib.h>

#include "core/array.h"
#include "core/text.h"
#include "replay/format/marks.h"
#include "replay/runs.h"

#define RACE ON_MAP("course") "360 move=0,1\n"

typedef struct {
    const char *old, *edited, *message;
} doctoring;

// A word that ends in "was=" turns the true value into a key that nobody knows, and a '#' hides the
// rest of a line.
static void assert_all_caught(const char *recording, const doctoring *edits, int count) {
    assert_int_equal(verdict_on(recording, (verify_options){0}).cause, CAUSE_NONE);
    for (int i = 0; i < count; i++) {
        char *text = with_replaced(recording, edits[i].old, edits[i].edited);
        replay_verdict verdict = verdict_on(text, (verify_options){0});
        assert_contains(verdict.message.message, edits[i].message);
        assert_int_equal(verdict.cause, CAUSE_SUMMARY);
        free(text);
    }
}

TEST(a_false_time_carrot_or_facing_in_the_head_fails) {
    static const doctoring edits[] = {
        {" finish=", " finish=100 was=", "it claims finish=100 carrots=1, but"},
        {" finish=", " finish=0 was=", "it claims finish=0"},
        {" carrots=1", " carrots=2", "carrots=2, but the run has"},
    };
    char *recording = recording_of(RACE);
    assert_all_caught(recording, edits, COUNT_OF(edits));
    char *turned = recording_of(ON_MAP("course") "10 yaw=5\n");
    assert_all_caught(turned, &(doctoring){" facing=0", " facing=90", "facing=90, but"}, 1);
    free(recording);
    free(turned);
}

TEST(a_shipped_levels_run_cannot_pass_for_anothers) {
    char *recording = recording_of("pogo-replay 2\nlevel first_hops\n10\n");
    assert_all_caught(recording, &(doctoring){"name=first_hops", "name=the_spire", "'the_spire'"},
                      1);
    free(recording);
}

TEST(an_event_that_is_changed_added_or_removed_fails) {
    static const doctoring edits[] = {
        {" checkpoint 0", " checkpoint 1", " checkpoint 1' where the run has"},
        {" checkpoint 0", " sneeze", "where the run has 'event"},
        {" carrot 0", " carrot 1", " carrot 1' where"},
        {" bounce default", " bounce power", " bounce power' where"},
        {" bounce default", " bounce default combo=3", "combo=3' where"},
        {" bounce default", " bounce default meter=1", "meter=1' where"},
        {" bounce default", " bounce default released=-2", "released=-2' where"},
        {"\npose ", "\nevent 360 carrot 1\npose ",
         "'event 360 carrot 1' where the run has no more"},
    };
    char *recording = recording_of(RACE);
    assert_all_caught(recording, edits, COUNT_OF(edits));
    free(recording);
}

TEST(a_split_one_tick_out_fails) {
    char *recording = recording_of(RACE);
    int split = verdict_on(recording, (verify_options){0}).outcome.splits[0];
    char lines[2][40];
    for (int i = 0; i < 2; i++) {
        text_format(lines[i], sizeof lines[i], "event %d checkpoint 0", split + i);
    }
    assert_all_caught(recording, &(doctoring){lines[0], lines[1], lines[1]}, 1);
    free(recording);
}

TEST(a_pose_or_a_name_that_is_changed_added_or_removed_fails) {
    static const doctoring edits[] = {
        {"rider position 0:0,0,0", "rider position 0:0,0,0.03", "'position' for rider at tick 0"},
        {"\npose rider meter", "\n#", "false 'meter' for rider"},
        {"\npose prop:0 held", "\n#", "false 'held' for prop 'key' at tick 11"},
        {"\npose mover:0 offset", "\n#", "false 'offset' for mover"},
        {"\ncheck all 0 ", "\npose rider stomping 0:1\ncheck all 0 ", "false 'stomping'"},
        {"\ncheck all 0 ", "\npose rider spent 0:0 200:0 201:1 202:0\ncheck all 0 ", "at tick 201"},
        {"\ncheck all 0 ", "\npose prop:99 held 0:1\ncheck all 0 ", "pose of prop 99"},
        {"\ncheck all 0 ", "\npose rider spent 0:0 400:0 401:1\ncheck all 0 ",
         "no part of the run"},
        {"entity prop:0 key", "entity prop:0 crown", "prop 'crown' where the level has prop 'key'"},
        {"entity prop:0 key", "entity prop:0 key\nentity prop:99 ghost", "which the level lacks"},
        {"\ncheck race 0 ", "\n#", "'check' lines for race"},
        {"\nend ", "\ncheck prop:1 399 AB\nend ", "'check' lines for prop 'decoy'"},
    };
    char *recording = recording_of(ON_MAP("vault") KEY_RUN);
    assert_all_caught(recording, edits, COUNT_OF(edits));
    free(recording);
}

TEST(another_mode_length_or_ending_fails) {
    char *recording = recording_of(RACE);
    char *mode = with_replaced(recording, "mode custom", "mode solver");
    assert_int_equal(verdict_on(mode, (verify_options){0}).cause, CAUSE_TUNING);
    char *ending = with_replaced(recording, "\nend ", "\nend 0123456789abcdef\n#");
    assert_int_equal(verdict_on(ending, (verify_options){0}).cause, CAUSE_DESYNC);
    char *length = with_replaced(recording, "ticks=360", "ticks=300");
    assert_contains(refusal_of(length).message, "of 300 ticks but has checks for 360");
    char *rules = with_replaced(recording, " finish=", " rules=99 finish=100 was=");
    assert_int_equal(verdict_on(rules, (verify_options){0}).cause, CAUSE_RULES);
    free(recording);
    free(mode);
    free(ending);
    free(length);
    free(rules);
}

TEST(a_change_in_mid_run_fails_without_the_tuned_mark) {
    static const char *const scripts[] = {
        ON_MAP("vault") "5\nretune gravity 9\n5\n",
        ON_MAP("vault") "teleport 0,0,2\n5\n",
        ON_MAP("vault") "5\nrewire pedestal gate\n5\n",
    };
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        char *recording = recording_of(scripts[i]);
        assert_all_caught(recording, &(doctoring){" marks=tuned", "", "is not marked 'tuned'"}, 1);
        free(recording);
    }
}

TEST(a_setting_off_its_default_is_a_mark_and_never_a_failure) {
    char *recording = recording_of(ON_MAP("yard") "set power_speed 60\n10\n");
    char *unmarked = with_replaced(recording, " marks=tuned", "");
    replay_verdict verdict = verdict_on(unmarked, (verify_options){0});
    assert_int_equal(verdict.cause, CAUSE_NONE);
    assert_int_equal(verdict.marks, MARK_TUNED);
    assert_true(verdict.tuned[tuning_find("power_speed", NULL)]);
    char *plain = recording_of(ON_MAP("yard") "10\n");
    assert_int_equal(verdict_on(plain, (verify_options){0}).marks, 0);
    free(recording);
    free(unmarked);
    free(plain);
}

// The rider turns after each rewind, so that the poses around it are as far out as they get.
static char *rewound_recording(int marks) {
    test_run run = run_open(ON_MAP("yard") "1\n");
    replay_recorder *recorder = recorder_create(run.sim, NULL);
    recorder_mark(recorder, marks);
    for (int step = 1; step <= 900; step++) {
        int turn = step / 23;
        assert_true(recorder_step(recorder, pogo_input_make(0, 0, 1, turn * 70, 0), NULL));
        assert_true(step % 23 ||
                    recorder_rewind(recorder, pogo_sim_tick(run.sim) - turn % 11, NULL));
    }
    size_t size = 0;
    char *text = recorder_text(recorder, "/t.pogo", &size, NULL);
    recorder_free(recorder);
    run_close(&run);
    return text;
}

TEST(a_rewound_run_verifies_but_not_with_a_mark_taken_off) {
    static const doctoring edits[] = {
        {"marks=assisted,", "marks=", "its marks are not"},
        {",rewound", "", "its marks are not"},
        {",tuned", "", "its marks are not"},
        {",autopilot", "", "its marks are not"},
    };
    char *recording = rewound_recording(MARK_ASSISTED | MARK_TUNED | MARK_AUTOPILOT);
    assert_all_caught(recording, edits, COUNT_OF(edits));
    free(recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_false_time_carrot_or_facing_in_the_head_fails),
        cmocka_unit_test(a_shipped_levels_run_cannot_pass_for_anothers),
        cmocka_unit_test(an_event_that_is_changed_added_or_removed_fails),
        cmocka_unit_test(a_split_one_tick_out_fails),
        cmocka_unit_test(a_pose_or_a_name_that_is_changed_added_or_removed_fails),
        cmocka_unit_test(another_mode_length_or_ending_fails),
        cmocka_unit_test(a_change_in_mid_run_fails_without_the_tuned_mark),
        cmocka_unit_test(a_setting_off_its_default_is_a_mark_and_never_a_failure),
        cmocka_unit_test(a_rewound_run_verifies_but_not_with_a_mark_taken_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
