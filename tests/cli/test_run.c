// `pogolab run`, and what all commands share.
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cli.h"
#include "core/array.h"
#include "core/text.h"

TEST(json_gives_the_rider_the_entities_and_the_events) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", "pogo-replay 1\nlevel vault.map\n30\n");
    POGOLAB(&desk, 0, "run", "a.pogo", "--json", "--set", "gravity=10", "--set", "bounce_height=5");
    double flight = 29.0 / POGO_TICKS_PER_SECOND; // from the launch at tick 1, at 10 m/s
    assert_near(cli_number(&desk, "ticks"), 30, 0);
    assert_int_equal(strlen(cli_text(&desk, "hash")), 16);
    assert_true(cJSON_IsFalse(cli_item(&desk, "finished")));
    assert_near(cli_number(&desk, "player/position/2"), 10 * flight - 5 * flight * flight, 0.005);
    assert_near(cli_number(&desk, "player/velocity/2"), 10 - 10 * flight, 1e-9);
    assert_near(cli_number(&desk, "entities/key/position/0"), 2, 0.01);
    assert_true(cJSON_IsFalse(cli_item(&desk, "entities/key/grabbed")));
    assert_true(cJSON_IsFalse(cli_item(&desk, "entities/key/pinned")));
    assert_near(cli_number(&desk, "entities/door/offset/2"), 0, 0);
    assert_near(cli_number(&desk, "events/0/tick"), 1, 0);
    assert_string_equal(cli_text(&desk, "events/0/type"), "bounce");
    assert_string_equal(cli_text(&desk, "events/0/outcome"), "default");
    assert_near(cli_number(&desk, "events/0/charge"), 0, 0);
    assert_near(cli_number(&desk, "events/0/normal/2"), 1, 0);
    assert_near(cli_number(&desk, "events/0/velocity/2"), 10, 1e-9);
    cli_close(&desk);
}

TEST(the_trace_has_a_row_for_every_tick_from_0_and_ends_as_the_json_does) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", "pogo-replay 1\nset charge_time 0.5\n30 charge move=0,1\n");
    POGOLAB(&desk, 0, "run", "a.pogo", "--level", "yard.map", "--trace", "t.csv", "--json");
    char *trace = cli_read(&desk, "t.csv");
    assert_contains(trace, "tick,x,y,z,vx,vy,vz,charge,hash,");
    int lines = 0;
    for (const char *c = trace; *c; c++) {
        lines += *c == '\n';
    }
    assert_int_equal(lines, 32);
    char part[128];
    text_format(part, sizeof part, "\n30,%s,0,",
                text_from_number(cli_number(&desk, "player/position/0")).text);
    assert_contains(trace, part);
    text_format(part, sizeof part, ",0.5,%s,", cli_text(&desk, "hash"));
    assert_contains(trace, part);
    free(trace);
    cli_close(&desk);
}

TEST(a_failed_expectation_exits_1_and_bad_input_exits_2) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", "pogo-replay 1\nlevel yard.map\n30\nexpect player.z > 50\n");
    POGOLAB(&desk, 1, "run", "a.pogo", "--json");
    assert_contains(desk.err, "a.pogo:4: expected player.z > 50 at tick 30, but it is 0.");
    assert_near(cli_number(&desk, "failures/0/line"), 4, 0);

    cli_write(&desk, "b.pogo", "pogo-replay 1\nlevel gone.map\n30\n");
    POGOLAB(&desk, 2, "run", "b.pogo", "--json");
    assert_contains(desk.err, "b.pogo:2: cannot load the level: ");
    assert_contains(cli_text(&desk, "error"), "gone.map");
    POGOLAB(&desk, 2, "run", "a.pogo", "--set", "gravty=3");
    assert_contains(desk.err, "did you mean 'gravity'?");
    POGOLAB(&desk, 2, "run", "a.pogo", "--recrod", "x");
    assert_contains(desk.err, "did you mean '--record'?");
    POGOLAB(&desk, 2, "run", "a.pogo", "--mode");
    assert_contains(desk.err, "--mode needs a value");
    POGOLAB(&desk, 2, "run", "a.pogo", "--record", "no/such/folder.pogo");
    POGOLAB(&desk, 2, "run", "a.pogo", "a.pogo");
    POGOLAB(&desk, 2, "run");
    POGOLAB(&desk, 2, "verfy");
    assert_contains(desk.err, "did you mean 'verify'?");
    cli_close(&desk);
}

