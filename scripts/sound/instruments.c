#include "instruments.h"

#include <stddef.h>

// clang-format off
const timbre sine_tone = {{{1, 1, 1}}};
const timbre string_tone = {{{1, 1, 1}, {2, 0.55, 1.5}, {3, 0.32, 2.2}, {4, 0.18, 3}, {5, 0.1, 4},
                             {6, 0.07, 5}, {7, 0.03, 6.5}, {8, 0.025, 8}}};

// A pipe closed at one end has mostly odd harmonics.
const timbre reed_tone = {{{1, 1, 1}, {2, 0.06, 1}, {3, 0.42, 1}, {4, 0.05, 1}, {5, 0.16, 1},
                           {7, 0.05, 1}, {9, 0.015, 1}}};

// The modes of a free bar, and of a struck plate, which are not harmonics.
const timbre bar_tone = {{{1, 1, 1}, {2.76, 0.45, 1.8}, {5.4, 0.2, 3}, {8.93, 0.08, 5}}};
const timbre plate_tone = {{{1, 1, 1}, {1.59, 0.8, 1.2}, {2.14, 0.6, 1.3}, {2.92, 0.5, 1.6},
                            {4.06, 0.35, 2}, {5.43, 0.2, 2.6}}};

static const timbre marimba_tone = {{{1, 1, 1}, {2, 0.05, 2}, {4, 0.28, 4.5}, {9.9, 0.05, 12}}};
static const timbre celesta_tone = {{{1, 1, 1}, {2, 0.22, 2}, {3, 0.07, 3}, {4.02, 0.1, 5},
                                     {6.8, 0.03, 12}}};
static const timbre bell_tone = {{{0.5, 0.18, 0.8}, {1, 1, 1}, {1.003, 0.35, 1}, {2, 0.4, 1.5},
                                  {3.01, 0.2, 2.4}, {4.17, 0.12, 3.5}, {5.43, 0.06, 5}}};
static const timbre flute_tone = {{{1, 1, 1}, {2, 0.24, 1}, {3, 0.1, 1}, {4, 0.03, 1},
                                   {5, 0.012, 1}}};
static const timbre bowed_tone = {{{1, 1, 1}, {2, 0.5, 1}, {3, 0.3, 1}, {4, 0.17, 1}, {5, 0.1, 1},
                                   {6, 0.06, 1}, {7, 0.03, 1}, {8, 0.02, 1}}};
static const timbre organ_tone = {{{1, 1, 1}, {2, 0.45, 1}, {3, 0.14, 1}, {4, 0.16, 1},
                                   {6, 0.04, 1}, {8, 0.03, 1}}};

const voice marimba = {{
    {&marimba_tone, 1, .pitch = 1, .length = 1.2, .attack = 0.002, .release = 0.3, .decay = 0.26},
    {NULL, 0.12, .pitch = 2, .q = 2, .length = 0.04, .attack = 0.001, .decay = 0.006}}};
const voice celesta = {{
    {&celesta_tone, 0.8, .pitch = 1, .length = 2, .attack = 0.002, .release = 0.6, .decay = 0.5},
    {&sine_tone, 0.15, .pitch = 1.003, .length = 2, .attack = 0.01, .release = 0.6, .decay = 0.6}}};
const voice bell = {{
    {&bell_tone, 0.6, .pitch = 1, .length = 3.5, .attack = 0.002, .release = 1.5, .decay = 0.9}}};
const voice harp = {{
    {&string_tone, 0.7, .pitch = 1, .length = 1.8, .attack = 0.004, .release = 0.7, .decay = 0.6}}};
const voice pizzicato = {{
    {&string_tone, 0.8, .pitch = 1, .attack = 0.004, .release = 0.12, .decay = 0.17,
     .bend = 1.008, .bend_time = 0.02}}};
const voice upright_bass = {{
    {&string_tone, 0.9, .pitch = 1, .attack = 0.007, .release = 0.09, .decay = 0.5,
     .bend = 1.012, .bend_time = 0.03}}};

const voice flute = {{
    {&flute_tone, 0.55, .pitch = 1, .attack = 0.045, .release = 0.09, .decay = 3, .bend = 0.988,
     .bend_time = 0.03, .wobble = 0.004, .wobble_hz = 5.1, .flutter = 0.12, .flutter_hz = 5.1},
    {NULL, 0.018, .pitch = 2, .q = 4, .attack = 0.02, .release = 0.06, .decay = 0.35}}};
