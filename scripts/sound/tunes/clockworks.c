#include "../instruments.h"
#include "../recipes.h"

// clang-format off
static const char invention_a[] =
    "C5,D5 E5 G5 E5 C6 . G5 . | D5,E5 F5 A5 F5 D6 . A5 . | B5 A5,G5 D5 G5 B5 D6 B5 G5 | C6 . G5 . E5 . . . | "
    "A4,B4 C5 E5 C5 A5 . E5 . | F5,G5 A5 D6 A5 F5 . D5 . | G5,A5 B5 D6 B5 F5 D5 B4 D5 | C5 . E5 . C5 . . .";
static const char invention_inverted[] =
    "C6,B5 G5 E5 G5 C5,D5 E5,F5 G5 . | D6,C6 A5 F5 A5 D5,E5 F5,G5 A5 . | "
    "G5,A5 B5,C6 D6 B5 G5,A5 B5,G5 D5 F5 | E5,F5 G5,E5 C6 G5 E6 . . . | "
    "E6,D6 C6 A5 C6 E5,G5 A5,B5 C6 . | D6,C6 A5 F5 A5 D5,E5 F5,G5 A5 . | "
    "B5,C6 D6,B5 G5 B5 F5,G5 F5,E5 D5 B4 | C5 G5 E5 G5 C6 . . .";
static const char invention_fifths[] =
    "E5 - - - A5 - C6 - | - - A5 F5 D5 - F5 - | D5 - - - G5 - B5 -   | - - G5 E5 C5 - E5 - | "
    "C5 - - - F5 - A5 - | - - F5 D5 B4 - D5 - | E5 - G#5 - B5 - D6 - | C6 - A5 - B5 - G5 -";
static const char invention_chimes[] =
    "A4 - - - C5 - F5 - | E5 - - - G4 - - - | F4 - A4 - C5 - A4 - | D5 | "
    "C5 - - - E5 - A5 - | G5 - - - B4 - - - | A4 - C5 - F5 - A5 - | G5 - - - D5 - B4 -";

// An invention in C major for a musical box and a harpsichord, at two ticks a second.
const tune clockworks_tune = {2, 0, "AABACBA",
    {"C Dm G C Am Dm G7 C", "Am Dm G C F Bdim E7 Am,G", "F C F G Am Em F G"}, {0.2, 1.4}, {{
    {&musical_box,  "x.....x", invention_a,        0.95, .pan = 0.25},
    {&harpsichord,  ".x.....", invention_a,        0.90, .pan = -0.15},
    {&flute,        "..x....", invention_fifths,   1.00, .pan = 0.1},
    {&harpsichord,  "...x..x", invention_inverted, 0.85, .pan = -0.25},
    {&bell,         "....x..", invention_chimes,   1.00, .pan = 0},
    {&fiddle,       ".....x.", invention_fifths,   1.00, .pan = 0.1},
    {&pizzicato,    "xx.x..x", "1 3 2 3 1 3 2 3",  0.48, .pan = -0.45, .lowest = "G3"},
    {&harpsichord,  "..x..x.", "1,2 3,2 4,2 3,2 1,2 3,2 4,2 3,2", 0.42, .pan = -0.45, .lowest = "A3"},
    {&musical_box,  "....x..", "4 3 2 3 4 3 2 1",  0.35, .pan = 0.55, .lowest = "C6"},
    {&strings,      "....xxx", "* - - - * - - -",  0.30, .lowest = "E3"},
    {&bassoon,      "xxxxxxx", "R . R . V . 2 . | R . 3 . V . R V", 0.80, .lowest = "F2"},
    {&kick,         "xxxxxxx", "x . . . x . . .",  0.62, .pan = 0},
    {&tick,         "xxxxxxx", "x . . . x . . .",  0.22, .pan = -0.6},
    {&tock,         "xxxxxxx", ". . x . . . x .",  0.34, .pan = 0.6},
    {&hat,          "xxxx.xx", "o x o x o x o x,o", 0.16, .pan = 0.3},
    {&triangle,     ".xxxxxx", "x | . | . | . . . . . . o .", 0.12, .pan = -0.4}}, {
    {&kick,         NULL, "x . x . x . x .,o",     0.70, .pan = 0},
    {&snare,        NULL, ". . x .,o . . x . | . . x .,o . o,o x o,o", 0.50, .pan = 0.1},
    {&tick,         NULL, "x,o o,o x,o o,o x,o o,o x,o o,o", 0.25, .pan = 0.55},
    {&open_hat,     NULL, ". x . x . x . x",       0.22, .pan = -0.5}}, {
    {&glockenspiel, "xxxxxxx", "1,2 3,4 3 . 2,3 4,5 4 . | 5,4 3,2 3 . 4,3 2,1 2 .", 0.70, .lowest = "G5"},
    {&brass,        "xxxxxxx", "* - - *,. * - . . | *,. . *,. . * - - .", 1.00, .lowest = "C4"}}}};

