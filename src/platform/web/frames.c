#include "platform/frames.h"

#include <emscripten.h>

#include "core/os.h"
#include "platform/web/page.h"

// Frames come at the display's rate, so one that is nearly due is taken.
#define EARLY_SECONDS 0.004

typedef struct {
    frame_outcome (*frame)(void *context);
    void *context;
    double due_at;
} frame_loop;

static void on_animation_frame(void *context) {
    frame_loop *loop = context;
    if (os_seconds() < loop->due_at - EARLY_SECONDS) {
        return;
    }
    frame_outcome outcome = loop->frame(loop->context);
    loop->due_at = os_seconds() + outcome.seconds_to_next;
    if (outcome.is_last) {
        emscripten_cancel_main_loop();
        page_end(outcome.exit_status);
    }
}

int frames_run(frame_outcome (*frame)(void *context), void *context) {
    static frame_loop loop; // it outlives this call
    loop = (frame_loop){.frame = frame, .context = context};
    emscripten_set_main_loop_arg(on_animation_frame, &loop, 0, true);
    return 0;
}
