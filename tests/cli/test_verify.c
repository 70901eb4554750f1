// `pogolab verify` over a corpus.
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/cli.h"

#define IN_YARD "pogo-replay 1\nlevel ../yard.map\n"

// Five files: b.pogo has an altered input, and e.pogo fails an expectation.
static cli_desk open_corpus(void) {
    cli_desk desk = cli_open();
    cli_record(&desk, "corpus/a.pogo", IN_YARD "40\n70 move=0,1\n");
    cli_edit(&desk, "corpus/a.pogo", "corpus/b.pogo", "70 move=0,1", "70 move=1,0");
    cli_record(&desk, "corpus/c.pogo", "pogo-replay 1\nlevel ../vault.map\n" KEY_RUN);
    cli_write(&desk, "corpus/d/typed.POGO",
              "pogo-replay 1\nlevel ../../yard.map\n5\nexpect player.z > 0\n");
    cli_write(&desk, "corpus/e.pogo", IN_YARD "5\nexpect player.z < 0\n");
    cli_write(&desk, "corpus/notes.txt", "not a replay");
    return desk;
}

TEST(a_folder_is_verified_at_any_depth_with_progress_json_and_junit) {
    cli_desk desk = open_corpus();
    os_path loop = os_path_join(desk.folder.text, "corpus/d/loop");
    assert_int_equal(symlink("..", loop.text), 0);
    POGOLAB(&desk, 1, "verify", "corpus", "corpus/a.pogo", "--json", "--junit", "report.xml");
    assert_int_equal(cJSON_GetArraySize(cli_item(&desk, "results")), 5);
    assert_true(cJSON_IsTrue(cli_item(&desk, "results/0/ok")));
    assert_true(cJSON_IsNull(cli_item(&desk, "results/0/first_divergent_tick")));
    assert_string_equal(cli_text(&desk, "results/1/file"), "corpus/b.pogo");
    assert_true(cJSON_IsFalse(cli_item(&desk, "results/1/ok")));
    assert_near(cli_number(&desk, "results/1/first_divergent_tick"), 41, 0);
    assert_string_equal(cli_text(&desk, "results/1/cause"), "input");
    assert_string_equal(cli_text(&desk, "results/4/cause"), "expect");
    assert_contains(desk.err, "[3/5] ok corpus/c.pogo");
    assert_contains(desk.err, "corpus/e.pogo:4: expected player.z < 0 at tick 5");
    char *xml = cli_read(&desk, "report.xml");
    assert_contains(xml,
                    "<testsuite name=\"pogolab verify\" tests=\"5\" failures=\"2\" errors=\"0\"");
    assert_contains(xml, "<failure type=\"input\" message=\"corpus/b.pogo: diverges at tick 41 ");
    free(xml);
    cli_close(&desk);
}

TEST(a_run_with_a_held_key_a_moving_door_and_a_sleeping_crate_verifies_in_a_new_process) {
    cli_desk desk = cli_open();
    cli_record(
        &desk, "a.pogo",
        "pogo-replay 1\nlevel vault.map\n" KEY_RUN "expect key.pinned at 190\n"
        "expect key.grabbed at 200\nexpect door.speed > 1 at 200\nexpect weight.asleep at 200\n");
    POGOLAB(&desk, 0, "verify", "a.pogo", "--rewind");
    assert_contains(desk.out, "ok a.pogo (400 ticks, 4 expectations)");
    cli_close(&desk);
}

TEST(jobs_change_nothing_and_shards_cover_every_file_once) {
    cli_desk desk = open_corpus();
    POGOLAB(&desk, 1, "verify", "corpus", "--json");
    char *alone = cli_read(&desk, ".out");
    POGOLAB(&desk, 1, "verify", "corpus", "--json", "--jobs", "3");
    assert_string_equal(desk.out, alone);
    POGOLAB(&desk, 1, "verify", "corpus", "--shard", "1/2");
    assert_contains(desk.out, "[1/3] ok corpus/a.pogo");
    assert_contains(desk.out, "[2/3] ok corpus/c.pogo");
    assert_contains(desk.out, "[3/3] FAILED corpus/e.pogo");
    POGOLAB(&desk, 1, "verify", "corpus", "--shard", "2/2");
    assert_contains(desk.out, "[1/2] FAILED corpus/b.pogo");
    assert_contains(desk.out, "[2/2] ok corpus/d/typed.POGO");
    POGOLAB(&desk, 0, "verify", "corpus", "--shard", "9/9", "--json");
    assert_int_equal(cJSON_GetArraySize(cli_item(&desk, "results")), 0);
    POGOLAB(&desk, 2, "verify", "corpus", "--shard", "0/2");
    POGOLAB(&desk, 2, "verify", "corpus", "--jobs", "0");
    free(alone);
    cli_close(&desk);
}

TEST(an_unreadable_file_exits_2_but_does_not_stop_the_others) {
    cli_desk desk = open_corpus();
    cli_edit(&desk, "corpus/a.pogo", "cut.pogo", "\nend ", "\n# ");
    POGOLAB(&desk, 2, "verify", "corpus/a.pogo", "cut.pogo", "missing.pogo", "--json");
    assert_true(cJSON_IsTrue(cli_item(&desk, "results/0/ok")));
    assert_contains(cli_text(&desk, "results/1/message"), "the recording is cut off");
    assert_contains(cli_text(&desk, "results/2/message"), "missing.pogo: cannot open");
    cli_write(&desk, "empty/.keep", "");
    POGOLAB(&desk, 2, "verify", "empty");
    cli_close(&desk);
}

