#include "voice.h"

#include "core/angle.h"
#include "core/array.h"
#include "core/random.h"

#define TURN (360 * RADIANS_PER_DEGREE)
#define SAMPLE_SECONDS (1.0 / SOUND_FILE_RATE)

// Pitch and envelope are worked out once a block. The gain is ramped across it.
enum { BLOCK = 48 };

static double fading(double time, double decay) {
    return decay > 0 ? exp(-time / decay) : 1;
}

// A quarter of a sine, so that noise fading in over noise fading out keeps its power.
static double ramp(double time, double length) {
    return time >= length || length == 0 ? 1 : sin(greater(time / length, 0) * TURN / 4);
}

// All of the envelope but its decay, which differs between partials.
static double gain_at(const layer *l, double time) {
    return l->gain * ramp(time, l->attack) * ramp(l->length - time, l->release) *
           (1 - l->flutter * (0.5 - 0.5 * cos(TURN * l->flutter_hz * time)));
}

static double hz_at(const layer *l, double time) {
    double bent = l->bend > 0 ? pow(l->bend, fading(time, l->bend_time)) : 1;
    return l->hz * bent *
           (1 + l->wobble * fading(time, l->wobble_decay) * sin(TURN * l->wobble_hz * time));
}

// Each partial is a point that spirals in toward zero: one complex multiplication a sample.
typedef struct {
    float x[MAX_PARTIALS], y[MAX_PARTIALS];
    float turn_x[MAX_PARTIALS], turn_y[MAX_PARTIALS];
    double hz; // that the turns are for
} spirals;

static void tone_block(const layer *l, spirals *s, double hz, float block[BLOCK]) {
    for (int p = 0; hz != s->hz && p < MAX_PARTIALS && l->tone->partials[p].gain > 0; p++) {
        float step = (float)(TURN * hz * l->tone->partials[p].ratio * SAMPLE_SECONDS);
        double kept = fading(SAMPLE_SECONDS * l->tone->partials[p].haste, l->decay);
        kept *= step < 0.45 * TURN; // a higher one would alias
        s->turn_x[p] = (float)(kept * cosf(step));
        s->turn_y[p] = (float)(kept * sinf(step));
        s->x[p] = s->hz == 0 ? (float)l->tone->partials[p].gain : s->x[p];
    }
    s->hz = hz;
    spirals now = *s;
    for (int p = 0; p < MAX_PARTIALS; p++) {
        if (fabsf(now.x[p]) + fabsf(now.y[p]) < 1e-6f) { // tiny floats are very slow
            now.x[p] = now.y[p] = 0;
        }
    }
    for (int i = 0; i < BLOCK; i++) {
        block[i] = ((now.y[0] + now.y[4]) + (now.y[1] + now.y[5])) +
                   ((now.y[2] + now.y[6]) + (now.y[3] + now.y[7]));
        for (int p = 0; p < MAX_PARTIALS; p++) {
            float x = now.x[p] * now.turn_x[p] - now.y[p] * now.turn_y[p];
            now.y[p] = now.x[p] * now.turn_y[p] + now.y[p] * now.turn_x[p];
            now.x[p] = x;
        }
    }
    *s = now;
}

typedef struct {
    random_source white;
    double low[2], band[2];
} noise_filter;

// White noise through two state-variable band-passes, scaled so that any band is about as loud as a
// tone.
static void noise_block(const layer *l, noise_filter *f, double hz, double time,
                        float block[BLOCK]) {
    double g = tan(TURN / 2 * lesser(hz * SAMPLE_SECONDS, 0.45));
    double level = fading(time, l->decay) * sqrt(2 * l->q / g);
    double kept = fading(SAMPLE_SECONDS, l->decay);
    double damping = 1 / l->q;
    double scale = 1 / (1 + g * (g + damping));
    for (int i = 0; i < BLOCK; i++) {
        double sample = random_between(&f->white, -1, 1);
        for (int pole = 0; pole < 2; pole++) {
            double band = (f->band[pole] + g * (sample - f->low[pole])) * scale;
            f->low[pole] += 2 * g * band;
            f->band[pole] = 2 * band - f->band[pole];
            sample = band * damping;
        }
        block[i] = (float)(sample * level);
        level *= kept;
    }
}

