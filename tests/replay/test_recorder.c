// What a recording holds, and what happens to it on a rewind, a change or a crash.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/array.h"
#include "core/random.h"
#include "core/text.h"
#include "replay/format/write.h"
#include "replay/runs.h"

void dDebug(int number, const char *format, ...); // what a failed assertion in ODE calls

typedef struct {
    test_run run;
    replay_recorder *recorder;
} taping;

static taping start_taping(const char *script, int ticks) {
    taping tape = {run_open(script), NULL};
    pogo_error error;
    tape.recorder = recorder_create(tape.run.sim, &error);
    require(tape.recorder, error.message);
    require(recorder_follow(tape.recorder, tape.run.replay, ticks, &error), error.message);
    return tape;
}

static void hold(const taping *tape, int ticks, pogo_input input) {
    for (int i = 0; i < ticks; i++) {
        assert_true(recorder_step(tape->recorder, input, NULL));
    }
}

// Returns the recording, which has been verified, for the caller to free.
static char *stop_taping(taping *tape) {
    size_t size = 0;
    char *text = recorder_text(tape->recorder, "/t.pogo", &size, NULL);
    require(text, "no text");
    assert_int_equal(final_hash(text), pogo_sim_hash(tape->run.sim));
    replay_verdict verdict = verdict_on(text, (verify_options){0});
    require(verdict.cause == CAUSE_NONE, verdict.message.message);
    recorder_free(tape->recorder);
    run_close(&tape->run);
    return text;
}

TEST(a_recording_holds_its_versions_its_level_and_every_tuning_value) {
    char *text = recording_of(ON_MAP("course") "set gravity 19.123456789012345\n360 move=0,1\n");
    test_run run = run_open(text);
    run_to(&run, 360);
    const replay_summary *summary = replay_summary_of(run.replay);
    assert_string_equal(summary->level_name, "course");
    assert_int_equal(summary->level_hash, run.level->hash);
    assert_int_equal(summary->edition, EDITION_LATEST);
    assert_int_equal(summary->finish_tick, pogo_sim_player(run.sim).finish_tick);
    assert_int_equal(replay_split(run.replay, 0), sim_state_of(run.sim)->race.splits[0]);
    assert_true(summary->finish_tick > 0 &&
                replay_tuning(run.replay)->gravity == 19.123456789012345);
    for (int i = 0; i < TUNING_COUNT; i++) {
        char line[128];
        text_format(line, sizeof line, "\nset %s ", tuning_table[i].key);
        assert_contains(text, line);
    }
    run_close(&run);
    free(text);
}

TEST(identical_inputs_are_one_line_even_around_an_expectation) {
    char *text = recording_of(ON_MAP("yard") "20\n# why\nexpect player.z > 0.1 # so\n40 yaw=0\n"
                                             "5 charge move=0,1 yaw=90\n5 move=0,1 charge\n");
    assert_contains(text, "\n60\n# why\nexpect player.z > 0.1 at 20 # so\n"
                          "10 charge move=0,1 yaw=90\n");
    free(text);
}

TEST(recording_a_recording_changes_no_byte) {
    char *first =
        recording_of(ON_MAP("vault") "# head\nset drag 4 keep\n# body\n" KEY_RUN
                                     "retune drag 5\nteleport 1,2,3\n9\nexpect key.z > 0 at 7\n");
    char *second = recording_of(first);
    assert_string_equal(first, second);
    assert_contains(first, "# head\nlevel ");
    assert_contains(first, "set drag 4 keep\n");
    free(first);
    free(second);
}

// Both angles change on every tick, which is more than a mouse at 60 frames a second does.
TEST(a_minute_of_mouse_play_is_under_400_kB) {
    taping tape = start_taping(ON_MAP("yard") "teleport 40,0,0\n1\n", 1);
    random_source random = {.seed = 3};
    double yaw = 0;
    for (int tick = 1; tick < 60 * POGO_TICKS_PER_SECOND; tick++) {
        yaw += random_between(&random, 0.2, 1.5);
        int buttons = tick % 170 > 70 ? POGO_CHARGE : 0;
        hold(&tape, 1, pogo_input_make(buttons, 0, 1, yaw, random_between(&random, -25, -5)));
    }
    char *text = stop_taping(&tape);
    print_message("%zu bytes\n", strlen(text));
    assert_between((double)strlen(text), 200000, 400000);
    free(text);
}

