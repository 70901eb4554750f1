#include <stdlib.h>

#include "audio/capture.h"
#include "audio/sound_file.h"

// A click is a sudden bend in the wave. The sharpest in one stretch of it.
static double sharpest_bend(capture sound) {
    double sharpest = 0;
    for (int i = 2; i < sound.frames; i++) {
        for (int side = LEFT; side <= RIGHT; side++) {
            float bend = sound.samples[i - 2][side] - 2 * sound.samples[i - 1][side] +
                         sound.samples[i][side];
            sharpest = greater(sharpest, fabsf(bend));
        }
    }
    return sharpest;
}

static void assert_seamless(capture sound, double join, const char *name) {
    check_between(sharpest_bend(capture_part(sound, join - 0.004, 0.008)), 0,
                  1.5 * sharpest_bend(capture_part(sound, join - 0.6, 0.59)), name, __FILE__,
                  __LINE__);
}

TEST(each_lasting_cue_loops_without_a_click) {
    const cue_id loops[] = {CUE_charge,  CUE_wind, CUE_door_moving, CUE_creak,
                            CUE_turning, CUE_belt, CUE_gust};
    for (int i = 0; i < 3; i++) {
        const char *name = cue_table[loops[i]].name;
        sound_file file;
        require(sound_file_open_shipped(&file, name, CUE_CHANNELS), name);
        double length = (double)file.frames / SOUND_FILE_RATE;
        sound_file_close(&file);
        audio_player *audio = open_loopback();
        sound_frame frame = {.loops = {{.id = loops[i], .gain = 1, .pitch = 1}}};
        capture sound = record(audio, &frame, length + 0.1);
        audio_close(audio);
        assert_seamless(sound, length + 1.0 / 60, name); // it starts on the second frame
        free(sound.samples);
    }
}

static capture record_music(music_id id, double seconds) {
    audio_player *audio = open_loopback();
    audio_set_music(audio, id);
    capture sound = record(audio, NULL, seconds);
    audio_close(audio);
    return sound;
}

TEST(each_tune_plays_its_written_melody_over_its_bass) {
    // When the second bar starts, and its first notes in the score, as equal temperament has them.
    const struct {
        double time, melody, bass;
    } bars[MUSIC_NONE] = {
        [MUSIC_GARDEN] = {8 * 0.283, 880.0 /* A5 */, 110.0 /* A2 */},
        [MUSIC_CRYPT] = {3 * 0.5, 698.5 /* F5 */, 146.8 /* D3 */},
        [MUSIC_CLOCKWORKS] = {4 * 0.5, 587.3 /* D5 */, 146.8 /* D3 */},
        [MUSIC_SKY] = {4 * 0.6, 1174.7 /* D6 */, 98.0 /* G2 */},
        [MUSIC_GARDEN_2] = {4 * 0.454, 784.0 /* G5 */, 98.0 /* G2 */},
        [MUSIC_CRYPT_2] = {8 * 0.536, 392.0 /* G4, in the third */, 98.0 /* G2 */},
        [MUSIC_CLOCKWORKS_2] = {5 * 0.4, 493.9 /* B4 */, 82.4 /* E2 */},
        [MUSIC_SKY_2] = {4 * 0.47, 261.6 /* C4 */, 87.3 /* F2 */},
        [MUSIC_ENDING] = {2 * 0.75, 880.0 /* A5 */, 87.3 /* F2 */},
        [MUSIC_TITLE] = {6 * 0.205, 880.0 /* A5 */, 87.3 /* F2 */},
    };
    for (music_id id = 0; id < MUSIC_NONE; id++) {
        capture sound = record_music(id, 5);
        capture notes = capture_part(sound, bars[id].time, 0.4);
        const char *name = music_table[id].files[STEM_BASE];
        double melody = strongest_hz(notes, bars[id].melody / 1.5, bars[id].melody * 1.9);
        check_between(melody / bars[id].melody, 0.99, 1.01, name, __FILE__, __LINE__);
        check_between(strongest_hz(notes, 70, 160) / bars[id].bass, 0.99, 1.01, name, __FILE__,
                      __LINE__);
        assert_between(loudness_of(sound, LEFT), 0.025, 0.08);
        assert_between(peak_of(sound), 0.1, 0.5);
        free(sound.samples);
    }
}

TEST(a_tune_comes_round_again_without_a_click) {
    const double length = 6 * 8 * 6 * 0.205; // sections, bars, steps and seconds
    capture sound = record_music(MUSIC_TITLE, length + 3);
    capture first = capture_part(sound, 1, 1);
    capture again = capture_part(sound, 1 + length, 1);
    assert_seamless(sound, length, "the title tune");
    assert_near(loudness_of(again, RIGHT) / loudness_of(first, RIGHT), 1, 0.02);
    assert_near(strongest_hz(again, 500, 1000), strongest_hz(first, 500, 1000), 0);
    free(sound.samples);
}

