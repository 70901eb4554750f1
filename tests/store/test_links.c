// What a player has arranged around the saves: links, modes and folders.
#include <sys/stat.h>
#include <unistd.h>

#include "core/array.h"
#include "store/fixture.h"

static int mode_of(const char *folder, const char *name) {
    struct stat status;
    assert_int_equal(stat(os_path_join(folder, name).text, &status), 0);
    return (int)status.st_mode & 0777;
}

static void play_and_change_a_setting(player_store *store) {
    player_progress progress;
    progress_load(store, &progress);
    assert_true(finish_garden(store, &progress, 1234, 0, "run").saved);
    progress_free(&progress);
    player_settings settings;
    settings_load(store, &settings);
    settings.height = 1234;
    assert_true(save_settings(store, &settings));
}

TEST(links_and_modes_survive_a_save_over_a_sound_a_damaged_or_a_newer_file) {
    static const char *const cases[][3] = {
        {"progress.json", "{\"version\":2,\"records\":[]}", NULL},
        {"progress.json", "{\"version\":2,\"rec", "progress.json.damaged-1"},
        {"progress.json", "{\"version\":9}", "progress.json.newer-1"},
        {"settings.ini", "height = 900\n", NULL},
        {"settings.ini", "hieght = 900\n", "settings.ini.damaged-1"},
        {"settings.ini", "version = 9\n", "settings.ini.newer-1"},
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        const char *const *row = cases[i / 2];
        player_store store = scratch_store();
        os_path elsewhere = scratch_folder();
        os_path real = scratch_file(&elsewhere, "real", row[1]);
        assert_int_equal(chmod(real.text, 0640), 0);
        os_path name = os_path_join(store.data.text, row[0]);
        assert_int_equal((i % 2 ? link : symlink)(real.text, name.text), 0);
        play_and_change_a_setting(&store);
        assert_contains(contents_of(real.text).text, "1234");
        assert_string_equal(contents_of(name.text).text, contents_of(real.text).text);
        assert_int_equal(mode_of(elsewhere.text, "real"), 0640);
        assert_int_equal(count_entries(elsewhere.text), 1);
        if (row[2]) {
            assert_string_equal(stored_text(&store, row[2]).text, row[1]);
            assert_int_equal(mode_of(store.data.text, row[2]), 0640);
        }
    }
}

TEST(a_link_to_a_file_that_is_not_there_yet_is_followed) {
    player_store store = scratch_store();
    assert_int_equal(symlink("step", os_path_join(store.data.text, "progress.json").text), 0);
    assert_int_equal(symlink("real", os_path_join(store.data.text, "step").text), 0);
    play_and_change_a_setting(&store);
    assert_contains(stored_text(&store, "real").text, "1234");
}

TEST(a_file_with_hard_links_keeps_no_tail_of_its_longer_self) {
    os_path folder = scratch_folder();
    os_path one = scratch_file(&folder, "one", "a long text");
    os_path other = os_path_join(folder.text, "other");
    assert_int_equal(link(one.text, other.text), 0);
    assert_true(os_write_file(one.text, "short", 5, NULL));
    assert_string_equal(contents_of(other.text).text, "short");
}

TEST(new_save_folders_are_private_and_no_others_are) {
    umask(022);
    os_path home = scratch_folder();
    assert_true(os_make_folders(os_path_join(home.text, "config/pogocrypt").text, NULL));
    player_store store = {.config = os_path_join(home.text, "config/pogocrypt"),
                          .data = os_path_join(home.text, "data/pogocrypt")};
    play_and_change_a_setting(&store);
    assert_int_equal(mode_of(home.text, "config/pogocrypt"), 0755);
    assert_int_equal(mode_of(home.text, "data"), 0700);
    assert_int_equal(mode_of(home.text, "data/pogocrypt"), 0700);
    assert_int_equal(mode_of(home.text, "data/pogocrypt/best"), 0700);
}

TEST(a_replaced_file_keeps_its_permissions) {
    os_path folder = scratch_folder();
    os_path path = scratch_file(&folder, "private.pogo", "old");
    assert_int_equal(chmod(path.text, 0600), 0);
    assert_true(os_write_file(path.text, "newer", 5, NULL));
    struct stat status;
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_int_equal(status.st_size, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replaced_file_keeps_its_permissions),
        cmocka_unit_test(links_and_modes_survive_a_save_over_a_sound_a_damaged_or_a_newer_file),
        cmocka_unit_test(a_link_to_a_file_that_is_not_there_yet_is_followed),
        cmocka_unit_test(a_file_with_hard_links_keeps_no_tail_of_its_longer_self),
        cmocka_unit_test(new_save_folders_are_private_and_no_others_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
