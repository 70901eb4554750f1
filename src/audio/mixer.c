#include "audio/mixer.h"

#include <AL/alext.h>
#include <stdlib.h>
#include <string.h>

#include "audio/sound_file.h"
#include "core/os.h"
#include "core/text.h"

#define MUSIC_GAIN 0.42
#define MUSIC_FADE_SECONDS 0.4
#define DUCKED_MUSIC 0.15
#define CROWD_GAIN 2.2
#define LOOP_FADE_SECONDS 0.05

// A placed sound is at full gain within this many metres. Beyond, it falls off slowly enough that a
// door opening across the level is still heard.
#define NEAR_DISTANCE 8.0f

enum { MAX_FILE_BYTES = 64 << 20 };

static bool load(ALuint buffer, const char *name, int channels, pogo_error *error) {
    char relative[64];
    text_format(relative, sizeof relative, "sounds/%s.wav", name);
    os_path path = os_shipped_path(relative);
    size_t size = 0;
    char *bytes = os_read_file(path.text, MAX_FILE_BYTES, &size, error);
    if (!bytes) {
        return false;
    }
    int frames = ((int)size - (int)sizeof(sound_file_header)) / (2 * channels);
    sound_file_header header = sound_file_header_for(channels, frames);
    bool sound = frames > 0 && memcmp(bytes, &header, sizeof header) == 0;
    if (sound) {
        alBufferData(buffer, channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                     bytes + sizeof header, (ALsizei)header.data_size, SOUND_FILE_RATE);
    }
    free(bytes);
    return sound || error_at(error, path.text, 0, "the sound is damaged");
}

static ALuint make_source(bool looping) {
    ALuint source = 0;
    alGenSources(1, &source);
    alSourcei(source, AL_LOOPING, looping);
    alSourcef(source, AL_REFERENCE_DISTANCE, NEAR_DISTANCE);
    // The list runs from the roughest to the finest, and the default adds audible images.
    alSourcei(source, AL_SOURCE_RESAMPLER_SOFT, alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1);
    return source;
}

bool mixer_start(sound_mixer *mixer, pogo_error *error) {
    mixer->effects_volume = mixer->music_volume = 1;
    mixer->playing = mixer->wanted = MUSIC_NONE;
    for (int i = 0; i < MIXER_VOICES; i++) {
        mixer->voices[i] = make_source(false);
    }
    for (int i = 0; i < LOOP_COUNT; i++) {
        mixer->loops[i].source = make_source(true);
    }
    mixer->music_source = make_source(true);
    alSourcei(mixer->music_source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    alGenBuffers(1, &mixer->music_buffer);
    alGenBuffers(CUE_COUNT, mixer->cues);
    for (cue_id id = 0; id < CUE_COUNT; id++) {
        if (!load(mixer->cues[id], cue_table[id].name, 1, error)) {
            return false;
        }
    }
    ALenum problem = alGetError();
    return problem == AL_NO_ERROR || error_set(error, "OpenAL failed: %s", alGetString(problem));
}

void mixer_stop(sound_mixer *mixer) {
    alDeleteSources(MIXER_VOICES, mixer->voices);
    for (int i = 0; i < LOOP_COUNT; i++) {
        alDeleteSources(1, &mixer->loops[i].source);
    }
    alDeleteSources(1, &mixer->music_source);
    alDeleteBuffers(1, &mixer->music_buffer);
    alDeleteBuffers(CUE_COUNT, mixer->cues);
}

static void aim(const sound_mixer *mixer, ALuint source, sound_cue cue) {
    v3 at = cue.placed ? cue.position : V3_ZERO;
    alSourcef(source, AL_GAIN, (float)(cue.gain * cue_table[cue.id].gain * mixer->effects_volume));
    alSourcef(source, AL_PITCH, (float)cue.pitch);
    alSourcei(source, AL_SOURCE_RELATIVE, !cue.placed);
    alSource3f(source, AL_POSITION, (float)at.x, (float)at.y, (float)at.z);
}

static void start(ALuint source, ALuint buffer) {
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, (ALint)buffer);
    alSourcePlay(source);
}