// In the mix, the resampler's drift hides which sample is the join, and the first notes follow it.
static void assert_smooth_join(const char *name, int channels) {
    enum { BEFORE = SOUND_FILE_RATE / 20, AFTER = 4, AT_ONCE = 1000 };
    sound_file file;
    require(sound_file_open_shipped(&file, name, channels), name);
    float ends[BEFORE + AFTER][2] = {0};
    for (int at = BEFORE - file.frames; at < BEFORE + AFTER;) {
        int16_t samples[AT_ONCE * MUSIC_CHANNELS];
        int frames = sound_file_read_looping(&file, samples, AT_ONCE);
        assert_true(frames > 0);
        for (int i = 0; i < frames; i++, at++) {
            if (at >= 0 && at < BEFORE + AFTER) {
                ends[at][LEFT] = samples[(size_t)i * channels];
                ends[at][RIGHT] = samples[(i + 1) * channels - 1];
            }
        }
    }
    sound_file_close(&file);
    check_between(sharpest_bend((capture){ends + BEFORE - 2, 2 + AFTER}), 0,
                  1.5 * sharpest_bend((capture){ends, BEFORE}), name, __FILE__, __LINE__);
}

TEST(no_stem_or_bed_bends_more_at_its_join_than_just_before_it) {
    for (music_id id = 0; id < MUSIC_NONE; id++) {
        for (int stem = 0; stem < music_table[id].stem_count; stem++) {
            assert_smooth_join(music_table[id].files[stem], stem_channels[stem]);
        }
    }
    for (bed_id id = 0; id < BED_COUNT; id++) {
        assert_smooth_join(bed_table[id].name, MUSIC_CHANNELS);
    }
}

TEST(a_tune_goes_on_after_a_stall_that_outlasts_its_buffers) {
    audio_player *audio = open_loopback();
    audio_set_music(audio, MUSIC_SKY);
    capture stall = record(audio, NULL, 1);
    for (int second = 0; second < 6; second++) {
        audio_render(audio, stall.samples[0], stall.frames);
    }
    assert_between(peak_of(stall), 0, 1e-4);
    capture after = record(audio, NULL, 1);
    audio_close(audio);
    assert_between(loudness_of(after, LEFT), 0.025, 0.08);
    free(stall.samples);
    free(after.samples);
}

TEST(a_tune_fades_when_it_is_replaced_and_goes_on_when_it_is_asked_for_again) {
    capture whole = record_music(MUSIC_SKY, 3);
    audio_player *audio = open_loopback();
    audio_set_music(audio, MUSIC_SKY);
    free(record(audio, NULL, 1).samples);
    audio_set_music(audio, MUSIC_SKY);
    capture second = record(audio, NULL, 1);
    assert_memory_equal(second.samples, capture_part(whole, 1, 1).samples, 1000 * sizeof(float));

    audio_set_music(audio, MUSIC_NONE);
    capture third = record(audio, NULL, 1);
    assert_between(loudness_of(capture_part(third, 0.1, 0.1), LEFT) /
                       loudness_of(capture_part(whole, 2.1, 0.1), LEFT),
                   0.4, 0.8);
    assert_between(peak_of(capture_part(third, 0.6, 0.3)), 0, 1e-4);
    audio_close(audio);
    free(whole.samples);
    free(second.samples);
    free(third.samples);
}

TEST(a_lasting_cue_ends_without_a_click) {
    audio_player *audio = open_loopback();
    sound_frame frame = {.loops = {{.id = CUE_charge, .gain = 1, .pitch = 1}}};
    capture playing = record(audio, &frame, 0.5);
    capture ending = record(audio, NULL, 0.2);
    audio_close(audio);
    assert_between(sharpest_bend(ending), 0, 1.5 * sharpest_bend(capture_part(playing, 0.2, 0.3)));
    free(playing.samples);
    free(ending.samples);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lasting_cue_loops_without_a_click),
        cmocka_unit_test(each_tune_plays_its_written_melody_over_its_bass),
        cmocka_unit_test(a_tune_comes_round_again_without_a_click),
        cmocka_unit_test(no_stem_or_bed_bends_more_at_its_join_than_just_before_it),
        cmocka_unit_test(a_tune_goes_on_after_a_stall_that_outlasts_its_buffers),
        cmocka_unit_test(a_tune_fades_when_it_is_replaced_and_goes_on_when_it_is_asked_for_again),
        cmocka_unit_test(a_lasting_cue_ends_without_a_click),
    };
    return cmocka_run_group_tests(tests, use_no_device, NULL);
}
