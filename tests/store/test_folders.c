#include <stdlib.h>
#include <string.h>
#include <utime.h>

#include "core/array.h"
#include "store/fixture.h"

TEST(no_name_leads_out_of_its_folder) {
    char long_name[1001] = "";
    for (int i = 0; i < 1000; i += 2) {
        memcpy(long_name + i, "é", sizeof "é");
    }
    const char *const names[] = {"../up",     "/root", "..",        ".",   "",       ".hidden",
                                 "a/../../b", "c:\\d", "\033[2J\n", "-rf", long_name};
    player_store store = scratch_store();
    os_path folder = folder_path(&store, FOLDER_REPLAYS);
    for (int i = 0; i < COUNT_OF(names); i++) {
        os_path path = folder_add(&store, FOLDER_REPLAYS, names[i], "run");
        assert_string_equal(os_path_folder(path.text).text, folder.text);
        assert_null(strpbrk(os_path_name(path.text), "\\:\033\n"));
    }
    assert_int_equal(count_entries(folder.text), COUNT_OF(names));
    assert_int_equal(count_entries(store.data.text), 1);
}

TEST(a_long_name_is_cut_between_letters) {
    char name[200] = "";
    memset(name, 'a', 119);
    memcpy(name + 119, "éé", sizeof "éé");
    player_store store = scratch_store();
    assert_contains(folder_add(&store, FOLDER_REPLAYS, name, "").text, "aaa.pogo");
}

TEST(a_saved_replay_replaces_none_and_the_newest_is_listed_first) {
    player_store store = scratch_store();
    const char *const texts[] = {"old", "new", "middle"};
    const time_t times[] = {1000, 3000, 2000};
    for (int i = 0; i < 3; i++) {
        os_path path = folder_add(&store, FOLDER_REPLAYS, "run", texts[i]);
        assert_int_equal(utime(path.text, &(struct utimbuf){times[i], times[i]}), 0);
    }
    folder_item *items = NULL;
    require(folder_list(&store, FOLDER_REPLAYS, &items) == 3, "three replays");
    assert_string_equal(items[0].name, "run-2");
    assert_string_equal(contents_of(items[1].path.text).text, "middle");
    assert_string_equal(contents_of(items[2].path.text).text, "old");
    free(items);
}

TEST(the_levels_folder_lists_maps_alone_by_name) {
    player_store store = scratch_store();
    folder_item *items = NULL;
    assert_int_equal(folder_list(&store, FOLDER_LEVELS, &items), 0);
    os_path folder = folder_path(&store, FOLDER_LEVELS);
    assert_true(os_make_folders(os_path_join(folder.text, "autosave.map").text, NULL));
    scratch_file(&folder, "b.MAP", "");
    scratch_file(&folder, "a.1.map", "");
    scratch_file(&folder, "notes.txt", "");
    require(folder_list(&store, FOLDER_LEVELS, &items) == 2, "two levels");
    assert_string_equal(items[0].name, "a.1");
    assert_string_equal(items[1].name, "b");
    assert_int_equal(store.notice_count, 0);
    free(items);
}

TEST(a_tuning_set_comes_back_bit_for_bit) {
    player_store store = scratch_store();
    sim_tuning saved = tuning_defaults();
    saved.gravity = 29.0 / 3;
    sim_tuning read = {0};
    assert_true(tuning_file_read(tuning_file_add(&store, "moon", &saved).text, &read, NULL));
    assert_memory_equal(&read, &saved, sizeof read);
}

TEST(a_tuning_set_with_a_bad_line_changes_nothing) {
    os_path folder = scratch_folder();
    sim_tuning tuning = tuning_defaults();
    tuning.drag = 7;
    pogo_error error;
    os_path path = scratch_file(&folder, "bad.ini", "drag = 1\ngravity = 0\n");
    assert_false(tuning_file_read(path.text, &tuning, &error));
    assert_contains(error.message, "bad.ini:2: gravity is 0");
    assert_near(tuning.drag, 7, 0);

    path = scratch_file(&folder, "short.ini", "Gravity = 5\r\n");
    assert_true(tuning_file_read(path.text, &tuning, &error));
    assert_near(tuning.gravity, 5, 0);
    assert_near(tuning.drag, tuning_defaults().drag, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_name_leads_out_of_its_folder),
        cmocka_unit_test(a_long_name_is_cut_between_letters),
        cmocka_unit_test(a_saved_replay_replaces_none_and_the_newest_is_listed_first),
        cmocka_unit_test(the_levels_folder_lists_maps_alone_by_name),
        cmocka_unit_test(a_tuning_set_comes_back_bit_for_bit),
        cmocka_unit_test(a_tuning_set_with_a_bad_line_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
