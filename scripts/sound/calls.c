// Bells, liquids, and what calls out of the ambience now and then.
#include "shorthand.h"

// clang-format off
// A tuned bell's hum, prime, third, fifth and nominal. The third is left major and faint, so that any
// two bells of the scale agree.
static const timbre carillon_tone = {{{0.5, 0.3, 0.7}, {1, 1, 1}, {1.004, 0.3, 1}, {1.5, 0.12, 2},
                                      {2, 0.6, 1.4}, {2.52, 0.12, 2.4}, {3.01, 0.25, 3}, {4.16, 0.18, 4.5}}};
const cue_recipe chime_cue = {3, .space = {0.25, 1.8}, .effect = {{
    RING(carillon_tone, 1, 523.25, 0.8, .at = 0), RING(plate_tone, 0.25, 2830, 0.05, .at = 0), TAP(0.4, 3800, 0.004, .at = 0)}}};

#define BUBBLE(gain, hz, when) RING(sine_tone, gain, hz, 0.035, .at = (when), .bend = 0.5, .bend_time = 0.03)
const cue_recipe splash_cue = {1.2, .space = {0.15, 0.6}, .effect = {{
    RING(sine_tone, 0.8, 260, 0.07, .bend = 0.3, .bend_time = 0.05), HISS(0.7, 1300, 0.7, .attack = 0.006, .decay = 0.09),
    HISS(0.35, 4500, 0.8, .at = 0.06, .attack = 0.09, .decay = 0.22, .flutter = 0.6, .flutter_hz = 37),
    BUBBLE(0.3, 740, 0.24), BUBBLE(0.22, 1100, 0.38), BUBBLE(0.14, 900, 0.57)}}};
const cue_recipe plop_cue = {0.55, .effect = {{
    RING(sine_tone, 1, 620, 0.05, .bend = 0.35, .bend_time = 0.035), HISS(0.3, 2800, 0.9, .attack = 0.003, .decay = 0.07),
    BUBBLE(0.3, 1400, 0.16)}}};
const cue_recipe sizzle_cue = {1.5, .effect = {{
    HISS(0.8, 6200, 1, .attack = 0.02, .decay = 0.42, .bend = 0.6, .bend_time = 0.1, .flutter = 0.35, .flutter_hz = 47),
    HISS(0.3, 2700, 4, .attack = 0.01, .decay = 0.3, .flutter = 1, .flutter_hz = 21),
    BUBBLE(1, 150, 0), BUBBLE(0.6, 210, 0.21), BUBBLE(0.4, 170, 0.5)}}};

#define WHISTLE(gain, hz, when, seconds, from, ...) {&sine_tone, gain, hz, .at = (when), .length = (seconds), \
    .attack = (seconds) / 4, .release = (seconds) / 3, .bend = (from), .bend_time = (seconds) / 3, __VA_ARGS__}
const cue_recipe blackbird_cue = {1.7, AIRY, .effect = {{
    WHISTLE(0.8, 2093, 0, 0.2, 0.8, .q = 0), WHISTLE(1, 2637, 0.24, 0.13, 1.2, .q = 0), WHISTLE(0.9, 1976, 0.42, 0.22, 1.3, .q = 0),
    WHISTLE(1, 2349, 0.7, 0.2, 0.85, .wobble = 0.05, .wobble_hz = 32), WHISTLE(0.4, 5200, 0.98, 0.25, 0.8, .wobble = 0.12, .wobble_hz = 24)}}};
const cue_recipe finch_cue = {1.6, AIRY, .effect = {{
    WHISTLE(0.7, 4700, 0, 0.45, 1.1, .wobble = 0.13, .wobble_hz = 13, .flutter = 1, .flutter_hz = 13),
    WHISTLE(1, 3700, 0.42, 0.45, 1.1, .wobble = 0.15, .wobble_hz = 19, .flutter = 1, .flutter_hz = 19),
    WHISTLE(1, 3000, 0.92, 0.16, 1.9, .q = 0)}}};
