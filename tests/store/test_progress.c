#include <string.h>

#include "core/array.h"
#include "store/fixture.h"

// As the first release wrote it. Every later one must read it.
#define VERSION_1_RECORD                                                             \
    "{\"level\":\"garden\",\"level_hash\":\"fedcba9876543211\",\"mode\":\"custom\"," \
    "\"rules\":\"standard\",\"ticks\":4000,\"splits\":[1000,0,2000],\"carrots\":3,"  \
    "\"finishes\":7,\"replay\":true}"
#define FIRST_HOPS_RECORD(hash)                                                  \
    "{\"level\":\"first_hops\",\"level_hash\":\"" hash "\",\"mode\":\"custom\"," \
    "\"rules\":\"standard\",\"ticks\":120,\"splits\":[],\"carrots\":0,\"finishes\":1}"
#define VERSION_1_REPLAY "garden-custom-standard-4000-e85e830738550a86.pogo"

static progress_record reloaded_garden(player_store *store, int edition) {
    player_progress progress;
    progress_load(store, &progress);
    record_key key = standard_key("garden");
    key.level.edition = edition;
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

    progress_record record = reloaded_garden(&store, EDITION_LATEST);
    assert_int_equal(record.ticks, 3999);
    assert_memory_equal(record.splits, ((int32_t[]){999, 0, 1999, 0}), 4 * sizeof(int32_t));
    assert_int_equal(record.carrots, 5);
    assert_int_equal(record.finishes, 4);
    assert_string_equal(contents_of(progress_replay_path(&store, &record).text).text, "faster");
    assert_int_equal(count_entries(folder_path(&store, FOLDER_BEST_RUNS).text), 1);
    assert_int_equal(store.notice_count, 0);
}

TEST(each_level_version_mode_and_set_of_assists_has_its_own_record) {
    const record_key keys[] = {
        record_key_make((level_version){"a/b", true, 2, 1}, MODE_CUSTOM, ASSISTS_NONE),
        record_key_make((level_version){"a_b", true, 2, 1}, MODE_CUSTOM, ASSISTS_NONE),
        record_key_make((level_version){"a_b", false, 2, 1}, MODE_CUSTOM, ASSISTS_NONE),
        record_key_make((level_version){"a_b", true, 1, 1}, MODE_CUSTOM, ASSISTS_NONE),
        record_key_make((level_version){"a_b", true, 2, 2}, MODE_CUSTOM, ASSISTS_NONE),
        record_key_make((level_version){"a_b", true, 2, 1}, MODE_SOLVER, ASSISTS_NONE),
        record_key_make((level_version){"a_b", true, 2, 1}, MODE_CUSTOM, "speed-50"),
        record_key_make((level_version){"../../\"é\n\xff", true, 2, UINT64_MAX}, MODE_CUSTOM,
                        ASSISTS_NONE),
    };
    player_store store = scratch_store();
    player_progress progress = {0};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        race_state race = {.finish_tick = 100, .carrots = i};
        assert_true(progress_submit(&store, &progress, &keys[i], &race, MEDAL_COUNT, "run").best);
    }
    progress_free(&progress);
    progress_load(&store, &progress);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const progress_record *record = progress_find(&progress, &keys[i]);
        require(record, keys[i].level.name);
        assert_int_equal(record->carrots, i);
    }
    assert_int_equal(count_entries(folder_path(&store, FOLDER_BEST_RUNS).text), COUNT_OF(keys));
    assert_true(
        progress_level_finished(&progress, &(level_version){.name = "a_b", .shipped = true}));
    assert_false(
        progress_level_finished(&progress, &(level_version){.name = "a", .shipped = true}));
    assert_false(progress_level_finished(&progress, &(level_version){.name = "a/b"}));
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
    assert_int_equal(reloaded_garden(&store, EDITION_LATEST).ticks, 1000);
    progress_free(&one);
    progress_free(&other);
}

TEST(feats_keep_the_better_of_two_copies_and_are_rescued_from_a_cut_file) {
    player_store store = scratch_store();
    player_progress copies[2] = {0};
    for (int i = 0; i < 2; i++) {
        for (feat_kind kind = 0; kind < FEAT_COUNT; kind++) {
            progress_feat feat = {kind, standard_key("garden"), 100 + i, {40 + i}};
            assert_true(progress_submit_feat(&store, &copies[i], &feat).saved);
        }
        progress_free(&copies[i]);
    }
    file_contents file = stored_text(&store, "progress.json");
    *strrchr(file.text, ']') = '\0';
    scratch_file(&store.data, "progress.json", file.text);
    progress_load(&store, &copies[0]);
    assert_notice(&store, "3 records could be rescued");
    record_key key = standard_key("garden");
    for (feat_kind kind = 0; kind < FEAT_COUNT; kind++) {
        const progress_feat *feat = progress_find_feat(&copies[0], kind, &key);
        require(feat, "a feat is lost");
        assert_int_equal(feat->best, kind == FEAT_HEIGHT ? 101 : 100);
        assert_int_equal(feat->splits[0], feat->best - 60);
    }
    progress_free(&copies[0]);
}