TEST(a_rewound_run_is_recorded_as_if_it_had_been_played_straight) {
    taping tape = start_taping(ON_MAP("vault") KEY_RUN, KEY_RUN_TICKS);
    test_run straight = run_open(ON_MAP("vault") KEY_RUN);
    run_to(&straight, 161);
    for (int tick = KEY_RUN_TICKS; tick >= 161; tick -= tick > 170 ? 7 : 1) {
        assert_true(recorder_rewind(tape.recorder, tick, NULL));
    }
    assert_int_equal(pogo_sim_hash(tape.run.sim), pogo_sim_hash(straight.sim));
    assert_false(recorder_rewind(tape.recorder, 162, NULL));
    hold(&tape, 100, pogo_input_make(0, 0, 1, 200, 0));
    assert_int_equal(recorder_replay(tape.recorder)->summary.marks, MARK_REWOUND);
    char *text = stop_taping(&tape);
    assert_contains(text, "\n59 plant\n100 move=0,1 yaw=200 pitch=0\n");
    assert_null(strstr(text, "trigger_off")); // the key was taken back only in the forgotten ticks
    run_close(&straight);
    free(text);
}

TEST(a_restart_leaves_no_trace) {
    taping tape = start_taping(ON_MAP("vault") KEY_RUN, KEY_RUN_TICKS);
    assert_true(recorder_rewind(tape.recorder, 50, NULL));
    assert_true(recorder_rewind(tape.recorder, 0, NULL));
    assert_true(recorder_follow(tape.recorder, tape.run.replay, KEY_RUN_TICKS, NULL));
    char *text = stop_taping(&tape);
    char *fresh = recording_of(ON_MAP("vault") KEY_RUN);
    assert_string_equal(text, fresh);
    free(text);
    free(fresh);
}

TEST(a_retune_and_a_rewire_in_mid_run_are_recorded_and_marked) {
    taping tape = start_taping(ON_MAP("vault") KEY_RUN "rewire pedestal gate at 120\n", 150);
    sim_tuning tuning = *sim_tuning_of(tape.run.sim);
    tuning.gravity = 7.5;
    sim_retune(tape.run.sim, &tuning);
    hold(&tape, 90, (pogo_input){0});
    assert_true(recorder_rewind(tape.recorder, 200, NULL));
    assert_int_equal(recorder_replay(tape.recorder)->summary.marks, MARK_TUNED | MARK_REWOUND);
    char *text = stop_taping(&tape);
    assert_contains(text, "\nrewire pedestal gate at 120\nretune gravity 7.5\n50 yaw=0 pitch=0\n");
    assert_contains(text, " marks=rewound,tuned\n");
    free(text);
}

TEST(a_summary_needs_only_the_head_of_the_file) {
    os_path folder = scratch_folder();
    char *text = recording_of(ON_MAP("course") "mode solver\n400 move=0,1\n");
    test_run run = run_open(text);
    char *events = strstr(text, "\nevent ");
    require(events, "no event");
    events[1] = '\0';
    os_path path = scratch_file(&folder, "run.pogo", text);
    replay_summary summary;
    assert_true(replay_read_summary(path.text, &summary, NULL));
    assert_string_equal(summary.level_name, "course");
    assert_int_equal(summary.mode, MODE_SOLVER);
    assert_int_equal(summary.ticks, 400);
    assert_int_equal(summary.finish_tick, replay_summary_of(run.replay)->finish_tick);
    path = scratch_file(&folder, "typed.pogo", "pogo-replay 1\nlevel maps/flat.map\n5\n6 charge\n");
    assert_true(replay_read_summary(path.text, &summary, NULL));
    assert_string_equal(summary.level_name, "flat");
    assert_int_equal(summary.ticks, 11);
    run_close(&run);
    free(text);
}

static void die(void *signal_number, const entity_event *event) {
    (void)event;
    if (*(int *)signal_number == SIGABRT) {
        dDebug(0, "a made-up\nassertion");
    }
    raise(*(int *)signal_number);
}

