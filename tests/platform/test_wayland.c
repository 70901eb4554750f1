// The window, and then the whole program, on a real Wayland compositor with a French keyboard.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <glad/gl.h>

#include "game/window_driver.h"
#include "platform/weston.h"
#include "platform/window.h"

#define SHORT_REPLAY "pogo-replay 1\nlevel first_hops\n60\n"

enum { EXIT_SKIPPED = 77, PATIENCE = 60 /* seconds */ };

// The teardown must find the window after a failed assertion.
static struct {
    game_window *window;
    input_devices devices;
    window_status status;
    int glfw_errors;
} desk;

static void on_glfw_error(int code, const char *description) {
    print_error("GLFW error %x: %s\n", (unsigned)code, description);
    desk.glfw_errors++;
}

// Wayland has no window until it is drawn. A swap that blocks ends the test by the alarm.
static void draw_frame(void) {
    desk.status = window_poll(desk.window, 0.2);
    while (devices_take(&desk.devices)) {
    }
    glClear(GL_COLOR_BUFFER_BIT);
    signal(SIGALRM, SIG_DFL);
    alarm(PATIENCE);
    window_present(desk.window);
    alarm(0);
}

#define await(condition)                                                      \
    for (double end = os_seconds() + PATIENCE; draw_frame(), !(condition);) { \
        require(os_seconds() < end, #condition);                              \
        os_sleep(0.005);                                                      \
    }

static bool has_focus(void) {
    return glfwGetWindowAttrib(glfwGetCurrentContext(), GLFW_FOCUSED);
}

static void open_window(int width, int height) {
    pogo_error error;
    desk.window =
        window_open((window_options){.width = width, .height = height}, &desk.devices, &error);
    require(desk.window, error.message);
    await(has_focus());
}

static int close_window(void **unused) {
    (void)unused;
    window_close(desk.window);
    memset(&desk, 0, sizeof desk);
    return 0;
}

static void run(const char *command) {
    char output[4096];
    require(run_command(command, output, sizeof output) == 0, output);
}

static int start_desktop(void **unused) {
    (void)unused;
    open_desktop("");
    run("setxkbmap fr nodeadkeys"); // GLFW counts a dead key's lack of a name as an error
    weston_start();
    glfwSetErrorCallback(on_glfw_error);
    return 0;
}

static int stop_desktop(void **unused) {
    weston_stop();
    return stop_everything(unused);
}

TEST(keys_are_named_by_the_players_layout_as_soon_as_the_window_has_the_focus) {
    open_window(400, 200);
    assert_string_equal(desk.devices.key_caps[GLFW_KEY_W], "z");
    xdotool("keydown z");
    await(desk.devices.down[GLFW_KEY_W]);
    xdotool("keyup z");
    await(!desk.devices.down[GLFW_KEY_W]);
}

TEST(a_minimised_window_with_vsync_goes_on_at_no_more_than_the_displays_rate) {
    open_window(400, 200);
    window_apply(desk.window, &(window_settings){.vsync = true});
    glfwIconifyWindow(glfwGetCurrentContext());
    await(!has_focus());
    double start = os_seconds();
    for (int frame = 0; frame <= 30; frame++) {
        draw_frame();
    }
    assert_true(os_seconds() - start >= 30.0 / WESTON_REFRESH_RATE);
}

// The window may still be moving, so the pointer is stirred at each try. weston follows it by
// differences, and may have started from another place: the corner brings the two together.
static bool pointer_is_true_at_middle(int width) {
    double x = 0;
    glfwGetCursorPos(glfwGetCurrentContext(), &x, NULL);
    xdotool("mousemove 0 0 mousemove 321 180 mousemove 320 180");
    return x > 0 && desk.devices.pointer_x == x / width;
}

// Wherever weston puts a window of this size, it covers the middle of the screen.
TEST(leaving_fullscreen_gives_the_old_size_and_a_true_pointer) {
    open_window(400, 200);
    window_apply(desk.window, &(window_settings){.fullscreen = true, .vsync = true});
    await(desk.status.width == WESTON_WIDTH && desk.status.height == WESTON_HEIGHT);
    await(pointer_is_true_at_middle(WESTON_WIDTH));
    window_apply(desk.window, &(window_settings){.vsync = true});
    await(desk.status.width == 400 && desk.status.height == 200);
    await(pointer_is_true_at_middle(400));
    assert_int_equal(desk.status.windowed_width, 400);
}

TEST(a_window_larger_than_the_monitor_survives_leaving_fullscreen) {
    open_window(WESTON_WIDTH + 100, WESTON_HEIGHT + 100);
    window_apply(desk.window, &(window_settings){.fullscreen = true});
    await(desk.status.width == WESTON_WIDTH);
    window_apply(desk.window, &(window_settings){0});
    draw_frame();
    xdotool("keydown space");
    await(desk.devices.down[KEY_SPACE] || desk.status.closing);
    xdotool("keyup space");
    assert_false(desk.status.closing);
    assert_false(glfwGetWindowMonitor(glfwGetCurrentContext()));
}

TEST(nothing_is_asked_of_glfw_that_wayland_cannot_do) {
    open_window(400, 200);
    window_apply(desk.window, &(window_settings){"A title", .fullscreen = true, .vsync = true,
                                                 .capture_mouse = true});
    await(desk.status.width == WESTON_WIDTH);
    window_apply(desk.window, &(window_settings){0});
    await(desk.status.width == 400);
    assert_int_equal(desk.glfw_errors, 0);
}

TEST(the_game_is_played_by_real_keys_under_its_desktop_entrys_name) {
    setenv("WAYLAND_DEBUG", "client", 1);
    launch_game("first_hops 2>protocol.txt");
    unsetenv("WAYLAND_DEBUG");
    run("timeout 60 sh -c 'until grep -q wl_keyboard.*enter protocol.txt; do sleep 0.05; done'");
    run("id=$(sed -n 's/.*set_app_id(\"\\(.*\\)\").*/\\1/p' protocol.txt | tail -n 1) && "
        "ls '" TEST_SOURCE_DIR "/scripts/packaging/'\"$id.desktop\"");
    xdotool("keydown space");
    await_log("charged");
    xdotool("keyup space key F11");
    await_log("framebuffer 640x360");
    xdotool("key F11");
    await_log("framebuffer 320x180");
    xdotool("key Escape");
    await_log("screen pause");
    xdotool("key Up");
    await_log("focus Quit");
    xdotool("key Return");
    await_exit();
}

TEST(a_screenshot_and_a_timedemo_end_by_themselves_with_no_error) {
    run("timeout 60 " POGOCRYPT " first_hops --size 320x180 --screenshot shot.png");
    assert_true(os_inspect("shot.png").size > 10000); // a blank picture packs smaller
    os_path here = os_path_from(".");
    scratch_file(&here, "short.pogo", SHORT_REPLAY);
    run("timeout 60 " POGOCRYPT " short.pogo --size 320x180 --timedemo >demo.txt 2>&1");
    run("! grep -i error demo.txt");
    run("grep -x 'frames: 30' demo.txt");
}

// NULL when nothing is.
static const char *what_is_missing(void) {
    char output[256];
    int major = 0;
    int minor = 0;
    glfwGetVersion(&major, &minor, NULL);
    if ((major == 3 && minor < 4) || !strstr(glfwGetVersionString(), "Wayland")) {
        return "GLFW 3.4 with Wayland, which scripts/install-test-glfw provides";
    }
    return run_command("command -v weston", output, sizeof output) == 0 ? NULL : "weston";
}

int main(void) {
    const char *missing = what_is_missing();
    if (missing) {
        print_message("This test needs %s.\n", missing);
        return getenv("POGO_REQUIRE_WAYLAND") ? EXIT_FAILURE : EXIT_SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            keys_are_named_by_the_players_layout_as_soon_as_the_window_has_the_focus, close_window),
        cmocka_unit_test_teardown(
            a_minimised_window_with_vsync_goes_on_at_no_more_than_the_displays_rate, close_window),
        cmocka_unit_test_teardown(leaving_fullscreen_gives_the_old_size_and_a_true_pointer,
                                  close_window),
        cmocka_unit_test_teardown(a_window_larger_than_the_monitor_survives_leaving_fullscreen,
                                  close_window),
        cmocka_unit_test_teardown(nothing_is_asked_of_glfw_that_wayland_cannot_do, close_window),
        cmocka_unit_test(the_game_is_played_by_real_keys_under_its_desktop_entrys_name),
        cmocka_unit_test(a_screenshot_and_a_timedemo_end_by_themselves_with_no_error),
    };
    return cmocka_run_group_tests(tests, start_desktop, stop_desktop);
}
