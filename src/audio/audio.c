// The device and its context. mixer.c has what plays on them.
#include "audio/audio.h"

#include <stdlib.h>

#include "audio/driver.h"
#include "audio/mixer.h"
#include "core/os.h"

#define REOPEN_SECONDS 2.0

struct audio_player {
    ALCdevice *device;   // NULL while it is unplugged
    ALCcontext *context; // current, with the mixer started on it; NULL likewise
    sound_mixer mixer;
    double master_gain, effects_gain, music_gain; // these and the tune outlast a device
    double ambience_share, voice_share;
    music_id music;
    double updated;   // when audio_update was last called
    double reopen_at; // the earliest time for another try at a device

    driver_render *render; // NULL unless it is a loopback player
    double rendered;       // seconds; such a player's clock
};

static double now(const audio_player *audio) {
    return audio->render ? audio->rendered : os_seconds();
}

// A device with a context or a buffer left on it would refuse to close.
static void disconnect(audio_player *audio) {
    if (audio->context) {
        mixer_stop(&audio->mixer);
        alcMakeContextCurrent(NULL);
        alcDestroyContext(audio->context);
    }
    if (audio->device) {
        alcCloseDevice(audio->device);
    }
    audio->context = NULL;
    audio->device = NULL;
}

static void apply_choices(audio_player *audio) {
    if (audio->context) {
        alListenerf(AL_GAIN, (float)audio->master_gain);
        audio->mixer.volumes[GROUP_EFFECTS] = audio->effects_gain;
        audio->mixer.volumes[GROUP_AMBIENCE] = audio->effects_gain * audio->ambience_share;
        audio->mixer.volumes[GROUP_VOICE] = audio->effects_gain * audio->voice_share;
        audio->mixer.music.volume = audio->music_gain;
        audio->mixer.music.wanted = audio->music;
    }
}

// Takes `device`, which may be NULL, and closes it on failure.
static bool connect_to(audio_player *audio, ALCdevice *device, const ALCint *attributes,
                       pogo_error *error) {
    if (!device) {
        return error_set(error, "no sound device could be opened");
    }
    ALCcontext *context = alcCreateContext(device, attributes);
    if (!context || !alcMakeContextCurrent(context)) {
        error_set(error, "the sound device could not be started (%s)",
                  alcGetString(device, alcGetError(device)));
        if (context) {
            alcDestroyContext(context);
        }
        alcCloseDevice(device);
        return false;
    }
    audio->device = device;
    audio->context = context;
    audio->mixer = (sound_mixer){0};
    if (!driver_start(device, error) || !mixer_start(&audio->mixer, error)) {
        disconnect(audio);
        return false;
    }
    audio->updated = now(audio);
    apply_choices(audio);
    return true;
}

static bool connect_speakers(audio_player *audio, pogo_error *error) {
    return connect_to(audio, alcOpenDevice(NULL), driver_attributes, error);
}

static bool connect_loopback(audio_player *audio, pogo_error *error) {
    driver_loopback loopback;
    if (!driver_open_loopback(&loopback, error)) {
        return false;
    }
    audio->render = loopback.render;
    return connect_to(audio, loopback.device, loopback.attributes, error);
}

static audio_player *open_with(bool (*connect)(audio_player *, pogo_error *), pogo_error *error) {
    audio_player *audio = malloc(sizeof *audio);
    if (!audio) {
        error_set(error, "out of memory");
        return NULL;
    }
    *audio = (audio_player){.master_gain = 1,
                            .effects_gain = 1,
                            .music_gain = 1,
                            .ambience_share = 1,
                            .voice_share = 1,
                            .music = MUSIC_NONE};
    if (!connect(audio, error)) {
        free(audio);
        return NULL;
    }
    return audio;
}

audio_player *audio_open(pogo_error *error) {
    return open_with(connect_speakers, error);
}

audio_player *audio_open_loopback(pogo_error *error) {
    return open_with(connect_loopback, error);
}

void audio_close(audio_player *audio) {
    if (audio) {
        disconnect(audio);
        free(audio);
    }
}

// Loudness is heard on a scale of ratios, so a slider's travel is squared.
static double gain_from_slider(double volume) {
    return clamp(volume, 0, 1) * clamp(volume, 0, 1);
}

void audio_set_volumes(audio_player *audio, double master, double effects, double music) {
    if (audio) {
        audio->master_gain = gain_from_slider(master);
        audio->effects_gain = gain_from_slider(effects);
        audio->music_gain = gain_from_slider(music);
        apply_choices(audio);
    }
}

void audio_set_shares(audio_player *audio, double ambience, double rabbit) {
    if (audio) {
        audio->ambience_share = gain_from_slider(ambience);
        audio->voice_share = gain_from_slider(rabbit);
        apply_choices(audio);
    }
}

void audio_set_music(audio_player *audio, music_id music) {
    if (audio && audio->music != music) {
        audio->music = music;
        apply_choices(audio);
    }
}

void audio_play(audio_player *audio, cue_id cue) {
    if (audio && audio->context) {
        mixer_play(&audio->mixer, (sound_cue){.id = cue, .gain = 1, .pitch = 1});
    }
}

// An unplugged device never comes back, and its buffers are lost with it, so all is opened anew.
// That can take longer than a frame: only the first try may interrupt a ride.
static void follow_device(audio_player *audio, bool riding) {
    bool had_device = audio->device;
    if (had_device && driver_is_connected(audio->device)) {
        return;
    }
    disconnect(audio);
    if ((had_device || !riding) && now(audio) >= audio->reopen_at) {
        connect_speakers(audio, NULL);
        audio->reopen_at = now(audio) + REOPEN_SECONDS;
    }
}

void audio_update(audio_player *audio, const sound_frame *frame) {
    if (!audio) {
        return;
    }
    follow_device(audio, frame && !frame->still);
    if (audio->context) {
        double before = audio->updated;
        audio->updated = now(audio);
        mixer_update(&audio->mixer, frame, audio->updated - before);
    }
}

void audio_render(audio_player *audio, float *samples, int frames) {
    if (audio && audio->render) {
        audio->render(audio->device, samples, frames);
        audio->rendered += (double)frames / AUDIO_LOOPBACK_RATE;
    }
}
