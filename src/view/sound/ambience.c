#include "view/sound/ambience.h"

#include "core/angle.h"
#include "core/random.h"

#define CALL_SECONDS 5.0 // there is a chance of one call in each
#define CALL_DISTANCE 9.0

_Static_assert((int)MUSIC_GARDEN_2 == LOOK_COUNT && MUSIC_TITLE == 2 * LOOK_COUNT,
               "two tunes for each look");

music_id level_music(const pogo_level *level) {
    return (music_id)((int)level->look + LOOK_COUNT * level->tune);
}

// How much of the sky's life is about, from 0 to 1.
typedef struct {
    double day, night;
    double open; // it is less under a roof
} liveliness;

static bool is_wet(const level_mood *mood) {
    return mood->weather == MOOD_weather_rain || mood->weather == MOOD_weather_storm;
}

static bool is_bleak(const level_mood *mood) {
    return mood->weather == MOOD_weather_storm || mood->weather == MOOD_weather_snow ||
           mood->weather == MOOD_weather_sandstorm;
}

static liveliness liveliness_of(const pogo_level *level) {
    static const double daylight[MOOD_time_count] = {
        [MOOD_time_dawn] = 1, [MOOD_time_day] = 0.8, [MOOD_time_dusk] = 0.3};
    const level_mood *mood = &level->mood;
    bool usually_night = level->look == LOOK_CRYPT || level->look == LOOK_SKY;
    mood_time time = mood->time ? mood->time : usually_night ? MOOD_time_night : MOOD_time_day;
    bool roofed = mood->horizon == MOOD_horizon_works || mood->horizon == MOOD_horizon_cavern;
    double life = roofed || is_bleak(mood) ? 0 : is_wet(mood) ? 0.3 : 1;
    return (liveliness){life * daylight[time],
                        daylight[time] > 0.5 ? 0 : life * (1 - daylight[time]), roofed ? 0.5 : 1};
}

void ambience_beds(const pogo_level *level, double gains[BED_COUNT]) {
    static const double by_look[LOOK_COUNT][BED_COUNT] = {
        [LOOK_GARDEN] = {[BED_meadow] = 1, [BED_birds] = 1, [BED_crickets] = 1},
        [LOOK_CRYPT] = {[BED_vault] = 1, [BED_birds] = 0.3, [BED_crickets] = 0.35},
        [LOOK_CLOCKWORKS] = {[BED_works] = 1, [BED_birds] = 0.3, [BED_crickets] = 0.3},
        [LOOK_SKY] = {[BED_heights] = 0.7, [BED_birds] = 0.4},
    };
    liveliness life = liveliness_of(level);
    for (bed_id id = 0; id < BED_COUNT; id++) {
        gains[id] = by_look[level->look][id];
    }
    gains[BED_birds] *= life.day;
    gains[BED_crickets] *= life.night;
    if (is_wet(&level->mood)) {
        gains[BED_rain] = life.open * (is_bleak(&level->mood) ? 1 : 0.7);
    }
    if (is_bleak(&level->mood)) {
        gains[BED_heights] = life.open * (level->mood.weather == MOOD_weather_snow ? 0.7 : 1);
    }
    if (level->mood.horizon == MOOD_horizon_cavern) {
        gains[BED_vault] = 1;
        gains[BED_meadow] = 0;
    }
}

// A look's calls, each with the chance that it comes when it is drawn.
static cue_id choose_call(const pogo_level *level, random_source *chance, double *likelihood) {
    liveliness life = liveliness_of(level);
    const struct {
        cue_id id;
        double likelihood;
    } calls[LOOK_COUNT][4] = {
        [LOOK_GARDEN] = {{CUE_blackbird, life.day},
                         {CUE_finch, life.day},
                         {CUE_owl, life.night},
                         {CUE_frog, is_wet(&level->mood) ? 1 : life.night}},
        [LOOK_CRYPT] = {{CUE_cave_drip, 1},
                        {CUE_cave_drip, 0.5},
                        {CUE_chains, 0.6},
                        {CUE_owl, life.night / 2}},
        [LOOK_CLOCKWORKS] = {{CUE_valve, 0.8},
                             {CUE_winding, 0.8},
                             {CUE_chains, 0.3},
                             {CUE_valve, level->mood.weather == MOOD_weather_steam}},
        [LOOK_SKY] = {{CUE_wind_chimes, 0.8},
                      {CUE_wind_chimes, life.night / 2},
                      {CUE_hawk, life.day},
                      {CUE_finch, life.day / 2}},
    };
    int drawn = random_below(chance, 4);
    *likelihood = calls[level->look][drawn].likelihood;
    return calls[level->look][drawn].id;
}

sound_cue ambience_call(const pogo_level *level, uint64_t seed, double from, double to, v3 ear) {
    double turn = floor(to / CALL_SECONDS);
    random_source chance = {.seed = hash_bytes(seed, &turn, sizeof turn)};
    double at = (turn + random_between(&chance, 0.1, 0.7)) * CALL_SECONDS;
    double likelihood = 0;
    sound_cue cue = {.id = choose_call(level, &chance, &likelihood), .placed = true};
    if (at <= from || at > to || random_between(&chance, 0, 1) >= likelihood) {
        return (sound_cue){0};
    }
    cue.gain = random_between(&chance, 0.5, 1);
    cue.pitch = cue.id == CUE_wind_chimes ? 1 : random_between(&chance, 0.88, 1.12);
    v3 way = direction_from_angles(random_between(&chance, 0, 360), 20);
    cue.position = v3_add_scaled(ear, way, CALL_DISTANCE);
    return cue;
}
