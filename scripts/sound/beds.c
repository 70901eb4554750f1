// The ambience: what is always there. The calls that stand out from it are cues, in calls.c.
#include <stddef.h>

#include "instruments.h"
#include "recipes.h"

// clang-format off
#define SWELL(width, ...) {{{NULL, 1, .pitch = 1, .q = width, .length = 5, .attack = 2.5, .release = 2.5, __VA_ARGS__}}}
static const voice air = SWELL(0.6, .at = 0);
static const voice leaves = SWELL(0.8, .flutter = 0.35, .flutter_hz = 7.3);
static const voice gust = SWELL(2.5, .wobble = 0.25, .wobble_hz = 0.13);
static const voice moan = SWELL(22, .wobble = 0.12, .wobble_hz = 0.17);
static const voice hum = {{{&string_tone, 1, .pitch = 1, .length = 5, .attack = 2.5, .release = 2.5,
                            .flutter = 0.4, .flutter_hz = 2.6}}};

#define CHIRP(when, ratio, from) \
    {&sine_tone, 1, .pitch = (ratio), .at = (when), .length = 0.08, .attack = 0.02, .release = 0.04, .bend = (from), .bend_time = 0.03}
static const voice chirps = {{CHIRP(0, 1, 1.5), CHIRP(0.14, 1, 1.5), CHIRP(0.3, 1.12, 0.7)}};
static const voice warble = {{{&sine_tone, 1, .pitch = 1, .length = 0.6, .attack = 0.15, .release = 0.2, .bend = 1.25,
                               .bend_time = 0.3, .wobble = 0.1, .wobble_hz = 17, .flutter = 0.9, .flutter_hz = 17}}};
static const voice cricket = {{{&sine_tone, 1, .pitch = 1, .length = 0.13, .attack = 0.02, .release = 0.03,
                                .flutter = 1, .flutter_hz = 31}}};
static const voice katydid = {{{NULL, 1, .pitch = 1, .q = 12, .length = 1.6, .attack = 0.6, .release = 0.5,
                                .flutter = 1, .flutter_hz = 23}}};
static const voice droplet = {{{&sine_tone, 1, .pitch = 1, .length = 0.12, .attack = 0.002, .release = 0.04,
                                .decay = 0.025, .bend = 0.55, .bend_time = 0.02}}};
static const voice patter = {{{NULL, 1, .pitch = 1, .q = 3, .length = 0.03, .attack = 0.001, .release = 0.01, .decay = 0.005}}};
static const voice chuff = {{{NULL, 1, .pitch = 1, .q = 1, .length = 0.7, .attack = 0.06, .release = 0.3, .decay = 0.2}}};

// {voice, how many, lowest and highest Hz, gain, unevenness, place and width}
const bed_recipe bed_recipes[BED_COUNT] = {
    [BED_meadow] = {19, {0.15, 0.8}, {
        {&gust, 9, 250, 500, 0.5, 0.8, 0, 1}, {&leaves, 10, 2500, 5000, 0.3, 1, 0, 1}}},
    [BED_birds] = {23, {0.5, 1.0}, {
        {&chirps, 11, 3100, 3400, 1, 1, -0.6, 0.1}, {&chirps, 9, 4300, 4900, 0.6, 1, 0.7, 0.2},
        {&warble, 6, 3600, 4200, 0.7, 1, 0.2, 0.6}, {&warble, 5, 5200, 6200, 0.35, 1, -0.3, 0.7}}},
    [BED_crickets] = {13, {0.3, 0.8}, {
        {&cricket, 29, 4400, 4430, 1, 0.15, -0.7, 0}, {&cricket, 23, 4900, 4940, 0.6, 0.2, 0.75, 0},
        {&cricket, 37, 3950, 3980, 0.3, 0.3, 0.1, 0}, {&katydid, 5, 6500, 7500, 0.25, 1, 0, 0.9}}},
    [BED_vault] = {21, {1.0, 3.2}, {
        {&gust, 10, 80, 130, 0.16, 0.5, 0, 0.8}, {&moan, 4, 220, 330, 0.06, 1, 0, 0.8},
        {&droplet, 9, 1250, 1350, 1, 0.25, -0.6, 0}, {&droplet, 14, 1600, 3200, 0.6, 1, 0.3, 0.7}}},
    // Each clock keeps its own time, so that none is taken for the tune's beat or a plate's.
    [BED_works] = {16, {0.5, 1.6}, {
        {&hum, 8, 55, 55, 0.07, 0, 0, 0.4}, {&gust, 8, 150, 260, 0.07, 0.5, 0, 1},
        {&tock, 13, 1, 1, 0.7, 0, -0.6, 0}, {&tick, 43, 1, 1, 0.5, 0, 0.7, 0},
        {&tick, 71, 1, 1, 0.25, 0, -0.2, 0}, {&chuff, 7, 2800, 3600, 0.2, 0, 0.4, 0}}},
    [BED_heights] = {22, {0.2, 1.5}, {
        {&gust, 13, 180, 650, 1, 1, 0, 1}, {&moan, 7, 700, 1400, 0.35, 1, 0, 1}, {&air, 10, 3000, 6000, 0.14, 1, 0, 1}}},
    [BED_rain] = {10, {0.2, 0.7}, {
        {&air, 8, 3500, 5500, 0.3, 0, -0.8, 0.2}, {&air, 8, 3500, 5500, 0.3, 0, 0.8, 0.2}, {&air, 8, 500, 900, 0.18, 0, 0, 1},
        {&patter, 500, 1500, 7000, 1, 1, 0, 1}, {&droplet, 40, 1200, 3000, 0.3, 1, 0, 1}}},
};
// clang-format on
