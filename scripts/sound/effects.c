// The pitched cues keep to the notes of C major, as every tune does.
#include "shorthand.h"

// clang-format off
// What the tip strikes.
static const cue_recipe land_stone = {0.16, .effect = {{
    THUMP(0.5, 170, 0.02), TAP(0.7, 2100, 0.009, .at = 0), RING(plate_tone, 0.2, 940, 0.012, .at = 0)}}};
static const cue_recipe land_grass = {0.22, .effect = {{
    THUMP(0.7, 115, 0.03), HISS(0.3, 4200, 1.2, .attack = 0.012, .decay = 0.04, .flutter = 0.7, .flutter_hz = 57)}}};
static const cue_recipe land_earth = {0.2, .effect = {{
    THUMP(0.8, 92, 0.035), HISS(0.6, 520, 1.6, .attack = 0.003, .decay = 0.028, .flutter = 0.6, .flutter_hz = 83)}}};
static const cue_recipe land_wood = {0.24, .effect = {{
    RING(bar_tone, 0.9, 233, 0.04, .bend = 1.1, .bend_time = 0.008), RING(sine_tone, 0.45, 397, 0.025, .at = 0),
    TAP(0.25, 1300, 0.005, .at = 0)}}};
static const cue_recipe land_metal = {0.55, .effect = {{
    RING(plate_tone, 0.3, 523, 0.11, .at = 0), THUMP(0.6, 130, 0.02), TAP(0.25, 3600, 0.005, .at = 0)}}};

// The spring. A Default hop is heard twice a second for minutes, so it is short, round and low.
static const cue_recipe bounce_default = {0.3, .effect = {{
    {&string_tone, 1, 262, .attack = 0.012, .decay = 0.06, .bend = 0.62, .bend_time = 0.035,
     .wobble = 0.05, .wobble_hz = 26}}}};
static const cue_recipe bounce_power = {1.0, .effect = {{
    {&string_tone, 1, 392, .attack = 0.005, .decay = 0.2, .bend = 0.36, .bend_time = 0.075,
     .wobble = 0.13, .wobble_hz = 19, .wobble_decay = 0.3},
    THUMP(0.9, 70, 0.07),
    HISS(0.16, 3400, 2.5, .attack = 0.06, .decay = 0.16, .bend = 0.2, .bend_time = 0.12),
    RING(bar_tone, 0.13, 1568, 0.18, .at = 0.05)}}, .space = {0.15, 0.8}};
static const cue_recipe bounce_penalty = {0.5, .effect = {{
    {&reed_tone, 0.8, 98, .attack = 0.008, .decay = 0.12, .bend = 2, .bend_time = 0.09,
     .wobble = 0.07, .wobble_hz = 11, .flutter = 0.55, .flutter_hz = 29},
    RING(plate_tone, 0.14, 311, 0.035, .at = 0.07)}}};
static const cue_recipe bounce_air = {0.9, .step_seconds = 0.035, AIRY,
    .effect = {{HISS(0.5, 2200, 2, .attack = 0.01, .decay = 0.09, .bend = 0.25, .bend_time = 0.05)}},
    .jingle = {PLAY(celesta, 1, "G6 C7 E7 G7")}};
static const cue_recipe toadstool = {0.6, .effect = {{
    {&sine_tone, 1, 220, .attack = 0.015, .decay = 0.14, .bend = 0.35, .bend_time = 0.07,
     .wobble = 0.22, .wobble_hz = 13, .wobble_decay = 0.25},
    {&reed_tone, 0.18, 440, .attack = 0.03, .decay = 0.09, .bend = 0.35, .bend_time = 0.07},
    HISS(0.2, 800, 2, .attack = 0.004, .decay = 0.025)}}};
static const cue_recipe drum = {0.8, .space = {0.15, 0.6}, .effect = {{
    RING(sine_tone, 1, 131, 0.17, .bend = 1.35, .bend_time = 0.03), RING(sine_tone, 0.55, 208, 0.11, .at = 0),
    RING(sine_tone, 0.35, 280, 0.08, .at = 0), RING(sine_tone, 0.2, 347, 0.06, .at = 0), TAP(0.3, 900, 0.012, .at = 0)}}};