// A burst of noise that goes round a delay of one period, and is dulled a little each time.
typedef struct {
    float line[SOUND_FILE_RATE / 40];
    int length, at;
    double dulling, kept;
    double fraction; // of the all-pass filter that makes up the rest of the period
    double last, last_dulled, last_delayed;
} string;

static void pluck_string(const layer *l, string *s, random_source *white) {
    double period = lesser(SOUND_FILE_RATE / l->hz, COUNT_OF(s->line));
    // A high string goes round more often, and would lose its overtones at once.
    s->dulling = lesser(0.5, (1.1 - l->pluck) * period * period / 8000);
    s->length = (int)(period - s->dulling - 0.5);
    double rest = period - s->dulling - s->length;
    s->fraction = (1 - rest) / (1 + rest);
    s->kept = fading(1 / l->hz, l->decay);
    // The shape of the pulled string gives every note the same body; the noise is the nail's.
    double mean = 0;
    for (int i = 0; i < s->length; i++) {
        double along = (double)i / s->length;
        double shape = along < 0.2 ? along / 0.2 : (1 - along) / 0.8;
        s->line[i] = (float)((1 - l->pluck) * 2 * shape +
                             l->pluck * ((along < 0.2) + random_between(white, -0.4, 0.4)));
        mean += s->line[i] / (double)s->length;
    }
    for (int i = 0; i < s->length; i++) {
        s->line[i] -= (float)mean;
    }
}

static void string_block(string *s, float block[BLOCK]) {
    for (int i = 0; i < BLOCK; i++) {
        block[i] = s->line[s->at];
        double dulled = s->kept * lerp(block[i], s->last, s->dulling);
        s->last_delayed = s->fraction * (dulled - s->last_delayed) + s->last_dulled;
        s->last = block[i];
        s->last_dulled = dulled;
        s->line[s->at] = (float)s->last_delayed;
        s->at = s->at + 1 < s->length ? s->at + 1 : 0;
    }
}

static void play_layer(wave *sound, const layer *l, note played) {
    int start = (int)round((played.at + l->at) * SOUND_FILE_RATE);
    int frames = (int)round(l->length * SOUND_FILE_RATE);
    if (!sound->loops && start + frames > sound->frames) {
        frames = sound->frames - start;
    }
    float left = (float)(played.gain * cos((played.pan + 1) * TURN / 8));
    float right = (float)(played.gain * sin((played.pan + 1) * TURN / 8));
    spirals partials = {0};
    noise_filter filter = {.white = {.seed = (uint64_t)start * 100003 + (uint64_t)l->hz}};
    string plucked = {0};
    if (l->pluck > 0) {
        pluck_string(l, &plucked, &filter.white);
    }
    float gain = (float)gain_at(l, 0);
    int at = start % sound->frames;
    for (int done = 0; done < frames; done += BLOCK) {
        float block[BLOCK];
        double hz = hz_at(l, (done + 0.5 * BLOCK) * SAMPLE_SECONDS);
        if (l->tone) {
            tone_block(l, &partials, hz, block);
        } else if (l->pluck > 0) {
            string_block(&plucked, block);
        } else {
            noise_block(l, &filter, hz, done * SAMPLE_SECONDS, block);
        }
        float rise = ((float)gain_at(l, (done + BLOCK) * SAMPLE_SECONDS) - gain) / BLOCK;
        for (int i = 0; i < BLOCK && done + i < frames; i++) {
            sound->samples[at][0] += block[i] * gain * left;
            sound->samples[at][1] += block[i] * gain * right;
            gain += rise;
            at = at + 1 < sound->frames ? at + 1 : 0;
        }
    }
}

void voice_play(wave *sound, const voice *source, note played) {
    for (int i = 0; i < MAX_LAYERS && source->layers[i].gain > 0; i++) {
        layer l = source->layers[i];
        l.hz += l.pitch * played.hz;
        if (l.length == 0) {
            l.length = played.length + l.release;
        }
        play_layer(sound, &l, played);
    }
}
