// The four tunes, in the notation of score.h. Each keeps close to the notes of C major, so that the
// pitched cues are in tune with it.
#include "instruments.h"
#include "recipes.h"

// clang-format off
static const char garden_a[] =
    "E5 . G5 . C6 - G5 E5 | A5 - - G5 E5 - C5 . | F5 . A5 . C6 - A5 F5    | G5 - - F5 D5 - . . | "
    "E5 . G5 . C6 - D6 E6 | C6 - - B5 A5 - E5 . | F5 A5 D6 C6 B5 - G5 B5  | C6 - - - . . . .";
static const char garden_b[] =
    "A5 - - - G5 A5 C6 -  | B5 - - - G5 - D5 -   | G5 - - - E5 G5 B5 -    | A5 - - - E5 - . . | "
    "F5 - - E5 D5 - F5 A5 | G5 - - F5 D5 - B4 D5 | E5 - G5 - A5 - C6 -    | A5 - F5 - D5 - . .";
static const char garden_answer[] =
    "G4 - - - E4 - G4 - | C5 - - - A4 - - - | A4 - - - F4 - A4 -  | B4 - - - G4 - B4 - | "
    "C5 - - - G4 - - -  | A4 - - - C5 - - - | A4 - F4 - G4 - F4 - | E4 - G4 - C5 - . .";

static const char crypt_a[] =
    "A4 . C5 . E5 . | F5 - - E5 D5 . | B4 . D5 . G#4 .    | A4 - - B4 C5 . | "
    "C5 . F5 . A5 . | A5 - - G5 F5 . | E5 . D5 C5 B4 G#4  | A4 - - - . .";
static const char crypt_b[] =
    "D5 - F5 - A5 - | G5 - - - D5 -  | E5 - G5 - C6 - | A5 - - - F5 - | "
    "F5 - - E5 D5 - | E5 - - D5 C5 - | C5 - - B4 A4 - | B4 - - - . .";
static const char crypt_answer[] =
    "E4 - - - C4 - | D4 - - - F4 - | E4 - - - B3 -  | C4 - - - E4 - | "
    "F4 - - - C4 - | D4 - - - A3 - | G#3 - - - D4 - | C4 - B3 - A3 -";

static const char sky_a[] =
    "A4 - - - C5 - E5 - | D5 - - - B4 - G4 -  | B4 - - - G4 - E4 G4 | A4 - - - - - . . | "
    "A4 - - - C5 - E5 - | G5 - - - D5 - B4 D5 | E5 - - - D5 - G4 -  | C5 - - - - - . .";
static const char sky_b[] =
    "F5 - - E5 D5 - A4 - | G5 - - - E5 - B4 - | A5 - - G5 F5 - C5 - | B5 - - - D5 - G5 - | "
    "C6 - - - B5 - A5 -  | G5 - - - E5 - G5 - | A5 - - - C6 - A5 -  | G5 - - - - - . .";

static const char title_a[] =
    "G4 - C5 E5 - G5 | A5 - - F5 - A5 | G5 - E5 C5 - E5 | D5 - - G4 - . | "
    "A4 - C5 E5 - A5 | C6 - - A5 - F5 | G5 - F5 D5 - B4 | C5 - - - - .";
static const char title_b[] =
    "A5 - G5 F5 - C5 | E5 - G5 C6 - . | F5 - E5 D5 - A4  | C5 - E5 A5 - . | "
    "A5 - B5 C6 - A5 | G5 - - E5 - G5 | F#5 - A5 D6 - A5 | B5 - - G5 - F5";
static const char title_answer[] =
    "E4 - - G4 - - | F4 - - C5 - - | C5 - - G4 - -  | B4 - - D4 - - | "
    "E4 - - C5 - - | A4 - - C5 - - | B4 - - G4 - F4 | E4 - - - - .";