const voice clarinet = {{
    {&reed_tone, 0.5, .pitch = 1, .attack = 0.04, .release = 0.08, .decay = 2.5, .wobble = 0.002,
     .wobble_hz = 4.6}}};
const voice horn = {{
    {&bowed_tone, 0.42, .pitch = 1, .attack = 0.035, .release = 0.1, .decay = 1.8, .bend = 0.98,
     .bend_time = 0.02, .wobble = 0.003, .wobble_hz = 5.4},
    {&flute_tone, 0.12, .pitch = 1.002, .attack = 0.02, .release = 0.1, .decay = 1.8}}};

// Three players, each a little out of tune with the others.
const voice strings = {{
    {&bowed_tone, 0.24, .pitch = 1, .attack = 0.45, .release = 0.6},
    {&bowed_tone, 0.13, .pitch = 1.004, .attack = 0.6, .release = 0.7, .wobble = 0.002,
     .wobble_hz = 4.3},
    {&flute_tone, 0.13, .pitch = 0.9965, .attack = 0.5, .release = 0.8, .wobble = 0.002,
     .wobble_hz = 5.2}}};
const voice organ = {{
    {&organ_tone, 0.35, .pitch = 1, .attack = 0.12, .release = 0.2, .flutter = 0.15,
     .flutter_hz = 4.8}}};
const voice long_bass = {{
    {&organ_tone, 0.55, .pitch = 1, .attack = 0.06, .release = 0.3, .decay = 2.5}}};

const voice soft_drum = {{
    {&sine_tone, 1, 58, .length = 0.3, .attack = 0.003, .release = 0.1, .decay = 0.07, .bend = 2.2,
     .bend_time = 0.02}}};
const voice shaker = {{
    {NULL, 0.5, 7000, .q = 2, .length = 0.12, .attack = 0.012, .release = 0.03, .decay = 0.025}}};
const voice woodblock = {{
    {&bar_tone, 0.8, 880, .length = 0.12, .attack = 0.001, .release = 0.03, .decay = 0.018}}};

// Harmonics 9 to 16, for an instrument that is brighter than one layer can be.
static const timbre upper_tone = {{{9, 1, 1}, {10, 0.85, 1}, {11, 0.7, 1}, {12, 0.6, 1},
                                   {13, 0.5, 1}, {14, 0.4, 1}, {15, 0.3, 1}, {16, 0.2, 1}}};
static const timbre bright_tone = {{{1, 1, 1}, {2, 0.7, 1}, {3, 0.55, 1}, {4, 0.36, 1}, {5, 0.3, 1},
                                    {6, 0.2, 1}, {7, 0.13, 1}, {8, 0.09, 1}}};
static const timbre double_reed_tone = {{{1, 0.8, 1}, {2, 1, 1}, {3, 0.6, 1}, {4, 0.45, 1},
                                         {5, 0.2, 1}, {6, 0.14, 1}, {7, 0.07, 1}, {8, 0.04, 1}}};
static const timbre sung_tone = {{{1, 1, 1}, {2, 0.6, 1}, {3, 0.35, 1}, {4, 0.06, 1}, {7, 0.05, 1},
                                  {8, 0.05, 1}}};
static const timbre xylophone_tone = {{{1, 1, 1}, {3, 0.45, 2}, {6.1, 0.2, 3.5}, {9.7, 0.1, 6}}};
static const timbre tine_tone = {{{1, 1, 1}, {2, 0.12, 2}, {6.27, 0.25, 4}, {17.5, 0.1, 9}}};
static const timbre skin_tone = {{{1, 1, 1}, {1.5, 0.5, 1.4}, {1.99, 0.3, 1.8}, {2.44, 0.15, 2.5}}};

#define STRUCK(tone, gain, seconds, time, ...) \
    {&(tone), gain, .length = seconds, .attack = 0.001, .release = (seconds) / 3, .decay = time, __VA_ARGS__}
#define RUSTLE(gain, hz, width, rise, time, ...) \
    {NULL, gain, hz, .q = width, .length = 6 * (time), .attack = rise, .release = time, .decay = time, __VA_ARGS__}

