#include "platform/frames.h"

#include "core/os.h"

int frames_run(frame_outcome (*frame)(void *context), void *context) {
    frame_outcome outcome;
    while (!(outcome = frame(context)).is_last) {
        os_sleep(outcome.seconds_to_next);
    }
    return outcome.exit_status;
}
