// Which rules, and which version of a level, each file and command gets.
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/cli.h"
#include "core/edition.h"
#include "level/map_text.h"

// clang-format off
#define TWO_GATES(carrot) \
    WORLD(BOX(-4096, -4096, -32, 4096, 4096, 0)) \
    ENTITY("info_player_start", KEY("origin", "0 0 0")) \
    ENTITY("item_carrot", KEY("origin", carrot)) \
    ENTITY("trigger_checkpoint", BOX(128, -64, 0, 192, 64, 128)) \
    ENTITY("trigger_checkpoint", BOX(288, -64, 0, 352, 64, 128))
// clang-format on

// Out through the gates at 5 and 10 m and back, and then a respawn at one of them.
#define THERE_AND_BACK "level gates.map\n300 move=0,1\n400 move=0,-1\n1 respawn\n"

static cli_desk open_gates(void) {
    cli_desk desk = cli_open();
    cli_write(&desk, "gates.map", TWO_GATES("64 0 32"));
    cli_write(&desk, "old.pogo", "pogo-replay 1\n" THERE_AND_BACK);
    cli_write(&desk, "new.pogo", "pogo-replay 2\n" THERE_AND_BACK);
    cli_write(&desk, "kept.pogo", "pogo-replay 2\nrules 1\n" THERE_AND_BACK);
    return desk;
}

static void assert_ran_under(const cli_desk *desk, int edition) {
    assert_int_equal(cli_number(desk, "rules"), edition);
    assert_near(cli_number(desk, "player/position/0"), edition == 1 ? 10 : 5, 0.01);
}

TEST(a_script_keeps_the_rules_that_it_was_written_for_unless_told_otherwise) {
    cli_desk desk = open_gates();
    POGOLAB(&desk, 0, "run", "old.pogo", "--json");
    assert_ran_under(&desk, 1);
    POGOLAB(&desk, 0, "run", "new.pogo", "--json");
    assert_ran_under(&desk, EDITION_LATEST);
    POGOLAB(&desk, 0, "run", "kept.pogo", "--json");
    assert_ran_under(&desk, 1);
    POGOLAB(&desk, 0, "run", "old.pogo", "--rules", "2", "--json");
    assert_ran_under(&desk, 2);
    POGOLAB(&desk, 0, "run", "new.pogo", "--rules", "1", "--json");
    assert_ran_under(&desk, 1);
    cli_close(&desk);
}

TEST(rules_that_do_not_exist_are_refused_and_format_1_is_told_how_to_ask) {
    cli_desk desk = open_gates();
    POGOLAB(&desk, 2, "run", "new.pogo", "--rules", "99");
    assert_contains(desk.err, "--rules needs a whole number from 1 to");
    cli_edit(&desk, "kept.pogo", "a.pogo", "rules 1", "rules 99");
    POGOLAB(&desk, 2, "run", "a.pogo");
    assert_contains(desk.err, "a.pogo:2: there is no edition 99");
    cli_edit(&desk, "kept.pogo", "a.pogo", "pogo-replay 2", "pogo-replay 1");
    POGOLAB(&desk, 2, "run", "a.pogo");
    assert_contains(desk.err, "a.pogo:2: 'rules' needs 'pogo-replay 2'");
    cli_close(&desk);
}

TEST(a_recording_tried_under_other_rules_blames_them_and_can_be_moved_to_them) {
    cli_desk desk = open_gates();
    POGOLAB(&desk, 0, "run", "old.pogo", "--record", "run.pogo");
    POGOLAB(&desk, 0, "verify", "run.pogo", "--update");
    assert_contains(desk.out, "0 updated");
    POGOLAB(&desk, 1, "verify", "run.pogo", "--rules", "2", "--json");
    assert_string_equal(cli_text(&desk, "results/0/cause"), "rules");
    assert_contains(cli_text(&desk, "results/0/message"), "from edition 1 to 2");
    int turned_back = (int)cli_number(&desk, "results/0/first_divergent_tick");
    assert_between(turned_back, 301, 700);
    assert_string_equal(cli_text(&desk, "results/0/differs/0"), "race");
    POGOLAB(&desk, 1, "diff", "run.pogo", "new.pogo", "--json");
    assert_int_equal(cli_number(&desk, "first_divergent_tick"), turned_back);
    assert_string_equal(cli_text(&desk, "fields/0/field"), "checkpoint");
    cli_record(&desk, "out.pogo", "pogo-replay 1\nlevel gates.map\n300 move=0,1\n");
    POGOLAB(&desk, 0, "verify", "out.pogo", "--rules", "2");
    POGOLAB(&desk, 0, "verify", "run.pogo", "--rules", "2", "--update");
    POGOLAB(&desk, 0, "verify", "run.pogo");
    POGOLAB(&desk, 0, "run", "run.pogo", "--json");
    assert_ran_under(&desk, 2);
    cli_close(&desk);
}

