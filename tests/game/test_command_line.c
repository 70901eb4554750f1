// What the program says before it needs a window.
#include <unistd.h>

#include "core/array.h"
#include "core/text.h"
#include "game/window_driver.h"

static int pogocrypt(const char *arguments, char *output, size_t size) {
    char command[1024];
    text_format(command, sizeof command,
                "env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR "
                "XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD " POGOCRYPT " %s",
                arguments);
    return run_command(command, output, size);
}

static void enter_scratch_folder(void) {
    os_path home = scratch_folder();
    require(chdir(home.text) == 0, "no scratch folder");
    scratch_file(&home, "dash.map", DASH);
    scratch_file(&home, "broken.map", "{\n\"classname\" \"worldspawn\"\n{\n( 0 0 oops");
    scratch_file(&home, "run.pogo", "pogo-replay 1\nlevel dash.map\n60\n");
    scratch_file(&home, "slow.pogo", "pogo-replay 2\nlevel dash.map\nset tick_rate 60\n60\n");
    scratch_file(&home, "typo.pogo", "pogo-replay 1\nlevel dash.map\n60 chrage\n");
}

TEST(help_has_examples_and_version_names_the_program) {
    char output[4096];
    assert_int_equal(pogocrypt("--help", output, sizeof output), 0);
    assert_contains(output, "Examples:\n  pogocrypt");
    assert_int_equal(pogocrypt("--version", output, sizeof output), 0);
    assert_contains(output, "pogocrypt " POGO_VERSION);
}

TEST(bad_usage_and_bad_files_exit_with_2_and_their_own_reason_even_with_no_display) {
    static const char *const cases[][2] = {
        {"--screnshot a.png", "did you mean '--screenshot'"},
        {"-x", "unknown option '-x'"},
        {"--log -xy", "unknown option '-x'"},
        {"--moed=solver", "unknown option '--moed'; did you mean '--mode'"},
        {"--s 1", "'--s' could be --set or --size or --screenshot"},
        {"--log=yes", "--log takes no value"},
        {"--size", "--size needs a value"},
        {"--record --log", "--record needs a value"},
        {"--windowed", "unknown option '--windowed'; see 'pogocrypt --help'"},
        {"--record dash.map", "would replace a .map file"},
        {"--screenshot run.pogo", "would replace a .pogo file"},
        {"--size 100", "--size takes WxH"},
        {"--size 99999x5", "--size takes WxH"},
        {"--quality ultra", "low, medium or high"},
        {"--mode slover", "solver"},
        {"--set gravty=3", "did you mean 'gravity'"},
        {"--set gravity=nan", "finite number"},
        {"slow.pogo", "has 60 ticks a second, and the game shows only 120"},
        {"dash.map --ghost slow.pogo", "has 60 ticks a second"},
        {"run.pogo --video a.mp4", "'--video - | ffmpeg -i -"},
        {"run.pogo --video - --log", "cannot be used with --log"},
        {"run.pogo --video a.mkv --to-tick 61", "the last is 60"},
        {"run.pogo --video a.mkv --at-tick 9 --to-tick 9", "must come after"},
        {"run.pogo --fps 30", "--video, which is missing"},
        {"dash.map --video a.mkv", "--video needs a replay"},
        {"--at-tick 5", "--screenshot, which is missing"},
        {"dash.map --screenshot a.png --at-tick -1", "whole number"},
        {"run.pogo --screenshot a.png --at-tick 61", "the last is 60"},
        {"dash.map --screenshot nowhere/a.png", "nowhere/a.png: there is no such folder"},
        {"dash.map --record .", "a file's name is needed"},
        {"dash.map --record dash.map", "would replace"},
        {"dash.map run.pogo", "one too many"},
        {"first_hops --screenshot a.png --shot 1,2", "TICK,X,Y,Z,X,Y,Z"},
        {"first_hops --screenshot a.png --shot 9 --shot 8", "in the order of its tick"},
        {"first_hops --shot 9", "goes with --screenshot"},
        {"frist_hops", "did you mean 'first_hops'"},
        {"broken.map", "broken.map:4: "},
        {"typo.pogo", "typo.pogo:3: "},
        {"missing.pogo", "missing.pogo: "},
        {"run.pogo --mode solver", "its own mode"},
        {"dash.map --timedemo", "needs a replay"},
        {"first_hops --ghost run.pogo", "cannot be a ghost in 'first_hops'"},
        {"dash.map --ghost typo.pogo", "typo.pogo:3: "},
    };
    enter_scratch_folder();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char output[1024];
        int status = pogocrypt(cases[i][0], output, sizeof output);
        assert_contains(output, cases[i][1]);
        assert_int_equal(status, 2);
    }
}

TEST(no_display_gets_a_sentence_that_says_so_and_loses_no_recording) {
    char output[1024];
    enter_scratch_folder();
    int64_t size = os_inspect("run.pogo").size;
    assert_int_equal(pogocrypt("dash.map --record run.pogo", output, sizeof output), 2);
    assert_contains(output, "Pogo Crypt needs a display");
    assert_int_equal(os_inspect("run.pogo").size, size);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(help_has_examples_and_version_names_the_program, stop_everything),
        cmocka_unit_test_teardown(
            bad_usage_and_bad_files_exit_with_2_and_their_own_reason_even_with_no_display,
            stop_everything),
        cmocka_unit_test_teardown(no_display_gets_a_sentence_that_says_so_and_loses_no_recording,
                                  stop_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