const cue_recipe owl_cue = {2.3, .space = {0.4, 1.4}, .effect = {{
    WHISTLE(1, 440, 0, 0.42, 1.1, .q = 0), WHISTLE(0.5, 415, 0.85, 0.1, 0.9, .q = 0),
    WHISTLE(0.9, 392, 1.05, 0.7, 1.15, .flutter = 0.5, .flutter_hz = 11), HISS(0.06, 880, 4, .length = 0.4, .attack = 0.1, .release = 0.2)}}};
#define CROAK(hz, when, seconds) {&reed_tone, 1, hz, .at = (when), .length = (seconds), .attack = 0.02, .release = 0.04, \
    .bend = 0.85, .bend_time = 0.08, .flutter = 1, .flutter_hz = 46}
const cue_recipe frog_cue = {1.1, AIRY, .effect = {{CROAK(520, 0, 0.13), CROAK(640, 0.17, 0.17), CROAK(520, 0.55, 0.13), CROAK(640, 0.72, 0.17)}}};
const cue_recipe cave_drip_cue = {2, .space = {0.9, 2.4}, .effect = {{BUBBLE(1, 1480, 0), BUBBLE(0.4, 2200, 0.19)}}};
const cue_recipe chains_cue = {2, .space = {0.8, 2}, .effect = {{
    RING(plate_tone, 0.7, 1870, 0.04, .at = 0), RING(plate_tone, 1, 2310, 0.05, .at = 0.09), RING(plate_tone, 0.5, 1620, 0.04, .at = 0.26),
    RING(plate_tone, 0.6, 2090, 0.06, .at = 0.33), HISS(0.25, 4200, 8, .attack = 0.1, .decay = 0.2, .flutter = 1, .flutter_hz = 14)}}};
const cue_recipe valve_cue = {2.2, .space = {0.4, 1.4}, .effect = {{
    HISS(1, 3900, 1.5, .length = 1.4, .attack = 0.08, .release = 0.6, .bend = 1.6, .bend_time = 0.5),
    HISS(0.25, 1760, 25, .length = 1, .attack = 0.3, .release = 0.5), RING(plate_tone, 0.8, 247, 0.04, .at = 0)}}};
const cue_recipe winding_cue = {1.8, .space = {0.5, 1.4}, .effect = {{
    HISS(1, 2500, 7, .length = 0.9, .attack = 0.1, .release = 0.1, .flutter = 1, .flutter_hz = 13),
    HISS(0.5, 900, 9, .length = 0.9, .attack = 0.1, .release = 0.1, .flutter = 1, .flutter_hz = 13), RING(plate_tone, 1, 392, 0.1, .at = 0.95)}}};
const cue_recipe hawk_cue = {2, .space = {0.6, 1.8}, .effect = {{
    {&string_tone, 1, 1750, .length = 0.95, .attack = 0.08, .release = 0.5, .bend = 1.5, .bend_time = 0.5, .flutter = 0.5, .flutter_hz = 58},
    HISS(0.3, 3500, 9, .length = 0.9, .attack = 0.08, .release = 0.5, .bend = 1.5, .bend_time = 0.5)}}};
const cue_recipe wind_chimes_cue = {2.8, .step_seconds = 0.09, .space = {0.5, 1.8},
    .jingle = {PLAY(glockenspiel, 1, "A6 . . D7 G6 . . . E7 . A6 . . . . C7")}};

// The crack, and then its echoes from further and further along the bolt.
const cue_recipe thunder_cue = {3, .space = {0.6, 2}, .effect = {{
    HISS(0.5, 700, 0.5, .attack = 0.008, .decay = 0.2, .bend = 3, .bend_time = 0.1, .flutter = 0.7, .flutter_hz = 27),
    HISS(1, 90, 0.8, .attack = 0.06, .decay = 1.1, .bend = 2, .bend_time = 0.4, .flutter = 0.5, .flutter_hz = 3.7),
    HISS(0.6, 210, 0.7, .at = 0.35, .attack = 0.1, .decay = 0.7, .flutter = 0.7, .flutter_hz = 6.1),
    HISS(0.55, 120, 0.8, .at = 1.1, .attack = 0.2, .decay = 0.7, .flutter = 0.6, .flutter_hz = 2.3)}}};
// clang-format on
