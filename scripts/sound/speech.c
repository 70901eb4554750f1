#include "speech.h"

#include "core/angle.h"
#include "core/random.h"

#define TURN (360 * RADIANS_PER_DEGREE)
#define HIGHEST_HZ 9000

static mouth between(const mouth *from, const mouth *to, double time) {
    double share = (time - from->at) / (to->at - from->at);
    share *= share * (3 - 2 * share);
    mouth now = {.hz = lerp(from->hz, to->hz, share),
                 .buzz = lerp(from->buzz, to->buzz, share),
                 .breath = lerp(from->breath, to->breath, share)};
    for (int i = 0; i < FORMANTS; i++) {
        now.formants[i] = lerp(from->formants[i], to->formants[i], share);
    }
    return now;
}

// Harmonics that weaken as they rise, and fade out before they could alias.
static double buzz_at(double phase, double hz) {
    double sum = 0;
    for (int harmonic = 1; harmonic * hz < HIGHEST_HZ; harmonic++) {
        sum += sin(harmonic * phase) / harmonic * (1 - harmonic * hz / HIGHEST_HZ);
    }
    return sum;
}

// One resonance that passes low sound as it is. A high voice has few harmonics, so it is wide.
static double resonate(double past[2], double hz, double sample) {
    double radius = exp(-TURN / 2 * (220 + 0.1 * hz) / SOUND_FILE_RATE);
    double first = 2 * radius * cos(TURN * hz / SOUND_FILE_RATE);
    double second = -radius * radius;
    double result = (1 - first - second) * sample + first * past[0] + second * past[1];
    past[1] = past[0];
    past[0] = result;
    return result;
}

void speech_play(wave *sound, const mouth mouths[MAX_MOUTHS]) {
    random_source air = {0};
    double past[FORMANTS][2] = {0};
    double phase = 0;
    int frame = 0;
    for (const mouth *to = mouths + 1; to < mouths + MAX_MOUTHS && to->at > 0; to++) {
        for (; frame < to->at * SOUND_FILE_RATE && frame < sound->frames; frame++) {
            double time = (double)frame / SOUND_FILE_RATE;
            mouth now = between(to - 1, to, time);
            // No living voice holds a pitch.
            now.hz *= 1 + 0.014 * sin(TURN * 7 * time) + 0.006 * sin(TURN * 31 * time);
            phase += TURN * now.hz / SOUND_FILE_RATE;
            double sample =
                now.buzz * buzz_at(phase, now.hz) + now.breath * random_between(&air, -1, 1);
            for (int i = 0; i < FORMANTS; i++) {
                sample = resonate(past[i], now.formants[i], sample);
            }
            sound->samples[frame][0] += (float)sample;
            sound->samples[frame][1] += (float)sample;
        }
    }
}
