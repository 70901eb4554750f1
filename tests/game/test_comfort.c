// The settings that change how the game is seen and handled.
#include "core/array.h"
#include "game/driver.h"
#include "game/preferences.h"
#include "game/screens/screens.h"

static game_state *start_dash(void) {
    new_home();
    add_level("dash.map", DASH);
    return start_game("dash", NULL);
}

static bool is_within(const ui_context *ui, menu_box box) {
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= ui->width &&
           box.y + box.height <= ui->height;
}

static void assert_holds(game_state *game, double least_zoom) {
    const menu_state *menu = &game->menu;
    run_frames(game, 1);
    require(game->ui.scale >= 0.25 * least_zoom, game_top(game)->name);
    for (int i = 0; i < menu->count; i++) {
        require(is_within(&game->ui, menu->items[i].in_list ? menu->list : menu->items[i].box),
                menu->items[i].label);
    }
}

TEST(every_menu_fits_the_smallest_window_at_the_largest_text_size) {
    static const char *const menus[] = {"Levels", "Timed runs", "Replays", "Wardrobe", "Settings"};
    game_state *game = start_dash();
    game->settings.text_size = 2;
    game_resize(game, 320, 180);
    assert_holds(game, 1.5);
    tap(game, KEY_F1);
    assert_holds(game, 1);
    tap(game, KEY_F1);
    tap(game, KEY_ESCAPE);
    assert_holds(game, 1.25);
    choose(game, BY_MOUSE, "Restart");
    ride_to_results(game);
    assert_holds(game, 1.25);
    choose(game, BY_MOUSE, "Watch");
    assert_holds(game, 1);
    go_menu(game, &credits_screen);
    for (int i = 0; i < COUNT_OF(menus); i++) {
        assert_holds(game, 1.15);
        choose(game, BY_MOUSE, "Back");
        assert_holds(game, 1.25);
        choose(game, BY_MOUSE, menus[i]);
        for (int page = 0; page < 6; page++) {
            tap(game, KEY_TAB);
            assert_holds(game, 1.25);
        }
    }
    game_free(game);
}

TEST(a_toggled_plant_stands_through_a_pause_until_the_next_press) {
    game_state *game = start_dash();
    game->settings.plant_toggle = true;
    tap(game, KEY_LEFT_SHIFT);
    run_frames(game, 90);
    assert_true(live(game)->rider.planted);
    tap(game, KEY_ESCAPE);
    tap(game, KEY_ESCAPE);
    run_frames(game, 10);
    assert_true(live(game)->rider.planted);
    tap(game, KEY_LEFT_SHIFT);
    run_frames(game, 10);
    assert_false(live(game)->rider.planted);
    game_free(game);
}

static double metres_behind(game_state *game, double distance) {
    settings_set(&game->settings, SETTING_camera_distance, distance);
    preferences_apply(game);
    run_frames(game, 240);
    return live(game)->rider.position.x - presenter_view(&game->presenter, 16.0 / 9).eye.x;
}

TEST(the_camera_distance_scales_the_boom) {
    game_state *game = start_dash();
    hold(game, KEY_LEFT_SHIFT);
    double usual = metres_behind(game, 1);
    assert_between(metres_behind(game, 1.6) / usual, 1.55, 1.65);
    assert_between(metres_behind(game, 0.7) / usual, 0.65, 0.75);
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_menu_fits_the_smallest_window_at_the_largest_text_size),
        cmocka_unit_test(a_toggled_plant_stands_through_a_pause_until_the_next_press),
        cmocka_unit_test(the_camera_distance_scales_the_boom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
