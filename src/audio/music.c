#include "audio/music.h"

#include "core/array.h"

#define MUSIC_GAIN 0.42
#define FADE_SECONDS 0.4
#define DUCKED 0.15
#define RISE_SECONDS 0.06 // a stem starts this long before a beat, so that it is there for it

static const double gains_by_streak[][STEM_COUNT] = {
    {1, 0, 0}, {1, 0.55, 0}, {1, 1, 0}, {1, 1, 0.7}, {1, 1, 1}};

void music_start(music_deck *deck) {
    *deck = (music_deck){.wanted = MUSIC_NONE, .playing = MUSIC_NONE, .volume = 1};
}

void music_stop(music_deck *deck) {
    stream_close(&deck->stream);
}

static void change_tune(music_deck *deck) {
    stream_close(&deck->stream);
    *deck = (music_deck){.wanted = deck->wanted,
                         .playing = deck->wanted,
                         .volume = deck->volume,
                         .duck_seconds = deck->duck_seconds,
                         .gains[STEM_BASE] = 1,
                         .targets[STEM_BASE] = 1};
    if (deck->playing != MUSIC_NONE) {
        const music_info *tune = &music_table[deck->playing];
        stream_open(&deck->stream, tune->files, tune->stem_count);
    }
}

// A stem enters on the next beat. It plays its bar out when the combo breaks, and fades over the
// one after.
static void follow_streak(music_deck *deck, int streak, double seconds) {
    const music_info *tune = &music_table[deck->playing];
    const double *wanted = gains_by_streak[(int)clamp(streak, 0, COUNT_OF(gains_by_streak) - 1)];
    double beat_seconds = tune->beat_ms / 1e3;
    int64_t beat = (int64_t)((stream_position(&deck->stream) + RISE_SECONDS) / beat_seconds);
    bool new_bar = beat / tune->beats_per_bar != deck->beat / tune->beats_per_bar;
    for (int i = 0; i < STEM_COUNT; i++) {
        if (wanted[i] > deck->targets[i] ? beat != deck->beat : new_bar) {
            deck->targets[i] = wanted[i];
        }
        double length =
            deck->targets[i] > deck->gains[i] ? RISE_SECONDS : beat_seconds * tune->beats_per_bar;
        deck->gains[i] = approach(deck->gains[i], deck->targets[i], seconds / length);
    }
    deck->beat = beat;
}

void music_update(music_deck *deck, int streak, double seconds) {
    deck->duck_seconds = greater(deck->duck_seconds - seconds, 0);
    bool stays = deck->playing == deck->wanted && deck->stream.filled > 0;
    double target = !stays ? 0 : deck->duck_seconds > 0 ? DUCKED : 1;
    deck->fade = approach(deck->fade, target, seconds / FADE_SECONDS);
    if (deck->playing != deck->wanted && deck->fade == 0) {
        change_tune(deck);
    }
    if (deck->playing == MUSIC_NONE) {
        return;
    }
    stream_feed(&deck->stream, seconds);
    follow_streak(deck, streak, seconds);
    for (int i = 0; i < STEM_COUNT; i++) {
        stream_set_gain(&deck->stream, i, MUSIC_GAIN * deck->volume * deck->fade * deck->gains[i]);
    }
}