TEST(an_output_never_destroys_an_input) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", "pogo-replay 1\nlevel yard.map\n30\n");
    cli_write(&desk, "b.txt", "pogo-replay 1\nlevel yard.map\n30\n");
    cli_edit(&desk, "course.map", "course.txt", "//", "//");
    static const char *const slips[][4] = {
        {"run", "a.pogo", "--trace", "./a.pogo"},
        {"run", "b.txt", "--trace", "b.txt"},
        {"run", "b.txt", "--trace", "a.pogo"},
        {"run", "a.pogo", "--record", "yard.map"},
        {"run", "a.pogo", "--record", "vault.map"},
        {"soak", "yard.map", "--record", "yard.map"},
        {"solve", "course.map", "--record", "course.map"},
        {"solve", "course.txt", "--record", "./course.txt"},
        {"verify", "a.pogo", "--junit", "a.pogo"},
        {"verify", "b.txt", "--junit", "b.txt"},
        {"verify", "a.pogo", "--junit", "yard.map"},
        {"compare", "b.txt", "--html", "a.pogo"},
    };
    for (int i = 0; i < COUNT_OF(slips); i++) {
        char *before = cli_read(&desk, slips[i][3]);
        POGOLAB(&desk, 2, slips[i][0], slips[i][1], slips[i][2], slips[i][3]);
        assert_contains(desk.err, "would overwrite");
        char *after = cli_read(&desk, slips[i][3]);
        assert_string_equal(before, after);
        free(before);
        free(after);
    }
    POGOLAB(&desk, 2, "run", "a.pogo", "--record", "out", "--trace", "./out");
    assert_contains(desk.err, "--record and --trace both name this file");
    cli_close(&desk);
}

TEST(a_recording_finds_its_level_from_any_folder_and_under_any_name) {
    cli_desk desk = cli_open();
    cli_edit(&desk, "vault.map", "my maps/#1 \"vault\".map", "//", "//");
    cli_edit(&desk, "vault.map", "my maps/old#2 b.map", "//", "//");
    cli_write(&desk, "scripts/a.pogo",
              "pogo-replay 1\nlevel ../my maps/old#2 b.map # mine\n" KEY_RUN);
    cli_write(&desk, "out/deep/.keep", "");
    POGOLAB(&desk, 0, "run", "scripts/a.pogo", "--record", "out/deep/a.pogo");
    POGOLAB(&desk, 0, "run", "scripts/a.pogo", "--level", "my maps/#1 \"vault\".map", "--record",
            "out/b.pogo");
    char *text = cli_read(&desk, "out/deep/a.pogo");
    assert_contains(text, "\nlevel \"../../my maps/old#2 b.map\"\n");
    POGOLAB(&desk, 0, "verify", "out", "--rewind");

    cli_write(&desk, "sent/a.pogo", text); // sent to someone, with the map beside it
    cli_edit(&desk, "vault.map", "sent/old#2 b.map", "//", "//");
    POGOLAB(&desk, 0, "verify", "sent");
    free(text);
    cli_close(&desk);
}

TEST(a_file_past_the_size_limit_is_refused_unread) {
    cli_desk desk = cli_open();
    os_path path = scratch_file(&desk.folder, "huge.pogo", "pogo-replay 1\n");
    assert_int_equal(truncate(path.text, REPLAY_MAX_BYTES + 1L), 0);
    POGOLAB(&desk, 2, "run", "huge.pogo");
    assert_contains(desk.err, "huge.pogo: the file is larger than the limit");
    assert_true(os_remove(path.text, NULL));
    cli_close(&desk);
}

TEST(a_replay_cannot_keep_its_reader_waiting_on_a_pipe) {
    cli_desk desk = cli_open();
    os_path path = os_path_join(desk.folder.text, "pipe.map");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    cli_write(&desk, "a.pogo", "pogo-replay 1\nlevel pipe.map\n30\n");
    POGOLAB(&desk, 2, "run", "a.pogo");
    assert_contains(desk.err, "a.pogo:2: the level ./pipe.map is empty, or is not a file");
    path = os_path_join(desk.folder.text, "pipe.pogo");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    POGOLAB(&desk, 2, "verify", ".");
    assert_contains(desk.err, "./pipe.pogo: this is empty, or is not a file");
    cli_close(&desk);
}

TEST(every_command_has_help_with_examples) {
    static const char *const commands[] = {"run",   "verify",  "diff",  "soak",    "check",
                                           "solve", "compare", "bench", "classes", "tuning"};
    cli_desk desk = cli_open();
    for (int i = 0; i < COUNT_OF(commands); i++) {
        char example[64];
        text_format(example, sizeof example, "\n  pogolab %s", commands[i]);
        POGOLAB(&desk, 0, commands[i], "--help");
        assert_contains(desk.out, example);
        POGOLAB(&desk, 0, "--help");
        assert_contains(desk.out, example);
    }
    POGOLAB(&desk, 0, "--version");
    assert_contains(desk.out, "replay format 2");
    POGOLAB(&desk, 0, "tuning", "--json");
    assert_int_equal(cJSON_GetArraySize(cli_item(&desk, "tuning")), TUNING_COUNT);
    cli_close(&desk);
}

