// The stems that the combo brings in, and the beds, in the real mix.
#include <stdlib.h>

#include "audio/capture.h"
#include "audio/stream.h"

#define BEAT 0.5 // of the crypt's waltz
#define BAR (3 * BEAT)

static capture record_streak(audio_player *audio, int streak, double seconds) {
    return record(audio, &(sound_frame){.streak = streak}, seconds);
}

static audio_player *open_with(music_id id) {
    audio_player *audio = open_loopback();
    audio_set_music(audio, id);
    return audio;
}

static void subtract(capture from, capture part) {
    for (int i = 0; i < from.frames; i++) {
        from.samples[i][LEFT] -= part.samples[i][LEFT];
        from.samples[i][RIGHT] -= part.samples[i][RIGHT];
    }
}

// What a run of streaks, each of which lasts for 0.1 s, adds to the tune.
static capture added_by(const char *streaks, capture plain) {
    audio_player *audio = open_with(MUSIC_CRYPT);
    capture all = {calloc((size_t)plain.frames, sizeof *plain.samples), plain.frames};
    require(all.samples, "memory");
    for (int at = 0; at < all.frames; streaks += streaks[1] != '\0') {
        capture part = record_streak(audio, *streaks - '0', 0.1);
        for (int i = 0; i < part.frames; i++, at++) {
            all.samples[at][LEFT] = part.samples[i][LEFT];
            all.samples[at][RIGHT] = part.samples[i][RIGHT];
        }
        free(part.samples);
    }
    audio_close(audio);
    subtract(all, plain);
    return all;
}

static double share_at(capture part, capture whole, double from, double seconds) {
    return loudness_of(capture_part(part, from, seconds), LEFT) /
           loudness_of(capture_part(whole, from, seconds), LEFT);
}

TEST(stems_enter_on_the_next_beat_play_out_their_bar_and_fade_over_another) {
    audio_player *audio = open_with(MUSIC_CRYPT);
    capture plain = record_streak(audio, 0, 5.5);
    audio_close(audio);
    capture always = added_by("4", plain);
    capture brief = added_by("00000000000444444440", plain); // from 1.1 s to 1.9 s
    assert_between(share_at(brief, always, 1.1, 0.3), 0, 0.01);
    assert_near(share_at(brief, always, BAR + 0.06, BAR - 0.15), 1, 0.01);
    assert_near(share_at(brief, always, 2.5 * BAR - 0.1, 0.2), 0.5, 0.1);
    assert_between(share_at(brief, always, 3 * BAR + 0.1, 0.5), 0, 0.01);
    free(plain.samples);
    free(always.samples);
    free(brief.samples);
}

TEST(each_stem_adds_to_every_tune_and_all_leave_room_for_the_effects) {
    for (music_id id = 0; id < MUSIC_TITLE; id++) {
        double loudness[STEM_COUNT];
        for (int stem = 0; stem < STEM_COUNT; stem++) {
            audio_player *audio = open_with(id);
            capture sound = record_streak(audio, 2 * stem, 2.2);
            audio_close(audio);
            loudness[stem] = loudness_of(capture_part(sound, 0.7, 1.5), LEFT);
            assert_true(stem == 0 || loudness[stem] > loudness[stem - 1]);
            assert_between(peak_of(sound), 0.1, 0.6);
            free(sound.samples);
        }
        assert_between(20 * log10(loudness[STEM_FLOURISH] / loudness[0]), 1, 5);
    }
}

static capture record_across_a_stall(int streak) {
    audio_player *audio = open_with(MUSIC_CRYPT);
    capture stall = record_streak(audio, streak, 1);
    for (int second = 0; second < 6; second++) {
        audio_render(audio, stall.samples[0], stall.frames);
    }
    free(stall.samples);
    capture sound = record_streak(audio, streak, 9);
    audio_close(audio);
    return sound;
}

// The frame of a stem's file, counted over its rounds, that a piece of the mix starts with. The
// stall ends at the edge of a buffer, so that is where to look.
static int place_in_file(capture piece, double after_stall, stem_id stem) {
    enum { FRAMES = 16 * SOUND_FILE_RATE, SLACK = 150 };
    int channels = stem_channels[stem];
    sound_file file;
    require(sound_file_open_shipped(&file, music_table[MUSIC_CRYPT].files[stem], channels), "stem");
    int16_t *samples = calloc(FRAMES, sizeof *samples * (size_t)channels);
    require(samples, "memory");
    for (int done = 0; done < FRAMES;) {
        done += sound_file_read_looping(&file, &samples[(size_t)done * channels], FRAMES - done);
    }
    sound_file_close(&file);
    int best = 0;
    double most = 0;
    for (int try = 0; try < 8 * 2 * SLACK; try++) {
        int start = (int)(after_stall * SOUND_FILE_RATE) + (16 + try % 8) * STREAM_BUFFER_FRAMES +
                    try / 8 - SLACK;
        double sum = 0;
        double power = 1;
        for (int i = 1; i < piece.frames; i++) { // slopes, as a low drum's peak is too broad
            int64_t at = start + (int64_t)i * SOUND_FILE_RATE / AUDIO_LOOPBACK_RATE;
            double sample = samples[at * channels] - samples[(at - 1) * channels];
            sum += sample * (piece.samples[i][LEFT] - piece.samples[i - 1][LEFT]);
            power += sample * sample;
        }
        if (sum / sqrt(power) > most) {
            most = sum / sqrt(power);
            best = start;
        }
    }
    free(samples);
    double own = 0;
    for (int i = 1; i < piece.frames; i++) {
        own += pow(piece.samples[i][LEFT] - piece.samples[i - 1][LEFT], 2);
    }
    assert_between(most / sqrt(own), 0.6, 1);
    return best;
}