const voice xylophone = {{STRUCK(xylophone_tone, 1, 0.6, 0.13, .pitch = 1), RUSTLE(0.2, 4000, 1, 0.001, 0.004, .at = 0)}};
const voice glockenspiel = {{STRUCK(bar_tone, 1, 1.1, 0.3, .pitch = 1)}};
const voice musical_box = {{STRUCK(tine_tone, 1, 1.3, 0.35, .pitch = 1), RUSTLE(0.1, 7000, 1, 0.001, 0.003, .at = 0)}};
const voice vibraphone = {{
    STRUCK(marimba_tone, 1, 1.4, 0.55, .pitch = 1, .flutter = 0.35, .flutter_hz = 5.5)}};

const voice guitar = {{{NULL, 1, .pitch = 1, .pluck = 0.35, .attack = 0.001, .release = 0.14, .decay = 0.6}}};
const voice banjo = {{{NULL, 1, .pitch = 1, .pluck = 0.7, .attack = 0.001, .release = 0.16, .decay = 0.22},
                      STRUCK(string_tone, 0.3, 0.3, 0.1, .pitch = 1)}};
const voice harpsichord = {{{NULL, 1, .pitch = 1, .pluck = 0.8, .attack = 0.001, .release = 0.12, .decay = 0.5},
                            {NULL, 0.4, .pitch = 2.002, .pluck = 0.8, .at = 0.004, .attack = 0.001, .release = 0.1, .decay = 0.4},
                            {&string_tone, 0.35, .pitch = 1, .attack = 0.002, .release = 0.1, .decay = 0.4}}};
const voice piston_bass = {{
    {&string_tone, 1, .pitch = 1, .attack = 0.004, .release = 0.05, .decay = 0.7},
    {&bright_tone, 0.35, .pitch = 2, .attack = 0.002, .release = 0.05, .decay = 0.06}}};

const voice fiddle = {{
    {&bright_tone, 1, .pitch = 1, .attack = 0.03, .release = 0.08, .decay = 3, .bend = 0.985,
     .bend_time = 0.025, .wobble = 0.006, .wobble_hz = 5.8},
    {&bowed_tone, 0.3, .pitch = 1.003, .attack = 0.05, .release = 0.1, .decay = 3, .wobble = 0.004, .wobble_hz = 5.1},
    {NULL, 0.05, 5200, .q = 1, .attack = 0.01, .release = 0.05, .decay = 0.08}}};
const voice brass = {{
    {&bowed_tone, 0.7, .pitch = 1, .attack = 0.015, .release = 0.07, .decay = 1.5, .bend = 0.97, .bend_time = 0.018},
    {&bright_tone, 0.7, .pitch = 1, .attack = 0.05, .release = 0.05, .decay = 0.6, .bend = 0.97, .bend_time = 0.018},
    {&upper_tone, 0.07, .pitch = 1, .attack = 0.06, .release = 0.04, .decay = 0.35, .bend = 0.97, .bend_time = 0.018}}};
const voice accordion = {{
    {&bright_tone, 1, .pitch = 0.9985, .attack = 0.025, .release = 0.05},
    {&reed_tone, 0.5, .pitch = 1.004, .attack = 0.03, .release = 0.05},
    {&upper_tone, 0.05, .pitch = 0.9985, .attack = 0.04, .release = 0.04}}};
const voice bassoon = {{
    {&double_reed_tone, 1, .pitch = 1, .attack = 0.018, .release = 0.06, .decay = 1.2, .bend = 0.985, .bend_time = 0.015}}};
const voice theremin = {{
    {&flute_tone, 1, .pitch = 1, .attack = 0.1, .release = 0.18, .bend = 0.94, .bend_time = 0.05,
     .wobble = 0.013, .wobble_hz = 6}}};
const voice choir = {{
    {&sung_tone, 1, .pitch = 1.002, .attack = 0.22, .release = 0.35, .wobble = 0.005, .wobble_hz = 5},
    {&sung_tone, 0.6, .pitch = 0.997, .attack = 0.3, .release = 0.4, .wobble = 0.006, .wobble_hz = 4.3}}};

