#include "../instruments.h"
#include "../recipes.h"

// clang-format off
static const char title_a[] =
    "G4 - C5 E5 - G5 | A5 - - F5 - A5 | G5 - E5 C5 - E5 | D5 - - G4 - . | "
    "A4 - C5 E5 - A5 | C6 - - A5 - F5 | G5 - F5 D5 - B4 | C5 - - - - .";
static const char title_b[] =
    "A5 - G5 F5 - C5 | E5 - G5 C6 - . | F5 - E5 D5 - A4  | C5 - E5 A5 - . | "
    "A5 - B5 C6 - A5 | G5 - - E5 - G5 | F#5 - A5 D6 - A5 | B5 - - G5 - F5";
static const char title_answer[] =
    "E4 - - G4 - - | F4 - - C5 - - | C5 - - G4 - -  | B4 - - D4 - - | "
    "E4 - - C5 - - | A4 - - C5 - - | B4 - - G4 - F4 | E4 - - - - .";

// A jig in C major.
const tune title_tune = {3, 0, "AABABA", {"C F C G Am F G C", "F C Dm Am F C D G7"}, {0.26, 1.6}, {{
    {&marimba,      "x....x", title_a,           0.80, .pan = 0.2},
    {&flute,        ".x...x", title_a,           0.72, .pan = -0.15},
    {&flute,        "..x...", title_b,           0.72, .pan = -0.15},
    {&horn,         "...x..", title_a,           0.85, .pan = -0.1, .transpose = -12},
    {&celesta,      "...x..", title_a,           0.30, .pan = 0.4, .transpose = 12},
    {&celesta,      "....x.", title_b,           0.62, .pan = 0.2},
    {&clarinet,     ".x...x", title_answer,      0.40, .pan = -0.5},
    {&pizzicato,    "xx.x.x", ". . * . . *",     0.30, .pan = 0.3, .lowest = "G3"},
    {&harp,         "..x.x.", "1 2 3 4 3 2",     0.34, .pan = -0.45, .lowest = "G3"},
    {&strings,      "..xxxx", "* - - - - -",     0.22, .lowest = "E3"},
    {&upright_bass, "xxxxxx", "R - . V - . | R - . R - V", 0.70, .lowest = "F2"},
    {&soft_drum,    ".xxx.x", "x . . o . .",     0.32, .pan = 0},
    {&shaker,       "xxxx.x", "x . o x . o",     0.08, .pan = 0.55}}}};

static const char homecoming[] =
    "G5 - C6 E6 - D6 | C6 - - A5 - F5 | E5 - G5 C6 - E6 | D6 - - B5 - G5 | "
    "A5 - C6 E6 - -  | F6 - E6 C6 - A5 | G5 - B5 D6 - B5 | C6";

// The title's jig, slowed to a lullaby, which swells and goes out with bells.
const tune ending_tune = {3, 0, "ABA", {"C F C G Am F G C", "F C Dm Am F C D G7"}, {0.34, 2.2}, {{
    {&musical_box,  "x..", title_a,       0.85, .pan = 0.2},
    {&flute,        ".x.", title_b,       0.90, .pan = -0.15},
    {&fiddle,       "..x", homecoming,    0.90, .pan = -0.2},
    {&horn,         "..x", title_answer,  0.60, .pan = 0.3},
    {&bell,         "..x", "R",           0.45, .pan = 0.4, .lowest = "F4"},
    {&harp,         "xxx", "1 2 3 4 3 2", 0.48, .pan = -0.45, .lowest = "G3"},
    {&choir,        ".xx", "*",           0.36, .lowest = "G3"},
    {&long_bass,    "xxx", "R",           0.60, .lowest = "F2"},
    {&timpani,      "..x", "R . . . . V", 0.50, .lowest = "F2"},
    {&triangle,     ".xx", "x . . o . .", 0.08, .pan = 0.55}}}};
// clang-format on