static int lines_that_differ(const char *a, const char *b, const char *until) {
    int count = 0;
    while (*a && *b && strncmp(a, until, strlen(until)) != 0) {
        size_t length = strcspn(a, "\n") + 1;
        count += strncmp(a, b, length) != 0;
        a += length;
        b += strcspn(b, "\n") + 1;
    }
    return count;
}

// These recordings were made when power_height had another default.
TEST(after_a_default_changes_the_affected_replays_are_listed_and_updated_readably) {
    cli_desk desk = cli_open();
    cli_record(&desk, "old/hop.pogo", IN_YARD "set power_height 4.25\n200\n");
    cli_record(&desk, "old/power.pogo",
               IN_YARD "set power_height 4.25\n10 plant\n# wind up\n"
                       "120 charge plant\n300\nexpect player.highest > 2\n");
    cli_edit(&desk, "old/power.pogo", "old/power.pogo", " marks=tuned", "");
    POGOLAB(&desk, 0, "verify", "old");
    POGOLAB(&desk, 1, "verify", "old", "--current-tuning");
    assert_contains(desk.out, "ok old/hop.pogo");
    assert_contains(desk.out, "FAILED old/power.pogo (tuning, at tick 131)");
    assert_contains(desk.err, "power_height was 4.25 and is now ");

    char *hop = cli_read(&desk, "old/hop.pogo");
    char *before = cli_read(&desk, "old/power.pogo");
    POGOLAB(&desk, 0, "verify", "old", "--current-tuning", "--update");
    assert_contains(desk.out, "2 passed, 0 failed, 1 updated");
    char *hop_after = cli_read(&desk, "old/hop.pogo");
    char *after = cli_read(&desk, "old/power.pogo");
    assert_string_equal(hop, hop_after);
    assert_int_equal(lines_that_differ(before, after, "event "), 2); // identity, and the `set`
    POGOLAB(&desk, 0, "verify", "old", "--current-tuning");
    free(hop);
    free(hop_after);
    free(before);
    free(after);
    cli_close(&desk);
}

TEST(update_never_loosens_an_expectation) {
    cli_desk desk = cli_open();
    cli_record(&desk, "old/a.pogo",
               IN_YARD "set bounce_height 3\n90\nexpect player.highest > 2.9\n");
    char *before = cli_read(&desk, "old/a.pogo");
    POGOLAB(&desk, 1, "verify", "old", "--current-tuning", "--update");
    assert_contains(desk.err, "expected player.highest > 2.9");
    assert_contains(desk.err, "not updated");
    char *after = cli_read(&desk, "old/a.pogo");
    assert_string_equal(before, after);
    free(before);
    free(after);
    cli_close(&desk);
}

TEST(update_settles_an_edited_input_and_a_changed_level) {
    cli_desk desk = open_corpus();
    cli_edit(&desk, "vault.map", "vault.map", "\"0 -64 8\"", "\"0 -70 8\"");
    POGOLAB(&desk, 1, "verify", "corpus/b.pogo", "corpus/c.pogo", "--json");
    assert_string_equal(cli_text(&desk, "results/1/cause"), "level");
    POGOLAB(&desk, 0, "verify", "corpus/b.pogo", "corpus/c.pogo", "--update");
    POGOLAB(&desk, 0, "verify", "corpus/b.pogo", "corpus/c.pogo");
    cli_close(&desk);
}

TEST(names_stay_text_in_json_xml_and_the_terminal) {
    static const char name[] = "<a>&\"\x1b[2J\xff\xc2\x9b\xc3\xa9.pogo";
    cli_desk desk = cli_open();
    cli_write(&desk, name, "pogo-replay 1\nlevel yard.map\n5\nexpect player.z < 0\n");
    POGOLAB(&desk, 1, "verify", name, "--json", "--junit", "report.xml");
    assert_string_equal(cli_text(&desk, "results/0/file"), "<a>&\"\x1b[2J???\xc3\xa9.pogo");
    assert_null(strchr(desk.out, '\x1b'));
    assert_null(strpbrk(desk.err, "\x1b\x9b\xff"));
    char *xml = cli_read(&desk, "report.xml");
    assert_contains(xml, " name=\"&#60;a&#62;&#38;&#34;?[2J???\xc3\xa9.pogo\"");
    free(xml);
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_is_verified_at_any_depth_with_progress_json_and_junit),
        cmocka_unit_test(
            a_run_with_a_held_key_a_moving_door_and_a_sleeping_crate_verifies_in_a_new_process),
        cmocka_unit_test(jobs_change_nothing_and_shards_cover_every_file_once),
        cmocka_unit_test(an_unreadable_file_exits_2_but_does_not_stop_the_others),
        cmocka_unit_test(
            after_a_default_changes_the_affected_replays_are_listed_and_updated_readably),
        cmocka_unit_test(update_never_loosens_an_expectation),
        cmocka_unit_test(update_settles_an_edited_input_and_a_changed_level),
        cmocka_unit_test(names_stay_text_in_json_xml_and_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