static bool is_playing(ALuint source) {
    ALint state = 0;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

// Voices are used in turn, so when all are busy the one that is cut off is among the oldest.
void mixer_play(sound_mixer *mixer, sound_cue cue) {
    for (int i = 0; i < MIXER_VOICES && is_playing(mixer->voices[mixer->next_voice]); i++) {
        mixer->next_voice = (mixer->next_voice + 1) % MIXER_VOICES;
    }
    ALuint source = mixer->voices[mixer->next_voice];
    mixer->next_voice = (mixer->next_voice + 1) % MIXER_VOICES;
    alSourceStop(source);
    aim(mixer, source, cue);
    start(source, mixer->cues[cue.id]);
    if (cue.id == CUE_finish) {
        mixer->duck_seconds = 2.2;
    }
}

static double approach(double value, double target, double most) {
    return value + clamp(target - value, -most, most);
}

static void update_loop(sound_mixer *mixer, mixer_loop *loop, sound_cue wanted, double seconds) {
    if (wanted.gain > 0) {
        loop->cue = wanted;
    }
    bool was_silent = loop->gain == 0;
    loop->gain = approach(loop->gain, wanted.gain, seconds / LOOP_FADE_SECONDS);
    if (loop->gain == 0) {
        alSourceStop(loop->source);
        return;
    }
    sound_cue faded = loop->cue;
    faded.gain = loop->gain;
    aim(mixer, loop->source, faded);
    if (was_silent) {
        start(loop->source, mixer->cues[faded.id]);
    }
}

static void update_music(sound_mixer *mixer, double seconds) {
    mixer->duck_seconds = greater(mixer->duck_seconds - seconds, 0);
    double target = mixer->duck_seconds > 0 ? DUCKED_MUSIC : 1;
    bool stays = mixer->playing == mixer->wanted && mixer->playing != MUSIC_NONE;
    mixer->music_fade =
        approach(mixer->music_fade, stays ? target : 0, seconds / MUSIC_FADE_SECONDS);
    ALuint source = mixer->music_source;
    alSourcef(source, AL_GAIN, (float)(MUSIC_GAIN * mixer->music_volume * mixer->music_fade));
    if (mixer->playing != mixer->wanted && mixer->music_fade == 0) {
        mixer->playing = mixer->wanted;
        alSourceStop(source);
        alSourcei(source, AL_BUFFER, 0); // a buffer in use cannot be refilled
        if (mixer->playing != MUSIC_NONE &&
            load(mixer->music_buffer, music_names[mixer->playing], 2, NULL)) {
            start(source, mixer->music_buffer);
        }
    }
}

// OpenAL is right-handed like the game, so the listener needs only to be told that Z is up.
static void place_listener(v3 ear, v3 facing) {
    v3 ahead = v3_unit_or(v3_horizontal(facing), V3(1, 0, 0));
    alListener3f(AL_POSITION, (float)ear.x, (float)ear.y, (float)ear.z);
    alListenerfv(AL_ORIENTATION, (const float[]){(float)ahead.x, (float)ahead.y, 0, 0, 0, 1});
}

// Sounds that start together peak together, so a crowd of them shares a budget of gain.
static void play_shots(sound_mixer *mixer, const sound_frame *frame) {
    double total = 0;
    for (int i = 0; i < frame->shot_count; i++) {
        total += frame->shots[i].gain * cue_table[frame->shots[i].id].gain;
    }
    for (int i = 0; i < frame->shot_count; i++) {
        sound_cue cue = frame->shots[i];
        cue.gain *= CROWD_GAIN / greater(total, CROWD_GAIN);
        mixer_play(mixer, cue);
    }
}

void mixer_update(sound_mixer *mixer, const sound_frame *frame, double seconds) {
    if (frame) {
        place_listener(frame->ear, frame->facing);
        play_shots(mixer, frame);
    }
    for (int i = 0; i < LOOP_COUNT; i++) {
        update_loop(mixer, &mixer->loops[i], frame ? frame->loops[i] : (sound_cue){0}, seconds);
    }
    update_music(mixer, seconds);
}