const voice kick = {{
    STRUCK(sine_tone, 1, 0.3, 0.075, .hz = 56, .bend = 3.2, .bend_time = 0.018), RUSTLE(0.22, 2400, 0.8, 0.001, 0.005, .at = 0)}};
const voice snare = {{
    STRUCK(skin_tone, 0.7, 0.2, 0.035, .hz = 196, .bend = 1.3, .bend_time = 0.008),
    RUSTLE(0.7, 2600, 0.6, 0.001, 0.055, .at = 0), RUSTLE(0.5, 7000, 0.7, 0.001, 0.05, .at = 0)}};
const voice brush = {{
    STRUCK(skin_tone, 0.35, 0.15, 0.025, .hz = 220), RUSTLE(1, 4200, 0.5, 0.003, 0.045, .at = 0)}};
const voice clap = {{
    RUSTLE(0.7, 1300, 1.2, 0.001, 0.005, .at = 0), RUSTLE(0.7, 1700, 1.2, 0.001, 0.005, .at = 0.009),
    RUSTLE(1, 1900, 0.7, 0.001, 0.04, .at = 0.018)}};
const voice snap = {{RUSTLE(1, 2300, 3, 0.001, 0.022, .at = 0), RUSTLE(0.5, 6000, 1, 0.001, 0.018, .at = 0)}};
const voice hat = {{RUSTLE(1, 9000, 1.2, 0.001, 0.022, .at = 0), STRUCK(plate_tone, 0.15, 0.1, 0.02, .hz = 5274)}};
const voice open_hat = {{RUSTLE(1, 8500, 1.2, 0.003, 0.075, .at = 0), STRUCK(plate_tone, 0.15, 0.4, 0.08, .hz = 5274)}};
const voice ride = {{RUSTLE(1, 8200, 1.5, 0.001, 0.1, .at = 0), RUSTLE(1, 6500, 1, 0.001, 0.01, .at = 0),
                     STRUCK(plate_tone, 0.3, 0.7, 0.2, .hz = 3520)}};
const voice crash = {{RUSTLE(1, 6500, 0.7, 0.004, 0.5, .at = 0), STRUCK(plate_tone, 0.12, 1.5, 0.4, .hz = 2637)}};
const voice tambourine = {{RUSTLE(1, 7400, 6, 0.003, 0.045, .flutter = 0.6, .flutter_hz = 61),
                           RUSTLE(0.7, 10200, 5, 0.002, 0.04, .at = 0)}};
const voice triangle = {{STRUCK(plate_tone, 1, 1.6, 0.5, .hz = 4186)}};
const voice tom = {{STRUCK(skin_tone, 1, 0.45, 0.11, .pitch = 1, .bend = 1.6, .bend_time = 0.025),
                    RUSTLE(0.25, 1500, 0.8, 0.001, 0.008, .at = 0)}};
const voice conga = {{STRUCK(skin_tone, 1, 0.25, 0.05, .pitch = 1, .bend = 1.12, .bend_time = 0.01),
                      RUSTLE(0.3, 2200, 1, 0.001, 0.005, .at = 0)}};
const voice timpani = {{STRUCK(skin_tone, 1, 1.2, 0.35, .pitch = 1, .bend = 1.03, .bend_time = 0.04),
                        RUSTLE(0.3, 500, 0.8, 0.001, 0.015, .at = 0)}};
const voice bones = {{STRUCK(bar_tone, 1, 0.08, 0.011, .hz = 1760), RUSTLE(0.5, 3400, 2, 0.001, 0.006, .at = 0)}};
const voice tick = {{STRUCK(plate_tone, 0.6, 0.06, 0.008, .hz = 3136), RUSTLE(1, 6000, 2, 0.001, 0.005, .at = 0)}};
const voice tock = {{STRUCK(bar_tone, 1, 0.12, 0.02, .hz = 659), RUSTLE(0.5, 3000, 2, 0.001, 0.005, .at = 0)}};
const voice anvil = {{STRUCK(plate_tone, 1, 0.5, 0.09, .hz = 1319), RUSTLE(0.8, 5000, 1, 0.001, 0.006, .at = 0)}};
const voice steam = {{{NULL, 1, 6000, .q = 1.2, .attack = 0.04, .release = 0.15, .decay = 0.5, .bend = 0.6, .bend_time = 0.08}}};
// clang-format on
