#include <stdlib.h>

#include "audio/capture.h"
#include "core/array.h"

static sound_frame frame_with(cue_id id) {
    return (sound_frame){.shots = {{id, 1, 1, false, {0, 0, 0}}}, .shot_count = 1};
}

static capture record_alone(const sound_frame *frame, double seconds) {
    audio_player *audio = open_loopback();
    capture sound = record(audio, frame, seconds);
    audio_close(audio);
    return sound;
}

enum { BANDS = 28, MOMENTS = 12 };

// A coarse spectrogram, in quarter octaves from 70 Hz and steps of 25 ms. It has a length of 1, so
// two sounds that differ only in gain have the same one.
typedef struct {
    double cells[BANDS * MOMENTS];
} fingerprint;

static fingerprint fingerprint_of(capture sound) {
    fingerprint print;
    double total = 0;
    for (int i = 0; i < BANDS * MOMENTS; i++) {
        int moment = i / BANDS;
        capture part = capture_part(sound, 0.025 * moment, 0.025);
        print.cells[i] = pow(power_at(part, 70 * exp2(i % BANDS / 4.0)) + 1e-20, 0.25);
        total += print.cells[i] * print.cells[i];
    }
    for (int i = 0; i < BANDS * MOMENTS; i++) {
        print.cells[i] /= sqrt(total);
    }
    return print;
}

static double likeness(const fingerprint *a, const fingerprint *b) {
    double sum = 0;
    for (int i = 0; i < BANDS * MOMENTS; i++) {
        sum += a->cells[i] * b->cells[i];
    }
    return sum;
}

TEST(each_cue_sounds_differs_from_every_other_ends_and_does_not_clip) {
    static fingerprint prints[CUE_COUNT];
    audio_player *audio = open_loopback();
    for (cue_id id = 0; id < CUE_COUNT; id++) {
        audio_play(audio, id);
        capture sound = record(audio, NULL, 3.2);
        check_between(peak_of(sound), 0.05, 0.7, cue_table[id].name, __FILE__, __LINE__);
        assert_between(peak_of(capture_part(sound, 3.1, 0.05)), 0, 1e-4);
        prints[id] = fingerprint_of(sound);
        free(sound.samples);
        for (cue_id other = 0; other < id; other++) {
            if (likeness(&prints[id], &prints[other]) > 0.97) {
                fail_msg("%s sounds like %s", cue_table[id].name, cue_table[other].name);
            }
        }
    }
    audio_set_volumes(audio, 1, 0.5, 1); // the measure must see through a change of gain
    audio_play(audio, CUE_grab);
    capture quiet = record(audio, NULL, 0.5);
    fingerprint print = fingerprint_of(quiet);
    assert_between(likeness(&print, &prints[CUE_grab]), 0.99, 1.001);
    free(quiet.samples);
    audio_close(audio);
}

static double peak_over_music(const sound_frame *frame) {
    audio_player *audio = open_loopback();
    audio_set_music(audio, MUSIC_GARDEN);
    sound_frame fullest = {.streak = 4, .beds = {[BED_rain] = 1, [BED_heights] = 1}};
    free(record(audio, &fullest, 1.1).samples);
    fullest = *frame;
    fullest.streak = 4;
    fullest.beds[BED_rain] = fullest.beds[BED_heights] = 1;
    capture sound = record(audio, &fullest, 1);
    audio_close(audio);
    double peak = peak_of(sound);
    free(sound.samples);
    return peak;
}

TEST(a_busy_moment_of_play_stays_clear_of_the_limiter) {
    const cue_id busy[] = {CUE_land_stone, CUE_bounce_power, CUE_combo, CUE_carrot, CUE_checkpoint};
    sound_frame frame = {.loops = {[LOOP_WIND] = {.id = CUE_wind, .gain = 0.5, .pitch = 1}}};
    for (int i = 0; i < COUNT_OF(busy); i++) {
        frame.shots[frame.shot_count++] = frame_with(busy[i]).shots[0];
    }
    assert_between(peak_over_music(&frame), 0.3, 0.9);
}

TEST(a_stomp_through_a_floor_among_every_kind_of_machine_does_not_clip) {
    const cue_id busy[] = {CUE_slam, CUE_shatter, CUE_drum, CUE_bounce_power, CUE_timer};
    sound_frame frame = {0};
    for (int i = 0; i < COUNT_OF(busy); i++) {
        frame.shots[frame.shot_count++] = frame_with(busy[i]).shots[0];
    }
    for (int i = 0; i < LOOP_COUNT; i++) {
        cue_id id = i < LOOP_FIRST_DOOR      ? (i == LOOP_WIND ? CUE_wind : CUE_charge)
                    : i < LOOP_FIRST_CREAK   ? CUE_door_moving
                    : i < LOOP_FIRST_TURNING ? CUE_creak
                    : i < LOOP_BELT          ? CUE_turning
                                             : (i == LOOP_BELT ? CUE_belt : CUE_gust);
        frame.loops[i] = frame_with(id).shots[0];
    }
    assert_between(peak_over_music(&frame), 0.4, 0.98);
}

static double peak_of_all_before(cue_id end) {
    sound_frame frame = {0};
    for (cue_id id = 0; id < end; id++) {
        frame.shots[frame.shot_count++] = frame_with(id).shots[0];
    }
    frame.loops[LOOP_CHARGE] = frame_with(CUE_charge).shots[0];
    frame.loops[LOOP_WIND] = frame_with(CUE_wind).shots[0];
    frame.loops[LOOP_FIRST_DOOR] = frame_with(CUE_door_moving).shots[0];
    return peak_over_music(&frame);
}