TEST(stems_are_still_in_step_after_a_stall_and_after_the_groove_comes_round) {
    capture stems[STEM_COUNT];
    int places[STEM_COUNT];
    for (int stem = 0; stem < STEM_COUNT; stem++) {
        stems[stem] = record_across_a_stall(2 * stem);
    }
    subtract(stems[STEM_FLOURISH], stems[STEM_GROOVE]);
    subtract(stems[STEM_GROOVE], stems[STEM_BASE]);
    for (int stem = 0; stem < STEM_COUNT; stem++) {
        places[stem] = place_in_file(capture_part(stems[stem], 8, 0.3), 8, stem);
        free(stems[stem].samples);
    }
    assert_true(places[STEM_BASE] > 8 * BAR * SOUND_FILE_RATE);
    assert_near(places[STEM_GROOVE], places[STEM_BASE], 1);
    assert_near(places[STEM_FLOURISH], places[STEM_BASE], 1);
}

TEST(no_frame_opens_more_than_one_file_or_decodes_more_than_half_a_second_of_each) {
    audio_player *audio = open_loopback();
    sound_stream stream = {0};
    stream_open(&stream, music_table[MUSIC_SKY].files, STEM_COUNT);
    for (int frame = 0; frame < 30; frame++) {
        sound_stream before = stream;
        stream_feed(&stream, 1.0 / 60);
        assert_between(stream.opened - before.opened, 0, 1);
        assert_between((double)(stream.filled - before.filled), 0, 2);
    }
    assert_int_equal(stream.filled - stream.played, STREAM_BUFFERS);
    stream_close(&stream);
    audio_close(audio);
}

TEST(each_bed_is_heard_below_the_music_and_falls_silent_with_no_level) {
    audio_player *audio = open_loopback();
    for (bed_id id = 0; id < BED_COUNT; id++) {
        sound_frame frame = {0};
        frame.beds[id] = 1;
        capture sound = record(audio, &frame, 4);
        capture paused = record(audio, NULL, 1);
        check_between(loudness_of(sound, LEFT), 0.002, 0.025, bed_table[id].name, __FILE__,
                      __LINE__);
        assert_between(peak_of(capture_part(paused, 0.8, 0.2)), 0, 1e-4);
        free(sound.samples);
        free(paused.samples);
    }
    audio_close(audio);
}

TEST(the_ambience_and_the_voice_each_have_a_volume_under_that_of_the_effects) {
    const sound_frame frames[] = {
        {.beds[BED_rain] = 1},
        {.shots = {{.id = CUE_thunder, .gain = 1, .pitch = 1}}, .shot_count = 1},
        {.shots = {{.id = CUE_whee_1, .gain = 1, .pitch = 1}}, .shot_count = 1},
        {.shots = {{.id = CUE_splash, .gain = 1, .pitch = 1}}, .shot_count = 1}};
    // Which of those are heard with the effects, the ambience or the voice turned off.
    const char *const heard[] = {"....", "..xx", "xx.x"};
    for (int i = 0; i < 3 * 4; i++) {
        audio_player *audio = open_loopback();
        audio_set_volumes(audio, 1, i / 4 != 0, 1);
        audio_set_shares(audio, i / 4 != 1, i / 4 != 2);
        capture sound = record(audio, &frames[i % 4], 0.5);
        audio_close(audio);
        assert_int_equal(peak_of(sound) > 1e-3, heard[i / 4][i % 4] == 'x');
        free(sound.samples);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stems_enter_on_the_next_beat_play_out_their_bar_and_fade_over_another),
        cmocka_unit_test(each_stem_adds_to_every_tune_and_all_leave_room_for_the_effects),
        cmocka_unit_test(stems_are_still_in_step_after_a_stall_and_after_the_groove_comes_round),
        cmocka_unit_test(
            no_frame_opens_more_than_one_file_or_decodes_more_than_half_a_second_of_each),
        cmocka_unit_test(each_bed_is_heard_below_the_music_and_falls_silent_with_no_level),
        cmocka_unit_test(the_ambience_and_the_voice_each_have_a_volume_under_that_of_the_effects),
    };
    return cmocka_run_group_tests(tests, use_no_device, NULL);
}
