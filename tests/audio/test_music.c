#include <stdlib.h>

#include "audio/capture.h"
#include "audio/sound_file.h"
#include "core/text.h"

// A tune's own samples; the caller frees them.
static sound_file *read_sound(const char *name) {
    char relative[64];
    text_format(relative, sizeof relative, "sounds/%s.wav", name);
    pogo_error error;
    size_t size = 0;
    void *file = os_read_file(os_shipped_path(relative).text, 1 << 26, &size, &error);
    require(file, error.message);
    return file;
}

// A click is a sudden bend in the wave. The one where the end meets the start must be no sharper
// than those that the sound has anyway just before it.
static void assert_seamless(const char *name) {
    sound_file *file = read_sound(name);
    int step = file->header.channels;
    int count = (int)file->header.data_size / 2;
    double sharpest = 0;
    double at_the_join = 0;
    for (int i = count - step * SOUND_FILE_RATE / 4; i <= count; i += step) {
        double bend = abs(file->samples[(i - step) % count] - 2 * file->samples[i % count] +
                          file->samples[(i + step) % count]);
        double *kept = i >= count - step ? &at_the_join : &sharpest;
        *kept = greater(*kept, bend);
    }
    free(file);
    check_between(at_the_join, 0, 1.5 * sharpest, name, __FILE__, __LINE__);
}

TEST(whatever_loops_joins_without_a_click) {
    for (music_id id = 0; id < MUSIC_NONE; id++) {
        assert_seamless(music_names[id]);
    }
    assert_seamless("charge");
    assert_seamless("wind");
    assert_seamless("door_moving");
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
        [MUSIC_CRYPT] = {6 * 0.3125, 698.5 /* F5 */, 146.8 /* D3 */},
        [MUSIC_SKY] = {8 * 0.375, 1174.7 /* D6 */, 98.0 /* G2 */},
        [MUSIC_TITLE] = {6 * 0.205, 880.0 /* A5 */, 87.3 /* F2 */},
    };
    for (music_id id = 0; id < MUSIC_NONE; id++) {
        capture sound = record_music(id, 4);
        capture notes = capture_part(sound, bars[id].time, 0.4);
        assert_near(strongest_hz(notes, 500, 2000) / bars[id].melody, 1, 0.01);
        assert_near(strongest_hz(notes, 70, 160) / bars[id].bass, 1, 0.01);
        assert_between(loudness_of(sound, LEFT), 0.025, 0.08);
        assert_between(peak_of(sound), 0.1, 0.5);
        free(sound.samples);
    }
}

TEST(a_tune_comes_round_again) {
    const double length = 6 * 8 * 6 * 0.205; // sections, bars, steps and seconds
    capture sound = record_music(MUSIC_TITLE, length + 3);
    capture first = capture_part(sound, 1, 1);
    capture again = capture_part(sound, 1 + length, 1);
    assert_near(loudness_of(again, RIGHT) / loudness_of(first, RIGHT), 1, 0.02);
    assert_near(strongest_hz(again, 500, 1000), strongest_hz(first, 500, 1000), 0);
    free(sound.samples);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_loops_joins_without_a_click),
        cmocka_unit_test(each_tune_plays_its_written_melody_over_its_bass),
        cmocka_unit_test(a_tune_comes_round_again),
        cmocka_unit_test(a_tune_fades_when_it_is_replaced_and_goes_on_when_it_is_asked_for_again),
    };
    return cmocka_run_group_tests(tests, use_no_device, NULL);
}
