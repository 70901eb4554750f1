#include "audio/mixer.h"

#include <stdlib.h>

#include "audio/driver.h"

#define CROWD_GAIN 2.2
#define LOOPS_GAIN 1.0 // that they share
#define LOOP_FADE_SECONDS 0.05
#define BED_FADE_SECONDS 0.6
#define FANFARE_SECONDS 2.2

// Decodes the cue when it is first asked for. A muted one has OpenAL's null buffer.
static ALuint cue_buffer(sound_mixer *mixer, cue_id id) {
    if (!mixer->tried[id] && driver_awaits_sound(cue_table[id].name)) {
        return 0;
    }
    sound_file file;
    if (!mixer->tried[id] && sound_file_open_shipped(&file, cue_table[id].name, CUE_CHANNELS)) {
        int16_t *samples = calloc((size_t)file.frames, sizeof *samples);
        if (samples) {
            int size = sound_file_read(&file, samples, file.frames) * (int)sizeof *samples;
            alGenBuffers(1, &mixer->cues[id]);
            alBufferData(mixer->cues[id], AL_FORMAT_MONO16, samples, size, SOUND_FILE_RATE);
        }
        free(samples);
        sound_file_close(&file);
    }
    mixer->tried[id] = true;
    return mixer->cues[id];
}

// One a frame: decoding them all at once would hold up the start.
static void load_next_cue(sound_mixer *mixer) {
    for (cue_id id = 0; id < CUE_COUNT; id++) {
        if (!mixer->tried[id]) {
            cue_buffer(mixer, id);
            return;
        }
    }
}

bool mixer_start(sound_mixer *mixer, pogo_error *error) {
    music_start(&mixer->music);
    for (int i = 0; i < MIXER_VOICES; i++) {
        mixer->voices[i] = source_create(false);
    }
    for (int i = 0; i < LOOP_COUNT; i++) {
        mixer->loops[i].source = source_create(true);
    }
    ALenum problem = alGetError();
    return problem == AL_NO_ERROR || error_set(error, "OpenAL failed: %s", alGetString(problem));
}

void mixer_stop(sound_mixer *mixer) {
    for (int i = 0; i < MIXER_VOICES; i++) {
        source_free(mixer->voices[i]);
    }
    for (int i = 0; i < LOOP_COUNT; i++) {
        source_free(mixer->loops[i].source);
    }
    for (bed_id id = 0; id < BED_COUNT; id++) {
        stream_close(&mixer->beds[id].stream);
    }
    music_stop(&mixer->music);
    alDeleteBuffers(CUE_COUNT, mixer->cues);
}

static double gain_of(const sound_mixer *mixer, const cue_info *sound) {
    return sound->gain * mixer->volumes[sound->group];
}

static void aim(const sound_mixer *mixer, ALuint source, sound_cue cue) {
    v3 at = cue.placed ? cue.position : V3_ZERO;
    alSourcef(source, AL_GAIN, (float)(cue.gain * gain_of(mixer, &cue_table[cue.id])));
    alSourcef(source, AL_PITCH, (float)clamp(cue.pitch, 0.5, 2)); // all that OpenAL promises
    alSourcei(source, AL_SOURCE_RELATIVE, !cue.placed);
    alSource3f(source, AL_POSITION, (float)at.x, (float)at.y, (float)at.z);
}

// A source that is playing cannot be given a buffer.
static void start(sound_mixer *mixer, ALuint source, sound_cue cue) {
    alSourceStop(source);
    aim(mixer, source, cue);
    alSourcei(source, AL_BUFFER, (ALint)cue_buffer(mixer, cue.id));
    alSourcePlay(source);
}

// Voices are used in turn, so when all are busy the one that is cut off is among the oldest.
void mixer_play(sound_mixer *mixer, sound_cue cue) {
    for (int i = 0; i < MIXER_VOICES && source_is_playing(mixer->voices[mixer->next_voice]); i++) {
        mixer->next_voice = (mixer->next_voice + 1) % MIXER_VOICES;
    }
    start(mixer, mixer->voices[mixer->next_voice], cue);
    mixer->next_voice = (mixer->next_voice + 1) % MIXER_VOICES;
    if (cue.id == CUE_finish) {
        mixer->music.duck_seconds = FANFARE_SECONDS;
    }
}

static void update_loop(sound_mixer *mixer, mixer_loop *loop, sound_cue wanted, double seconds) {
    if (wanted.gain > 0) {
        loop->cue = wanted;
    }
    bool was_silent = loop->gain == 0;
    loop->gain = approach(loop->gain, wanted.gain, seconds / LOOP_FADE_SECONDS);
    sound_cue faded = loop->cue;
    faded.gain = loop->gain;
    if (!was_silent) {
        aim(mixer, loop->source, faded);
    } else if (loop->gain > 0) {
        start(mixer, loop->source, faded);
    } else if (source_is_playing(loop->source)) {
        alSourceStop(loop->source); // a frame after its gain, which OpenAL ramps, went to nothing
    }
}

// A bed that is not heard holds no memory.
static void update_bed(sound_mixer *mixer, bed_id id, double wanted, double seconds) {
    sound_stream *stream = &mixer->beds[id].stream;
    double *gain = &mixer->beds[id].gain;
    if (*gain == 0 && wanted == 0) {
        if (stream->names[0]) {
            stream_close(stream);
        }
        return;
    }
    if (!stream->names[0]) {
        stream_open(stream, &bed_table[id].name, 1);
    }
    *gain = approach(*gain, wanted, seconds / BED_FADE_SECONDS);
    stream_feed(stream, seconds);
    stream_set_gain(stream, 0, *gain * gain_of(mixer, &bed_table[id]));
}

// OpenAL is right-handed like the game, so the listener needs only to be told that Z is up.
static void place_listener(v3 ear, v3 facing) {
    v3 ahead = v3_unit_or(v3_horizontal(facing), V3(1, 0, 0));
    alListener3f(AL_POSITION, (float)ear.x, (float)ear.y, (float)ear.z);
    alListenerfv(AL_ORIENTATION, (const float[]){(float)ahead.x, (float)ahead.y, 0, 0, 0, 1});
}

// What each of a crowd of cues keeps of its gain, for them all to stay within a budget.
static double share_of(const sound_cue *cues, int count, double budget) {
    double total = 0;
    for (int i = 0; i < count; i++) {
        total += cues[i].gain * cue_table[cues[i].id].gain;
    }
    return budget / greater(total, budget);
}

// Sounds that start together peak together.
static void play_shots(sound_mixer *mixer, const sound_frame *frame) {
    double share = share_of(frame->shots, frame->shot_count, CROWD_GAIN);
    for (int i = 0; i < frame->shot_count; i++) {
        sound_cue cue = frame->shots[i];
        cue.gain *= share;
        mixer_play(mixer, cue);
    }
}

void mixer_update(sound_mixer *mixer, const sound_frame *frame, double seconds) {
    if (frame) {
        place_listener(frame->ear, frame->facing);
        play_shots(mixer, frame);
    }
    double share = frame ? share_of(frame->loops, LOOP_COUNT, LOOPS_GAIN) : 0;
    for (int i = 0; i < LOOP_COUNT; i++) {
        sound_cue cue = frame ? frame->loops[i] : (sound_cue){0};
        cue.gain *= share;
        update_loop(mixer, &mixer->loops[i], cue, seconds);
    }
    for (bed_id id = 0; id < BED_COUNT; id++) {
        update_bed(mixer, id, frame ? frame->beds[id] : 0, seconds);
    }
    music_update(&mixer->music, frame ? frame->streak : 0, seconds);
    load_next_cue(mixer);
}
