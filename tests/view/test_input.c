#include <string.h>

#include "core/text.h"
#include "support/check.h"
#include "view/clock.h"
#include "view/input/latch.h"
#include "view/input/prompts.h"

typedef struct {
    input_devices devices;
    input_bindings bindings;
    input_latch latch;
    sim_state state;
    bool toggle;
} desk;

static void frame(desk *d) {
    do {
        latch_sample(&d->latch, &d->bindings, &d->devices, d->toggle ? POGO_CHARGE : 0);
    } while (devices_take(&d->devices));
}

static void tap(desk *d, int control) {
    devices_report_control(&d->devices, control, 1);
    devices_report_control(&d->devices, control, 0);
}

static int tick(desk *d) {
    d->state.input.buttons = latch_tick(&d->latch, &d->state);
    return d->state.input.buttons;
}

static double stick_output(double x, double y, double dead_zone) {
    desk d = {0};
    pad_report pads[DEVICES_MAX_PADS] = {{.mapped = true, .axes = {x, y, 0, 0, -1, -1}}};
    devices_report_pads(&d.devices, pads, dead_zone);
    frame(&d);
    const double *amount = &d.devices.amount[PAD_LEFT_STICK_LEFT];
    return hypot(amount[1] - amount[0], amount[3] - amount[2]);
}

TEST(a_second_holds_120_ticks_at_every_frame_rate) {
    static const int rates[] = {10, 30, 60, 144, 240, 1000};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        tick_clock clock = {0};
        int ticks = 0;
        for (int f = 0; f < rates[i] * 100; f++) {
            ticks += clock_advance(&clock, 1.0 / rates[i], 1);
            assert_between(clock.blend, 0, 1);
        }
        assert_int_equal(ticks, 12000);
    }
}

TEST(the_blend_is_the_part_of_a_tick_that_is_left_over) {
    tick_clock clock = {0};
    assert_int_equal(clock_advance(&clock, 2.25 / 120, 1), 2);
    assert_near(clock.blend, 0.25, 1e-9);
    assert_int_equal(clock_advance(&clock, 1.0 / 120, 0.5), 0);
    assert_near(clock.blend, 0.75, 1e-9);
}

TEST(a_stall_is_not_caught_up_beyond_a_quarter_of_a_second) {
    tick_clock clock = {0};
    assert_int_equal(clock_advance(&clock, 30, 1), 30);
    assert_int_equal(clock_advance(&clock, -1, 1), 0);
}

TEST(a_press_and_release_inside_one_frame_is_seen_exactly_once) {
    desk d = {.bindings = bindings_defaults()};
    tap(&d, 'E');
    frame(&d);
    frame(&d); // a frame that holds no tick must not lose it
    assert_int_equal(tick(&d), POGO_GRAB);
    for (int i = 0; i < 20; i++) {
        assert_int_equal(tick(&d), 0);
        frame(&d);
    }
}

TEST(a_steering_tap_inside_one_frame_steers_for_exactly_one_tick) {
    desk d = {.bindings = bindings_defaults()};
    tap(&d, 'A');
    frame(&d);
    assert_v3_near(latch_stick(&d.latch, &d.bindings, &d.devices), V3(-1, 0, 0), 0);
    tick(&d);
    assert_v3_near(latch_stick(&d.latch, &d.bindings, &d.devices), V3_ZERO, 0);
}

TEST(a_key_whose_letter_the_typeface_lacks_is_named_by_its_place) {
    desk d = {0};
    text_format(d.devices.key_caps['W'], 8, "\u0446");
    text_format(d.devices.key_caps[';'], 8, "\u00f6");
    assert_string_equal(devices_label(&d.devices, 'W').text, "W");
    assert_string_equal(devices_label(&d.devices, ';').text, "\u00f6");
}

TEST(a_release_and_press_inside_one_frame_is_seen_as_a_release) {
    desk d = {.bindings = bindings_defaults()};
    devices_report_control(&d.devices, KEY_SPACE, 1);
    frame(&d);
    assert_int_equal(tick(&d), POGO_CHARGE);
    devices_report_control(&d.devices, KEY_SPACE, 0);
    devices_report_control(&d.devices, KEY_SPACE, 1);
    frame(&d);
    assert_int_equal(tick(&d), 0);
    assert_int_equal(tick(&d), POGO_CHARGE);
    assert_int_equal(tick(&d), POGO_CHARGE);
}

TEST(a_flood_of_presses_leaves_no_key_stuck) {
    desk d = {0};
    devices_report_control(&d.devices, 'W', 1);
    for (int i = 0; i < DEVICES_QUEUE_SIZE; i++) {
        tap(&d, 'E');
    }
    devices_report_control(&d.devices, 'W', 0);
    frame(&d);
    assert_false(d.devices.down['W'] || d.devices.down['E']);
}

