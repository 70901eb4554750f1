#include "../instruments.h"
#include "../recipes.h"

// clang-format off
static const char stroll_a[] =
    "E5 . G5 . C6 - G5 E5 | A5 - - G5 E5 - C5 . | F5 . A5 . C6 - A5 F5    | G5 - - F5 D5 - . . | "
    "E5 . G5 . C6 - D6 E6 | C6 - - B5 A5 - E5 . | F5 A5 D6 C6 B5 - G5 B5  | C6 - - - . . . .";
static const char stroll_varied[] =
    "E5 G5 C6 G5 E5,F5 G5 C6 B5 | A5 - E5 A5 C6 - B5 A5 | F5 A5 C6 A5 F5,G5 A5 D6 C6 | B5 - G5 B5 D6 - . G5 | "
    "E6 - D6 C6 G5 - E5 G5      | C6 - B5 A5 E5 - C5 E5 | F5 A5 D6 F6 D6 B5 G5 B5    | C6 - G5 E5 C5 - . .";
static const char stroll_b[] =
    "A5 - - - G5 A5 C6 -  | B5 - - - G5 - D5 -   | G5 - - - E5 G5 B5 -    | A5 - - - E5 - . . | "
    "F5 - - E5 D5 - F5 A5 | G5 - - F5 D5 - B4 D5 | E5 - G5 - A5 - C6 -    | A5 - F5 - D5 - . .";
static const char stroll_in_minor[] =
    "C5 . E5 . A5 - E5 C5 | G5 - - E5 B4 - . .   | A4 . C5 . F5 - C5 A4 | E5 - - C5 G4 - . . | "
    "D5 . F5 . A5 - G5 F5 | E5 - - D5 C5 - A4 C5 | D5 - F#5 - A5 - C6 - | B5 - A5 G5 F5 - D5 .";
static const char stroll_answer[] =
    "G4 - - - E4 - G4 - | C5 - - - A4 - - - | A4 - - - F4 - A4 -  | B4 - - - G4 - B4 - | "
    "C5 - - - G4 - - -  | A4 - - - C5 - - - | A4 - F4 - G4 - D4 - | E4 - G4 - C5 - . .";

// A swung stroll in C major. Its beat lasts about as long as a Default hop.
const tune garden_tune = {2, 0.24, "AABCBA",
    {"C Am F G C Am Dm,G C", "F G Em Am Dm G C,Am Dm,G", "Am Em F C Dm Am D7 G7"}, {0.2, 1.2}, {{
    {&marimba,      "x....x", stroll_a,        1.00, .pan = 0.15},
    {&flute,        ".x...x", stroll_varied,   0.95, .pan = -0.15},
    {&flute,        "..x...", stroll_b,        1.00, .pan = -0.15},
    {&clarinet,     "...x..", stroll_in_minor, 0.95, .pan = 0.1},
    {&fiddle,       "....x.", stroll_b,        1.00, .pan = 0.15},
    {&clarinet,     ".x...x", stroll_answer,   0.40, .pan = 0.5},
    {&guitar,       "xx..xx", ". . * *,. . . * .", 0.50, .pan = -0.4, .lowest = "G3"},
    {&guitar,       "..xx..", "1 3 2 4 1 3 2 4", 0.50, .pan = -0.4, .lowest = "G3"},
    {&strings,      "..x.xx", "* - - - * - - -", 0.30, .lowest = "E3"},
    {&upright_bass, "xx.x..", "R - - . V - - V | R - - . V - R .", 0.85, .lowest = "F2"},
    {&upright_bass, "..x.xx", "R - 3 - V - 2 -", 0.85, .lowest = "F2"},
    {&kick,         "xxxxxx", "x . . . x . . . | x . . o x . . .", 0.60, .pan = 0},
    {&brush,        "xxx.xx", ". . x . . . x . | . . x . . . x o", 0.32, .pan = 0.1},
    {&woodblock,    "...x..", ". . x . . . x o", 0.25, .pan = 0.3},
    {&hat,          "xxxxxx", "x . x o x . x o", 0.17, .pan = 0.5},
    {&crash,        "..x.xx", ONCE,            0.16, .pan = -0.4}}, {
    {&kick,         NULL, "x . x . x . x .",   0.70, .pan = 0},
    {&clap,         NULL, ". . x . . . x . | . . x . . . x x", 0.50, .pan = -0.2},
    {&tambourine,   NULL, "o x o x o x o x",   0.30, .pan = -0.55},
    {&conga,        NULL, ". . . G3 . G3 . C4 | . C4 . G3 . G3 C4 C4", 0.50, .pan = 0.5}}, {
    {&glockenspiel, "xx...x", stroll_a,        0.70, .transpose = 12},
    {&glockenspiel, "..xxx.", "1 2 3 4 3 2 3 2", 0.60, .lowest = "C6"},
    {&brass,        "xxxxxx", "*,. . . * - . . . | . *,. . *,. * - . .", 1.00, .lowest = "C4"}}}};

