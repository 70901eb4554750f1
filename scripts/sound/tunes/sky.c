#include "../instruments.h"
#include "../recipes.h"

// clang-format off
static const char drift_a[] =
    "A4 - - - C5 - E5 - | D5 - - - B4 - G4 -  | B4 - - - G4 - E4 G4 | A4 - - - - - . . | "
    "A4 - - - C5 - E5 - | G5 - - - D5 - B4 D5 | E5 - - - D5 - G4 -  | C5 - - - - - . .";
static const char drift_varied[] =
    "A5 - C6 A5 E6 - C6 A5 | B5 - D6 B5 G5 - D5 G5 | B5 - - A5 G5 - E5 G5 | A5 - - - E5 - C5 E5 | "
    "A5 - C6 A5 E6 - F6 E6 | D6 - B5 - G5 - B5 D6  | E6 - - D6 C6 - G5 -  | C6 - - - - - . .";
static const char drift_b[] =
    "F5 - - E5 D5 - A4 - | G5 - - - E5 - B4 - | A5 - - G5 F5 - C5 - | B5 - - - D5 - G5 - | "
    "C6 - - - B5 - A5 -  | G5 - - - E5 - G5 - | A5 - - - C6 - A5 -  | G5 - - - - - . .";
static const char drift_rising[] =
    "E5 - - A4 C5 - E5 - | F5 - - A4 C5 - F5 - | G5 - - C5 E5 - G5 - | D5 - - - - - . . | "
    "A5 - - C5 E5 - A5 - | C6 - - F5 A5 - C6 - | D6 - - C6 A5 - F5 - | G5 - - - B5 - . .";

// A slow, wide song in F lydian, over a rippling harp.
const tune sky_tune = {2, 0, "AABCBA",
    {"Fmaj7 G Em Am Fmaj7 G Cadd9 C", "Dm Em F G Am Em F G", "Am F C G Am F Dm G"}, {0.34, 2.6}, {{
    {&celesta,      "x.....", drift_a,      0.95, .pan = 0.2, .transpose = 12},
    {&flute,        ".x...x", drift_varied, 0.95, .pan = -0.15},
    {&horn,         ".....x", drift_a,      0.75, .pan = 0.25},
    {&vibraphone,   "..x...", drift_b,      1.00, .pan = 0.15},
    {&clarinet,     "...x..", drift_rising, 0.95, .pan = -0.15},
    {&fiddle,       "....x.", drift_b,      1.00, .pan = 0.1},
    {&harp,         "x..x..", "1 2 3 4 5 4 3 2", 0.50, .pan = -0.5, .lowest = "F3"},
    {&guitar,       ".xx.xx", "1,3 4,1 3,4 1,3 5,1 3,5 4,3 2,3", 0.44, .pan = -0.5, .lowest = "A3"},
    {&strings,      "xx..xx", "*",          0.34, .pan = 0.2, .lowest = "F3"},
    {&choir,        "..xxx.", "*",          0.34, .pan = 0.3, .lowest = "A3"},
    {&piston_bass,  "xxxxxx", "R - - R - - R . | R - - R - - V .", 0.80, .lowest = "E2"},
    {&kick,         "xxxxxx", "x . . . x . . . | x . . . x o . .", 0.62, .pan = 0},
    {&snap,         "x..x..", ". . x . . . x .", 0.28, .pan = 0.25},
    {&snare,        ".xx.xx", ". . x . . . x . | . . x . . . x .,o", 0.32, .pan = 0.1},
    {&shaker,       "xxxxxx", "x o,o x o,o x o,o x o,o", 0.17, .pan = 0.55},
    {&crash,        "..x.xx", ONCE,         0.16, .pan = -0.4}}, {
    {&kick,         NULL, "x . x . x . x .", 0.75, .pan = 0},
    {&clap,         NULL, ". . x . . . x .", 0.45, .pan = 0.2},
    {&open_hat,     NULL, ". x . x . x . x", 0.24, .pan = -0.5},
    {&conga,        NULL, ".,A3 . .,A3 C4 . A3,A3 . C4,A3", 0.45, .pan = 0.5}}, {
    {&glockenspiel, "xxxxxx", "1,2 3,4 5,4 3,2 1,2 3,4 5,6 5,4", 0.70, .lowest = "A5"},
    {&brass,        "xxxxxx", "* - - * - - * -", 1.00, .lowest = "C4"}}}};

