// The colours of each look, time of day and sea.
#include "render/environment/theme.h"

// clang-format off
#define USUAL_SUN .sun_direction = {-0.36, -0.48, 0.8}
#define DAY { \
    .from_above = {0.58, 0.68, 0.86}, .from_below = {0.66, 0.60, 0.60}, .sun = {0.68, 0.52, 0.18}, \
    USUAL_SUN, .corner = {0.44, 0.48, 0.62}, .depths = {0.78, 0.8, 0.92}, .lamp_strength = 0.6, \
    .fog = 0xCDEBF2, .fog_distance = 280, .low_sky = 0x84CCF8, .zenith = 0x2F7BE0, \
    .cloud = 0xFFFFFF, .near_peaks = 0x84C0C0, .far_peaks = 0x9CC0E6, .billows = 0xB4C8E8, \
    .mote = 0xFFF6C8}
#define LAKE {"water", 0, 14, {1, 1, 1}, 0xF2DEA4, 0x7CC446}

const theme look_themes[LOOK_COUNT] = {
    [LOOK_GARDEN] = {.light = DAY, .sea = LAKE, .horizon = MOOD_horizon_peaks},
    [LOOK_CRYPT] = {.light = {
        .from_above = {0.40, 0.49, 0.62}, .from_below = {0.33, 0.35, 0.45}, .sun = {0.16, 0.24, 0.32},
        USUAL_SUN, .corner = {0.40, 0.42, 0.52}, .depths = {0.35, 0.36, 0.55}, .lamp_strength = 1.45,
        .fog = 0x2C2448, .fog_distance = 62, .low_sky = 0x59386C, .zenith = 0x120E2C,
        .cloud = 0x6C5288, .near_peaks = 0x201A38, .far_peaks = 0x382A58, .mote = 0xFFB860,
        .night = true},
        .sea = {"water", 0, 14, {0.5, 0.42, 0.4}, 0x58506C, 0x4A7860}, .horizon = MOOD_horizon_peaks},
    [LOOK_CLOCKWORKS] = {.light = {
        .from_above = {0.60, 0.68, 0.76}, .from_below = {0.70, 0.58, 0.50}, .sun = {0.62, 0.46, 0.2},
        USUAL_SUN, .corner = {0.44, 0.44, 0.5}, .depths = {0.7, 0.64, 0.6}, .lamp_strength = 0.95,
        .fog = 0xF0CC90, .fog_distance = 170, .low_sky = 0xA8C4A4, .zenith = 0x1A6478,
        .cloud = 0xFFE8C4, .near_peaks = 0x8E6C54, .far_peaks = 0xC0A078, .billows = 0xD0A880,
        .mote = 0xFFE0A0},
        .sea = {"water", 0, 14, {0.62, 0.66, 0.5}, 0x5E5048, 0x94846E}, .horizon = MOOD_horizon_town},
    [LOOK_SKY] = {.light = {
        .from_above = {0.44, 0.47, 0.76}, .from_below = {0.58, 0.42, 0.66}, .sun = {0.46, 0.44, 0.24},
        USUAL_SUN, .corner = {0.46, 0.44, 0.66}, .depths = {0.72, 0.62, 0.92}, .lamp_strength = 0.9,
        .fog = 0xB070B4, .fog_distance = 300, .low_sky = 0x383C9C, .zenith = 0x0A0E38,
        .cloud = 0xB48CD4, .near_peaks = 0x6A4C9E, .far_peaks = 0x5E46A0, .mote = 0xA8F0FF,
        .night = true},
        .sea = {"clouds", 22, 130, {1.3, 1.25, 0.98}, 0x8A7CA4, 0x62AC94}, .horizon = MOOD_horizon_peaks},
};

const daylight times_of_day[MOOD_time_count] = {
    [MOOD_time_dawn] = {
        .from_above = {0.68, 0.66, 0.84}, .from_below = {0.80, 0.62, 0.68}, .sun = {0.74, 0.5, 0.26},
        .corner = {0.5, 0.46, 0.64}, .depths = {0.82, 0.76, 0.94}, .lamp_strength = 0.7,
        .fog = 0xFFD4B8, .fog_distance = 190, .low_sky = 0xF4A8B8, .zenith = 0x5888D8,
        .cloud = 0xFFDCD4, .billows = 0xD8B8D0, .water = 0x80B0D8,
        .mote = 0xFFF0D8, .sun_turn = 38, .sun_height = 28},
    [MOOD_time_day] = DAY,
    [MOOD_time_dusk] = {
        .from_above = {0.52, 0.44, 0.62}, .from_below = {0.62, 0.42, 0.48}, .sun = {0.92, 0.42, 0.06},
        .corner = {0.44, 0.38, 0.56}, .depths = {0.62, 0.52, 0.74}, .lamp_strength = 1.15,
        .fog = 0xF0904C, .fog_distance = 210, .low_sky = 0xC04C68, .zenith = 0x281C60,
        .cloud = 0xF08C70, .billows = 0xD08C88, .water = 0x8878B0,
        .mote = 0xFFC880, .sun_turn = -34, .sun_height = 24},
    [MOOD_time_night] = {
        .from_above = {0.27, 0.36, 0.58}, .from_below = {0.24, 0.28, 0.44}, .sun = {0.18, 0.27, 0.32},
        USUAL_SUN, .corner = {0.42, 0.44, 0.56}, .depths = {0.5, 0.54, 0.7}, .lamp_strength = 1.5,
        .fog = 0x24406C, .fog_distance = 150, .low_sky = 0x162A5C, .zenith = 0x050A22,
        .cloud = 0x4A6498, .billows = 0x7080A8, .mote = 0xB8D8FF, .night = true},
    [MOOD_time_dark] = {
        .from_above = {0.05, 0.065, 0.12}, .from_below = {0.03, 0.04, 0.07}, .sun = {0.01, 0.02, 0.03},
        USUAL_SUN, .corner = {0.5, 0.5, 0.56}, .depths = {0.3, 0.3, 0.4}, .lamp_strength = 1.9,
        .fog = 0x05060E, .fog_distance = 55, .low_sky = 0x0A0E20, .zenith = 0x020208,
        .cloud = 0x10142A, .billows = 0x606080, .mote = 0x5870A0, .night = true},
};

const sea_style sea_styles[MOOD_sea_count] = {
    [MOOD_sea_water]  = LAKE,
    [MOOD_sea_clouds] = {"clouds",   22, 130, {1.05, 1.05, 1}, 0x8A7CA4, 0x62AC94},
    [MOOD_sea_lava]   = {"lava",     0,  16,  {1, 1, 1},       0x6A2818, 0x40383E},
    [MOOD_sea_sand]   = {"sand",     0,  16,  {0.9, 0.88, 0.9}, 0xE0C088, 0xD09C60},
    [MOOD_sea_snow]   = {"snow",     0,  20,  {0.86, 0.88, 0.96}, 0xC8D4EC, 0xF0F4FC},
    [MOOD_sea_meadow] = {"grass",    0,  12,  {0.8, 0.8, 0.8}, 0x58983C, 0x6CB444},
    [MOOD_sea_gears]  = {"gearwork", 14, 36,  {0.7, 0.66, 0.66}, 0x4E4850, 0x8A7454},
    [MOOD_sea_abyss]  = {"clouds",   60, 200, {1, 1, 1},       0x5A546C, 0x6A7480},
};
// clang-format on