TEST(as_a_toggle_charge_lasts_from_one_press_to_the_next) {
    desk d = {.bindings = bindings_defaults(), .toggle = true};
    tap(&d, KEY_SPACE);
    frame(&d);
    assert_int_equal(tick(&d) & tick(&d) & tick(&d), POGO_CHARGE);
    tap(&d, KEY_SPACE);
    frame(&d);
    assert_int_equal(tick(&d), 0);
}

TEST(a_toggled_charge_that_is_spent_lets_go_by_itself) {
    desk d = {.bindings = bindings_defaults(), .toggle = true};
    tap(&d, KEY_SPACE);
    frame(&d);
    tick(&d);
    d.state.charge.spent = true;
    for (int i = 0; i < LATCH_SPENT_TICKS; i++) {
        assert_int_equal(tick(&d), POGO_CHARGE);
    }
    assert_int_equal(tick(&d), 0);
}

TEST(a_stick_at_rest_gives_nothing_and_rises_smoothly_past_the_dead_zone) {
    assert_near(stick_output(0.08, 0.05, 0.2), 0, 0);
    assert_true(stick_output(0.08, 0.05, 0.05) > 0);
    for (int step = 0; step <= 100; step++) {
        double tilt = step / 100.0;
        assert_near(stick_output(0.6 * tilt, -0.8 * tilt, 0.2), greater(tilt - 0.2, 0) / 0.8, 1e-9);
        assert_near(stick_output(tilt, 0, 0.5), greater(tilt - 0.5, 0) / 0.5, 1e-9);
    }
    assert_near(stick_output(1, 1, 0.2), 1, 1e-9);
}

TEST(an_unmapped_device_with_stuck_axes_does_not_steer_beside_a_real_pad) {
    desk d = {.bindings = bindings_defaults()};
    pad_report pads[DEVICES_MAX_PADS] = {{.axes = {-1, -1, -1, -1, -1, -1}, .buttons = {true}},
                                         {.mapped = true, .axes = {1, 0, 0, 0, -1, -1}}};
    devices_report_pads(&d.devices, pads, 0.2);
    frame(&d);
    for (input_action action = 0; action < INPUT_COUNT; action++) {
        assert_near(action_amount(&d.bindings, &d.devices, action), action == INPUT_RIGHT, 1e-9);
    }
}

TEST(on_a_french_keyboard_the_keys_in_wasds_place_steer_and_prompts_read_zqsd) {
    desk d = {.bindings = bindings_defaults()};
    text_format(d.devices.key_caps['W'], 8, "z");
    text_format(d.devices.key_caps['A'], 8, "q");
    text_format(d.devices.key_caps['Q'], 8, "a");
    assert_string_equal(prompt_expand(&d.bindings, &d.devices, "{move} {rewind}").text,
                        CAP_OPEN "ZQSD" CAP_CLOSE " " CAP_OPEN "A" CAP_CLOSE);
    devices_report_control(&d.devices, 'W', 1);
    frame(&d);
    assert_true(action_down(&d.bindings, &d.devices, INPUT_FORWARD));
}

TEST(prompts_follow_the_bindings_and_the_device_used_last) {
    desk d = {.bindings = bindings_defaults()};
    bindings_assign(&d.bindings, INPUT_CHARGE, 0, 'J');
    assert_string_equal(prompt_expand(&d.bindings, &d.devices, "Hold {charge}, {x}{").text,
                        "Hold " CAP_OPEN "J" CAP_CLOSE ", {x}{");
    assert_string_equal(
        prompt_expand(&d.bindings, &d.devices, "Half a {charge}; a {charge} key").text,
        "Half a charge (" CAP_OPEN "J" CAP_CLOSE "); a " CAP_OPEN "J" CAP_CLOSE " key");
    tap(&d, PAD_Y);
    frame(&d);
    assert_string_equal(prompt_expand(&d.bindings, &d.devices, "{charge}{move}").text,
                        CAP_OPEN "A" CAP_CLOSE CAP_OPEN "Left stick" CAP_CLOSE);
}

TEST(binding_a_control_that_is_in_use_swaps_the_two) {
    input_bindings bindings = bindings_defaults();
    assert_int_equal(bindings_assign(&bindings, INPUT_CHARGE, 0, 'E'), INPUT_GRAB);
    assert_int_equal(bindings.controls[INPUT_CHARGE][DEVICE_KEYBOARD][0], 'E');
    assert_int_equal(bindings.controls[INPUT_GRAB][DEVICE_KEYBOARD][0], KEY_SPACE);
}

