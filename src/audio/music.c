#include "audio/music.h"

#define MUSIC_GAIN 0.42
#define FADE_SECONDS 0.4
#define DUCKED 0.15

// A queue that loops never hands its buffers back, so the deck goes round by itself. Direct
// channels would widen the stereo, but a mono headset would then get no music at all.
void music_start(music_deck *deck) {
    *deck = (music_deck){
        .wanted = MUSIC_NONE, .playing = MUSIC_NONE, .volume = 1, .source = source_create(false)};
    alGenBuffers(MUSIC_BUFFERS, deck->buffers);
}

void music_stop(music_deck *deck) {
    source_free(deck->source);
    alDeleteBuffers(MUSIC_BUFFERS, deck->buffers);
    sound_file_close(&deck->file);
}

static void queue_more(music_deck *deck, ALuint buffer) {
    int16_t samples[MUSIC_BUFFER_FRAMES * MUSIC_CHANNELS];
    int frames = sound_file_read_looping(&deck->file, samples, MUSIC_BUFFER_FRAMES);
    int size = frames * MUSIC_CHANNELS * (int)sizeof *samples;
    alBufferData(buffer, AL_FORMAT_STEREO16, samples, size, SOUND_FILE_RATE);
    alSourceQueueBuffers(deck->source, 1, &buffer);
}

static void change_tune(music_deck *deck) {
    alSourceStop(deck->source);
    alSourcei(deck->source, AL_BUFFER, 0); // empties the queue
    deck->playing = deck->wanted;
    sound_file_close(&deck->file);
    if (deck->playing != MUSIC_NONE &&
        sound_file_open_shipped(&deck->file, music_names[deck->playing], MUSIC_CHANNELS)) {
        for (int i = 0; i < MUSIC_BUFFERS; i++) {
            queue_more(deck, deck->buffers[i]);
        }
        alSourcePlay(deck->source);
    }
}

// A source that runs dry stops. Its state is read first: were it to stop just after the count of
// played buffers was read, starting it would play one of them again.
static void keep_fed(music_deck *deck) {
    bool ran_dry = !source_is_playing(deck->source);
    ALint played = 0;
    alGetSourcei(deck->source, AL_BUFFERS_PROCESSED, &played);
    for (; played > 0; played--) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(deck->source, 1, &buffer);
        queue_more(deck, buffer);
    }
    if (ran_dry) {
        alSourcePlay(deck->source);
    }
}

void music_update(music_deck *deck, double seconds) {
    deck->duck_seconds = greater(deck->duck_seconds - seconds, 0);
    bool stays = deck->playing == deck->wanted && deck->file.decoder;
    double target = !stays ? 0 : deck->duck_seconds > 0 ? DUCKED : 1;
    deck->fade = approach(deck->fade, target, seconds / FADE_SECONDS);
    alSourcef(deck->source, AL_GAIN, (float)(MUSIC_GAIN * deck->volume * deck->fade));
    if (deck->playing != deck->wanted && deck->fade == 0) {
        change_tune(deck);
    } else if (deck->file.decoder) {
        keep_fed(deck);
    }
}
