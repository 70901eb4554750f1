#include <stdlib.h>
#include <string.h>

#include "support/check.h"
#include "view/menu.h"

enum { ROWS = 20, SLIDER = 3, BACK = ROWS };

// Twenty rows of 50 units in a list 200 high, one of them a slider, and two buttons beneath.
// Returns what happened to the item `watched`.
static menu_result update(menu_state *menu, menu_input input, int watched) {
    menu_result results[ROWS + 2];
    menu_begin(menu, input);
    menu_begin_list(menu, (menu_box){0, 100, 400, 200});
    for (int i = 0; i < ROWS; i++) {
        menu_item row = {.kind = i == SLIDER ? ITEM_SLIDER : ITEM_ROW,
                         .box = {0, i * 50.0, 400, 50}};
        results[i] = menu_add(menu, row, "row", NULL);
    }
    menu_end_list(menu);
    for (int i = 0; i < 2; i++) {
        results[BACK + i] =
            menu_add(menu, (menu_item){.box = {i * 200.0, 320, 190, 40}}, "button", NULL);
    }
    menu_end(menu);
    return results[watched];
}

static menu_state *new_menu(void) {
    menu_state *menu = calloc(1, sizeof *menu);
    require(menu, "out of memory");
    return menu;
}

TEST(down_visits_every_row_in_sight_then_the_buttons_and_wraps) {
    menu_state *menu = new_menu();
    for (int i = 1; i <= BACK; i++) {
        update(menu, (menu_input){.down = 1}, 0);
        assert_int_equal(menu->place.focus, i);
        if (i < ROWS) {
            assert_between(menu->items[i].box.y, 100, 250);
        }
    }
    update(menu, (menu_input){.right = 1}, 0);
    assert_int_equal(menu->place.focus, BACK + 1);
    update(menu, (menu_input){.down = 1}, 0);
    assert_int_equal(menu->place.focus, 0);
    assert_near(menu->place.scroll, 0, 0);
    free(menu);
}

TEST(accept_chooses_only_the_focused_item_and_sideways_steps_a_slider) {
    menu_state *menu = new_menu();
    assert_true(update(menu, (menu_input){.accept = true}, 0).chosen);
    assert_false(update(menu, (menu_input){.accept = true}, 1).chosen);
    menu->place.focus = SLIDER;
    assert_int_equal(update(menu, (menu_input){.right = -1}, SLIDER).step, -1);
    assert_int_equal(menu->place.focus, SLIDER);
    free(menu);
}

TEST(a_click_chooses_what_is_under_it_but_not_a_row_scrolled_out_of_sight) {
    menu_state *menu = new_menu();
    menu_input click = {.click = true, .held = true, .x = 50, .y = 330};
    assert_false(update(menu, click, 4).chosen);
    assert_true(update(menu, click, BACK).chosen);
    update(menu, (menu_input){.scroll = -100}, 0);
    click.y = 280;
    assert_true(update(menu, click, ROWS - 1).chosen);
    free(menu);
}

TEST(a_pointer_at_rest_does_not_take_the_focus_from_the_keys) {
    menu_state *menu = new_menu();
    update(menu, (menu_input){.moved = true, .x = 50, .y = 160}, 0);
    assert_int_equal(menu->place.focus, 1);
    update(menu, (menu_input){.down = 1, .x = 50, .y = 160}, 0);
    update(menu, (menu_input){.x = 50, .y = 160}, 0);
    assert_int_equal(menu->place.focus, 2);
    free(menu);
}

TEST(a_slider_follows_a_drag_even_off_its_row_until_the_button_is_let_go) {
    menu_state *menu = new_menu();
    update(menu, (menu_input){0}, 0);
    menu_box groove = menu_control_box(&menu->items[SLIDER]);
    menu_input input = {.click = true, .held = true, .x = groove.x + groove.width / 4, .y = 270};
    assert_near(update(menu, input, SLIDER).fraction, 0.25, 1e-9);
    input = (menu_input){.moved = true, .held = true, .x = 900, .y = 120};
    assert_near(update(menu, input, SLIDER).fraction, 1, 0);
    assert_int_equal(menu->place.focus, SLIDER);
    input.held = false;
    assert_false(update(menu, input, SLIDER).dragged);
    free(menu);
}

TEST(a_held_direction_repeats_after_a_pause_but_one_slow_frame_does_not) {
    input_devices devices = {0};
    menu_repeat repeat = {0};
    devices_report_control(&devices, PAD_LEFT_STICK_DOWN, 0.9);
    devices_take(&devices);
    assert_int_equal(menu_read(&repeat, &devices, 0, 1, 1, false).down, 1);
    devices_take(&devices);
    assert_int_equal(menu_read(&repeat, &devices, 2, 1, 1, false).down, 0);
    int steps = 0;
    for (int frame = 0; frame < 60; frame++) {
        steps += menu_read(&repeat, &devices, 1.0 / 60, 1, 1, false).down;
    }
    assert_between(steps, 6, 12);
}

TEST(a_long_label_is_cut_between_letters) {
    menu_state *menu = new_menu();
    char label[201] = "";
    for (int i = 0; i < 200; i++) {
        label[i] = "\u00e9"[i % 2];
    }
    menu_add(menu, (menu_item){0}, label, NULL);
    assert_int_equal(strlen(menu->items[0].label), 94);
    free(menu);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(down_visits_every_row_in_sight_then_the_buttons_and_wraps),
        cmocka_unit_test(accept_chooses_only_the_focused_item_and_sideways_steps_a_slider),
        cmocka_unit_test(a_click_chooses_what_is_under_it_but_not_a_row_scrolled_out_of_sight),
        cmocka_unit_test(a_pointer_at_rest_does_not_take_the_focus_from_the_keys),
        cmocka_unit_test(a_slider_follows_a_drag_even_off_its_row_until_the_button_is_let_go),
        cmocka_unit_test(a_held_direction_repeats_after_a_pause_but_one_slow_frame_does_not),
        cmocka_unit_test(a_long_label_is_cut_between_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
