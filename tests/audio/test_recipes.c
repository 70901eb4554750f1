// The committed files against what the synthesiser makes now. Vorbis is lossy, so they are compared
// as sound, a moment at a time: one wrong note would be lost in the error of a whole tune. The
// levels' tunes and the beds would take too long, so their stamps are compared.
#include <stdlib.h>

#include "audio/sound_file.h"
#include "core/text.h"
#include "stamp.h"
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
    require(synthesise_stem(id, STEM_BASE, &made, &error), error.message);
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

TEST(each_menu_tune_is_in_step_with_its_score) {
    for (music_id id = MUSIC_TITLE; id < MUSIC_NONE; id++) {
        assert_in_step(tune_made(id), music_table[id].files[STEM_BASE], MUSIC_CHANNELS,
                       MUSIC_TOLERANCE);
    }
}

TEST(one_soft_note_more_puts_a_tune_out_of_step) {
    wave made = tune_made(MUSIC_TITLE);
    for (int i = 0; i < 2 * MOMENT_FRAMES; i++) {
        float soft = (float)(0.05 * sin(2 * M_PI * 440 * i / SOUND_FILE_RATE));
        made.samples[made.frames / 2 + i][0] += soft;
        made.samples[made.frames / 2 + i][1] += soft;
    }
    assert_true(mismatch(made, "music_title", MUSIC_CHANNELS) > MUSIC_TOLERANCE);
}

static os_path path_of(const char *name) {
    char file[64];
    text_format(file, sizeof file, "assets/sounds/%s.ogg", name);
    return os_shipped_path(file);
}

TEST(each_stem_and_bed_bears_the_stamp_of_its_recipe) {
    for (music_id id = 0; id < MUSIC_NONE; id++) {
        const music_info *info = &music_table[id];
        for (int stem = 0; stem < info->stem_count; stem++) {
            require(
                stamp_is_on(stamp_of_stem(tunes[id], info, stem), path_of(info->files[stem]).text),
                info->files[stem]);
        }
    }
    for (bed_id id = 0; id < BED_COUNT; id++) {
        require(stamp_is_on(stamp_of_bed(id), path_of(bed_table[id].name).text),
                bed_table[id].name);
    }
}

TEST(a_change_of_tempo_note_weight_instrument_or_room_changes_the_stamp) {
    for (int change = 0; change <= 5; change++) {
        tune piece = garden_tune;
        music_info metre = music_table[MUSIC_GARDEN];
        part *melody = &piece.parts[STEM_BASE][0];
        voice instrument = *melody->instrument;
        melody->instrument = &instrument;
        metre.beat_ms += change == 1;
        melody->transpose += change == 2;
        melody->gain += 0.01 * (change == 3);
        instrument.layers[1].decay += 0.001 * (change == 4);
        piece.space.wet += 0.01 * (change == 5);
        assert_int_equal(
            stamp_is_on(stamp_of_stem(&piece, &metre, STEM_BASE), path_of("music_garden").text),
            change == 0);
    }
}

typedef struct {
    int files;
    size_t bytes;
} tally;

static bool count_file(void *context, const char *path) {
    size_t size = 0;
    free(os_read_file(path, SOUND_FILE_MAX_BYTES, &size, NULL));
    ((tally *)context)->files++;
    ((tally *)context)->bytes += size;
    return true;
}

TEST(no_file_outlives_its_recipe_and_all_fit_in_16_megabytes) {
    tally found = {0};
    assert_true(os_list_folder(os_shipped_path("assets/sounds").text, count_file, &found, NULL));
    int stems = 0;
    for (music_id id = 0; id < MUSIC_NONE; id++) {
        stems += music_table[id].stem_count;
    }
    assert_int_equal(found.files, CUE_COUNT + BED_COUNT + stems);
    assert_between((double)found.bytes, 1e6, 16e6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cue_file_is_in_step_with_its_recipe),
        cmocka_unit_test(each_menu_tune_is_in_step_with_its_score),
        cmocka_unit_test(one_soft_note_more_puts_a_tune_out_of_step),
        cmocka_unit_test(no_file_outlives_its_recipe_and_all_fit_in_16_megabytes),
        cmocka_unit_test(each_stem_and_bed_bears_the_stamp_of_its_recipe),
        cmocka_unit_test(a_change_of_tempo_note_weight_instrument_or_room_changes_the_stamp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
