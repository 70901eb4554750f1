#include "game/window_driver.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/text.h"

#define PATIENCE 120.0 // seconds

typedef struct {
    pid_t pid;
    FILE *output;
} child;

// The teardown must find these after a failed assertion has jumped out of the test.
static child server, game;

static child spawn(const char *command) {
    int ends[2];
    require(pipe(ends) == 0, "no pipe");
    pid_t pid = fork();
    require(pid >= 0, "no fork");
    if (pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        // Whatever runs the tests may be ignoring these.
        signal(SIGHUP, SIG_DFL);
        signal(SIGPIPE, SIG_DFL);
        signal(SIGQUIT, SIG_DFL);
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        close(ends[1]);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    return (child){pid, fdopen(ends[0], "r")};
}

static int reap(child *process) {
    int status = 0;
    while (fgetc(process->output) != EOF) {
    }
    fclose(process->output);
    waitpid(process->pid, &status, 0);
    *process = (child){0};
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int run_command(const char *command, char *output, size_t size) {
    char line[4096];
    text_format(line, sizeof line, "exec 2>&1; %s", command);
    child process = spawn(line);
    output[fread(output, 1, size - 1, process.output)] = 0;
    return reap(&process);
}

os_path open_desktop(const char *settings) {
    os_path home = scratch_folder();
    os_path config = os_path_join(home.text, "config/pogocrypt");
    char text[512];
    require(chdir(home.text) == 0 && os_make_folders(config.text, NULL), "no scratch home");
    text_format(text, sizeof text, "[video]\nquality = low\nframe_limit = 15\n%s", settings);
    scratch_file(&config, "settings.ini", text);
    setenv("XDG_CONFIG_HOME", os_path_join(home.text, "config").text, 1);
    setenv("XDG_DATA_HOME", os_path_join(home.text, "data").text, 1);
    setenv("ALSOFT_DRIVERS", "null", 1);

    // It prints a free display's number once it is ready.
    server =
        spawn("exec Xvfb -displayfd 1 -screen 0 640x360x24 -nolisten tcp -noreset 2>/dev/null");
    char display[16] = ":";
    require(fgets(display + 1, sizeof display - 1, server.output), "Xvfb did not start");
    display[strcspn(display, "\n")] = 0;
    setenv("DISPLAY", display, 1);
    setenv("XDG_SESSION_TYPE", "x11", 1); // or GLFW 3.4 would open on a Wayland desktop
    return home;
}

int stop_everything(void **unused) {
    (void)unused;
    if (game.pid) {
        kill(game.pid, SIGKILL);
        reap(&game);
    }
    if (server.pid) {
        kill(server.pid, SIGTERM);
        reap(&server);
    }
    return 0;
}

const char *launch_game(const char *arguments) {
    char command[4096];
    text_format(command, sizeof command, "exec " POGOCRYPT " --log --size 320x180 %s", arguments);
    game = spawn(command);
    static char opening[4096];
    opening[0] = 0;
    while (!strstr(opening, "window ready")) {
        size_t used = strlen(opening);
        text_format(opening + used, sizeof opening - used, "%s", await_log(""));
    }
    xdotool("search --sync --name 'Pogo Crypt' windowfocus --sync");
    return opening;
}

// Ends the game, and so the read that is waiting on it.
static void on_alarm(int number) {
    (void)number;
    kill(game.pid, SIGKILL);
}

const char *await_log(const char *text) {
    static char line[512];
    signal(SIGALRM, on_alarm);
    alarm((unsigned)PATIENCE);
    while (fgets(line, sizeof line, game.output)) {
        if (strstr(line, text)) {
            alarm(0);
            return line;
        }
    }
    alarm(0);
    print_error("the log never said: %s\n", text);
    check_failed(text, __FILE__, __LINE__);
}

void await_exit(void) {
    alarm((unsigned)PATIENCE);
    int status = reap(&game);
    alarm(0);
    assert_int_equal(status, 0);
}

static void await_end(void) {
    alarm((unsigned)PATIENCE);
    reap(&game);
    alarm(0);
}

void end_by_signal(int number) {
    kill(game.pid, number);
    await_end();
}

void end_by_closing_log(void) {
    game.output = freopen("/dev/null", "r", game.output);
    await_end();
}

void end_by_closing_display(void) {
    kill(server.pid, SIGTERM);
    reap(&server);
    await_end();
}

void xdotool(const char *arguments) {
    char command[512];
    char output[512];
    text_format(command, sizeof command, "xdotool %s", arguments);
    require(run_command(command, output, sizeof output) == 0, output);
}
