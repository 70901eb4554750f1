// What each kind of weather does to the sky, and what it puts in the air.
#ifndef RENDER_ENVIRONMENT_WEATHER_H
#define RENDER_ENVIRONMENT_WEATHER_H

#include "level/level.h"
#include "render/sprite_sheet.h"

typedef enum {
    SPECK_TUMBLES = 1,
    SPECK_GLOWS = 2,
    SPECK_FALLS = 4, // from the sky, so there is none under a roof
    SPECK_UNLIT = 8, // it keeps its colour in any light
} speck_habit;

typedef struct {
    sprite_picture picture;
    double count; // times the preset's number of motes
    double radius, opacity;
    v3 velocity;
    double wander; // metres
    double streak; // the seconds of its path that it is drawn along
    uint32_t colours[2];
    unsigned habits;
} weather_specks;

typedef struct {
    weather_specks specks;
    double overcast; // the share of the sky's colour and the sun's light that haze takes
    uint32_t haze;
    double sight; // the most that the fog's distance can be under it
    bool lightning, aurora, rainbow;
} weather;

// The usual weather is a few specks of the colour `mote`.
weather weather_of(mood_weather which, bool night, uint32_t mote);

// How bright lightning is at this time, from 0 to 1. It strikes once in each LIGHTNING_GAP.
double weather_flash(double time);

#define LIGHTNING_GAP 9.0 // seconds

#endif
