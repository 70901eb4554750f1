#include "../instruments.h"
#include "../recipes.h"

// clang-format off
static const char waltz_a[] =
    "A4 . C5 . E5 . | F5 - - E5 D5 . | B4 . D5 . G#4 .    | A4 - - B4 C5 . | "
    "C5 . F5 . A5 . | A5 - - G5 F5 . | E5 . D5 C5 B4 G#4  | A4 - - - . .";
static const char waltz_varied[] =
    "A4 C5 E5 A5 E5 C5 | D5 F5 A5 - G5 F5 | E5 B4 G#4 B4 E5 D5  | C5 - A4 B4 C5 E5 | "
    "F5 A5 C6 A5 F5 A5 | D6 - - C6 A5 F5  | E5 G#5 B5 D6 B5 G#5 | A5 - E5 - A4 .";
static const char waltz_b[] =
    "D5 - F5 - A5 - | G5 - - - D5 -  | E5 - G5 - C6 - | A5 - - - F5 - | "
    "F5 - - E5 D5 - | E5 - - D5 C5 - | C5 - - B4 A4 - | B4 - - - . .";
static const char waltz_in_major[] =
    "G5 - - E5 C5 E5 | D5 - - - G4 -  | A4 - C5 - E5 A5 | G5 - - - E5 - | "
    "A5 - - F5 C5 F5 | G5 - E5 - C5 - | D5 E5 F5 - A5 - | G#5 - E5 - D5 B4";
static const char waltz_answer[] =
    "E4 - - - C4 - | D4 - - - F4 - | E4 - - - B3 -  | C4 - - - E4 - | "
    "F4 - - - C4 - | D4 - - - A3 - | G#3 - - - D4 - | C4 - B3 - A3 -";

// A waltz for skeletons in A minor, with a glimpse of the major.
const tune crypt_tune = {2, 0.08, "AABACCBAA",
    {"Am Dm E7 Am F Dm E7 Am", "Dm G C F Dm Am F E", "C G Am Em F C Dm E7"}, {0.3, 2.2}, {{
    {&celesta,      "x.......x", waltz_a,        0.95, .pan = 0.2},
    {&xylophone,    ".x......x", waltz_varied,   0.85, .pan = -0.2},
    {&clarinet,     "..x......", waltz_b,        0.95, .pan = -0.1},
    {&harpsichord,  "...x.....", waltz_varied,   0.85, .pan = 0.1},
    {&celesta,      "....x....", waltz_in_major, 0.95, .pan = 0.2},
    {&fiddle,       ".....x...", waltz_in_major, 1.00, .pan = -0.15},
    {&theremin,     "......x..", waltz_b,        0.95, .pan = 0.1},
    {&fiddle,       ".......x.", waltz_a,        1.00, .pan = -0.15},
    {&bassoon,      "...x...xx", waltz_answer,   0.50, .pan = 0.45},
    {&harpsichord,  "xx.....xx", ". . * . * .",  0.42, .pan = -0.45, .lowest = "A3"},
    {&pizzicato,    "..xx..x..", ". . * . * .",  0.48, .pan = 0.4, .lowest = "A3"},
    {&harp,         "....xx...", "1 2 3 4 3 2",  0.50, .pan = -0.45, .lowest = "A3"},
    {&organ,        "..x..xx.x", "*",            0.30, .lowest = "E3"},
    {&upright_bass, "xxxxxxxxx", "R - - . . . | R - - . V .", 0.90, .lowest = "G2"},
    {&kick,         "xxxxxxxxx", "x . . . . . | x . . . . o", 0.62, .pan = 0},
    {&brush,        "xxxx.xxxx", ". . x . x . | . . x o x .", 0.28, .pan = 0.1},
    {&ride,         "xxxxxxxxx", "x . x o x .",  0.16, .pan = 0.5},
    {&bell,         "x..x...x.", "A3 | . | . | . | . | . | . | .", 0.45, .pan = -0.3}}, {
    {&bones,        NULL, "x o,o x . x o | x . x,o o,o x .", 0.45, .pan = 0.5},
    {&tom,          NULL, "A2 . . . . E2 | A2 . . . E3,E3 E2", 0.80, .pan = 0},
    {&snare,        NULL, ". . x . x . | . . x o,o x .", 0.45, .pan = -0.15},
    {&tambourine,   NULL, ". . x o x o",         0.25, .pan = -0.55}}, {
    {&choir,        "xxxxxxxxx", "*",            0.80, .lowest = "C4"},
    {&xylophone,    "xxxxxxxxx", "4,3 2,1 2 . 3 . | . 1,2 3 4 3 2", 0.75, .lowest = "A5"}}}};

