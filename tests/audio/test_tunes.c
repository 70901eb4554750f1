// What makes a level's tune one: its notes against its key, and its file's length, beat and air.
#include <stdlib.h>
#include <string.h>

#include "instruments.h"
#include "support/check.h"
#include "synthesise.h"

typedef struct {
    int notes, strays;      // a stray is neither in C major nor in its chord
    int on_beat, consonant; // of the notes that are written out
    int lowest;
} census;

static void count_note(void *context, const part *player, score_note next) {
    static const char white[] = "x.x.xx.x.x.x";
    census *found = context;
    if (next.key < 0) {
        return;
    }
    found->notes++;
    found->strays += white[next.key % 12] != 'x' && !next.in_chord;
    found->lowest = (int)lesser(found->lowest, next.key);
    bool written = player->when && !player->lowest;
    found->on_beat += written && next.on_beat;
    found->consonant += written && next.on_beat && next.in_chord;
}

TEST(every_note_is_in_the_key_or_its_chord_and_melodies_lean_on_their_chords) {
    for (music_id id = 0; id < MUSIC_NONE; id++) {
        census found = {.lowest = 127};
        for (int i = 0; i < STEM_COUNT * MAX_PARTS; i++) {
            const part *player = &tunes[id]->parts[i / MAX_PARTS][i % MAX_PARTS];
            pogo_error error;
            require(!player->instrument || part_read(tunes[id], &music_table[id], player,
                                                     (note_reader){count_note, &found}, &error),
                    error.message);
        }
        assert_true(found.notes > 200);
        assert_int_equal(found.strays, 0);
        assert_between((double)found.consonant / found.on_beat, 0.85, 1);
        assert_between(found.lowest, 36, 45); // C2 to A2
    }
}

TEST(a_short_bar_a_strange_word_and_a_part_that_misses_a_section_are_refused) {
    const char *const cases[][3] = {
        {"xxxxxx", "C5 . . . . . . . | C5 . . . . . .", "bar 2 has the wrong length"},
        {"xxxxxx", "C5 . H5 . . . . .", "cannot play 'H5'"},
        {"xxxxx", "C5", "does not fit the form"}};
    for (int i = 0; i < 3; i++) {
        part player = {.instrument = &flute, .when = cases[i][0], .line = cases[i][1]};
        pogo_error error;
        assert_false(part_read(&garden_tune, &music_table[MUSIC_GARDEN], &player,
                               (note_reader){count_note, &(census){0}}, &error));
        assert_contains(error.message, cases[i][2]);
    }
}

// The phase of the fundamental, in turns, over a tenth of a second.
static double phase_at(const wave *sound, int from, double hz) {
    enum { FRAMES = SOUND_FILE_RATE / 10 };
    double x = 0;
    double y = 0;
    for (int i = 0; i < FRAMES; i++) {
        double sample = sound->samples[from + i][0] * (1 - cos(2 * M_PI * i / FRAMES));
        x += sample * cos(2 * M_PI * hz * (from + i) / SOUND_FILE_RATE);
        y += sample * sin(2 * M_PI * hz * (from + i) / SOUND_FILE_RATE);
    }
    return atan2(y, x) / (2 * M_PI);
}

TEST(a_plucked_string_is_in_tune_to_three_cents_over_four_octaves) {
    for (int semitones = 0; semitones <= 48; semitones++) {
        double hz = 110 * exp2(semitones / 12.0);
        wave sound = wave_make(0.2, false);
        require(sound.samples, "memory");
        voice_play(&sound, &guitar, (note){.length = 0.2, .hz = hz, .gain = 1});
        double drift = phase_at(&sound, 320, hz) - phase_at(&sound, 640, hz); // in 0.01 s
        assert_near(1200 * log2(1 + remainder(drift, 1) / 0.01 / hz), 0, 3);
        free(sound.samples);
    }
}

enum { HOP = SOUND_FILE_RATE / 500, HOPS = 500 * 40 };

typedef struct {
    double loudness;
    double air;  // the share of the power that is above 5 kHz, in dB
    double beat; // how much stronger the onsets are on the beat than on average
} measures;

// Of forty seconds. The air is what two Butterworth high-passes of the second order leave.
static measures measure(sound_file *file, int beat_ms) {
    const double k = tan(M_PI * 5000 / SOUND_FILE_RATE), scale = 1 / (1 + M_SQRT2 * k + k * k);
    double past[2][2] = {0};
    double power = 0, air = 0, envelope = 0, onsets = 0, on_beat = 0;
    for (int hop = 0; hop < HOPS; hop++) {
        int16_t samples[HOP][2];
        assert_int_equal(sound_file_read(file, samples[0], HOP), HOP);
        double bright = 0;
        for (int i = 0; i < HOP; i++) {
            double sample = (samples[i][0] + samples[i][1]) / 65536.0;
            power += sample * sample;
            for (int stage = 0; stage < 2; stage++) {
                double out = scale * sample + past[stage][0];
                past[stage][0] = past[stage][1] - 2 * scale * (sample + (k * k - 1) * out);
                past[stage][1] = scale * (sample - (1 - M_SQRT2 * k + k * k) * out);
                sample = out;
            }
            bright += sample * sample;
        }
        air += bright;
        double onset = greater(sqrt(bright) - envelope, 0);
        envelope = greater(sqrt(bright), 0.97 * envelope);
        onsets += onset;
        on_beat += 2 * hop % beat_ms < 20 ? onset : 0;
    }
    return (measures){sqrt(power / (HOP * HOPS)), 10 * log10(air / power),
                      on_beat / onsets * beat_ms / 20};
}

TEST(each_levels_tune_is_long_as_loud_as_the_rest_and_has_air_and_a_beat) {
    for (music_id id = 0; id < MUSIC_TITLE; id++) {
        const music_info *info = &music_table[id];
        const char *name = info->files[STEM_BASE];
        int section = 8 * info->beats_per_bar * info->beat_ms * (SOUND_FILE_RATE / 1000);
        for (int stem = 0; stem < STEM_COUNT; stem++) {
            sound_file file;
            require(sound_file_open_shipped(&file, info->files[stem], stem_channels[stem]), name);
            int sections = stem == STEM_GROOVE ? 1 : (int)strlen(tunes[id]->form);
            assert_int_equal(file.frames, sections * section);
            if (stem == STEM_BASE) {
                measures found = measure(&file, info->beat_ms);
                assert_true(file.frames >= 100 * SOUND_FILE_RATE);
                check_between(found.loudness, 0.10, 0.14, name, __FILE__, __LINE__);
                check_between(found.air, -24, -14, name, __FILE__, __LINE__);
                check_between(found.beat, 3, 30, name, __FILE__, __LINE__);
            }
            sound_file_close(&file);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_note_is_in_the_key_or_its_chord_and_melodies_lean_on_their_chords),
        cmocka_unit_test(a_short_bar_a_strange_word_and_a_part_that_misses_a_section_are_refused),
        cmocka_unit_test(a_plucked_string_is_in_tune_to_three_cents_over_four_octaves),
        cmocka_unit_test(each_levels_tune_is_long_as_loud_as_the_rest_and_has_air_and_a_beat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