static const char hoedown_a[] =
    "G4 B4 D5 - D5,E5 D5 B4 D5 | G5 - D5 B4 D5 - . . | F5 - C5 A4 C5 F5 A5 G5  | E5 - C5 E5 G5 - . . | "
    "G4 B4 D5 - D5,E5 D5 B4 D5 | G5 - A5 B5 G5 - D5 . | A5 G5 F5 A5 G5 E5 C5 E5 | G5 - D5 - G4 - . .";
static const char hoedown_varied[] =
    "B5 - G5 D5 B5,A5 G5 D5 G5 | B5 D6 B5 G5 A5 G5 E5 D5 | A5 - F5 C5 A5,G5 F5 C5 F5 | G5 C6 G5 E5 D5 E5 C5 . | "
    "B5 - G5 D5 B5,A5 G5 B5 D6 | D6 E6 D6 B5 G5 A5 B5 G5 | C6 A5 F5 A5 C6 G5 E5 C5   | D5 G5 B5 D6 G5 - . .";
static const char hoedown_b[] =
    "E5 - - G5 C6 - - B5 | C6 - G5 - E5 - G5 -  | D5 - - G5 B5 - - A5  | B5 - G5 - E5 - . . | "
    "C5 - - E5 A5 - - G5 | A5 - C6 - E6 - D6 C6 | C6 - A5 - F5 - A5 C6 | D6 - A5 - F5 E5 D5 .";
static const char hoedown_call[] =
    "E4 G4 B4 - B4,C5 B4 G4 B4 | E5 - . . . . . .    | E5 G5 E5 C5 G4 C5 E5 C5 | D5 - . . . . . . | "
    "E4 G4 B4 - B4,C5 B4 G4 B4 | E5 - G5 - B5 - . .  | A5 F5 C5 F5 A5 F5 C5 F5 | A5 - C6 - A5 G5 F5 .";
static const char hoedown_reply[] =
    ". | . . B5 G5 E5,G5 E5 B4 . | . | . . B5 G5 D5,G5 D5 B4 . | . | . . . . . . E6,D6 B5 | . | .";

// A barn dance in G mixolydian, where the banjo and the fiddle trade phrases.
const tune garden_2_tune = {2, 0, "AABACCBA",
    {"G G F C G G F,C G", "C C G Em Am Am F Dm", "Em Em C G Em Em F F"}, {0.15, 1.0}, {{
    {&banjo,        "x.......", hoedown_a,      0.90, .pan = -0.2},
    {&fiddle,       ".x.....x", hoedown_a,      1.00, .pan = 0.2},
    {&fiddle,       "...x....", hoedown_varied, 1.00, .pan = 0.2},
    {&flute,        ".......x", hoedown_varied, 0.65, .pan = -0.3},
    {&accordion,    "..x.....", hoedown_b,      0.95, .pan = -0.1},
    {&fiddle,       "......x.", hoedown_b,      1.00, .pan = 0.2},
    {&banjo,        "....x...", hoedown_call,   0.90, .pan = -0.3},
    {&fiddle,       "....x...", hoedown_reply,  0.90, .pan = 0.4},
    {&fiddle,       ".....x..", hoedown_call,   1.00, .pan = 0.3},
    {&flute,        ".....x..", hoedown_reply,  0.85, .pan = -0.4},
    {&banjo,        "..xx..xx", "1,2 4,1 2,4 1,3 1,2 4,1 2,4 3,2", 0.40, .pan = -0.5, .lowest = "D4"},
    {&guitar,       "xxxxxxxx", ". * . * . * . *", 0.42, .pan = 0.45, .lowest = "G3"},
    {&upright_bass, "xxxxxxxx", "R . V . R . V . | R . V . R 2 3 .", 0.85, .lowest = "E2"},
    {&kick,         "xxxxxxxx", "x . x . x . x .", 0.60, .pan = 0},
    {&brush,        ".xxx.xxx", "o,o x,o o,o x,o o,o x,o o,o x,o", 0.26, .pan = 0.1},
    {&hat,          "xxxxxxxx", ". x . x . x . x", 0.16, .pan = -0.4},
    {&crash,        "..x...xx", ONCE,           0.15, .pan = 0.4}}, {
    {&clap,         NULL, ". . x . . . x . | . . x . . x x .", 0.60, .pan = 0.2},
    {&tom,          NULL, "G2 . . G2 G2 . . . | G2 . . G2 G2 . D3,D3 D3", 0.70, .pan = -0.1},
    {&woodblock,    NULL, "x,o o,x o,o x x,o o,x o,o x", 0.25, .pan = 0.6},
    {&tambourine,   NULL, "o,o x o,o x o,o x o,o x", 0.30, .pan = -0.55}}, {
    {&accordion,    "xxxxxxxx", "* - . *,. . *,. * . | *,. . * - . *,. *,. .", 1.00, .lowest = "G4"},
    {&glockenspiel, "xxxxxxxx", "4 . 3 2 . 3 1 . | 1,2 3 4 . 3 . 2 .", 0.70, .lowest = "D6"}}}};
// clang-format on