static const char tiptoe_a[] =
    "D4 . F4 . A4 . B4 A4 | . F4 . D4 F4 - . .   | G4 . B4 . D5 . E5 D5    | . A4 . F4 A4 - . . | "
    "D5 . C5 . A4 . F4 G4 | A4 - C5 - A4 G4 F4 . | G4 B4 D5 B4 C5 A4 E4 C4 | D4 - . A3 D4 . . .";
static const char tiptoe_varied[] =
    "D5 F5 A5 . D6 . B5 A5 | . F5 . D5 F5,G5 A5 . . | G5 B5 D6 . G5 . E5 D5   | . A5 . F5 D5,E5 F5 . . | "
    "A5 . A5 G5 F5 . D5 F5 | C6 - A5 - F5 G5 A5 .   | B5 G5 D5 G5 A5 E5 C5 E5 | D5 - . A4 D5 . . .";
static const char tiptoe_b[] =
    "A5 - - - - - C6 -  | B5 - - - G5 - E5 - | F5 - - - A5 - D6 - | C6 - - - A5 - . . | "
    "A5 - - - F5 - C6 - | D6 - - - B5 - G5 - | E6 - - - B5 - G5 - | A5 - - - C#5 - E5 -";
static const char tiptoe_downstairs[] =
    "A4 . C5 . E5 . . .  | . . E5 D5 C5 . A4 .  | G4 . B4 . D5 . . .  | . . D5 C5 B4 . G4 . | "
    "F4 . A4 . C5 . F5 . | A5 . G5 F5 C5 . A4 . | B4 . E5 . G5 . B5 . | A5 G5 E5 C#5 A4 . . .";

// A burglar's swing in D dorian, over a walking bass. A ghost sings the bridge.
const tune crypt_2_tune = {2, 0.3, "AABCBA",
    {"Dm Dm G Dm Dm F G,Am Dm", "F Em Dm Am F G Em A7", "Am Am G G F F Em A7"}, {0.26, 1.9}, {{
    {&bassoon,      "x....x", tiptoe_a,          1.00, .pan = -0.15},
    {&vibraphone,   ".x...x", tiptoe_varied,     0.95, .pan = 0.25},
    {&theremin,     "..x...", tiptoe_b,          0.90, .pan = 0},
    {&pizzicato,    "...x..", tiptoe_downstairs, 0.95, .pan = -0.25},
    {&xylophone,    "...x..", tiptoe_downstairs, 0.50, .pan = 0.4, .transpose = 12},
    {&clarinet,     "....x.", tiptoe_b,          0.90, .pan = -0.2, .transpose = -12},
    {&theremin,     "....x.", tiptoe_b,          0.60, .pan = 0.3},
    {&guitar,       "xx...x", "*,. . . *,. . . . . | . . *,. . . *,. . .", 0.42, .pan = 0.5, .lowest = "F3"},
    {&vibraphone,   "..x.x.", "1 2 3 . 4 . 3 .", 0.42, .pan = 0.45, .lowest = "A3"},
    {&organ,        "..xxx.", "*",               0.28, .pan = -0.3, .lowest = "F3"},
    {&upright_bass, "xxxxxx", "R - 2 - V - 3 - | R - 4 - V - 2 1", 0.95, .lowest = "D2"},
    {&kick,         "xxxxxx", "x . . . x . . . | x . . . x . . o", 0.55, .pan = 0},
    {&snap,         "xxxxxx", ". . x . . . x .", 0.30, .pan = -0.35},
    {&ride,         "xxx.xx", "x . x o x . x o", 0.18, .pan = 0.45},
    {&hat,          "...x..", "x . x o x . x o", 0.16, .pan = 0.45}}, {
    {&tom,          NULL, "D2 . D2 A2 . D2 A2 . | D2 . D2 A2 . A2 D3 A2", 0.80, .pan = 0},
    {&snare,        NULL, ". . x . . o x . | . o x . . o x o", 0.50, .pan = 0.15},
    {&bones,        NULL, ". | . . . x . x o x", 0.35, .pan = -0.6},
    {&open_hat,     NULL, ". . x . . . x .",     0.22, .pan = -0.4}}, {
    {&brass,        "xxxxxx", ". . . *,. . . * - | . *,. . . * - - .", 1.00, .lowest = "A3"},
    {&celesta,      "xxxxxx", "4 3 . 2 . 3 1 . | . 1 2 3 4 . 3 .", 0.70, .lowest = "A5"}}}};
// clang-format on