// They share one budget, so with the soft calls and words among them they peak lower.
TEST(every_cue_at_once_does_not_clip) {
    assert_between(peak_of_all_before(CUE_chime), 0.4, 0.98);
    assert_between(peak_of_all_before(CUE_COUNT), 0.3, 0.98);
}

TEST(the_limiter_holds_a_pile_of_loud_cues_to_full_scale_without_flattening_it) {
    audio_player *audio = open_loopback();
    for (int i = 0; i < 40; i++) {
        audio_play(audio, CUE_bounce_power);
    }
    capture sound = record(audio, NULL, 1);
    audio_close(audio);
    assert_between(peak_of(sound), 0.9, 1.0001);
    int at_the_top = 0;
    for (int i = 0; i < sound.frames; i++) {
        at_the_top += fabsf(sound.samples[i][LEFT]) > 0.999;
    }
    assert_between(at_the_top, 0, 40); // clipping would leave thousands there
    free(sound.samples);
}

static v3 door_heard(v3 position, v3 facing) {
    sound_frame frame = frame_with(CUE_door_stop);
    frame.ear = V3(100, 50, 5);
    frame.facing = facing;
    frame.shots[0].placed = true;
    frame.shots[0].position = v3_add(frame.ear, position);
    capture sound = record_alone(&frame, 0.5);
    v3 heard = V3(loudness_of(sound, LEFT), loudness_of(sound, RIGHT), 0);
    free(sound.samples);
    return heard;
}

TEST(a_door_is_heard_on_its_side_and_half_as_loud_from_twice_as_far) {
    v3 on_the_left = door_heard(V3(0, 10, 0), V3(1, 0, 0));
    assert_true(on_the_left.x > 3 * on_the_left.y);
    v3 after_turning_round = door_heard(V3(0, 10, 0), V3(-1, 0, -0.5));
    assert_true(after_turning_round.y > 3 * after_turning_round.x);
    assert_near(door_heard(V3(0, 20, 0), V3(1, 0, 0)).x / on_the_left.x, 0.5, 0.02);
}

TEST(the_charge_rises_an_octave_and_falls_silent_in_a_pause) {
    audio_player *audio = open_loopback();
    for (int pitch = 1; pitch <= 2; pitch++) {
        sound_frame frame = {.loops = {{.id = CUE_charge, .gain = 1, .pitch = pitch}}};
        capture sound = record(audio, &frame, 1.5);
        assert_near(strongest_hz(capture_part(sound, 1.2, 0.2), 150, 600), 196.0 * pitch, 3);
        free(sound.samples);
    }
    capture paused = record(audio, NULL, 0.3);
    assert_between(peak_of(capture_part(paused, 0.15, 0.1)), 0, 1e-4);
    free(paused.samples);
    audio_close(audio);
}

static double loudness_with(double master, double effects, double music, bool of_music) {
    audio_player *audio = open_loopback();
    audio_set_volumes(audio, master, effects, music);
    audio_set_music(audio, of_music ? MUSIC_TITLE : MUSIC_NONE);
    sound_frame frame = frame_with(CUE_checkpoint);
    capture sound = record(audio, of_music ? NULL : &frame, 0.5);
    audio_close(audio);
    double loudness = loudness_of(sound, LEFT);
    free(sound.samples);
    return loudness;
}

TEST(each_volume_governs_its_own_sounds) {
    for (int of_music = 0; of_music < 2; of_music++) {
        double full = loudness_with(1, 1, 1, of_music);
        assert_true(full > 0.01);
        assert_near(loudness_with(0.5, 1, 1, of_music) / full, 0.25, 0.01);
        assert_near(loudness_with(1, 0, 1, of_music) / full, of_music, 0.01);
        assert_near(loudness_with(1, 1, 0, of_music) / full, !of_music, 0.01);
    }
}

TEST(with_no_device_the_game_runs_muted) {
    pogo_error error;
    audio_player *audio = audio_open(&error);
    assert_null(audio);
    assert_contains(error.message, "no sound device");
    sound_frame frame = frame_with(CUE_finish);
    audio_set_volumes(audio, 1, 1, 1);
    audio_set_music(audio, MUSIC_TITLE);
    audio_play(audio, CUE_menu_move);
    audio_update(audio, &frame);
    audio_close(audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cue_sounds_differs_from_every_other_ends_and_does_not_clip),
        cmocka_unit_test(a_busy_moment_of_play_stays_clear_of_the_limiter),
        cmocka_unit_test(every_cue_at_once_does_not_clip),
        cmocka_unit_test(the_limiter_holds_a_pile_of_loud_cues_to_full_scale_without_flattening_it),
        cmocka_unit_test(a_door_is_heard_on_its_side_and_half_as_loud_from_twice_as_far),
        cmocka_unit_test(the_charge_rises_an_octave_and_falls_silent_in_a_pause),
        cmocka_unit_test(each_volume_governs_its_own_sounds),
        cmocka_unit_test(with_no_device_the_game_runs_muted),
        cmocka_unit_test(a_stomp_through_a_floor_among_every_kind_of_machine_does_not_clip),
    };
    return cmocka_run_group_tests(tests, use_no_device, NULL);
}