const tune tunes[MUSIC_NONE] = {
    // A swung stroll. Its beat, of two steps, lasts about as long as a Default hop.
    [MUSIC_GARDEN] = {0.283, 8, 0.24, "AABA",
        {"C Am F G C Am Dm,G C", "F G Em Am Dm G C,Am Dm,G"}, {0.22, 1.2}, {
        {&marimba,      "xx..", garden_a,            0.85, .pan = 0.15},
        {&flute,        "..x.", garden_b,            0.80, .pan = -0.1},
        {&flute,        "...x", garden_a,            0.75, .pan = -0.1},
        {&marimba,      "...x", garden_a,            0.45, .pan = 0.3, .transpose = -12},
        {&clarinet,     ".x.x", garden_answer,       0.42, .pan = -0.45},
        {&pizzicato,    "xx.x", ". . * . . . * *",   0.30, .pan = -0.25, .lowest = "G3"},
        {&harp,         "..x.", "1 2 3 4 3 2 3 2",   0.36, .pan = 0.45, .lowest = "G3"},
        {&strings,      "..x.", "* - - - * - - -",   0.24, .lowest = "E3"},
        {&upright_bass, "xxxx", "R - - . V - - . | R - - . V - R . | R - - . R - V . | R - - . V - . V",
                                                     0.62, .lowest = "F2"},
        {&soft_drum,    ".x.x", "x . . . x . . .",   0.32, .pan = 0},
        {&shaker,       "xxxx", "o . x o o . x o",   0.17, .pan = 0.5},
        {&woodblock,    ".x.x", ". . . . . . o . | . . . . . x . o", 0.2, .pan = -0.6}}},

    // A waltz on tiptoe, in A minor.
    [MUSIC_CRYPT] = {0.3125, 6, 0.06, "AABA",
        {"Am Dm E7 Am F Dm E7 Am", "Dm G C F Bdim Am F E"}, {0.4, 2.8}, {
        {&celesta,      "xx..", crypt_a,             0.72, .pan = 0.15},
        {&clarinet,     ".x..", crypt_answer,        0.46, .pan = -0.4},
        {&flute,        "..x.", crypt_b,             0.62, .pan = -0.1},
        {&clarinet,     "...x", crypt_a,             0.62, .pan = -0.2, .transpose = -12},
        {&celesta,      "...x", crypt_a,             0.40, .pan = 0.35, .transpose = 12},
        {&pizzicato,    "xx.x", ". . * . * .",       0.27, .pan = 0.25, .lowest = "G#3"},
        {&harp,         "..x.", "1 2 3 4 3 2",       0.32, .pan = 0.4, .lowest = "A3"},
        {&organ,        "..xx", "* - - - - -",       0.22, .lowest = "E3"},
        {&upright_bass, "xxxx", "R - - - . . | R - - . V .", 0.72, .lowest = "E2"},
        {&bell,         "x..x", "R . . . . . | . . . . . . | . . . . . . | . . . . . .",
                                                     0.34, .pan = -0.5, .lowest = "E3"},
        {&drip,         "xx.x", ". . . . . . | . . . x . . | . . . . . . | . o . . . x",
                                                     0.12, .pan = 0.7}}},

    // Slow and wide, starting on F so that it never quite comes to rest.
    [MUSIC_SKY] = {0.375, 8, 0, "ABA",
        {"Fmaj7 G Em7 Am7 Fmaj7 G Cadd9 C", "Dm7 Em7 Fmaj7 G Am7 Em7 Fmaj7 Gsus,G"}, {0.45, 3.6}, {
        {&bell,         "x..", sky_a,                0.72, .pan = 0.1, .transpose = 12},
        {&flute,        ".x.", sky_b,                0.62, .pan = -0.15},
        {&horn,         "..x", sky_a,                0.66, .pan = -0.15},
        {&celesta,      "..x", sky_a,                0.36, .pan = 0.35, .transpose = 12},
        {&harp,         "xxx", "1 3 4 5 6 5 4 3 | 1 2 3 4 5 4 3 2", 0.36, .pan = -0.4, .lowest = "F3"},
        {&strings,      "x.x", "* - - - - - - -",    0.28, .lowest = "G3"},
        {&strings,      ".x.", "* - - - * - - -",    0.28, .lowest = "A3"},
        {&long_bass,    "xxx", "R - - - - - - - | R - - - - - V -", 0.52, .lowest = "D2"},
        {&celesta,      ".x.", ". . . . . . . . | . . . . . 3 2 1", 0.2, .pan = 0.65, .lowest = "C6"},
        {&soft_drum,    ".xx", "x . . o . . . .",    0.26, .pan = 0},
        {&shaker,       "..x", ". o x o . o x o",    0.08, .pan = 0.5}}},

    // A jig.
    [MUSIC_TITLE] = {0.205, 6, 0, "AABABA",
        {"C F C G Am F G C", "F C Dm Am F C D G7"}, {0.26, 1.6}, {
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
        {&upright_bass, "xxxxxx", "R - . V - . | R - . R - V", 0.60, .lowest = "F2"},
        {&soft_drum,    ".xxx.x", "x . . o . .",     0.32, .pan = 0},
        {&shaker,       "xxxx.x", "x . o x . o",     0.15, .pan = 0.55}}},
};
// clang-format on