// A dive lasts a fifth of a second, so its whistle is mostly over before the slam.
static const cue_recipe stomp = {0.35, .effect = {{
    HISS(1, 500, 3, .attack = 0.02, .decay = 0.1, .bend = 8, .bend_time = 0.09),
    {&reed_tone, 0.4, 330, .attack = 0.01, .decay = 0.09, .bend = 4, .bend_time = 0.08}}}};
static const cue_recipe slam = {0.8, .space = {0.25, 0.7}, .effect = {{
    RING(sine_tone, 1, 49, 0.13, .bend = 4, .bend_time = 0.025), RING(string_tone, 0.45, 98, 0.07, .bend = 2, .bend_time = 0.02),
    HISS(0.55, 650, 0.8, .attack = 0.001, .decay = 0.05), TAP(0.4, 2600, 0.012, .at = 0),
    HISS(0.1, 1500, 1.5, .at = 0.07, .attack = 0.02, .decay = 0.12, .flutter = 1, .flutter_hz = 31)}}};
static const cue_recipe combo = {0.7, .step_seconds = 0.055,
    .jingle = {PLAY(celesta, 1, ". G5 C6")}};
static const cue_recipe miss = {0.2, .effect = {{
    HISS(1, 700, 5, .attack = 0.006, .decay = 0.045, .bend = 3, .bend_time = 0.04)}}};
static const cue_recipe plant = {0.28, .effect = {{
    {&string_tone, 0.8, 147, .attack = 0.006, .decay = 0.06, .bend = 1.7, .bend_time = 0.04},
    TAP(0.3, 1500, 0.006, .at = 0.09)}}};

// The player raises the pitch of these two, and with it the rate of the ratchet and the gusts.
static const cue_recipe charge = {1, .loops = true, .effect = {{
    {&string_tone, 1, 196, .flutter = 0.65, .flutter_hz = 12}, {&sine_tone, 0.3, 294, .at = 0}}}};
static const cue_recipe wind = {3, .loops = true, .effect = {{
    HISS(1, 480, 2, .attack = 1, .release = 1, .wobble = 0.2, .wobble_hz = 2.0 / 3),
    HISS(0.35, 1300, 4, .attack = 1, .release = 1, .wobble = 0.25, .wobble_hz = 1)}}};
static const cue_recipe charge_full = {0.3, .effect = {{
    RING(bar_tone, 1, 1568, 0.05, .at = 0), RING(sine_tone, 0.5, 784, 0.06, .at = 0)}}};

static const cue_recipe grab = {0.3, .effect = {{
    RING(sine_tone, 1, 659, 0.05, .bend = 0.45, .bend_time = 0.025),
    RING(sine_tone, 0.5, 988, 0.05, .at = 0.06, .bend = 0.7, .bend_time = 0.015)}}};
static const cue_recipe release = {0.25, .effect = {{
    RING(sine_tone, 1, 330, 0.05, .bend = 2, .bend_time = 0.03), TAP(0.15, 900, 0.015, .at = 0)}}};
static const cue_recipe throw = {0.4, .effect = {{
    HISS(1, 1900, 3, .attack = 0.05, .decay = 0.08, .bend = 0.2, .bend_time = 0.05, .flutter = 0.6, .flutter_hz = 18),
    RING(string_tone, 0.5, 294, 0.035, .bend = 0.5, .bend_time = 0.02)}}};

// An idol's sound says what it does: the sun sinks, the moon drifts, the star leaps, the heart beats.
static const cue_recipe idol_heavy = {1.4, .step_seconds = 0.13, AIRY,
    .effect = {{RING(plate_tone, 0.3, 131, 0.35, .at = 0.13), THUMP(0.5, 65, 0.12)}},
    .jingle = {PLAY(horn, 1, "G3 C3 - - -")}};