TEST(a_slip_on_the_command_line_is_named_and_writes_nothing) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", "pogo-replay 1\nlevel yard.map\n30\n");
    POGOLAB(&desk, 2, "run", "a.pogo", "--record", "--json");
    assert_string_equal(cli_text(&desk, "error"), "--record needs a value");
    assert_false(os_inspect(os_path_join(desk.folder.text, "--json").text).exists);
    POGOLAB(&desk, 2, "run", "a.pogo", "--record", "");
    assert_contains(desk.err, "--record needs a value");
    POGOLAB(&desk, 2, "run", "a.pogo", "--record", ".");
    assert_contains(desk.err, "this is a folder");
    POGOLAB(&desk, 2, "verify", "a.pogo", "--junit", "reports/a.xml");
    assert_contains(desk.err, "there is no folder 'reports'");
    assert_string_equal(desk.out, ""); // it did not verify first
    POGOLAB(&desk, 2, "run", "a.pogo", "-json");
    assert_contains(desk.err, "unknown option '-j'; see 'pogolab run --help'");
    POGOLAB(&desk, 2, "verify", "a.pogo", "--j");
    assert_contains(desk.err, "could be --jobs or --junit or --json");
    POGOLAB(&desk, 2, "a.pogo");
    assert_contains(desk.err, "unknown command 'a.pogo'; it can be run, verify, ");
    POGOLAB(&desk, 0, "help", "diff");
    assert_contains(desk.out, "Usage: pogolab diff A B");
    cli_close(&desk);
}

TEST(ok_in_a_json_answer_says_whether_the_status_is_0) {
    static const struct {
        int status;
        const char *words[3];
    } cases[] = {
        {0, {"run", "a.pogo", "--json"}},       {1, {"run", "b.pogo", "--json"}},
        {2, {"run", "c.pogo", "--json"}},       {0, {"verify", "a.pogo", "--json"}},
        {0, {"diff", "a.pogo", "a.pogo"}},      {1, {"diff", "a.pogo", "b.pogo"}},
        {0, {"check", "course.map", "--json"}}, {0, {"solve", "course.map", "--json"}},
        {0, {"soak", "yard.map", "--ticks=9"}}, {0, {"compare", "a.pogo", "--json"}},
        {0, {"tuning", "--json", "--json"}},
    };
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", "pogo-replay 1\nlevel yard.map\n30\n");
    cli_write(&desk, "b.pogo", "pogo-replay 1\nlevel yard.map\n31\nexpect finished\n");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *const *words = cases[i].words;
        POGOLAB(&desk, cases[i].status, words[0], words[1], words[2], "--json");
        assert_int_equal(cJSON_IsTrue(cli_item(&desk, "ok")), cases[i].status == 0);
    }
    cli_close(&desk);
}

TEST(a_level_is_looked_for_from_the_replays_folder_and_never_from_the_current_one) {
    cli_desk desk = cli_open();
    cli_edit(&desk, "yard.map", "mine", "//", "//");
    cli_write(&desk, "a.pogo", "pogo-replay 1\nlevel mine\n30\n");
    cli_write(&desk, "elsewhere/a.pogo", "pogo-replay 1\nlevel mine\n30\n");
    POGOLAB(&desk, 0, "run", "a.pogo");
    POGOLAB(&desk, 2, "run", "elsewhere/a.pogo");
    assert_contains(desk.err, "elsewhere/mine: cannot open");
    cli_close(&desk);
}

TEST(an_event_has_its_fields_even_when_they_are_zero) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", "pogo-replay 1\nlevel yard.map\n1 respawn\n"); // to the origin
    POGOLAB(&desk, 0, "run", "a.pogo", "--json");
    assert_string_equal(cli_text(&desk, "events/0/type"), "respawn");
    assert_near(cli_number(&desk, "events/0/position/0"), 0, 0);
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_gives_the_rider_the_entities_and_the_events),
        cmocka_unit_test(the_trace_has_a_row_for_every_tick_from_0_and_ends_as_the_json_does),
        cmocka_unit_test(a_failed_expectation_exits_1_and_bad_input_exits_2),
        cmocka_unit_test(an_output_never_destroys_an_input),
        cmocka_unit_test(a_recording_finds_its_level_from_any_folder_and_under_any_name),
        cmocka_unit_test(a_file_past_the_size_limit_is_refused_unread),
        cmocka_unit_test(a_replay_cannot_keep_its_reader_waiting_on_a_pipe),
        cmocka_unit_test(every_command_has_help_with_examples),
        cmocka_unit_test(a_slip_on_the_command_line_is_named_and_writes_nothing),
        cmocka_unit_test(ok_in_a_json_answer_says_whether_the_status_is_0),
        cmocka_unit_test(
            a_level_is_looked_for_from_the_replays_folder_and_never_from_the_current_one),
        cmocka_unit_test(an_event_has_its_fields_even_when_they_are_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