TEST(every_control_that_can_be_bound_reads_back_from_its_name) {
    for (int control = 1; control < CONTROL_COUNT; control++) {
        if (bindings_accept(control)) {
            input_bindings written = {0};
            input_bindings read = {0};
            device_kind device = control_device(control);
            bindings_assign(&written, INPUT_LAB_TWIN, 0, control);
            binding_text line = bindings_write(&written, INPUT_LAB_TWIN, device);
            assert_null(strpbrk(line.text, ";#"));
            assert_true(bindings_read(&read, INPUT_LAB_TWIN, device, line.text, NULL));
            assert_int_equal(read.controls[INPUT_LAB_TWIN][device][0], control);
        }
    }
}

TEST(a_binding_as_people_type_it_is_read_and_a_wrong_one_changes_nothing) {
    input_bindings bindings = bindings_defaults();
    pogo_error error;
    assert_true(
        bindings_read(&bindings, INPUT_PLANT, DEVICE_KEYBOARD, " Left_Control ,\tX ", &error));
    assert_int_equal(bindings.controls[INPUT_PLANT][DEVICE_KEYBOARD][1], 'X');
    input_bindings before = bindings;
    static const char *const wrong[][2] = {{"j, spcae", "'spcae' is not a key"},
                                           {"pad_a", "'pad_a' is not a key"},
                                           {"escape", "cannot be bound"},
                                           {"j, k, l", "at most 2"}};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        assert_false(bindings_read(&bindings, INPUT_PLANT, DEVICE_KEYBOARD, wrong[i][0], &error));
        assert_contains(error.message, wrong[i][1]);
        assert_memory_equal(&bindings, &before, sizeof before);
    }
}

static double trigger_at(desk *d, double axis) {
    pad_report pads[DEVICES_MAX_PADS] = {{.mapped = true, .axes = {[5] = axis}}};
    devices_report_pads(&d->devices, pads, 0);
    frame(d);
    assert_near(d->devices.amount[PAD_LEFT_TRIGGER], 0, 0);
    return d->devices.amount[PAD_RIGHT_TRIGGER];
}

TEST(a_trigger_that_reads_zero_is_at_rest_until_it_has_moved_and_then_half_pulled) {
    desk d = {0};
    assert_near(trigger_at(&d, 0), 0, 0);
    assert_near(trigger_at(&d, -1), 0, 0);
    assert_near(trigger_at(&d, 1), 1, 0);
    assert_near(trigger_at(&d, 0), 0.5, 0);
    devices_report_pads(&d.devices, (pad_report[DEVICES_MAX_PADS]){0}, 0);
    assert_near(trigger_at(&d, 0), 0, 0); // another pad in the same slot
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_holds_120_ticks_at_every_frame_rate),
        cmocka_unit_test(the_blend_is_the_part_of_a_tick_that_is_left_over),
        cmocka_unit_test(a_stall_is_not_caught_up_beyond_a_quarter_of_a_second),
        cmocka_unit_test(a_press_and_release_inside_one_frame_is_seen_exactly_once),
        cmocka_unit_test(a_steering_tap_inside_one_frame_steers_for_exactly_one_tick),
        cmocka_unit_test(a_key_whose_letter_the_typeface_lacks_is_named_by_its_place),
        cmocka_unit_test(a_release_and_press_inside_one_frame_is_seen_as_a_release),
        cmocka_unit_test(a_flood_of_presses_leaves_no_key_stuck),
        cmocka_unit_test(as_a_toggle_charge_lasts_from_one_press_to_the_next),
        cmocka_unit_test(a_toggled_charge_that_is_spent_lets_go_by_itself),
        cmocka_unit_test(a_stick_at_rest_gives_nothing_and_rises_smoothly_past_the_dead_zone),
        cmocka_unit_test(an_unmapped_device_with_stuck_axes_does_not_steer_beside_a_real_pad),
        cmocka_unit_test(on_a_french_keyboard_the_keys_in_wasds_place_steer_and_prompts_read_zqsd),
        cmocka_unit_test(prompts_follow_the_bindings_and_the_device_used_last),
        cmocka_unit_test(binding_a_control_that_is_in_use_swaps_the_two),
        cmocka_unit_test(every_control_that_can_be_bound_reads_back_from_its_name),
        cmocka_unit_test(a_binding_as_people_type_it_is_read_and_a_wrong_one_changes_nothing),
        cmocka_unit_test(
            a_trigger_that_reads_zero_is_at_rest_until_it_has_moved_and_then_half_pulled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
