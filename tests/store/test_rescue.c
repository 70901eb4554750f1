// Progress files that are cut, damaged or very large.
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "store/fixture.h"
#include "store/progress_file.h"

enum { RECORDS = 6 }; // that the first release's player has

typedef struct {
    file_contents file;
    size_t size;
    size_t starts[RECORDS], ends[RECORDS]; // of each record's text
    int ticks[RECORDS];
} sample;

static sample sample_of_version(int version) {
    sample made = {.file = contents_of(TEST_SOURCE_DIR
                                       "/tests/released/1/player/data/pogocrypt/progress.json")};
    if (version == 2) {
        player_store store = scratch_store();
        scratch_file(&store.data, "progress.json", made.file.text);
        player_progress progress;
        progress_load(&store, &progress);
        assert_true(progress_finish_campaign(&store, &progress));
        progress_free(&progress);
        made.file = stored_text(&store, "progress.json");
    }
    const char *text = made.file.text;
    const char *at = text;
    made.size = strlen(text);
    for (int i = 0; i < RECORDS; i++) {
        at = strchr(at + 1, '{');
        require(at, "a record");
        made.starts[i] = (size_t)(at - text);
        made.ends[i] = made.starts[i] + strcspn(at, "}") + 1;
        made.ticks[i] = (int)strtol(strstr(at, "\"ticks\":") + strlen("\"ticks\":"), NULL, 10);
    }
    return made;
}

// The sample's bytes from `from` up to `to` have been harmed. Returns how many records came back
// that lay among them.
static int assert_others_are_kept(const sample *whole, file_contents harmed, size_t size,
                                  size_t from, size_t to) {
    stored_progress stored;
    progress_file_parse(harmed.text, size, "progress.json", &stored, NULL);
    int spared = 0;
    for (int i = 0; i < RECORDS; i++) {
        if (whole->ends[i] <= from || whole->starts[i] >= to) {
            bool found = false;
            for (int k = 0; k < stored.count; k++) {
                found |= stored.records[k].ticks == whole->ticks[i];
            }
            require(found, harmed.text);
            spared++;
        }
    }
    free(stored.records);
    assert_true(stored.count >= spared);
    return stored.count - spared;
}

TEST(a_file_cut_at_any_length_from_either_end_keeps_exactly_its_whole_records) {
    for (int version = 1; version <= 2; version++) {
        sample whole = sample_of_version(version);
        for (size_t cut = 0; cut <= whole.size; cut++) {
            file_contents part = whole.file;
            part.text[cut] = '\0';
            assert_int_equal(assert_others_are_kept(&whole, part, cut, cut, whole.size), 0);
            text_format(part.text, sizeof part.text, "%s", whole.file.text + cut);
            assert_int_equal(assert_others_are_kept(&whole, part, whole.size - cut, 0, cut), 0);
        }
    }
}

TEST(zeroed_bytes_anywhere_cost_only_their_records_and_make_up_no_time) {
    for (int version = 1; version <= 2; version++) {
        sample whole = sample_of_version(version);
        for (size_t length = 1; length <= 256; length *= 16) {
            for (size_t at = 0; at + length <= whole.size; at++) {
                file_contents harmed = whole.file;
                memset(harmed.text + at, 0, length);
                assert_int_equal(
                    assert_others_are_kept(&whole, harmed, whole.size, at, at + length), 0);
            }
        }
    }
}

TEST(a_stray_mark_anywhere_costs_at_most_its_own_record) {
    for (int version = 1; version <= 2; version++) {
        sample whole = sample_of_version(version);
        for (const char *mark = "{}[]\",\\x"; *mark; mark++) {
            for (size_t at = 0; at < whole.size; at++) {
                file_contents harmed = whole.file;
                harmed.text[at] = *mark;
                assert_in_range(assert_others_are_kept(&whole, harmed, whole.size, at, at + 1), 0,
                                1);
            }
        }
    }
}

TEST(what_is_rescued_is_saved_and_the_damaged_file_is_kept) {
    sample cut = sample_of_version(2);
    cut.file.text[cut.size - 3] = '\0';
    player_store store = scratch_store();
    scratch_file(&store.data, "progress.json", cut.file.text);
    for (int start = 0; start < 2; start++) {
        player_progress progress;
        progress_load(&store, &progress);
        assert_int_equal(progress.record_count, RECORDS);
        assert_true(progress.campaign_finished);
        progress_free(&progress);
    }
    assert_int_equal(store.notice_count, 1);
    assert_notice(&store, "6 records could be rescued");
    assert_string_equal(stored_text(&store, "progress.json.damaged-1").text, cut.file.text);
}

TEST(a_cut_file_of_a_newer_release_is_still_known_for_one) {
    char text[] = "{\"version\": 3, \"records\": [{";
    stored_progress stored;
    assert_int_equal(progress_file_parse(text, strlen(text), "", &stored, NULL), FILE_NEWER);
}

TEST(a_hundred_thousand_records_are_saved_and_each_is_found_again) {
    enum { MANY = 100000 };
    player_store store = scratch_store();
    player_progress progress = {0};
    progress_record record = {.key = standard_key("garden")};
    for (record.ticks = 1; record.ticks <= MANY; record.ticks++) {
        record.key.level.hash = (uint64_t)record.ticks;
        assert_true(progress_merge(&progress, record));
    }
    assert_true(progress_finish_campaign(&store, &progress));
    progress_free(&progress);
    progress_load(&store, &progress);
    os_remove(os_path_join(store.data.text, "progress.json").text, NULL);
    assert_int_equal(progress.record_count, MANY);
    for (int ticks = 1; ticks <= MANY; ticks++) {
        record.key.level.hash = (uint64_t)ticks;
        const progress_record *found = progress_find(&progress, &record.key);
        assert_true(found && found->ticks == ticks);
    }
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_cut_at_any_length_from_either_end_keeps_exactly_its_whole_records),
        cmocka_unit_test(zeroed_bytes_anywhere_cost_only_their_records_and_make_up_no_time),
        cmocka_unit_test(a_stray_mark_anywhere_costs_at_most_its_own_record),
        cmocka_unit_test(what_is_rescued_is_saved_and_the_damaged_file_is_kept),
        cmocka_unit_test(a_cut_file_of_a_newer_release_is_still_known_for_one),
        cmocka_unit_test(a_hundred_thousand_records_are_saved_and_each_is_found_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