static const char engine_a[] =
    "E4 . E4 G4 B4 - . B4 A4 G4 | B4 - - - E4 - . . . .    | F4 . F4 A4 C5 - . C5 B4 A4 | B4 - - - G4 - . . . . | "
    "E4 . E4 G4 B4 - . B4 C5 D5 | D5 - - - B4 - G4 - B4 D5 | C5 - A4 - F4 - A4 G4 F4 .  | E4 - - - . . B3 . E4 .";
static const char engine_varied[] =
    "E5 B4 E5 G5 B5 - G5 B5 A5 G5 | B5 - G5 - E5 - B4 D5 E5 . | F5 C5 F5 A5 C6 - A5 C6 B5 A5 | B5 - G5 - E5 - G5 A5 B5 . | "
    "E6 - B5 - G5 - E5 G5 B5 C6   | D6 - B5 - G5 - D5 G5 B5 D6 | C6 A5 F5 A5 C6 - A5 G5 F5 . | E5 - - - B4 - E5 - . .";
static const char engine_b[] =
    "A4 - - - C5 - E5 - - -   | D5 - - - B4 - G4 - - - | C5 - - - E5 - G5 - - -   | A5 - - - F5 - C5 - - - | "
    "E5 - - - A5 - C6 - B5 A5 | B5 - - - G5 - D5 - - - | F5 - - - A5 - D6 - C6 A5 | C6 - - - A5 - F5 - - -";
static const char engine_pressure[] =
    "D5 . D5 F5 A5 . . . . . | . . A5 F5 D5 . A4 . D5 . | E5 . E5 G5 B5 . . . . .   | . . B5 G5 E5 . B4 . E5 . | "
    "F5 . F5 A5 C6 . . . . . | . . C6 A5 F5 . C5 . F5 . | G5 . G5 B5 D6 . B5 . G5 . | A5 . F5 . C5 . A4 . F4 .";

// A steam engine in E phrygian, with five beats to the bar like a wheel with an odd tooth.
const tune clockworks_2_tune = {2, 0, "AABACBA",
    {"Em Em F Em Em G F Em", "Am G C F Am G Dm F", "Dm Dm Em Em F F G F"}, {0.18, 1.5}, {{
    {&brass,        "x..x..x", engine_a,        1.00, .pan = -0.15},
    {&xylophone,    ".x.x...", engine_varied,   0.80, .pan = 0.3},
    {&accordion,    ".x....x", engine_varied,   0.75, .pan = 0.1},
    {&horn,         "..x....", engine_b,        1.00, .pan = -0.1},
    {&marimba,      "....x..", engine_pressure, 1.00, .pan = 0.2},
    {&brass,        ".....x.", engine_b,        1.00, .pan = -0.1},
    {&banjo,        "xx.x..x", ". 1 2 1 . 1 2 1 3 2", 0.36, .pan = 0.5, .lowest = "E3"},
    {&marimba,      "..x..x.", "1 3 2 3 1 3 2 3 4 3", 0.50, .pan = 0.45, .lowest = "A3"},
    {&organ,        "..x.xxx", "*",             0.28, .pan = -0.4, .lowest = "E3"},
    {&piston_bass,  "xxxxxxx", "R . R R . R R . V V | R . R R . R R . 3 2", 0.85, .lowest = "D2"},
    {&kick,         "xxxxxxx", "x . . . x . . . x .", 0.68, .pan = 0},
    {&anvil,        "xxxxxxx", ". . x . . . x . . . | . . x . . . x . . o", 0.28, .pan = -0.4},
    {&snare,        ".xxx.xx", ". . x . . . x . . .", 0.32, .pan = 0.1},
    {&hat,          "xxxxxxx", "x o x o x o x o x o", 0.15, .pan = 0.45},
    {&steam,        "xxxxxxx", ". | . . . . . . . . x -", 0.16, .pan = -0.6},
    {&crash,        "..x..xx", ONCE,            0.16, .pan = 0.4}}, {
    {&tom,          NULL, "E2 . E2 . E2 . E2 . B2,B2 B2 | E2 . E2 . E2 . E2 E3,E3 B2,B2 E2", 0.80, .pan = 0},
    {&clap,         NULL, ". . x . . . x . . x", 0.50, .pan = -0.2},
    {&shaker,       NULL, "x,o o,o x,o o,o x,o o,o x,o o,o x,o x,o", 0.28, .pan = -0.55},
    {&tock,         NULL, ". x . x . . . x . x", 0.35, .pan = 0.6}}, {
    {&harpsichord,  "xxxxxxx", "1,2 3,4 3,2 1,2 3,4 3,2 1,2 3,4 5,4 3,2", 0.80, .lowest = "E5"},
    {&fiddle,       "xxxxxxx", "*,. . *,. *,. . *,. *,. . * -", 1.00, .lowest = "B3"}}}};
// clang-format on
