#include "wave.h"

#include <stdlib.h>

#include "core/vec.h"

wave wave_make(double seconds, bool loops) {
    int frames = (int)round(seconds * SOUND_FILE_RATE);
    return (wave){calloc((size_t)frames, sizeof(float[2])), frames, loops};
}

enum { ECHO_LINES = 8, ECHO_ROOM = 4096 };

// Delay lines of prime lengths that feed each other, so that echoes thicken into a smooth tail.
typedef struct {
    float lines[ECHO_LINES][ECHO_ROOM];
    double feedback[ECHO_LINES], dulled[ECHO_LINES];
    double bass[2];
    int now;
} reverberator;

static const int echo_delays[ECHO_LINES] = {887, 1109, 1327, 1583, 1879, 2203, 2539, 2927};

// A Hadamard transform: each output takes from every input, and no energy is gained or lost.
static void scatter(double values[ECHO_LINES]) {
    for (int span = 1; span < ECHO_LINES; span *= 2) {
        for (int i = 0; i < ECHO_LINES; i++) {
            if (!(i & span)) {
                double sum = values[i] + values[i + span];
                values[i + span] = (values[i] - values[i + span]) * sqrt(0.5);
                values[i] = sum * sqrt(0.5);
            }
        }
    }
}

static void echo(reverberator *r, const float dry[2], double wet[2]) {
    double values[ECHO_LINES];
    for (int side = 0; side < 2; side++) {
        r->bass[side] += 0.05 * (dry[side] - r->bass[side]); // left out, or the tail turns to mud
        wet[side] = 0;
    }
    for (int i = 0; i < ECHO_LINES; i++) {
        double heard = r->lines[i][(r->now + ECHO_ROOM - echo_delays[i]) % ECHO_ROOM];
        r->dulled[i] += 0.7 * (heard - r->dulled[i]);
        values[i] = r->dulled[i] * r->feedback[i];
        wet[i % 2] += (i & 2 ? -0.5 : 0.5) * r->dulled[i];
    }
    scatter(values);
    for (int i = 0; i < ECHO_LINES; i++) {
        r->lines[i][r->now] = (float)(values[i] + 0.5 * (dry[i / 4] - r->bass[i / 4]));
    }
    r->now = (r->now + 1) % ECHO_ROOM;
}

void wave_reverberate(wave *sound, room space) {
    if (space.wet == 0) {
        return;
    }
    reverberator r = {0};
    for (int i = 0; i < ECHO_LINES; i++) {
        r.feedback[i] = pow(1e-3, echo_delays[i] / (space.seconds * SOUND_FILE_RATE));
    }
    double wet[2];
    int lead_in = (int)lesser(2 * space.seconds * SOUND_FILE_RATE, sound->frames);
    for (int i = sound->frames - lead_in; sound->loops && i < sound->frames; i++) {
        echo(&r, sound->samples[i], wet); // the end of a loop rings on into its start
    }
    for (int i = 0; i < sound->frames; i++) {
        echo(&r, sound->samples[i], wet);
        sound->samples[i][0] += (float)(space.wet * wet[0]);
        sound->samples[i][1] += (float)(space.wet * wet[1]);
    }
}

static double power_of(const wave *sound, int from, int frames) {
    double sum = 0;
    for (int i = from; i < from + frames; i++) {
        sum += sound->samples[i][0] * sound->samples[i][0] +
               sound->samples[i][1] * sound->samples[i][1];
    }
    return sum / (2.0 * frames);
}

void wave_press(wave *sound, double loudness) {
    const double knee = 0.5, room_above = 0.8 - knee; // lossy coding adds a little to a peak
    double scale = loudness / sqrt(power_of(sound, 0, sound->frames));
    for (int i = 0; i < sound->frames; i++) {
        for (int side = 0; side < 2; side++) {
            double size = fabs(scale * sound->samples[i][side]);
            size = size > knee ? knee + room_above * tanh((size - knee) / room_above) : size;
            sound->samples[i][side] = (float)copysign(size, sound->samples[i][side]);
        }
    }
}

// Each moment's power is weighted by itself, so that rests count for nothing.
void wave_move_in(wave *mix, wave *alone, double loudness) {
    enum { MOMENT = SOUND_FILE_RATE * 2 / 5 };
    double total = 0;
    double weighted = 0;
    for (int at = 0; at + MOMENT <= alone->frames; at += MOMENT) {
        double power = power_of(alone, at, MOMENT);
        total += power;
        weighted += power * power;
    }
    float scale = total > 0 ? (float)(loudness / sqrt(weighted / total)) : 0;
    for (int i = 0; i < mix->frames; i++) {
        for (int side = 0; side < 2; side++) {
            mix->samples[i][side] += scale * alone->samples[i][side];
            alone->samples[i][side] = 0;
        }
    }
}

void wave_level(wave *sound) {
    double peak = 0;
    for (int i = 0; i < sound->frames; i++) {
        peak = greater(peak, greater(fabsf(sound->samples[i][0]), fabsf(sound->samples[i][1])));
    }
    double scale = WAVE_PEAK / peak;
    for (int i = 0; i < sound->frames; i++) {
        double fade = sound->loops ? 1 : lesser((sound->frames - i) / (0.15 * sound->frames), 1);
        sound->samples[i][0] *= (float)(scale * fade);
        sound->samples[i][1] *= (float)(scale * fade);
    }
}
