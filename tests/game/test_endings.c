// However the real program ends, the run is kept and no better file is lost.
#include <signal.h>
#include <sys/resource.h>

#include "core/array.h"
#include "game/window_driver.h"
#include "replay/replay.h"
#include "support/check.h"

#define FINISHED_RUN TEST_SOURCE_DIR "/tests/released/1/ghosts/first_hops.pogo"

static void open_home(void) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    os_path home = open_desktop("");
    scratch_file(&home, "dash.map", DASH);
}

static void start_riding(void) {
    launch_game("dash.map --record r.pogo");
    await_log("bounce");
}

static replay_summary summary_of(const char *path) {
    pogo_error error;
    replay_summary summary;
    require(replay_read_summary(path, &summary, &error), error.message);
    return summary;
}

static void assert_recorded(const char *path) {
    replay_summary summary = summary_of(path);
    assert_true(summary.recorded && summary.ticks > 0);
    assert_true(os_remove(path, NULL));
}

TEST(a_request_to_end_records_the_attempt_and_spares_a_finished_run) {
    static const int requests[] = {SIGHUP, SIGINT, SIGTERM};
    open_home();
    assert_true(os_copy_file(FINISHED_RUN, "r.pogo", NULL));
    for (int i = 0; i < COUNT_OF(requests); i++) {
        start_riding();
        end_by_signal(requests[i]);
        assert_true(summary_of("r.pogo").finish_tick > 0);
        assert_recorded("r.pogo.last.pogo");
    }
}

TEST(each_crash_leaves_a_script_of_its_own) {
    static const struct {
        int signal;
        const char *file;
    } crashes[] = {{SIGQUIT, "r.pogo"},
                   {SIGSEGV, "data/pogocrypt/replays/crash.pogo"},
                   {SIGABRT, "data/pogocrypt/replays/crash-2.pogo"}};
    open_home();
    for (int i = 0; i < COUNT_OF(crashes); i++) {
        start_riding();
        end_by_signal(crashes[i].signal);
        assert_true(summary_of(crashes[i].file).ticks > 0);
    }
}

TEST(the_run_is_recorded_when_the_log_or_the_display_closes) {
    open_home();
    start_riding();
    end_by_closing_log();
    assert_recorded("r.pogo");
    start_riding();
    end_by_closing_display();
    assert_recorded("r.pogo");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_request_to_end_records_the_attempt_and_spares_a_finished_run,
                                  stop_everything),
        cmocka_unit_test_teardown(each_crash_leaves_a_script_of_its_own, stop_everything),
        cmocka_unit_test_teardown(the_run_is_recorded_when_the_log_or_the_display_closes,
                                  stop_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
