// OpenAL Soft.
#include "audio/driver.h"

#include <AL/alext.h>
#include <string.h>

#include "audio/audio.h"
#include "core/array.h"

// The gains leave headroom for all that play brings together. The limiter is for the rest.
#define LIMITER ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE

// No effects are used, and each send to one would take memory in every voice.
const ALCint driver_attributes[] = {LIMITER, ALC_MAX_AUXILIARY_SENDS, 0, 0};

// OpenAL Soft has had all of these since 1.18.
bool driver_start(ALCdevice *device, pogo_error *error) {
    static const char *const needed[] = {"ALC_EXT_disconnect", "ALC_EXT_EFX",
                                         "ALC_SOFT_output_limiter", "AL_SOFT_source_resampler"};
    for (int i = 0; i < COUNT_OF(needed); i++) {
        if (!(strncmp(needed[i], "ALC_", 4) == 0 ? alcIsExtensionPresent(device, needed[i])
                                                 : alIsExtensionPresent(needed[i]))) {
            return error_set(error, "this OpenAL lacks %s; OpenAL Soft has it", needed[i]);
        }
    }
    return true;
}

bool driver_is_connected(ALCdevice *device) {
    ALCint connected = ALC_FALSE;
    alcGetIntegerv(device, ALC_CONNECTED, 1, &connected);
    return connected;
}

// The list runs from the roughest to the finest, and the default adds audible images.
void driver_refine_source(ALuint source) {
    alSourcei(source, AL_SOURCE_RESAMPLER_SOFT, alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1);
}

bool driver_awaits_sound(const char *name) {
    (void)name;
    return false;
}

// ISO C has no cast from the pointer that OpenAL returns to a function's.
static void find_function(const char *name, void *function) {
    void *address = alcGetProcAddress(NULL, name);
    memcpy(function, &address, sizeof address);
}

bool driver_open_loopback(driver_loopback *loopback, pogo_error *error) {
    static const ALCint attributes[] = {
        LIMITER,         ALC_FREQUENCY,        AUDIO_LOOPBACK_RATE, ALC_FORMAT_CHANNELS_SOFT,
        ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,      0};
    if (!alcIsExtensionPresent(NULL, "ALC_SOFT_loopback")) {
        return error_set(error, "this OpenAL lacks ALC_SOFT_loopback");
    }
    LPALCLOOPBACKOPENDEVICESOFT open_device = NULL;
    find_function("alcLoopbackOpenDeviceSOFT", &open_device);
    find_function("alcRenderSamplesSOFT", &loopback->render);
    loopback->device = open_device(NULL);
    loopback->attributes = attributes;
    return true;
}
