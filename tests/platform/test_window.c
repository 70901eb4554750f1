// The window alone, through the real GLFW on an X server of its own. Only the pad is pretended.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "game/window_driver.h"
#include "platform/window.h"

#define BY_NAME "search --name 'Pogo Crypt' "
#define GUID "03000000aaaa0000bbbb000000010000"
#define LAYOUT GUID ",Some pad,a:b0,leftx:a0,platform:Linux,"

// The teardown must find the window after a failed assertion.
static struct {
    game_window *window;
    input_devices devices;
    window_status status;
    bool pad_a;
    char last_layout[256];
} desk;

// Stands in for the library's, since a test cannot plug in a joystick.
int glfwGetGamepadState(int jid, GLFWgamepadstate *state) {
    *state = (GLFWgamepadstate){.buttons = {desk.pad_a}};
    return jid == GLFW_JOYSTICK_3;
}

// Watches what the library is given, since it has no call that lists its layouts.
int glfwUpdateGamepadMappings(const char *string) {
    int (*update)(const char *) = NULL;
    *(void **)&update = dlsym(RTLD_NEXT, "glfwUpdateGamepadMappings");
    text_format(desk.last_layout, sizeof desk.last_layout, "%s", string);
    return update(string);
}

static void poll_window(void) {
    desk.status = window_poll(desk.window, 0.2);
    while (devices_take(&desk.devices)) {
    }
}

#define await(condition)                                                 \
    for (double end = os_seconds() + 60; poll_window(), !(condition);) { \
        require(os_seconds() < end, #condition);                         \
        os_sleep(0.005);                                                 \
    }

static void open_window(int width, int height) {
    pogo_error error;
    window_close(desk.window);
    memset(&desk, 0, sizeof desk);
    desk.window =
        window_open((window_options){.width = width, .height = height}, &desk.devices, &error);
    require(desk.window, error.message);
    poll_window();
}

static int start_desktop(void **unused) {
    (void)unused;
    open_desktop("");
    setenv("XDG_SESSION_TYPE", "x11", 1); // or GLFW 3.4 would prefer the user's own Wayland
    return 0;
}

static int stop_desktop(void **unused) {
    window_close(desk.window);
    return stop_everything(unused);
}

static const char *output_of(const char *command) {
    static char output[4096];
    run_command(command, output, sizeof output);
    return output;
}

#define PROPERTY(arguments) output_of("xprop -id $(xdotool " BY_NAME ") " arguments)

TEST(the_window_has_the_games_icon_and_a_title_of_whole_characters) {
    open_window(320, 180);
    window_apply(desk.window, &(window_settings){.title = "Pogo Crypt: Caf\xc3"});
    assert_contains(PROPERTY("_NET_WM_NAME"), "\"Pogo Crypt: Caf?\"");
    assert_contains(PROPERTY("-len 16 32c ' $0 by $1' _NET_WM_ICON"), "128 by 128");
}

TEST(the_windows_class_is_the_one_in_the_desktop_entry) {
    open_window(320, 180);
    assert_contains(PROPERTY("WM_CLASS"), "\"pogocrypt\", \"pogocrypt\"");
    assert_contains(output_of("cat '" TEST_SOURCE_DIR "/scripts/packaging/pogocrypt.desktop'"),
                    "\nStartupWMClass=pogocrypt\n");
}

TEST(a_window_smaller_than_the_usual_limit_may_keep_its_size) {
    open_window(200, 400);
    assert_contains(PROPERTY("WM_NORMAL_HINTS"), "minimum size: 200 by 180");
}

TEST(a_click_lands_under_a_pointer_that_has_not_moved_since_the_window_was_resized) {
    open_window(320, 180);
    xdotool(BY_NAME "windowmove --sync 0 0 mousemove 160 90");
    await(desk.devices.pointer_x == 0.5);
    xdotool(BY_NAME "windowsize --sync 640 300");
    await(desk.status.windowed_width == 640);
    xdotool("mousedown 1");
    await(desk.devices.down[MOUSE_LEFT]);
    xdotool("mouseup 1");
    assert_near(desk.devices.pointer_x, 0.25, 0);
    assert_near(desk.devices.pointer_y, 0.3, 0);
}

static bool has_monitor(void) {
    return glfwGetWindowMonitor(glfwGetCurrentContext());
}

TEST(fullscreen_comes_back_with_its_monitor_and_leaving_it_gives_the_old_size) {
    open_window(400, 200);
    window_apply(desk.window, &(window_settings){.title = "Pogo Crypt", .fullscreen = true});
    await(desk.status.width == 640);
    output_of("xrandr --fb 640x360 --output screen --off");
    await(!has_monitor());
    output_of("xrandr --output screen --mode 640x360");
    await(has_monitor());
    window_apply(desk.window, &(window_settings){.title = "Pogo Crypt"});
    await(desk.status.width == 400 && desk.status.windowed_height == 200);
}

TEST(a_monitor_that_is_missing_leaves_fullscreen_on_the_windows_own) {
    open_window(400, 200);
    window_apply(desk.window, &(window_settings){.fullscreen = true, .monitor = 3});
    await(desk.status.width == 640);
    window_apply(desk.window, &(window_settings){.fullscreen = true, .monitor = 1});
    window_apply(desk.window, &(window_settings){0});
    await(desk.status.width == 400);
}

TEST(a_pad_does_nothing_while_another_window_has_the_focus) {
    open_window(320, 180);
    xdotool(BY_NAME "windowfocus --sync");
    desk.pad_a = true;
    await(desk.devices.down[PAD_A]);
    assert_near(desk.devices.amount[PAD_RIGHT_TRIGGER], 0, 0); // it has none
    xdotool("windowfocus $(xdotool search --maxdepth 0 '')");
    await(!desk.devices.down[PAD_A]);
    xdotool(BY_NAME "windowfocus --sync");
    await(desk.devices.down[PAD_A]);
}

TEST(pad_layouts_are_read_as_people_save_them_and_a_bad_line_is_named) {
    char too_long[2000];
    text_format(too_long, sizeof too_long, "\n" LAYOUT "%01100d", 0);
    const char *const cases[][2] = {
        {"\xef\xbb\xbf" LAYOUT "\r\n\r\n# mine\r\n  " GUID ",Other,a:b0,platform:Windows,", NULL},
        {"\xef\xbb\xbf  0300,A short GUID,a:b0,\n",
         "gamecontrollerdb.txt:1: expected a pad's GUID"},
        {"# mine\r\n" LAYOUT "\r\n\"" LAYOUT "\"\r\n" GUID, "gamecontrollerdb.txt:3: "},
        {"xinput,Any pad,a:b0,platform:Linux,\r\nhidapi,Any,a:b0,\ndefault,Any,a:b0,\n", NULL},
        {LAYOUT " \n\xef\xbb\xbf# a second file\n" GUID ",New,a:b0,crc:12ab,misc1:b5", NULL},
        {"xinput,Any pad,a:b0,\nxinputs,Any pad,a:b0,", "gamecontrollerdb.txt:2: "},
        {"03000000aaaa0000bbbb00000001000O,A letter O,a:b0,", "gamecontrollerdb.txt:1: "},
        {GUID ",No layout,\n", "gamecontrollerdb.txt:1: "},
        {GUID ",No colon,a:b0,b=b1,\n", "gamecontrollerdb.txt:1: "},
        {too_long, "gamecontrollerdb.txt:2: "},
    };
    os_path folder = os_config_folder();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_file(&folder, "gamecontrollerdb.txt", cases[i][0]);
        open_window(320, 180);
        if (cases[i][1]) {
            assert_contains(desk.devices.problem.message, cases[i][1]);
        } else {
            assert_string_equal(desk.devices.problem.message, "");
        }
    }
}