static const char gallop_a[] =
    "A4 - - E5 - - E5 - D5 C5 - D5 | C5 - - A4 - - F4 - A4 C5 - - | G4 - - E5 - - G5 - F5 E5 - C5  | D5 - - - - - G4 - - . . . | "
    "A4 - - E5 - - A5 - G5 E5 - G5 | A5 - - F5 - - C5 - F5 A5 - - | G5 - - D5 - G5 B5 - A5 G5 - E5 | A5 - - - - - - - - . . .";
static const char gallop_varied[] =
    "A5 E5 A5 C6 - A5 E6 - D6 C6 - B5 | A5 F5 A5 C6 - A5 F5 - A5 C6 - - | "
    "G5 E5 G5 C6 - G5 E6 - D6 C6 - E6 | D6 - - B5 - G5 D5 - G5 B5 - - | "
    "C6 B5 A5 E5 - A5 C6 - D6 E6 - -  | F6 - E6 C6 - A5 F5 - A5 C6 - - | "
    "D6 C6 B5 G5 - B5 D6 - B5 G5 - B5 | A5 - - E5 - - A5 - - . . .";
static const char gallop_b[] =
    "C6 - - - - - A5 - - F5 - - | B5 - - - - - D6 - - B5 - -  | C6 - - G5 - - E5 - - G5 - - | A5 - - - - - - - - E5 - - | "
    "F5 - - - - - A5 - - D6 - - | D6 - - - - C6 B5 - - G5 - - | E6 - - - - D6 C6 - - G5 - - | B5 - - - - - G#5 - - E5 - -";
static const char gallop_far_off[] =
    "D5 - - A5 - - A5 - G5 F5 - G5 | E5 - - C5 - - A4 - - . . . | D5 - - A5 - - D6 - C6 A5 - F5 | G5 - - - - - B4 - - . . . | "
    "F5 - - C6 - - C6 - B5 A5 - B5 | G5 - - E5 - - C5 - - . . . | D5 - F5 A5 - - F5 - A5 D6 - - | E6 - - B5 - - G5 - - E5 - -";

// A gallop in A minor for horns, strings and kettledrums.
const tune sky_2_tune = {3, 0, "AABACBA",
    {"Am F C G Am F G Am", "F G C Am Dm G C E", "Dm Am Dm Em F C Dm Em"}, {0.3, 2.0}, {{
    {&horn,         "x..x...", gallop_a,       1.00, .pan = -0.2, .transpose = -12},
    {&brass,        ".x....x", gallop_a,       1.00, .pan = 0.15},
    {&fiddle,       "..x..x.", gallop_b,       0.95, .pan = -0.15},
    {&flute,        "...x..x", gallop_varied,  0.85, .pan = 0.25},
    {&celesta,      "....x..", gallop_far_off, 0.95, .pan = 0.2},
    {&horn,         ".....x.", gallop_b,       0.70, .pan = 0.3, .transpose = -12},
    {&fiddle,       "xx.x..x", "1 . 1 2 . 1 3 . 1 2 . 1", 0.40, .pan = 0.5, .lowest = "A3"},
    {&harp,         "..x.xx.", "1 2 3 4 5 6 7 6 5 4 3 2", 0.50, .pan = -0.5, .lowest = "A3"},
    {&strings,      ".xx.xxx", "*",            0.32, .pan = -0.3, .lowest = "E3"},
    {&upright_bass, "xxxxxxx", "R - R R - . R - R V - .", 0.85, .lowest = "E2"},
    {&timpani,      "xxxxxxx", "R . . . . . R . . . . . | R . . . . . R . . V . V", 0.60, .lowest = "E2"},
    {&kick,         "xxxxxxx", "x . . o . . x . . o . .", 0.50, .pan = 0},
    {&snare,        "xxxx.xx", ". . o x . . . . o x . . | . . o x . . . . o x o o", 0.32, .pan = 0.15},
    {&hat,          "xxxxxxx", "x . o x . o x . o x . o", 0.15, .pan = -0.45},
    {&crash,        ".xx..xx", ONCE,           0.18, .pan = 0.4}}, {
    {&tom,          NULL, "A2 . A2 E2 . A2 A2 . A2 E2 . . | A2 . A2 E2 . A2 E3 E3 E3 A2 A2 A2", 0.80, .pan = 0},
    {&snare,        NULL, "x . o,o x . o x . o,o x o o", 0.42, .pan = -0.25},
    {&tambourine,   NULL, "x o o x o o x o o x o o", 0.26, .pan = 0.55}}, {
    {&choir,        "xxxxxxx", "*",            0.90, .lowest = "E4"},
    {&glockenspiel, "xxxxxxx", "4 3 2 3 2 1 4 3 2 5 . . | 1 2 3 2 3 4 5 4 3 4 . .", 0.70, .lowest = "A5"}}}};
// clang-format on
