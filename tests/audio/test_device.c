// A real OpenAL device that can be lost: its "wave" driver, which plays into a file in real time.
#include <AL/al.h>
#include <AL/alc.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "audio/capture.h"
#include "core/text.h"

static os_path speakers;
static const char *lacking = "";

// Stands in for the library's, since OpenAL Soft cannot be made to hide an extension.
ALboolean alIsExtensionPresent(const ALchar *extname) {
    return (ALboolean)(strcmp(extname, lacking) != 0);
}

static int use_a_file_as_device(void **state) {
    os_path folder = scratch_folder();
    char settings[sizeof speakers.text + 64];
    speakers = os_path_join(folder.text, "socket/speakers.wav");
    text_format(settings, sizeof settings, "sample-type = float32\n[wave]\nfile = %s\n",
                speakers.text);
    setenv("ALSOFT_CONF", scratch_file(&folder, "alsoft.conf", settings).text, 1);
    signal(SIGXFSZ, SIG_IGN);
    return use_no_device(state);
}

static void plug_in(void) {
    assert_true(os_make_folders(os_path_folder(speakers.text).text, NULL));
}

static void update_until(audio_player *audio, bool (*reached)(void)) {
    for (double end = os_seconds() + 60; !reached() && os_seconds() < end; os_sleep(0.02)) {
        audio_update(audio, NULL);
    }
}

static bool has_no_context(void) {
    return !alcGetCurrentContext();
}

// The driver gives its device up when a write fails, and cannot open one in a missing folder.
static void unplug(audio_player *audio) {
    assert_true(os_remove(speakers.text, NULL));
    assert_true(os_remove(os_path_folder(speakers.text).text, NULL));
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    update_until(audio, has_no_context);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(has_no_context());
}

static bool is_heard(void) {
    enum { HEADER_BYTES = 128 }; // at most
    size_t size = 0;
    char *bytes = os_read_file(speakers.text, 64 << 20, &size, NULL);
    float peak = 0;
    for (size_t at = HEADER_BYTES; bytes && at + sizeof peak <= size; at += sizeof peak) {
        float sample = 0;
        memcpy(&sample, bytes + at, sizeof sample);
        peak = fmaxf(peak, sample);
    }
    free(bytes);
    return peak > 0.005;
}

TEST(after_its_device_is_lost_the_tune_goes_on_through_the_next_at_the_chosen_volume) {
    pogo_error error;
    plug_in();
    audio_player *audio = audio_open(&error);
    require(audio, error.message);
    audio_set_music(audio, MUSIC_TITLE);
    unplug(audio);
    audio_play(audio, CUE_menu_move);
    audio_set_volumes(audio, 0.5, 1, 1);

    plug_in();
    update_until(audio, is_heard);
    assert_true(is_heard());
    float gain = 0;
    alGetListenerf(AL_GAIN, &gain);
    assert_near(gain, 0.25, 0);
    assert_int_equal(alGetError(), AL_NO_ERROR);
    audio_close(audio);
}

TEST(an_openal_that_lacks_an_extension_is_left_unused_and_the_extension_is_named) {
    pogo_error error;
    plug_in();
    lacking = "AL_SOFT_source_resampler";
    assert_null(audio_open(&error));
    lacking = "";
    assert_contains(error.message, "lacks AL_SOFT_source_resampler");
    assert_true(has_no_context());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            after_its_device_is_lost_the_tune_goes_on_through_the_next_at_the_chosen_volume),
        cmocka_unit_test(
            an_openal_that_lacks_an_extension_is_left_unused_and_the_extension_is_named),
    };
    return cmocka_run_group_tests(tests, use_a_file_as_device, NULL);
}