static const cue_recipe idol_float = {1.6, .step_seconds = 0.15, .space = {0.4, 1.3},
    .jingle = {PLAY(flute, 1, "E5 A5 B5 - - -"), PLAY(harp, 0.4, "A4 . E5")}};
static const cue_recipe idol_air = {1.1, .step_seconds = 0.06, AIRY,
    .jingle = {PLAY(celesta, 1, "D6 A6 . D6 D7 . E7")}};
static const cue_recipe idol_lantern = {1.4, .step_seconds = 0.17, AIRY,
    .effect = {{THUMP(0.8, 87, 0.045), RING(sine_tone, 0.6, 110, 0.05, .at = 0.17)}},
    .jingle = {PLAY(strings, 0.7, "F4 - - -"), PLAY(clarinet, 0.6, ". A4 C5 -")}};
static const cue_recipe catch = {0.45, .effect = {{
    RING(bar_tone, 1, 587, 0.04, .bend = 0.6, .bend_time = 0.01), TAP(0.5, 3000, 0.006, .at = 0),
    RING(plate_tone, 0.35, 1175, 0.07, .at = 0.045), TAP(0.4, 2000, 0.006, .at = 0.045)}}};
static const cue_recipe timer = {0.1, .effect = {{
    RING(bar_tone, 1, 1319, 0.012, .at = 0), RING(sine_tone, 0.4, 1976, 0.008, .at = 0), TAP(0.3, 3200, 0.003, .at = 0)}}};
static const cue_recipe prop_returned = {1.1, .step_seconds = 0.05, AIRY,
    .jingle = {PLAY(harp, 1, "A5 E5 D5 A4 . D5 E5")}};
static const cue_recipe trigger_on = {1.8, .step_seconds = 0.11, AIRY,
    .effect = {{THUMP(0.9, 110, 0.04), TAP(0.4, 1800, 0.008, .at = 0)}},
    .jingle = {PLAY(bell, 0.8, ". G4 D5 G5")}};
static const cue_recipe trigger_off = {0.8, .step_seconds = 0.11, AIRY,
    .effect = {{TAP(0.5, 1200, 0.008, .at = 0)}}, .jingle = {PLAY(marimba, 1, "D5 G4 D4")}};
static const cue_recipe rewired = {0.8, .step_seconds = 0.08,
    .effect = {{TAP(0.9, 2600, 0.006, .at = 0), TAP(0.9, 1500, 0.008, .at = 0.07),
                RING(plate_tone, 0.2, 330, 0.05, .at = 0.07)}},
    .jingle = {PLAY(clarinet, 0.9, ". . A4 E5 A4 E5 -")}};

static const cue_recipe door_start = {0.7, .space = {0.3, 0.7}, .effect = {{
    RING(plate_tone, 0.35, 196, 0.06, .at = 0), TAP(0.45, 1100, 0.012, .at = 0),
    RING(plate_tone, 0.3, 147, 0.08, .at = 0.11), HISS(0.5, 210, 2, .at = 0.08, .attack = 0.1, .decay = 0.18)}}};
static const cue_recipe door_moving = {2, .loops = true, .effect = {{
    HISS(1, 130, 3, .attack = 0.5, .release = 0.5, .flutter = 0.4, .flutter_hz = 7),
    HISS(0.45, 410, 5, .attack = 0.5, .release = 0.5, .flutter = 0.8, .flutter_hz = 11),
    HISS(0.12, 1500, 6, .attack = 0.5, .release = 0.5, .flutter = 1, .flutter_hz = 17.5),
    {&string_tone, 0.3, 55, .at = 0}}}};
static const cue_recipe door_stop = {0.9, .space = {0.4, 0.9}, .effect = {{
    THUMP(1, 60, 0.12), HISS(0.6, 280, 1.8, .attack = 0.002, .decay = 0.06),
    HISS(0.05, 2400, 2, .at = 0.05, .attack = 0.03, .decay = 0.12, .flutter = 1, .flutter_hz = 23)}}};

