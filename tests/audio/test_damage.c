// Missing and damaged files. This program stands in a prefix of its own, which it fills with
// copies.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "audio/capture.h"
#include "audio/ogg_check.h"
#include "audio/sound_file.h"

typedef struct {
    uint8_t *bytes;
    size_t size;
} contents;

static contents contents_of(const char *path) {
    contents file = {0};
    file.bytes = (uint8_t *)os_read_file(path, SOUND_FILE_MAX_BYTES, &file.size, NULL);
    require(file.bytes, path);
    return file;
}

static os_path copy_named(const char *name) {
    return os_path_join(os_shipped_path("assets/sounds").text, name);
}

static void put(const char *name, contents file) {
    assert_true(os_write_file(copy_named(name).text, file.bytes, file.size, NULL));
    free(file.bytes);
}

static bool copy_in(void *unused, const char *path) {
    (void)unused;
    put(os_path_name(path), contents_of(path));
    return true;
}

static void restore_copies(void) {
    assert_true(os_make_folders(os_shipped_path("assets/sounds").text, NULL));
    assert_true(os_list_folder(SOUNDS, copy_in, NULL, NULL));
}

typedef struct {
    double peak;
    char *messages; // all that went to standard error
} outcome;

// Plays a cue twice, as a shot and as a loop, over a tune. Either may be left out.
static outcome play(cue_id cue, music_id music) {
    os_path log = os_path_join(scratch_folder().text, "messages");
    FILE *messages = fopen(log.text, "w");
    require(messages, log.text);
    audio_player *audio = open_loopback();
    audio_set_music(audio, music);
    sound_cue sound = {.id = cue, .gain = 1, .pitch = 1};
    sound_frame frame = {.shots = {sound}, .shot_count = 1, .loops = {sound}};

    int terminal = dup(STDERR_FILENO);
    dup2(fileno(messages), STDERR_FILENO);
    capture heard = record(audio, cue == CUE_COUNT ? NULL : &frame, 1);
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    fclose(messages);

    audio_close(audio);
    outcome result = {peak_of(heard), (char *)contents_of(log.text).bytes};
    free(heard.samples);
    return result;
}

static void assert_muted(outcome result, const char *message) {
    assert_between(result.peak, 0, 1e-4);
    assert_contains(result.messages, message);
    assert_null(strstr(strstr(result.messages, "is muted") + 1, "is muted"));
    free(result.messages);
}

static void assert_heard(outcome result) {
    assert_between(result.peak, 0.05, 1);
    free(result.messages);
}

TEST(a_missing_cue_is_muted_and_named_once_and_the_rest_play) {
    restore_copies();
    assert_true(os_remove(copy_named("grab.ogg").text, NULL));
    assert_muted(play(CUE_grab, MUSIC_NONE), "grab.ogg: ");
    assert_heard(play(CUE_release, MUSIC_NONE));
    assert_heard(play(CUE_grab, MUSIC_TITLE));
}

TEST(a_damaged_tune_is_muted_and_named_once_and_the_rest_play) {
    restore_copies();
    contents tune = contents_of(SOUNDS "/music_sky.ogg");
    tune.bytes[tune.size / 2] ^= 1;
    put("music_sky.ogg", tune);
    assert_muted(play(CUE_COUNT, MUSIC_SKY), "music_sky.ogg: damaged");
    assert_heard(play(CUE_COUNT, MUSIC_TITLE));
    assert_heard(play(CUE_grab, MUSIC_SKY));
}

TEST(a_file_with_the_wrong_channels_is_muted_and_the_right_ones_are_named) {
    restore_copies();
    put("grab.ogg", contents_of(SOUNDS "/music_sky.ogg"));
    assert_muted(play(CUE_grab, MUSIC_NONE), "mono sound at 32000 Hz");
}

TEST(a_file_cut_short_or_changed_at_any_byte_never_reaches_the_decoder) {
    contents file = contents_of(SOUNDS "/menu_move.ogg");
    assert_true(ogg_is_intact(file.bytes, file.size));
    for (size_t at = 0; at < file.size; at++) {
        assert_false(ogg_is_intact(file.bytes, at));
        file.bytes[at] ^= (uint8_t)(1 << at % 8);
        assert_false(ogg_is_intact(file.bytes, file.size));
        file.bytes[at] ^= (uint8_t)(1 << at % 8);
    }
    free(file.bytes);
}

TEST(a_file_that_has_lost_a_whole_page_never_reaches_the_decoder) {
    enum { FIRST_PAGE_BYTES = 58 }; // in every Ogg Vorbis file
    contents file = contents_of(SOUNDS "/menu_move.ogg");
    assert_memory_equal(file.bytes + FIRST_PAGE_BYTES, "OggS", 4);
    assert_false(ogg_is_intact(file.bytes + FIRST_PAGE_BYTES, file.size - FIRST_PAGE_BYTES));
    free(file.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_cue_is_muted_and_named_once_and_the_rest_play),
        cmocka_unit_test(a_damaged_tune_is_muted_and_named_once_and_the_rest_play),
        cmocka_unit_test(a_file_with_the_wrong_channels_is_muted_and_the_right_ones_are_named),
        cmocka_unit_test(a_file_cut_short_or_changed_at_any_byte_never_reaches_the_decoder),
        cmocka_unit_test(a_file_that_has_lost_a_whole_page_never_reaches_the_decoder),
    };
    return cmocka_run_group_tests(tests, use_no_device, NULL);
}
