// The sounds that are streamed: the tunes, and the beds of ambience.
#ifndef VIEW_SOUND_MUSIC_LIST_H
#define VIEW_SOUND_MUSIC_LIST_H

// A tune is up to three files that play in step. The first is whole by itself, and the combo brings
// in the others: more drums, and then more harmony.
typedef enum { STEM_BASE, STEM_GROOVE, STEM_FLOURISH, STEM_COUNT } stem_id;

// X(constant, name, milliseconds a beat, beats a bar, stems). The looks' first tunes are in the
// order of level_look, and so are their second.
#define MUSIC_LIST(X)                                 \
    X(GARDEN, garden, 566, 4, STEM_COUNT)             \
    X(CRYPT, crypt, 500, 3, STEM_COUNT)               \
    X(CLOCKWORKS, clockworks, 500, 4, STEM_COUNT)     \
    X(SKY, sky, 600, 4, STEM_COUNT)                   \
    X(GARDEN_2, garden_2, 454, 4, STEM_COUNT)         \
    X(CRYPT_2, crypt_2, 536, 4, STEM_COUNT)           \
    X(CLOCKWORKS_2, clockworks_2, 400, 5, STEM_COUNT) \
    X(SKY_2, sky_2, 470, 4, STEM_COUNT)               \
    X(TITLE, title, 615, 2, 1)                        \
    X(ENDING, ending, 750, 2, 1)

typedef enum {
#define X(constant, ...) MUSIC_##constant,
    MUSIC_LIST(X)
#undef X
        MUSIC_NONE
} music_id;

typedef struct {
    const char *files[STEM_COUNT];
    int beat_ms, beats_per_bar, stem_count;
} music_info;

extern const music_info music_table[MUSIC_NONE];
extern const int stem_channels[STEM_COUNT];

// X(name, gain). Every file is equally loud; the gain sets its place in the mix.
#define BED_LIST(X)   \
    X(meadow, 0.12)   \
    X(birds, 0.14)    \
    X(crickets, 0.11) \
    X(vault, 0.26)    \
    X(works, 0.22)    \
    X(heights, 0.21)  \
    X(rain, 0.16)

typedef enum {
#define X(name, gain) BED_##name,
    BED_LIST(X)
#undef X
        BED_COUNT
} bed_id;

#endif
