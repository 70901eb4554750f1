#include "render/environment/weather.h"

#include "render/noise.h"

enum { FLUTTERS = SPECK_TUMBLES | SPECK_FALLS };

// clang-format off
static const weather table[MOOD_weather_count] = {
    //                           picture      count radius opacity velocity           wander streak colours               habits
    [MOOD_weather_mist]      = {{SPRITE_GLOW, 0.2,  2.6,   0.22,   {0.4, 0.2, 0},     0.4,   0,     {0xFFFFFF, 0xE0E8F0}, 0},
                                .overcast = 0.7, .haze = 0xF0F8F8, .sight = 30},
    [MOOD_weather_rain]      = {{SPRITE_DISC, 11,   0.014, 0.5,    {1.2, 0.6, -15},   0,     0.024, {0xD8E8FF, 0xB0C8E8}, SPECK_FALLS | SPECK_UNLIT},
                                .overcast = 0.85, .haze = 0xA8B8C8, .sight = 110},
    [MOOD_weather_storm]     = {{SPRITE_DISC, 14,   0.014, 0.5,    {4, 6, -19},       0,     0.022, {0xD8E8FF, 0xA0B8E0}, SPECK_FALLS | SPECK_UNLIT},
                                .overcast = 0.95, .haze = 0x5C6880, .sight = 120, .lightning = true},
    [MOOD_weather_snow]      = {{SPRITE_DISC, 14,   0.055, 0.95,   {0.5, 0.3, -1.3},  0.4,   0,     {0xFFFFFF, 0xE4EEFF}, SPECK_FALLS | SPECK_UNLIT},
                                .overcast = 0.6, .haze = 0xE4ECFC, .sight = 100},
    [MOOD_weather_leaves]    = {.specks = {SPRITE_LEAF, 4, 0.15, 1, {1.1, 0.5, -0.9}, 0.8,   0,     {0xE05820, 0xF8B830}, FLUTTERS}},
    [MOOD_weather_petals]    = {.specks = {SPRITE_LEAF, 6, 0.1,  1, {0.9, 0.6, -0.5}, 0.7,   0,     {0xFFA0C4, 0xFFE4EE}, FLUTTERS | SPECK_UNLIT}},
    [MOOD_weather_fireflies] = {.specks = {SPRITE_GLOW, 4, 0.17, 1.6, {0.1, 0.05, 0.03}, 1.1, 0,    {0xD0FF48, 0xFFE860}, SPECK_GLOWS}},
    [MOOD_weather_embers]    = {.specks = {SPRITE_GLOW, 6, 0.1,  1.8, {0.4, 0.2, 1.7}, 0.6,  0,     {0xFF6018, 0xFFB038}, SPECK_GLOWS}},
    [MOOD_weather_steam]     = {{SPRITE_PUFF, 0.6,  0.9,   0.13,   {0.3, 0.1, 1.2},   0.4,   0,     {0xFFFFFF, 0xF0E8E0}, 0},
                                .overcast = 0.25, .haze = 0xFFF4E4, .sight = 75},
    [MOOD_weather_sandstorm] = {{SPRITE_DISC, 8,    0.02,  0.55,   {5, 12, -0.6},     0.5,   0.03,  {0xFFE0A0, 0xD8A860}, SPECK_FALLS},
                                .overcast = 0.8, .haze = 0xFFC478, .sight = 60},
    [MOOD_weather_wisps]     = {.specks = {SPRITE_GLOW, 1.2, 0.4, 0.9, {0.15, 0.1, 0.3}, 1.4, 0,    {0x50F0D0, 0x70A8FF}, SPECK_GLOWS}},
    [MOOD_weather_aurora]    = {.aurora = true},
    [MOOD_weather_rainbow]   = {.rainbow = true},
};
static const weather_specks
    pollen = {SPRITE_LEAF, 1, 0.06, 1, {0.35, 0.2, -0.3}, 0.4, 0, {0xFFC4D8}, SPECK_TUMBLES | SPECK_UNLIT},
    sparks = {SPRITE_GLOW, 1, 0.11, 1, {0.35, 0.2, 0.15}, 0.4, 0, {0}, SPECK_GLOWS};
// clang-format on

weather weather_of(mood_weather which, bool night, uint32_t mote) {
    weather made = table[which];
    if (which == MOOD_weather_usual) {
        made.specks = night ? sparks : pollen;
        made.specks.colours[night ? 0 : 1] = made.specks.colours[1] = mote;
    }
    return made;
}

// One rise and one fall, with no flicker.
double weather_flash(double time) {
    double turn = floor(time / LIGHTNING_GAP);
    double age = time - LIGHTNING_GAP * (turn + 0.2 + 0.5 * noise_at((int)turn, 0, 13));
    return smooth_step(0, 0.04, age) * smooth_step(0.55, 0.1, age);
}