// The process dies in the middle of tick 102, when the key is let go.
static void assert_death_leaves_inputs(int signal_number, const char *cause) {
    os_path folder = scratch_folder();
    os_path path = os_path_join(folder.text, "crash.pogo");
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        close(STDERR_FILENO);
        signal(SIGSEGV, SIG_DFL); // in place of cmocka's
        signal(SIGTERM, SIG_DFL);
        taping tape = start_taping(ON_MAP("vault") "set gravity 18\n" KEY_RUN, 0);
        recorder_guard(tape.recorder, path.text);
        puzzle_on_release(sim_bus(tape.run.sim), die, &signal_number);
        recorder_follow(tape.recorder, tape.run.replay, KEY_RUN_TICKS, NULL);
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == signal_number);
    char *text = text_of_file(path.text);
    assert_contains(text, "\nset gravity 18\n");
    assert_contains(text, "\n60 plant yaw=90\n1 grab plant\n# The program stopped here: ");
    assert_contains(text, cause);
    pogo_replay *left = pogo_replay_load(path.text, NULL);
    require(left, text);
    pogo_level *level = pogo_replay_load_level(left, NULL);
    assert_true(level && pogo_replay_ticks(left) == 102 && pogo_replay_verify(left, level, NULL));
    pogo_level_free(level);
    pogo_replay_free(left);
    free(text);
}

TEST(a_crash_an_abort_or_a_kill_leaves_the_inputs_that_led_to_it) {
    assert_death_leaves_inputs(SIGSEGV, "SIGSEGV");
    assert_death_leaves_inputs(SIGTERM, "SIGTERM");
    assert_death_leaves_inputs(SIGABRT, "a made-up assertion");
}

// Each is as long as a typed line may be, and falls inside a run of identical inputs.
TEST(a_recording_holds_no_line_too_long_to_read_back) {
    const char *const forms[][2] = {{"expect player.z > -1.", ""},
                                    {"expect player.z > -1#", ""},
                                    {"teleport 0,0,1.", "#"},
                                    {"expect player.z > -1.", " at 7"}};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        text_builder script = {0};
        int zeros = REPLAY_MAX_LINE - (int)(strlen(forms[i][0]) + strlen(forms[i][1]));
        text_add(&script, "%s5\n%s%0*d%s\n5\n", ON_MAP("yard"), forms[i][0], zeros, 0, forms[i][1]);
        char *recording = recording_of(script.text);
        replay_verdict verdict = verdict_on(recording, (verify_options){0});
        assert_int_equal(verdict.cause, CAUSE_NONE);
        assert_int_equal(verdict.expectations.checked, forms[i][0][0] == 'e');
        assert_string_equal(verdict.message.message, "");
        free(recording);
        free(script.text);
    }
}

TEST(a_level_whose_path_cannot_fit_a_line_is_named_by_its_file) {
    os_path path = {""};
    memset(path.text, '\t', 3000);
    text_format(path.text + 3000, 100, "/odd.map");
    pogo_level level = {.path = path.text};
    assert_string_equal(level_reference(&level, "run.pogo").text, "odd.map");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_holds_its_versions_its_level_and_every_tuning_value),
        cmocka_unit_test(identical_inputs_are_one_line_even_around_an_expectation),
        cmocka_unit_test(recording_a_recording_changes_no_byte),
        cmocka_unit_test(a_minute_of_mouse_play_is_under_400_kB),
        cmocka_unit_test(a_rewound_run_is_recorded_as_if_it_had_been_played_straight),
        cmocka_unit_test(a_restart_leaves_no_trace),
        cmocka_unit_test(a_retune_and_a_rewire_in_mid_run_are_recorded_and_marked),
        cmocka_unit_test(a_summary_needs_only_the_head_of_the_file),
        cmocka_unit_test(a_crash_an_abort_or_a_kill_leaves_the_inputs_that_led_to_it),
        cmocka_unit_test(a_recording_holds_no_line_too_long_to_read_back),
        cmocka_unit_test(a_level_whose_path_cannot_fit_a_line_is_named_by_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
