#include "replay/recording/crash_guard.h"

#include <stdlib.h>

#include "replay/format/write.h"

// A signal handler is given no context, so this has to be a global. No tick reads it.
static struct {
    const pogo_replay *replay;
    char *head; // made in advance, because formatting a double is not safe in a handler
    os_path path;
} guarded;

static void leave_script(const char *cause) {
    const pogo_replay *replay = guarded.replay;
    guarded.replay = NULL; // ODE's message is followed by a signal
    if (!replay) {
        return;
    }
    os_path path = os_unused_path(guarded.path.text);
    text_sink sink = {.to_file = true, .file = os_last_open(path.text)};
    if (sink.file < 0) {
        return;
    }
    sink_text(&sink, guarded.head);
    write_inputs(replay, &sink);
    sink_text(&sink, "# The program stopped here: ");
    for (; *cause; cause++) {
        sink_char(&sink, (char)(*cause >= ' ' ? *cause : ' '));
    }
    sink_char(&sink, '\n');
    sink_flush(&sink);
    os_last_close(sink.file, path.text);
}

void guard_start(const pogo_replay *replay, const char *level, const char *path) {
    guard_stop(guarded.replay);
    text_sink head = {0};
    write_head(replay, level, AS_FULL_SCRIPT, &head);
    guarded.head = sink_finish(&head);
    guarded.path = os_path_from(path);
    guarded.replay = guarded.head ? replay : NULL;
    os_on_fatal_signal(leave_script);
    sim_on_solver_abort(leave_script);
}

void guard_stop(const pogo_replay *replay) {
    if (replay == guarded.replay) {
        guarded.replay = NULL;
        free(guarded.head);
        guarded.head = NULL;
    }
}
