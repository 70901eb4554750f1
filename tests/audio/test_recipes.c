// The committed files against what the synthesiser makes now. Vorbis is lossy, so they are compared
// as sound, a moment at a time: one wrong note would be lost in the error of a whole tune.
#include <stdlib.h>

#include "audio/sound_file.h"
#include "support/check.h"
#include "synthesise.h"

enum { MOMENT_FRAMES = SOUND_FILE_RATE / 10 };

// The error that a moment may have, as a share of its loudness.
#define CUE_TOLERANCE 0.05
#define MUSIC_TOLERANCE 0.08

// A moment quieter than this is held to the error of one that loud.
#define QUIET 0.01

// The error of the worst moment, or infinity if the lengths differ. It frees the samples.
static double mismatch(wave made, const char *name, int channels) {
    sound_file file;
    require(sound_file_open_shipped(&file, name, channels), name);
    double worst = file.frames == made.frames ? 0 : INFINITY;
    for (int at = 0; at < made.frames && isfinite(worst); at += MOMENT_FRAMES) {
        int16_t decoded[MOMENT_FRAMES * MUSIC_CHANNELS];
        int frames = sound_file_read(&file, decoded, MOMENT_FRAMES);
        assert_int_equal(frames, (int)lesser(made.frames - at, MOMENT_FRAMES));
        double power = 0;
        double error = 0;
        for (int i = 0; i < frames * channels; i++) {
            double wanted = made.samples[at + i / channels][i % channels];
            double off = decoded[i] / 32768.0 - wanted;
            power += wanted * wanted;
            error += off * off;
        }
        worst = greater(worst, sqrt(error / greater(power, QUIET * QUIET * frames * channels)));
    }
    sound_file_close(&file);
    free(made.samples);
    return worst;
}

static wave cue_made(cue_id id) {
    wave made;
    pogo_error error;
    require(synthesise_cue(id, &made, &error), error.message);
    return made;
}

static wave tune_made(music_id id) {
    wave made;
    pogo_error error;
    require(synthesise_tune(id, &made, &error), error.message);
    return made;
}

static void assert_in_step(wave made, const char *name, int channels, double tolerance) {
    double found = mismatch(made, name, channels);
    if (found > tolerance) {
        fail_msg("%s.ogg is off its recipe by %.2f: build the target `sounds`", name, found);
    }
}

TEST(each_cue_file_is_in_step_with_its_recipe) {
    for (cue_id id = 0; id < CUE_COUNT; id++) {
        assert_in_step(cue_made(id), cue_table[id].name, CUE_CHANNELS, CUE_TOLERANCE);
    }
}

TEST(each_tune_file_is_in_step_with_its_score) {
    for (music_id id = 0; id < MUSIC_NONE; id++) {
        assert_in_step(tune_made(id), music_names[id], MUSIC_CHANNELS, MUSIC_TOLERANCE);
    }
}

TEST(one_soft_note_more_puts_a_tune_out_of_step) {
    wave made = tune_made(MUSIC_TITLE);
    for (int i = 0; i < 2 * MOMENT_FRAMES; i++) {
        float note = (float)(0.05 * sin(2 * M_PI * 440 * i / SOUND_FILE_RATE));
        made.samples[made.frames / 2 + i][0] += note;
        made.samples[made.frames / 2 + i][1] += note;
    }
    assert_true(mismatch(made, music_names[MUSIC_TITLE], MUSIC_CHANNELS) > MUSIC_TOLERANCE);
}

static bool count_file(void *count, const char *path) {
    (void)path;
    ++*(int *)count;
    return true;
}

TEST(no_file_outlives_its_recipe) {
    int count = 0;
    assert_true(os_list_folder(os_shipped_path("assets/sounds").text, count_file, &count, NULL));
    assert_int_equal(count, CUE_COUNT + MUSIC_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cue_file_is_in_step_with_its_recipe),
        cmocka_unit_test(each_tune_file_is_in_step_with_its_score),
        cmocka_unit_test(one_soft_note_more_puts_a_tune_out_of_step),
        cmocka_unit_test(no_file_outlives_its_recipe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
