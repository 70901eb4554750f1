#include <string.h>

#include "core/array.h"
#include "store/fixture.h"

// As the first release wrote it. Every later one must read it.
#define VERSION_1_RECORD                                                             \
    "{\"level\":\"garden\",\"level_hash\":\"fedcba9876543211\",\"mode\":\"custom\"," \
    "\"rules\":\"standard\",\"ticks\":4000,\"splits\":[1000,0,2000],\"carrots\":3,"  \
    "\"finishes\":7,\"replay\":true}"
#define VERSION_1_REPLAY "garden-custom-standard-4000-e85e830738550a86.pogo"

static progress_record reloaded_garden(player_store *store) {
    player_progress progress;
    progress_load(store, &progress);
    record_key key = standard_key("garden");
    const progress_record *found = progress_find(&progress, &key);
    require(found, "the record is gone");
    progress_record record = *found;
    progress_free(&progress);
    return record;
}

TEST(only_a_faster_run_replaces_the_time_the_splits_and_the_replay) {
    player_store store = scratch_store();
    player_progress progress = {0};
    run_standing first = finish_garden(&store, &progress, 4000, 1, "first");
    assert_true(first.best && first.saved && first.previous_ticks == 0);
    run_standing faster = finish_garden(&store, &progress, 3999, 0, "faster");
    assert_true(faster.best && faster.previous_ticks == 4000);
    assert_false(finish_garden(&store, &progress, 3999, 0, "tied").best);
    assert_false(finish_garden(&store, &progress, 8000, 5, "slower").best);
    assert_false(finish_garden(&store, &progress, 0, 9, "unfinished").best);
    progress_free(&progress);

    progress_record record = reloaded_garden(&store);
    assert_int_equal(record.ticks, 3999);
    assert_memory_equal(record.splits, ((int32_t[]){999, 0, 1999, 0}), 4 * sizeof(int32_t));
    assert_int_equal(record.carrots, 5);
    assert_int_equal(record.finishes, 4);
    assert_string_equal(contents_of(progress_replay_path(&store, &record).text).text, "faster");
    assert_int_equal(count_entries(folder_path(&store, FOLDER_BEST_RUNS).text), 1);
    assert_int_equal(store.notice_count, 0);
}

TEST(each_level_form_mode_and_rule_set_has_its_own_record) {
    const record_key keys[] = {
        record_key_make("a/b", 1, MODE_CUSTOM, RULES_STANDARD),
        record_key_make("a_b", 1, MODE_CUSTOM, RULES_STANDARD),
        record_key_make("a_b", 2, MODE_CUSTOM, RULES_STANDARD),
        record_key_make("a_b", 1, MODE_SOLVER, RULES_STANDARD),
        record_key_make("a_b", 1, MODE_CUSTOM, "speed-50"),
        record_key_make("../../\"é\n\xff", UINT64_MAX, MODE_CUSTOM, RULES_STANDARD),
    };
    player_store store = scratch_store();
    player_progress progress = {0};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        race_state race = {.finish_tick = 100, .carrots = i};
        assert_true(progress_submit(&store, &progress, &keys[i], &race, "run").best);
    }
    progress_free(&progress);
    progress_load(&store, &progress);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const progress_record *record = progress_find(&progress, &keys[i]);
        require(record, keys[i].level);
        assert_int_equal(record->carrots, i);
    }
    assert_int_equal(count_entries(folder_path(&store, FOLDER_BEST_RUNS).text), COUNT_OF(keys));
    assert_true(progress_level_finished(&progress, "a_b"));
    assert_false(progress_level_finished(&progress, "a"));
    progress_free(&progress);
}

TEST(two_copies_of_the_game_lose_none_of_each_others_records) {
    player_store store = scratch_store();
    player_progress one = {0};
    player_progress other = {0};
    finish_garden(&store, &one, 1000, 0, "fast");
    assert_true(progress_finish_campaign(&store, &one));
    assert_false(finish_garden(&store, &other, 2000, 2, "slow").best);
    progress_free(&other);
    progress_load(&store, &other);
    assert_true(other.campaign_finished);
    assert_int_equal(reloaded_garden(&store).ticks, 1000);
    progress_free(&one);
    progress_free(&other);
}

TEST(a_version_1_file_opens_whole) {
    player_store store = scratch_store();
    scratch_file(&store.data, "progress.json",
                 "{\"version\":1,\"campaign_finished\":true,\"records\":[" VERSION_1_RECORD "]}");
    os_path best = folder_path(&store, FOLDER_BEST_RUNS);
    assert_true(os_make_folders(best.text, NULL));
    os_path replay = scratch_file(&best, VERSION_1_REPLAY, "run");
    progress_record record = reloaded_garden(&store);
    assert_true(record.ticks == 4000 && record.splits[2] == 2000 && record.carrots == 3);
    assert_string_equal(progress_replay_path(&store, &record).text, replay.text);

    assert_true(os_remove(replay.text, NULL));
    assert_string_equal(progress_replay_path(&store, &record).text, "");
}

TEST(a_damaged_or_newer_file_is_kept_aside_and_reported) {
    static const char *const cases[][2] = {
        {"", "progress.json.damaged-1"},
        {"{\"version\":1,\"records\":[" VERSION_1_RECORD, "progress.json.damaged-1"},
        {"{\"version\":1,\"records\":[]} and more", "progress.json.damaged-1"},
        {"[1, 2]", "progress.json.damaged-1"},
        {"{\"version\":2,\"worlds\":{}}", "progress.json.newer-1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        player_store store = scratch_store();
        scratch_file(&store.data, "progress.json", cases[i][0]);
        player_progress progress;
        progress_load(&store, &progress);
        assert_notice(&store, cases[i][1]);
        assert_true(finish_garden(&store, &progress, 100, 0, NULL).saved);
        assert_string_equal(stored_text(&store, cases[i][1]).text, cases[i][0]);
        progress_free(&progress);
    }
}

TEST(one_bad_record_does_not_cost_the_others) {
    player_store store = scratch_store();
    scratch_file(&store.data, "progress.json",
                 "{\"version\":1,\"records\":[{\"ticks\":-1e99}," VERSION_1_RECORD "]}");
    assert_int_equal(reloaded_garden(&store).ticks, 4000);
    assert_notice(&store, "1 of its 2 records");
    assert_contains(stored_text(&store, "progress.json.damaged-1").text, "-1e99");
    assert_int_equal(reloaded_garden(&store).ticks, 4000);
    assert_int_equal(store.notice_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_faster_run_replaces_the_time_the_splits_and_the_replay),
        cmocka_unit_test(each_level_form_mode_and_rule_set_has_its_own_record),
        cmocka_unit_test(two_copies_of_the_game_lose_none_of_each_others_records),
        cmocka_unit_test(a_version_1_file_opens_whole),
        cmocka_unit_test(a_damaged_or_newer_file_is_kept_aside_and_reported),
        cmocka_unit_test(one_bad_record_does_not_cost_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