TEST(a_version_1_file_opens_whole) {
    player_store store = scratch_store();
    scratch_file(&store.data, "progress.json",
                 "{\"version\":1,\"campaign_finished\":true,\"records\":[" VERSION_1_RECORD "]}");
    os_path best = folder_path(&store, FOLDER_BEST_RUNS);
    assert_true(os_make_folders(best.text, NULL));
    os_path replay = scratch_file(&best, VERSION_1_REPLAY, "run");
    progress_record record = reloaded_garden(&store, EDITION_FIRST);
    assert_true(record.ticks == 4000 && record.splits[2] == 2000 && record.carrots == 3);
    assert_string_equal(progress_replay_path(&store, &record).text, replay.text);

    assert_true(os_remove(replay.text, NULL));
    assert_string_equal(progress_replay_path(&store, &record).text, "");
}

static run_standing finish(player_store *store, player_progress *progress, uint64_t hash, int ticks,
                           int carrots, level_medal medal) {
    record_key key = standard_key("garden");
    key.level.hash = hash;
    return progress_submit(store, progress, &key,
                           &(race_state){.finish_tick = ticks, .carrots = carrots}, medal, "run");
}

TEST(medals_and_carrots_outlast_faster_runs_and_new_versions) {
    player_store store = scratch_store();
    player_progress progress = {0};
    finish(&store, &progress, 1, 100, 4, MEDAL_SILVER);
    assert_true(finish(&store, &progress, 1, 90, 0, MEDAL_BRONZE).best);
    assert_true(finish(&store, &progress, 2, 500, 1, MEDAL_COUNT).best);
    progress_free(&progress);
    progress_load(&store, &progress);
    record_key key = standard_key("garden");
    for (key.level.hash = 1; key.level.hash <= 3; key.level.hash++) {
        level_achievement achieved = progress_achievement(&progress, &key);
        require(achieved.best, "the level has no best");
        assert_int_equal(achieved.best->ticks, key.level.hash == 1 ? 90 : 500);
        assert_int_equal(achieved.earlier, key.level.hash == 3);
        assert_int_equal(achieved.medal, MEDAL_SILVER);
        assert_int_equal(achieved.carrots, 4);
    }
    key.level.shipped = true;
    assert_null(progress_achievement(&progress, &key).best);
    progress_free(&progress);
}

TEST(a_version_1_record_with_no_replay_is_of_a_shipped_level_only_by_its_hash) {
    player_store store = scratch_store();
    scratch_file(&store.data, "progress.json",
                 "{\"version\":1,\"records\":[" FIRST_HOPS_RECORD(
                     "e1f3ad8c736025f3") "," FIRST_HOPS_RECORD("e1f3ad8c736025f4") "]}");
    // The second time, it is the migrated file that is read.
    for (int i = 0; i < 2; i++) {
        player_progress progress;
        progress_load(&store, &progress);
        require(progress.record_count == 2, "a record is gone");
        assert_true(progress.records[0].key.level.shipped);
        assert_int_equal(progress.records[0].medal, MEDAL_GOLD);
        assert_false(progress.records[1].key.level.shipped);
        assert_int_equal(progress.records[1].medal, MEDAL_COUNT);
        assert_contains(stored_text(&store, "progress.json").text, "\"version\":\t2");
        progress_free(&progress);
    }
    assert_int_equal(store.notice_count, 0);
}

TEST(a_damaged_or_newer_file_is_kept_aside_and_reported) {
    static const char *const cases[][2] = {
        {"", "progress.json.damaged-1"},
        {"{\"version\":1,\"records\":[" VERSION_1_RECORD, "progress.json.damaged-1"},
        {"{\"version\":1,\"records\":[]} and more", "progress.json.damaged-1"},
        {"[1, 2]", "progress.json.damaged-1"},
        {"{\"version\":3,\"worlds\":{}}", "progress.json.newer-1"},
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
    assert_int_equal(reloaded_garden(&store, EDITION_FIRST).ticks, 4000);
    assert_notice(&store, "1 of its 2 records");
    assert_contains(stored_text(&store, "progress.json.damaged-1").text, "-1e99");
    assert_int_equal(reloaded_garden(&store, EDITION_FIRST).ticks, 4000);
    assert_int_equal(store.notice_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_faster_run_replaces_the_time_the_splits_and_the_replay),
        cmocka_unit_test(each_level_version_mode_and_set_of_assists_has_its_own_record),
        cmocka_unit_test(two_copies_of_the_game_lose_none_of_each_others_records),
        cmocka_unit_test(feats_keep_the_better_of_two_copies_and_are_rescued_from_a_cut_file),
        cmocka_unit_test(a_version_1_file_opens_whole),
        cmocka_unit_test(medals_and_carrots_outlast_faster_runs_and_new_versions),
        cmocka_unit_test(a_version_1_record_with_no_replay_is_of_a_shipped_level_only_by_its_hash),
        cmocka_unit_test(a_damaged_or_newer_file_is_kept_aside_and_reported),
        cmocka_unit_test(one_bad_record_does_not_cost_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