// Wood that sticks and slips: narrow resonances, struck many times a second.
static const cue_recipe creak = {2, .loops = true, .effect = {{
    HISS(1, 620, 14, .attack = 0.5, .release = 0.5, .wobble = 0.16, .wobble_hz = 1, .flutter = 1, .flutter_hz = 34),
    HISS(0.5, 1450, 16, .attack = 0.5, .release = 0.5, .wobble = 0.12, .wobble_hz = 1.5, .flutter = 1, .flutter_hz = 34),
    HISS(0.4, 240, 8, .attack = 0.5, .release = 0.5, .flutter = 1, .flutter_hz = 17)}}};
static const cue_recipe turning = {2, .loops = true, .effect = {{
    HISS(1, 330, 12, .attack = 0.5, .release = 0.5, .wobble = 0.1, .wobble_hz = 0.5, .flutter = 1, .flutter_hz = 4),
    HISS(0.45, 880, 14, .attack = 0.5, .release = 0.5, .wobble = 0.08, .wobble_hz = 2, .flutter = 1, .flutter_hz = 24),
    {&reed_tone, 0.25, 82, .flutter = 0.8, .flutter_hz = 4}}}};
static const cue_recipe belt = {2, .loops = true, .effect = {{
    {&string_tone, 0.6, 110, .flutter = 0.3, .flutter_hz = 8},
    HISS(0.5, 2100, 5, .attack = 0.5, .release = 0.5, .flutter = 1, .flutter_hz = 16),
    HISS(0.35, 700, 3, .attack = 0.5, .release = 0.5, .flutter = 0.9, .flutter_hz = 8)}}};
static const cue_recipe gust = {3, .loops = true, .effect = {{
    HISS(1, 200, 1.5, .attack = 1, .release = 1, .flutter = 0.3, .flutter_hz = 5),
    HISS(0.6, 784, 18, .attack = 1, .release = 1, .wobble = 0.12, .wobble_hz = 2.0 / 3),
    HISS(0.2, 2600, 1.5, .attack = 1, .release = 1, .flutter = 0.5, .flutter_hz = 4.0 / 3)}}};

static const cue_recipe crack = {0.5, .effect = {{
    TAP(1, 2800, 0.007, .at = 0), TAP(0.7, 1700, 0.009, .at = 0.05), TAP(0.8, 3400, 0.006, .at = 0.085),
    TAP(0.5, 1200, 0.012, .at = 0.16),
    HISS(0.16, 900, 2, .at = 0.03, .attack = 0.05, .decay = 0.14, .flutter = 1, .flutter_hz = 43)}}};
static const cue_recipe shatter = {1.1, .space = {0.25, 0.8}, .effect = {{
    THUMP(0.7, 82, 0.06), HISS(0.8, 1500, 0.8, .attack = 0.001, .decay = 0.05),
    HISS(0.5, 420, 1.5, .at = 0.04, .attack = 0.02, .decay = 0.2, .flutter = 0.9, .flutter_hz = 19),
    HISS(0.25, 2900, 2, .at = 0.06, .attack = 0.02, .decay = 0.18, .flutter = 1, .flutter_hz = 27),
    RING(bar_tone, 0.2, 370, 0.02, .at = 0.23), RING(bar_tone, 0.14, 520, 0.02, .at = 0.37)}}};
static const cue_recipe rebuild = {0.6, .effect = {{
    HISS(0.6, 1000, 2.5, .length = 0.26, .attack = 0.22, .release = 0.03, .bend = 0.3, .bend_time = 0.12,
         .flutter = 0.9, .flutter_hz = 25),
    RING(bar_tone, 1, 196, 0.05, .at = 0.25), TAP(0.3, 1600, 0.008, .at = 0.25)}}};
