// Emscripten's OpenAL, over Web Audio. The browser resamples, and follows the default device.
#include "audio/driver.h"

#include "audio/sound_file.h"

// In driver.js.
void page_adjust_sound(void);
bool page_awaits_sound(const char *name);

// At any other rate each buffer of a stream is resampled alone, and they click where they meet.
const ALCint driver_attributes[] = {ALC_FREQUENCY, SOUND_FILE_RATE, 0};

bool driver_start(ALCdevice *device, pogo_error *error) {
    (void)device;
    (void)error;
    page_adjust_sound();
    return true;
}

bool driver_is_connected(ALCdevice *device) {
    (void)device;
    return true;
}

void driver_refine_source(ALuint source) {
    (void)source;
}

bool driver_awaits_sound(const char *name) {
    return page_awaits_sound(name);
}

bool driver_open_loopback(driver_loopback *loopback, pogo_error *error) {
    (void)loopback;
    return error_set(error, "a browser has no loopback device");
}
