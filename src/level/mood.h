// The worldspawn keys by which a level sets its own time of day, weather and palette. One list
// gives their rows in the class table and their places in a level_mood. No rule reads them.
#ifndef LEVEL_MOOD_H
#define LEVEL_MOOD_H

#include "core/vec.h"

// The words of each choice, as X(key, word). The first is the default, which leaves it to the look.
// clang-format off
#define MOOD_WORDS_time(X) \
    X(time, usual) X(time, dawn) X(time, day) X(time, dusk) X(time, night) X(time, dark)
#define MOOD_WORDS_weather(X) \
    X(weather, usual) X(weather, clear) X(weather, mist) X(weather, rain) X(weather, storm) \
    X(weather, snow) X(weather, leaves) X(weather, petals) X(weather, fireflies) \
    X(weather, embers) X(weather, steam) X(weather, sandstorm) X(weather, wisps) \
    X(weather, aurora) X(weather, rainbow)
#define MOOD_WORDS_sea(X) \
    X(sea, usual) X(sea, water) X(sea, clouds) X(sea, lava) X(sea, sand) X(sea, snow) \
    X(sea, meadow) X(sea, gears) X(sea, abyss)
#define MOOD_WORDS_horizon(X) \
    X(horizon, usual) X(horizon, peaks) X(horizon, forest) X(horizon, mesas) X(horizon, town) \
    X(horizon, works) X(horizon, cavern) X(horizon, planets) X(horizon, empty)

#define MOOD_KEYS(CHOICE, NUMBER, COLOUR) \
    CHOICE(time, "Of day") \
    CHOICE(weather, "What is in the air") \
    CHOICE(sea, "What lies below the level") \
    CHOICE(horizon, "What stands around it") \
    NUMBER(sun_angle, -36000, 36000, "The bearing of the sun or the moon") \
    NUMBER(sun_height, 10, 90, "Its degrees above the horizon") \
    NUMBER(fog_distance, 320, 131072, "At which fog hides half") \
    COLOUR(sky_color, "Overhead") \
    COLOUR(horizon_color, "Of the sky low down") \
    COLOUR(fog_color, "Of the distance") \
    COLOUR(cloud_color, "Of the clouds above") \
    COLOUR(sun_color, "The light that it adds; 170 130 45 by day") \
    COLOUR(ambient_color, "The light in the shade; 150 175 220 by day") \
    COLOUR(sea_color, "Of what lies below") \
    COLOUR(foliage_color, "Of trees, bushes and hedges") \
    COLOUR(weather_color, "Of what is in the air")
// clang-format on

#define MOOD_CONSTANT(key, word) MOOD_##key##_##word,
#define X(key, help) typedef enum { MOOD_WORDS_##key(MOOD_CONSTANT) MOOD_##key##_count } mood_##key;
#define MOOD_SKIP(...)
MOOD_KEYS(X, MOOD_SKIP, MOOD_SKIP)
#undef X

enum { MOOD_MAX_DYES = 32 };

typedef struct {
    bool given;
    double number; // as the map has it
    v3 colour;     // 0 to 1
} mood_value;

// A shipped texture in another colour.
typedef struct {
    const char *texture;
    v3 colour;
} mood_dye;

// A zeroed one changes nothing.
typedef struct {
#define CHOSEN(key, help) mood_##key key;
#define X(key, ...) mood_value key;
    MOOD_KEYS(CHOSEN, X, X)
#undef X
#undef CHOSEN
    mood_dye dyes[MOOD_MAX_DYES];
    int dye_count;
} level_mood;

#endif
