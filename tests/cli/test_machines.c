// What `run`, `diff` and `verify` say of stomps, idols and machines.
#include <stdlib.h>

#include "cli/cli.h"
#include "core/array.h"
#include "core/text_builder.h"

static const char tour[] = FIXTURES "/machines.pogo";

static bool entity_has(const cli_desk *desk, const char *entity, const char *field) {
    return cJSON_HasObjectItem(cJSON_GetObjectItem(cli_item(desk, "entities"), entity), field);
}

TEST(the_json_has_each_event_with_what_it_is_about) {
    cli_desk desk = cli_open();
    POGOLAB(&desk, 0, "run", tour, "--json");
    text_builder told = {0};
    const cJSON *event = NULL;
    cJSON_ArrayForEach(event, cli_item(&desk, "events")) {
        const char *type = cJSON_GetStringValue(cJSON_GetObjectItem(event, "type"));
        const char *entity = cJSON_GetStringValue(cJSON_GetObjectItem(event, "entity"));
        if (strstr("stomp slam throw crack break appear fade", type)) {
            text_add(&told, "%s:%s ", type, entity ? entity : "");
            assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(event, "position")), 3);
        }
    }
    assert_string_equal(told.text, "appear: throw:star stomp: slam: stomp: break:floor slam: "
                                   "crack:-ledge break:-ledge throw:heart fade: appear:floor ");
    free(told.text);
    cli_close(&desk);
}

TEST(the_json_gives_each_thing_the_fields_that_it_can_have) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", ON_MACHINES "10 plant pitch=-40\n1 grab plant\n28\n1 stomp\n");
    POGOLAB(&desk, 0, "run", "a.pogo", "--json");
    assert_true(cJSON_IsTrue(cli_item(&desk, "player/stomping")));
    assert_string_equal(cli_text(&desk, "player/power"), "air");
    assert_near(cli_number(&desk, "entities/arm/angle"), 30, 1e-9);
    assert_string_equal(cli_text(&desk, "entities/plank/kind"), "body");
    assert_true(cJSON_IsFalse(cli_item(&desk, "entities/floor/broken")));
    assert_true(entity_has(&desk, "plank", "angle") && entity_has(&desk, "door", "on"));
    assert_false(entity_has(&desk, "door", "broken") || entity_has(&desk, "door", "angle") ||
                 entity_has(&desk, "bob", "angle") || entity_has(&desk, "plank", "on"));
    cli_close(&desk);
}

TEST(a_subject_that_the_thing_cannot_have_is_refused_with_those_that_it_has) {
    const char *const cases[][2] = {
        {ON_MACHINES "expect door.broken\n", ":3: 'door' is a mover, which has no field 'broken'"},
        {ON_MACHINES "expect door.angle > 0\n", "'door' is a mover that does not turn"},
        {ON_MACHINES "expect bob.angle > 0\n", "'bob' is a body with no hinge"},
        {ON_MACHINES "expect plank.on\n", "'plank' is a body, which has no field 'on'"},
        {ON_MACHINES "expect floor.vz > 0\n",
         "'floor' is a breakable, which has no field 'vz'; it has: x y z broken"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(verdict_on(cases[i][0], (verify_options){0}).message.message, cases[i][1]);
    }
}

TEST(a_stomp_and_what_it_broke_are_told) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", ON_MACHINES "teleport 5,-5,5\n100\n");
    cli_write(&desk, "b.pogo", ON_MACHINES "teleport 5,-5,5\n9\n1 stomp\n90\n");
    POGOLAB(&desk, 1, "diff", "a.pogo", "b.pogo");
    assert_contains(desk.out, "rider stomping: 0 -> 1\n");
    assert_contains(desk.out, "the stomp at tick 10 is new\n");
    assert_contains(desk.out, "at tick 100 breakable 'floor' was whole and is now broken\n");
    cli_close(&desk);
}

TEST(the_idols_power_is_told_by_name) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", ON_MACHINES "11 plant pitch=-40\n");
    cli_write(&desk, "b.pogo", ON_MACHINES "10 plant pitch=-40\n1 grab plant\n");
    POGOLAB(&desk, 1, "diff", "a.pogo", "b.pogo");
    assert_contains(desk.out, "rider power: none -> air\n");
    cli_close(&desk);
}

// The stomp drives the plank to the limit of its hinge, which is 15 degrees and then 5.
TEST(a_body_is_called_one_and_its_angle_is_told_even_from_recordings_alone) {
    cli_desk desk = cli_open();
    char *map = text_of_file(FIXTURES "/machines.map");
    cli_write(&desk, "m.map", map);
    cli_edit(&desk, "m.map", "n.map", "-15 15", "-5 5");
    cli_record(&desk, "a.pogo", "pogo-replay 2\nlevel m.map\nteleport 2.5,8,5\n1 stomp\n99\n");
    POGOLAB(&desk, 0, "run", "a.pogo", "--level", "n.map", "--record", "b.pogo");
    const char *story = "at tick 100 the angle of body 'plank' was 15 degrees and is now 5\n";
    POGOLAB(&desk, 1, "diff", "a.pogo", "b.pogo");
    assert_contains(desk.out, story);
    assert_null(strstr(desk.out, "mover"));

    // Those two first part in a last bit. A hinge with no play differs in its angle at once.
    cli_edit(&desk, "m.map", "stiff.map", "-15 15", "-0.001 0.001");
    POGOLAB(&desk, 0, "run", "a.pogo", "--level", "stiff.map", "--record", "c.pogo");
    POGOLAB(&desk, 1, "diff", "a.pogo", "c.pogo");
    assert_contains(desk.out, "\n    body 'plank' angle: ");

    cli_edit(&desk, "m.map", "m.map", "-15 15", "-5 5");
    POGOLAB(&desk, 1, "verify", "a.pogo");
    assert_contains(desk.err, "body 'plank'; the level 'm' has changed");
    assert_contains(desk.err, story);
    cli_write(&desk, "m.map", "");
    cli_write(&desk, "n.map", "");
    POGOLAB(&desk, 1, "diff", "a.pogo", "b.pogo");
    assert_contains(desk.out, story);
    free(map);
    cli_close(&desk);
}

TEST(a_recording_of_every_part_repeats_after_a_rewind) {
    cli_desk desk = cli_open();
    POGOLAB(&desk, 0, "run", tour, "--record", "a.pogo");
    POGOLAB(&desk, 0, "verify", "--rewind", "a.pogo", "--json");
    assert_int_equal(cli_number(&desk, "results/0/expectations"), 17);
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_json_has_each_event_with_what_it_is_about),
        cmocka_unit_test(the_json_gives_each_thing_the_fields_that_it_can_have),
        cmocka_unit_test(a_subject_that_the_thing_cannot_have_is_refused_with_those_that_it_has),
        cmocka_unit_test(a_stomp_and_what_it_broke_are_told),
        cmocka_unit_test(the_idols_power_is_told_by_name),
        cmocka_unit_test(a_body_is_called_one_and_its_angle_is_told_even_from_recordings_alone),
        cmocka_unit_test(a_recording_of_every_part_repeats_after_a_rewind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