TEST(soak_and_solve_use_the_latest_rules_and_say_so_in_what_they_record) {
    cli_desk desk = open_gates();
    POGOLAB(&desk, 0, "soak", "gates.map", "--ticks", "50", "--record", "a.pogo");
    POGOLAB(&desk, 0, "soak", "gates.map", "--ticks", "50", "--record", "b.pogo", "--rules", "1");
    POGOLAB(&desk, 0, "solve", "course.map", "--record", "c.pogo");
    const char *const files[] = {"a.pogo", "b.pogo", "c.pogo"};
    for (int i = 0; i < 3; i++) {
        POGOLAB(&desk, 0, "run", files[i], "--json");
        assert_int_equal(cli_number(&desk, "rules"), i == 1 ? 1 : EDITION_LATEST);
        assert_string_equal(desk.err, "");
    }
    cli_close(&desk);
}

// A copy of pogolab finds its data beside itself, so this one ships whatever the test says.
static cli_desk install_a_copy(void) {
    cli_desk desk = cli_open();
    size_t size = 0;
    char *program = os_read_file(desk.program.text, 1 << 28, &size, NULL);
    desk.program = os_path_join(desk.folder.text, "bin/pogolab");
    cli_write(&desk, "bin/pogolab", "");
    require(program && os_write_file(desk.program.text, program, size, NULL) &&
                chmod(desk.program.text, 0700) == 0,
            "pogolab cannot be copied");
    free(program);
    return desk;
}

#define SHIPPED "share/pogocrypt/assets/levels/"

TEST(a_changed_shipped_level_keeps_its_released_version_for_what_was_made_with_it) {
    cli_desk desk = install_a_copy();
    cli_write(&desk, SHIPPED "gates.map", TWO_GATES("64 0 32"));
    cli_write(&desk, "old.pogo", "pogo-replay 1\nlevel gates\n100 move=0,1\nexpect carrots == 1\n");
    cli_write(&desk, "new.pogo", "pogo-replay 2\nlevel gates\n100 move=0,1\nexpect carrots == 0\n");
    POGOLAB(&desk, 0, "run", "old.pogo", "--record", "first.pogo");
    POGOLAB(&desk, 0, "run", "old.pogo", "--record", "second.pogo", "--rules", "2");

    cli_write(&desk, SHIPPED "gates.map", TWO_GATES("64 500 32"));
    POGOLAB(&desk, 1, "verify", "first.pogo");
    cli_write(&desk, SHIPPED "released/1/gates.map", TWO_GATES("64 0 32"));
    POGOLAB(&desk, 0, "run", "new.pogo", "--record", "third.pogo");
    POGOLAB(&desk, 0, "verify", "first.pogo", "new.pogo", "old.pogo", "second.pogo", "third.pogo");
    cli_close(&desk);
}

TEST(a_shipped_level_stands_in_for_a_lost_file_only_if_it_is_the_same_level) {
    cli_desk desk = install_a_copy();
    cli_write(&desk, "gates.map", TWO_GATES("64 0 32"));
    cli_record(&desk, "run.pogo", "pogo-replay 2\nlevel gates.map\n100 move=0,1\n");
    cli_write(&desk, SHIPPED "gates.map", TWO_GATES("64 500 32"));
    POGOLAB(&desk, 0, "verify", "run.pogo");
    assert_true(os_remove(os_path_join(desk.folder.text, "gates.map").text, NULL));
    POGOLAB(&desk, 2, "verify", "run.pogo");
    assert_contains(desk.err, "gates.map: cannot open");
    cli_write(&desk, SHIPPED "gates.map", TWO_GATES("64 0 32"));
    POGOLAB(&desk, 0, "verify", "run.pogo");
    cli_close(&desk);
}

TEST(the_rules_command_says_what_every_rule_corrects) {
    cli_desk desk = cli_open();
    POGOLAB(&desk, 0, "rules");
    assert_contains(desk.out, "| 2 | `checkpoint_again` |");
    for (int i = 0; i < RULE_COUNT; i++) {
        assert_contains(desk.out, rule_table[i].corrects);
    }
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_keeps_the_rules_that_it_was_written_for_unless_told_otherwise),
        cmocka_unit_test(rules_that_do_not_exist_are_refused_and_format_1_is_told_how_to_ask),
        cmocka_unit_test(a_recording_tried_under_other_rules_blames_them_and_can_be_moved_to_them),
        cmocka_unit_test(soak_and_solve_use_the_latest_rules_and_say_so_in_what_they_record),
        cmocka_unit_test(
            a_changed_shipped_level_keeps_its_released_version_for_what_was_made_with_it),
        cmocka_unit_test(a_shipped_level_stands_in_for_a_lost_file_only_if_it_is_the_same_level),
        cmocka_unit_test(the_rules_command_says_what_every_rule_corrects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
