// The device and its context. mixer.c has what plays on them.
#include "audio/audio.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alc.h>
#include <AL/alext.h>
#include <stdlib.h>

#include "audio/mixer.h"
#include "core/os.h"

struct audio_player {
    ALCdevice *device;
    ALCcontext *context;
    sound_mixer mixer;
    bool loopback;
    double rendered; // seconds; a loopback player's clock
    double updated;  // when audio_update was last called
};

static double now(const audio_player *audio) {
    return audio->loopback ? audio->rendered : os_seconds();
}

static audio_player *open_on(ALCdevice *device, const ALCint *attributes, bool loopback,
                             pogo_error *error) {
    audio_player *audio = device ? calloc(1, sizeof *audio) : NULL;
    if (!audio) {
        if (device) {
            alcCloseDevice(device);
        }
        error_set(error, "no sound device could be opened");
        return NULL;
    }
    *audio = (audio_player){
        .device = device, .context = alcCreateContext(device, attributes), .loopback = loopback};
    audio->updated = now(audio);
    bool ready = audio->context && alcMakeContextCurrent(audio->context)
                     ? mixer_start(&audio->mixer, error)
                     : error_set(error, "the sound device could not be started");
    if (!ready) {
        audio_close(audio);
        return NULL;
    }
    return audio;
}

// The gains leave headroom for all that play brings together. The limiter is for the rest.
#define LIMITER ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE

audio_player *audio_open(pogo_error *error) {
    return open_on(alcOpenDevice(NULL), (const ALCint[]){LIMITER, 0}, false, error);
}

audio_player *audio_open_loopback(pogo_error *error) {
    const ALCint attributes[] = {
        LIMITER,         ALC_FREQUENCY,        AUDIO_LOOPBACK_RATE, ALC_FORMAT_CHANNELS_SOFT,
        ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,      0};
    return open_on(alcLoopbackOpenDeviceSOFT(NULL), attributes, true, error);
}

void audio_close(audio_player *audio) {
    if (!audio) {
        return;
    }
    if (audio->context) {
        mixer_stop(&audio->mixer);
        alcMakeContextCurrent(NULL);
        alcDestroyContext(audio->context);
    }
    alcCloseDevice(audio->device);
    free(audio);
}

// Loudness is heard on a scale of ratios, so a slider's travel is squared.
static double gain_from_slider(double volume) {
    return clamp(volume, 0, 1) * clamp(volume, 0, 1);
}

void audio_set_volumes(audio_player *audio, double master, double effects, double music) {
    if (audio) {
        alListenerf(AL_GAIN, (float)gain_from_slider(master));
        audio->mixer.effects_volume = gain_from_slider(effects);
        audio->mixer.music.volume = gain_from_slider(music);
    }
}

void audio_set_music(audio_player *audio, music_id music) {
    if (audio) {
        audio->mixer.music.wanted = music;
    }
}

void audio_play(audio_player *audio, cue_id cue) {
    if (audio) {
        mixer_play(&audio->mixer, (sound_cue){.id = cue, .gain = 1, .pitch = 1});
    }
}

// On an unplugged device every source stops at once, and the music would be decoded without end.
static bool is_connected(const audio_player *audio) {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(audio->device, ALC_CONNECTED, 1, &connected);
    return connected;
}

void audio_update(audio_player *audio, const sound_frame *frame) {
    if (audio && is_connected(audio)) {
        double before = audio->updated;
        audio->updated = now(audio);
        mixer_update(&audio->mixer, frame, audio->updated - before);
    }
}

void audio_render(audio_player *audio, float *samples, int frames) {
    if (audio && audio->loopback) {
        alcRenderSamplesSOFT(audio->device, samples, frames);
        audio->rendered += (double)frames / AUDIO_LOOPBACK_RATE;
    }
}
