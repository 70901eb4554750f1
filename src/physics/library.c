// ODE's process-wide parts: start-up, its fatal errors, and how this build of it rounds.
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/hash.h"
#include "core/os.h"
#include "physics/internal.h"
#include "physics/tumble.h"

// ODE keeps its classes and handlers for the whole process and allows four classes in all, so these
// last until it ends. No tick's result depends on them.
static int brush_class;
static void (*abort_handler)(const char *message);
static atomic_int world_count;
static _Thread_local bool thread_is_ready;

// ODE's own report is a message box on Windows, which would keep a worker process from ending.
__attribute__((format(printf, 2, 0))) static void report_abort(int code, const char *format,
                                                               va_list arguments) {
    (void)code;
    char message[512];
    vsnprintf(message, sizeof message, format, arguments);
    (abort_handler ? abort_handler : os_alert)(message);
    abort(); // ODE's handlers must not return
}

bool ode_start(void) {
    if (!brush_class && dInitODE2(0)) {
        if (!dGetDebugHandler() && !dGetErrorHandler()) { // a program that uses ODE keeps its own
            physics_on_abort(NULL);
        }
        dGeomClass description = brush_geom_class();
        brush_class = dCreateGeomClass(&description);
    }
    if (brush_class && !thread_is_ready) {
        thread_is_ready = dAllocateODEDataForThread(dAllocateMaskAll);
    }
    return thread_is_ready;
}

void ode_count_worlds(int change) {
    world_count += change;
}

// ODE asks to be closed once nothing uses it. This runs after the program's own exit handlers, when
// another thread may still be stepping a world.
__attribute__((destructor)) static void ode_stop(void) {
    if (brush_class && world_count == 0) {
        dCloseODE();
    }
}

int ode_brush_class(void) {
    return brush_class;
}

void physics_on_abort(void (*handler)(const char *message)) {
    abort_handler = handler;
    dSetDebugHandler(report_abort);
    dSetErrorHandler(report_abort);
}

uint64_t physics_fingerprint(void) {
    if (!ode_start()) {
        return 0;
    }
    ode_count_worlds(1);
    dReal pose[TUMBLE_NUMBERS];
    tumble_box(pose);
    ode_count_worlds(-1);
    return hash_bytes(hash_bytes(0, pose, 3 * sizeof *pose), pose + 3, 4 * sizeof *pose);
}