static const cue_recipe phantom_appear = {0.9, AIRY, .effect = {{
    {&sine_tone, 1, 880, .attack = 0.09, .decay = 0.16, .bend = 0.75, .bend_time = 0.05},
    {&sine_tone, 0.6, 1319, .at = 0.05, .attack = 0.09, .decay = 0.16, .flutter = 0.5, .flutter_hz = 14}}}};
static const cue_recipe phantom_fade = {0.9, AIRY, .effect = {{
    {&sine_tone, 1, 440, .attack = 0.03, .decay = 0.16, .bend = 1.5, .bend_time = 0.15, .flutter = 0.6, .flutter_hz = 9},
    HISS(0.25, 1200, 6, .attack = 0.05, .decay = 0.15, .bend = 3, .bend_time = 0.15)}}};

static const cue_recipe checkpoint = {1.5, .step_seconds = 0.085, AIRY,
    .jingle = {PLAY(celesta, 1, "C5 E5 G5 C6"), PLAY(harp, 0.6, "C4 . G4")}};
static const cue_recipe carrot = {0.7, .step_seconds = 0.07,
    .effect = {{HISS(0.8, 2600, 1.5, .attack = 0.001, .decay = 0.02, .flutter = 0.9, .flutter_hz = 140),
                HISS(0.6, 1700, 1.5, .at = 0.06, .attack = 0.001, .decay = 0.02, .flutter = 0.9, .flutter_hz = 110)}},
    .jingle = {PLAY(marimba, 0.9, ". C6 G6")}};
static const cue_recipe fall = {0.6, .effect = {{
    {&sine_tone, 1, 180, .attack = 0.01, .decay = 0.3, .bend = 6, .bend_time = 0.3, .wobble = 0.025, .wobble_hz = 13},
    HISS(0.3, 350, 1.5, .attack = 0.004, .decay = 0.08)}}};
static const cue_recipe respawn = {1.1, .step_seconds = 0.04, AIRY,
    .effect = {{HISS(0.12, 5000, 4, .attack = 0.25, .decay = 0.15, .bend = 0.15, .bend_time = 0.15)}},
    .jingle = {PLAY(pizzicato, 1, ". . . . G4 A4 C5 D5 E5 G5 - - -")}};
static const cue_recipe finish = {3, .step_seconds = 0.115, .space = {0.3, 1.4}, .jingle = {
    PLAY(horn, 1.0,         "G4 C5 E5 G5 -  E5 A5 -  B5 -  C6 - - - - - -"),
    PLAY(horn, 0.6,         "E4 G4 C5 E5 -  C5 F5 -  D5 -  E5 - - - - - -"),
    PLAY(upright_bass, 0.7, "C3 -  -  C3 -  -  F2 -  G2 -  C3 - - - - - -"),
    PLAY(celesta, 0.35,     ".  .  .  .  .  .  .  .  .  .  G5 C6 E6 G6 C7")}};
static const cue_recipe record = {2.2, .step_seconds = 0.07, .space = {0.35, 1.4},
    .jingle = {PLAY(celesta, 1, "E6 G6 C7 G6 C7 E7 . G7"), PLAY(bell, 0.7, "C6 . . . . . . E6")}};

static const cue_recipe menu_move = {0.09, .effect = {{RING(bar_tone, 1, 784, 0.014, .at = 0)}}};
static const cue_recipe menu_select = {0.5, .step_seconds = 0.06, .jingle = {PLAY(marimba, 1, "E5 A5")}};
static const cue_recipe menu_back = {0.4, .step_seconds = 0.06, .jingle = {PLAY(marimba, 1, "C5 G4")}};
static const cue_recipe menu_refuse = {0.3, .step_seconds = 0.05, .jingle = {PLAY(pizzicato, 1, "F3 . E3")}};
// clang-format on

const cue_recipe *const cue_recipes[CUE_COUNT] = {
#define X(name, gain) &(name),
    EFFECT_CUES(X)
#undef X
#define X(name, gain) &name##_cue,
        STRUCK_CUES(X) CALL_CUES(X) VOICE_CUES(X)
#undef X
};
