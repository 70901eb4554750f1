// --video, as ffmpeg reads it.
#include <stdlib.h>

#include "game/window_driver.h"

#define VIDEO POGOCRYPT " run.pogo --size 64x48 --quality low --fps 20 --no-hud --video "

static const char *output_of(const char *command) {
    static char output[4096];
    require(run_command(command, output, sizeof output) == 0, output);
    return output;
}

static void enter_desktop(const char *script) {
    os_path home = open_desktop("");
    scratch_file(&home, "dash.map", DASH);
    scratch_file(&home, "run.pogo", script);
}

// A second of riding and a second's lingering.
TEST(a_video_has_every_frame_and_sample_and_is_the_same_through_a_slow_pipe) {
    enter_desktop("pogo-replay 2\nlevel dash.map\n1s move=0,1\n");
    output_of(VIDEO "a.mkv && " VIDEO "- | (head -c 99999; sleep 1; cat) | cmp - a.mkv");
    assert_contains(output_of("ffmpeg -v error -i a.mkv -f rawvideo - | wc -c"),
                    "368640"); // 40 x 64 x 48 x 3
    assert_contains(output_of("ffmpeg -v error -i a.mkv -ac 1 -f u8 - | wc -c"), "88200");
}

TEST(a_frame_is_the_picture_of_its_tick) {
    enter_desktop("pogo-replay 2\nlevel dash.map\n1s move=0,1\n");
    output_of(VIDEO "a.mkv --at-tick 30 --to-tick 66");
    output_of(POGOCRYPT
              " run.pogo --size 64x48 --quality low --no-hud --screenshot a.png --at-tick 60");
    output_of("ffmpeg -v error -i a.png -f rawvideo -pix_fmt rgb24 a.rgb && "
              "ffmpeg -v error -i a.mkv -f rawvideo - | tail -c 9216 | cmp - a.rgb");
}

static float *sound_of(const char *script, size_t *size) {
    scratch_file(&(os_path){"."}, "run.pogo", script);
    output_of(VIDEO "- --to-tick 120 | ffmpeg -v error -y -i - -ac 1 -f f32le a.raw");
    return (float *)os_read_file("a.raw", 1 << 20, size, NULL);
}

// The two runs share their music, so they sound alike until one of them hops, in tick 60.
TEST(a_sound_begins_with_the_frame_that_shows_its_cause) {
    enter_desktop("");
    size_t size = 0;
    float *still = sound_of("pogo-replay 2\nlevel dash.map\n120 plant\n", &size);
    float *hop = sound_of("pogo-replay 2\nlevel dash.map\n59 plant\n61\n", &size);
    require(still && hop, "no sound");
    size_t first = 0;
    while (first < size / sizeof *hop && fabsf(still[first] - hop[first]) < 1e-3F) {
        first++;
    }
    assert_between((double)first / 44100, 0.5, 0.52);
    free(still);
    free(hop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            a_video_has_every_frame_and_sample_and_is_the_same_through_a_slow_pipe,
            stop_everything),
        cmocka_unit_test_teardown(a_frame_is_the_picture_of_its_tick, stop_everything),
        cmocka_unit_test_teardown(a_sound_begins_with_the_frame_that_shows_its_cause,
                                  stop_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
