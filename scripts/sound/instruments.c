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
const voice drip = {{
    {&sine_tone, 0.8, 1760, .length = 0.15, .attack = 0.002, .release = 0.04, .decay = 0.03,
     .bend = 0.55, .bend_time = 0.02}}};
// clang-format on
