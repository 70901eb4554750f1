// Runs the real program under an X server of its own, and presses real keys with xdotool. A test
// waits for lines of the program's --log, never for a time, so a slow machine only makes it slower.
#ifndef TESTS_GAME_WINDOW_DRIVER_H
#define TESTS_GAME_WINDOW_DRIVER_H

#include "game/course.h"

// Makes a scratch home, moves into it, and starts Xvfb. `settings` is added to settings.ini.
os_path open_desktop(const char *settings);

// A cmocka teardown: ends the game and the X server, if they are running.
int stop_everything(void **unused);

// Starts pogocrypt in a small window, with these further arguments for the shell. Returns
// what it logged before the window was ready.
const char *launch_game(const char *arguments);

// Waits for the next line of the log that holds `text`, and returns it.
const char *await_log(const char *text);

// Waits for the game to exit, and fails unless its status is 0.
void await_exit(void);

// Waits for the game to end in any way, after sending it a signal, closing its log, or stopping its
// X server.
void end_by_signal(int number);
void end_by_closing_log(void);
void end_by_closing_display(void);

void xdotool(const char *arguments);

// Runs a shell command and returns its exit status, with its output and errors in `output`.
int run_command(const char *command, char *output, size_t size);

#define POGOCRYPT "'" TEST_BIN_DIR "/pogocrypt'"

#endif
