#include "platform/weston.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/text.h"
#include "game/window_driver.h"

static pid_t weston;
static os_path sockets;

void weston_start(void) {
    // A socket's path has room for 107 bytes, which a scratch folder's may exceed.
    require(run_command("mktemp -d", sockets.text, sizeof sockets.text) == 0, sockets.text);
    sockets.text[strcspn(sockets.text, "\n")] = 0;
    setenv("XDG_RUNTIME_DIR", sockets.text, 1);
    setenv("XDG_SESSION_TYPE", "wayland", 1);
    setenv("WAYLAND_DISPLAY", "weston", 1);

    os_path home = scratch_folder();
    os_path settings =
        scratch_file(&home, "weston.ini", "[shell]\npanel-position=none\nstartup-animation=none\n");
    char command[2 * sizeof(os_path)];
    text_format(command, sizeof command,
                "exec weston --backend=x11-backend.so --use-pixman --socket=weston --idle-time=0 "
                "--width=%d --height=%d --config='%s' >weston.log 2>&1",
                WESTON_WIDTH, WESTON_HEIGHT, settings.text);
    weston = fork();
    require(weston >= 0, "no fork");
    if (weston == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    os_path socket = os_path_join(sockets.text, "weston");
    for (double end = os_seconds() + 60; !os_inspect(socket.text).exists; os_sleep(0.01)) {
        require(os_seconds() < end && waitpid(weston, NULL, WNOHANG) == 0, "see weston.log");
    }
    // launch_game gives the keyboard to the X window of this name.
    char output[512];
    require(run_command("timeout 60 xdotool search --sync --onlyvisible --class Weston "
                        "set_window --name 'Pogo Crypt' windowfocus --sync",
                        output, sizeof output) == 0,
            "weston's window did not appear");
}

void weston_stop(void) {
    if (weston > 0) {
        kill(weston, SIGTERM);
        waitpid(weston, NULL, 0);
        rmdir(sockets.text);
    }
}