TEST(a_layout_that_binds_half_an_axis_keeps_its_other_controls) {
    os_path folder = os_config_folder();
    scratch_file(&folder, "gamecontrollerdb.txt",
                 GUID ",-Pad,+rightx:b2,-rightx:b4,a:b0,dpup:-a1,+righty:b3");
    open_window(320, 180);
    assert_string_equal(desk.devices.problem.message, "");
    assert_string_equal(desk.last_layout, GUID ",-Pad,a:b0,dpup:-a1,");
}

TEST(a_hidden_window_is_shown_at_its_size_times_the_displays_density) {
    output_of("echo 'Xft.dpi: 144' | xrdb -nocpp");
    window_close(desk.window);
    desk.window = window_open((window_options){400, 200, .scale_to_display = true, .hidden = true},
                              NULL, NULL);
    output_of("xrdb -remove");
    require(desk.window, "no window");
    assert_string_equal(output_of("xdotool search --onlyvisible --name 'Pogo Crypt'"), "");
    window_show(desk.window, &desk.devices);
    assert_contains(output_of("xdotool search --onlyvisible --name 'Pogo Crypt' getwindowgeometry"),
                    "600x300");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_window_has_the_games_icon_and_a_title_of_whole_characters),
        cmocka_unit_test(the_windows_class_is_the_one_in_the_desktop_entry),
        cmocka_unit_test(a_window_smaller_than_the_usual_limit_may_keep_its_size),
        cmocka_unit_test(
            a_click_lands_under_a_pointer_that_has_not_moved_since_the_window_was_resized),
        cmocka_unit_test(fullscreen_comes_back_with_its_monitor_and_leaving_it_gives_the_old_size),
        cmocka_unit_test(a_monitor_that_is_missing_leaves_fullscreen_on_the_windows_own),
        cmocka_unit_test(a_pad_does_nothing_while_another_window_has_the_focus),
        cmocka_unit_test(pad_layouts_are_read_as_people_save_them_and_a_bad_line_is_named),
        cmocka_unit_test(a_layout_that_binds_half_an_axis_keeps_its_other_controls),
        cmocka_unit_test(a_hidden_window_is_shown_at_its_size_times_the_displays_density),
    };
    return cmocka_run_group_tests(tests, start_desktop, stop_desktop);
}
