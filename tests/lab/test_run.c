// `pogolab run`, and what all commands share.
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/array.h"
#include "core/text.h"
#include "lab/cli.h"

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
    POGOLAB(&desk, 2, "run", "a.pogo", "--trace", "./a.pogo");
    POGOLAB(&desk, 2, "run", "a.pogo", "--record", "yard.map");
    POGOLAB(&desk, 2, "soak", "yard.map", "--record", "yard.map");
    POGOLAB(&desk, 2, "verify", "--junit", "a.pogo", "a.pogo");
    POGOLAB(&desk, 0, "run", "a.pogo");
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
    cli_close(&desk);
}

TEST(every_command_has_help_with_examples) {
    static const char *const commands[] = {"run", "verify", "diff", "soak", "tuning"};
    cli_desk desk = cli_open();
    for (int i = 0; i < COUNT_OF(commands); i++) {
        char example[64];
        text_format(example, sizeof example, "\n  pogolab %s ", commands[i]);
        POGOLAB(&desk, 0, commands[i], "--help");
        assert_contains(desk.out, example);
        POGOLAB(&desk, 0, "--help");
        assert_contains(desk.out, example);
    }
    POGOLAB(&desk, 0, "--version");
    assert_contains(desk.out, "replay format 1");
    POGOLAB(&desk, 0, "tuning", "--json");
    assert_int_equal(cJSON_GetArraySize(cli_item(&desk, "tuning")), TUNING_COUNT);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
