// What only Windows asks: its spelling of paths, its user's folder, files in use, and its faults.
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <ode/ode.h>

#include "core/array.h"
#include "core/text.h"
#include "physics/world.h"
#include "replay/recording/crash_guard.h"
#include "store/store.h"
#include "support/check.h"

TEST(drives_shares_and_backslashes_are_understood) {
    static const char *const cases[][3] = {
        {"C:\\runs\\a.pogo", "C:/runs", "a.pogo"},
        {"C:\\a.pogo", "C:/", "a.pogo"},
        {"c:a.pogo", "c:", "a.pogo"},
        {"\\a.pogo", "/", "a.pogo"},
        {"\\\\server\\share\\a.pogo", "//server/share/", "a.pogo"},
        {"runs/old\\a.pogo", "runs/old", "a.pogo"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(os_path_folder(cases[i][0]).text, cases[i][1]);
        assert_string_equal(os_path_name(cases[i][0]), cases[i][2]);
        assert_string_equal(os_path_join(cases[i][1], cases[i][2]).text,
                            os_path_from(cases[i][0]).text);
    }
    assert_string_equal(os_path_join("runs", "D:\\a.map").text, "D:/a.map");
    assert_string_equal(os_path_seen_from("Q:/a.map", "C:\\run.pogo").text, "Q:/a.map");
}

TEST(letter_case_and_a_closing_dot_make_no_other_file) {
    static const char *const others[] = {"ÉC.TXT", "Éc.txt.", "éc.txt "};
    os_path folder = scratch_folder();
    os_path path = os_path_join(folder.text, "éc.txt");
    for (int made = 0; made < 2; made++) {
        for (int i = 0; i < COUNT_OF(others); i++) {
            assert_true(os_same_file(path.text, os_path_join(folder.text, others[i]).text));
        }
        assert_false(os_same_file(path.text, os_path_join(folder.text, "ec.txt").text));
        scratch_file(&folder, "éc.txt", "");
    }
}

TEST(saves_go_under_appdata_whatever_the_user_is_called) {
    player_store store;
    SetEnvironmentVariableW(L"APPDATA", L"C:\\Users\\うさぎ\\AppData\\Roaming");
    store_open(&store);
    assert_string_equal(store.config.text, "C:/Users/うさぎ/AppData/Roaming/pogocrypt");
    assert_string_equal(store.data.text, store.config.text);
    SetEnvironmentVariableW(L"APPDATA", NULL);
    assert_string_equal(os_data_folder().text, "");
}

static void close_soon(void *file) {
    os_sleep(0.05);
    CloseHandle(file);
}

TEST(a_save_waits_for_a_scanner_and_never_harms_a_file_that_stays_in_use) {
    os_path folder = scratch_folder();
    os_path path = scratch_file(&folder, "progress.json", "old");
    HANDLE held =
        CreateFileA(path.text, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    assert_false(os_write_file(path.text, "newer", 5, NULL));
    assert_int_equal(os_inspect(path.text).size, 3);
    os_thread *scanner = os_thread_start(close_soon, held);
    assert_true(os_write_file(path.text, "newer", 5, NULL));
    os_thread_join(scanner);
    assert_int_equal(os_inspect(path.text).size, 5);
}

#define SCRIPT TEST_SOURCE_DIR "/tests/replay/fixtures/format_1.pogo"

// A stack overflow is not among them: Wine 8 keeps back no stack for its handler.
static const char *const causes[] = {"access violation", "illegal instruction", "abort"};

static void name_script(void *folder, int task, void *request) {
    *(os_path *)request = os_path_join(folder, causes[task]);
}

static void crash_while_guarded(void *request, int task, void *result) {
    const pogo_replay *replay = pogo_replay_load(SCRIPT, NULL);
    guard_start(replay, "format_1.map", ((const os_path *)request)->text);
    int *volatile nowhere = NULL;
    if (task == 2) {
        abort();
    }
    if (task == 1) {
        __builtin_trap();
    }
    *(int *)result = *nowhere;
}

static void check_script(void *folder, int task, const void *result, const char *death) {
    assert_null(result);
    assert_string_equal(death, causes[task]);
    os_path path = os_path_join(folder, causes[task]);
    pogo_error error;
    size_t size = 0;
    char *text = os_read_file(path.text, 1 << 20, &size, &error);
    require(text, error.message);
    assert_contains(text, causes[task]);
    free(text);
    pogo_replay *left = pogo_replay_load(path.text, &error);
    pogo_replay *whole = pogo_replay_load(SCRIPT, &error);
    require(left && whole, error.message);
    assert_int_equal(pogo_replay_ticks(left), pogo_replay_ticks(whole));
    pogo_replay_free(left);
    pogo_replay_free(whole);
}

TEST(each_kind_of_crash_leaves_the_inputs_and_is_named_to_the_parent) {
    os_path folder = scratch_folder();
    os_tasks tasks = {.task_count = COUNT_OF(causes),
                      .worker_count = 1,
                      .request_size = sizeof(os_path),
                      .result_size = sizeof(int),
                      .context = folder.text,
                      .describe = name_script,
                      .work = crash_while_guarded,
                      .collect = check_script};
    assert_true(os_run_tasks(&tasks, NULL));
}

static void fail_in_ode(void *request, int task, void *result) {
    (void)request;
    *(uint64_t *)result = physics_fingerprint(); // which starts ODE
    dDebug(task, "an assertion failed");
}

static void expect_abort(void *context, int task, const void *result, const char *death) {
    (void)context, (void)task;
    assert_null(result);
    assert_string_equal(death, "abort");
}

TEST(a_failure_in_ode_ends_a_worker_and_opens_no_box) {
    os_tasks tasks = {.task_count = 1,
                      .worker_count = 1,
                      .request_size = sizeof(os_path),
                      .result_size = sizeof(uint64_t),
                      .context = (char[]){"."},
                      .describe = name_script,
                      .work = fail_in_ode,
                      .collect = expect_abort};
    assert_true(os_run_tasks(&tasks, NULL));
}

int main(void) {
    os_start_program();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drives_shares_and_backslashes_are_understood),
        cmocka_unit_test(letter_case_and_a_closing_dot_make_no_other_file),
        cmocka_unit_test(saves_go_under_appdata_whatever_the_user_is_called),
        cmocka_unit_test(a_save_waits_for_a_scanner_and_never_harms_a_file_that_stays_in_use),
        cmocka_unit_test(each_kind_of_crash_leaves_the_inputs_and_is_named_to_the_parent),
        cmocka_unit_test(a_failure_in_ode_ends_a_worker_and_opens_no_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
