// What every system's back end must do alike. It also runs under Wine.
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "support/check.h"

static void assert_holds(const char *path, const char *expected) {
    pogo_error error;
    size_t size = 0;
    char *text = os_read_file(path, 1 << 20, &size, &error);
    require(text, error.message);
    assert_string_equal(text, expected);
    free(text);
}

static bool append_name(void *names, const char *path) {
    size_t used = strlen(names);
    return text_format((char *)names + used, 256 - used, "%s;", os_path_name(path));
}

TEST(names_in_any_script_are_written_and_listed_in_byte_order) {
    os_path folder = os_path_join(scratch_folder().text, "うさぎ/Ünter Wasser");
    assert_true(os_make_folders(folder.text, NULL));
    static const char *const names[] = {"🐇.pogo", "b", "кролик", ".hidden", "Z"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_holds(scratch_file(&folder, names[i], "a\r\n\x1a\n").text, "a\r\n\x1a\n");
    }
    char listed[256] = "";
    assert_true(os_list_folder(folder.text, append_name, listed, NULL));
    assert_string_equal(listed, "Z;b;кролик;🐇.pogo;");
    assert_contains(os_path_resolve(folder.text).text, "/うさぎ/Ünter Wasser");
}

TEST(a_path_may_be_a_thousand_letters_long) {
    os_path folder = scratch_folder();
    while (strlen(folder.text) < 1000) {
        folder = os_path_join(folder.text, "a folder with a long name, as some people like them");
    }
    assert_true(os_make_folders(folder.text, NULL));
    os_path file = scratch_file(&folder, "deep.txt", "deep");
    assert_holds(os_path_resolve(file.text).text, "deep");
}

TEST(writing_and_renaming_replace_a_file_and_copying_does_not) {
    os_path folder = scratch_folder();
    scratch_file(&folder, "one", "a longer first text");
    os_path one = scratch_file(&folder, "one", "new");
    os_path two = scratch_file(&folder, "two", "two");
    assert_false(os_copy_file(two.text, one.text, NULL));
    assert_holds(one.text, "new");
    assert_true(os_rename(two.text, one.text, NULL));
    assert_holds(one.text, "two");
    assert_int_equal(os_inspect(one.text).size, 3);
    assert_between((double)os_inspect(one.text).modified * 1e-9, 1.5e9, 9e9); // 2017 to 2255
    char listed[256] = "";
    assert_true(os_list_folder(folder.text, append_name, listed, NULL));
    assert_string_equal(listed, "one;");
}

TEST(a_failure_names_the_file_and_what_was_tried) {
    pogo_error error;
    os_path folder = scratch_folder();
    os_path missing = os_path_join(folder.text, "no/such.txt");
    assert_false(os_write_file(missing.text, "x", 1, &error));
    assert_contains(error.message, "such.txt: cannot write: ");
    assert_false(os_write_file(folder.text, "x", 1, &error));
    assert_false(os_list_folder(missing.text, append_name, NULL, &error));
    assert_false(os_make_folders(scratch_file(&folder, "file", "").text, &error));
    assert_false(os_inspect("").exists);
    assert_int_equal(os_claim_folder(missing.text), -1);
}

TEST(a_file_is_the_same_by_any_route_even_before_it_is_made) {
    os_path folder = scratch_folder();
    os_path inner = os_path_join(folder.text, "inner");
    assert_true(os_make_folders(inner.text, NULL));
    os_path direct = os_path_join(folder.text, "c.txt");
    os_path roundabout = os_path_join(inner.text, "../c.txt");
    for (int made = 0; made < 2; made++) {
        assert_true(os_same_file(direct.text, roundabout.text));
        assert_false(os_same_file(direct.text, os_path_join(inner.text, "c.txt").text));
        assert_false(os_same_file(direct.text, os_path_join(folder.text, "d.txt").text));
        scratch_file(&folder, "c.txt", "");
    }
    os_path target = os_path_resolve(direct.text);
    os_path from = os_path_join(inner.text, "run.pogo");
    assert_string_equal(os_path_seen_from(target.text, from.text).text, "../c.txt");
}

typedef struct {
    os_lock *lock;
    int count;
} shared_count;

static void count_up(void *context) {
    shared_count *shared = context;
    for (int i = 0; i < 1000; i++) {
        os_lock_take(shared->lock);
        shared->count++;
        os_lock_notify(shared->lock);
        os_lock_release(shared->lock);
    }
}

TEST(threads_take_turns_and_wake_a_waiter) {
    shared_count shared = {os_lock_create(), 0};
    os_thread *threads[] = {os_thread_start(count_up, &shared), os_thread_start(count_up, &shared)};
    os_lock_take(shared.lock);
    while (shared.count < 2000) {
        os_lock_wait(shared.lock);
    }
    os_lock_release(shared.lock);
    os_thread_join(threads[0]);
    os_thread_join(threads[1]);
    assert_int_equal(shared.count, 2000);
    os_lock_free(shared.lock);
}

TEST(a_sleep_lasts_at_least_as_long_as_asked) {
    double start = os_seconds();
    os_sleep(0.02);
    assert_true(os_seconds() - start > 0.019);
}

TEST(numbers_print_as_c_says) {
    char text[64];
    text_format(text, sizeof text, "%g %.0f %.17g %zu", 1e-5, 2.5, 0.1, (size_t)7);
    assert_string_equal(text, "1e-05 2 0.10000000000000001 7");
}

static void give_number(void *context, int task, void *request) {
    (void)context;
    *(int *)request = task + 10;
}

static void square_or_die(void *request, int task, void *result) {
    if (task == 2) {
        _Exit(9);
    }
    *(int *)result += *(int *)request * *(int *)request;
}

static void keep_square(void *squares, int task, const void *result, const char *death) {
    ((int *)squares)[task] = death ? -1 : *(const int *)result;
}

TEST(a_worker_that_dies_costs_only_its_own_task) {
    static const int worker_counts[] = {1, 2, 3, OS_MAX_WORKERS};
    for (int i = 0; i < COUNT_OF(worker_counts); i++) {
        int squares[6] = {0};
        os_tasks tasks = {.task_count = 6,
                          .worker_count = worker_counts[i],
                          .request_size = sizeof(int),
                          .result_size = sizeof(int),
                          .context = squares,
                          .describe = give_number,
                          .work = square_or_die,
                          .collect = keep_square};
        assert_true(os_run_tasks(&tasks, NULL));
        assert_memory_equal(squares, ((int[]){100, 121, -1, 169, 196, 225}), sizeof squares);
    }
}

int main(void) {
    os_start_program();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_in_any_script_are_written_and_listed_in_byte_order),
        cmocka_unit_test(a_path_may_be_a_thousand_letters_long),
        cmocka_unit_test(writing_and_renaming_replace_a_file_and_copying_does_not),
        cmocka_unit_test(a_failure_names_the_file_and_what_was_tried),
        cmocka_unit_test(a_file_is_the_same_by_any_route_even_before_it_is_made),
        cmocka_unit_test(threads_take_turns_and_wake_a_waiter),
        cmocka_unit_test(a_sleep_lasts_at_least_as_long_as_asked),
        cmocka_unit_test(numbers_print_as_c_says),
        cmocka_unit_test(a_worker_that_dies_costs_only_its_own_task),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
