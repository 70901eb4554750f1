// What differs between OpenAL Soft and a browser's OpenAL, which has none of its extensions.
#ifndef AUDIO_DRIVER_H
#define AUDIO_DRIVER_H

#include <AL/al.h>
#include <AL/alc.h>

#include "core/error.h"

// Of a context for the speakers.
extern const ALCint driver_attributes[];

// Call it once the context is current. False when this OpenAL will not do.
bool driver_start(ALCdevice *device, pogo_error *error);

bool driver_is_connected(ALCdevice *device);
void driver_refine_source(ALuint source);

// Whether a shipped sound is still on its way, so that opening it would hold up the game.
bool driver_awaits_sound(const char *name);

typedef void driver_render(ALCdevice *device, void *samples, ALCsizei frames);

typedef struct {
    ALCdevice *device; // NULL if none could be opened
    const ALCint *attributes;
    driver_render *render;
} driver_loopback;

bool driver_open_loopback(driver_loopback *loopback, pogo_error *error);

#endif
