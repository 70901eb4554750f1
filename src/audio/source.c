#include "audio/source.h"

#include "audio/driver.h"

// A placed sound is at full gain within this many metres. Beyond, it falls off slowly enough that a
// door opening across the level is still heard.
#define NEAR_DISTANCE 8.0f

ALuint source_create(bool looping) {
    ALuint source = 0;
    alGenSources(1, &source);
    alSourcei(source, AL_LOOPING, looping);
    alSourcef(source, AL_REFERENCE_DISTANCE, NEAR_DISTANCE);
    driver_refine_source(source);
    return source;
}

void source_free(ALuint source) {
    if (source) {
        alDeleteSources(1, &source);
    }
}

bool source_is_playing(ALuint source) {
    ALint state = 0;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}
