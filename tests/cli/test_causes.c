// A divergence names its field and both values. Another tuning value stands in for changed code.
#include <stdlib.h>

#include "cli/cli.h"
#include "replay/verifying/state_dump.h"

#define IN_YARD "pogo-replay 2\nlevel yard.map\n"

// The windows are 13 ticks and 12, at 120 a second.
TEST(a_window_one_tick_short_is_named_from_the_recording_alone) {
    cli_desk desk = cli_open();
    cli_record(&desk, "a.pogo", IN_YARD "set coyote_post 0.108333\n100\n");
    cli_edit(&desk, "a.pogo", "a.pogo", "coyote_post 0.108333", "coyote_post 0.1");
    POGOLAB(&desk, 1, "verify", "a.pogo", "--json", "--junit", "report.xml");
    assert_string_equal(cli_text(&desk, "results/0/fields/0/thing"), "timing");
    assert_string_equal(cli_text(&desk, "results/0/fields/0/field"), "coyote.post_ticks");
    assert_near(cli_number(&desk, "results/0/fields/0/a"),
                cli_number(&desk, "results/0/fields/0/b") + 1, 0);
    char *xml = cli_read(&desk, "report.xml");
    assert_contains(xml, "timing coyote.post_ticks was 1");
    free(xml);
    cli_close(&desk);
}

// A fall from rest gains g / 120 in its first tick.
TEST(a_dump_names_any_field_with_both_values) {
    cli_desk desk = cli_open();
    cli_record(&desk, "a.pogo", IN_YARD "set gravity 30\nteleport 0,0,5\n40\n");
    POGOLAB(&desk, 0, "verify", "a.pogo", "--dump", "states");
    POGOLAB(&desk, 0, "verify", "a.pogo", "--against", "states");
    POGOLAB(&desk, 1, "verify", "a.pogo", "--current-tuning", "--json");
    assert_int_equal(cJSON_GetArraySize(cli_item(&desk, "results/0/fields")), 0);
    POGOLAB(&desk, 1, "verify", "a.pogo", "--current-tuning", "--against", "states", "--json");
    assert_string_equal(cli_text(&desk, "results/0/fields/1/field"), "velocity.z");
    assert_near(cli_number(&desk, "results/0/fields/1/a"), -30 / 120.0, 1e-12);
    assert_near(cli_number(&desk, "results/0/fields/1/b"), -tuning_defaults().gravity / 120, 1e-12);

    POGOLAB(&desk, 1, "verify", "a.pogo", "--current-tuning", "--dump", "states");
    POGOLAB(&desk, 1, "verify", "a.pogo", "--against", "states");
    assert_contains(desk.out, "(dump, at tick 1)");
    assert_contains(desk.err, "and is now -0.25\n");
    cli_close(&desk);
}

TEST(a_dump_holds_props_movers_and_triggers_to_the_bit) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", "pogo-replay 2\nlevel vault.map\nmode solver\n" KEY_RUN);
    POGOLAB(&desk, 0, "verify", "a.pogo", "--dump", "states");
    POGOLAB(&desk, 0, "verify", "a.pogo", "--against", "states");
    cli_close(&desk);
}

TEST(a_dump_that_is_missing_or_damaged_is_said_to_be) {
    static const char script[] = IN_YARD "3\n";
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", script);
    POGOLAB(&desk, 2, "verify", "a.pogo", "--against", "states");
    cli_write(&desk, "states/.keep", "");
    POGOLAB(&desk, 2, "verify", "a.pogo", "--against", "states");
    assert_contains(desk.err, "states has no dump of it");
    POGOLAB(&desk, 0, "verify", "a.pogo", "--dump", "states");
    pogo_replay *replay = replay_parse(script, strlen(script), "a.pogo", NULL);
    os_path dump = dump_path("states", replay);
    pogo_replay_free(replay);
    cli_edit(&desk, dump.text, dump.text, "tick 2\n", "tick 2\nrider later=1\nears droop=1\n");
    POGOLAB(&desk, 0, "verify", "a.pogo", "--against", "states");
    cli_edit(&desk, dump.text, dump.text, "later=1", "position.x=oops");
    POGOLAB(&desk, 2, "verify", "a.pogo", "--against", "states");
    assert_contains(desk.err, "needs a finite number, not 'oops'");
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_one_tick_short_is_named_from_the_recording_alone),
        cmocka_unit_test(a_dump_names_any_field_with_both_values),
        cmocka_unit_test(a_dump_holds_props_movers_and_triggers_to_the_bit),
        cmocka_unit_test(a_dump_that_is_missing_or_damaged_is_said_to_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
