#include "score.h"

#include <math.h>
#include <string.h>

#include "core/array.h"
#include "core/random.h"
#include "core/text.h"

enum { MAX_STEPS = 64 };

typedef struct {
    char words[MAX_STEPS][16];
    int count;
} word_list;

// `per_bar` is the number of words that each | must follow, or 0 for any.
static bool split(const char *line, int per_bar, word_list *list, pogo_error *error) {
    *list = (word_list){0};
    for (const char *c = line; *c; c += strspn(c, " ")) {
        int length = (int)strcspn(c, " ");
        if (*c == '|' ? per_bar > 0 && list->count % per_bar != 0 : list->count == MAX_STEPS) {
            error_set(error, "a bar has the wrong length before '%s'", c);
            return false;
        }
        if (*c != '|') {
            text_format(list->words[list->count++], sizeof list->words[0], "%.*s", length, c);
        }
        c += length;
    }
    if (list->count == 0 || (per_bar > 0 && list->count % per_bar != 0)) {
        error_set(error, "the last bar of '%s' has the wrong length", line);
        return false;
    }
    return true;
}

// Reads a letter and any sharp, as semitones above C. Returns -1 when there is none.
static int read_pitch_class(const char **text) {
    static const char scale[] = "C D EF G A B";
    const char *found = **text > ' ' ? strchr(scale, **text) : NULL;
    if (!found) {
        return -1;
    }
    bool sharp = (*text)[1] == '#';
    *text += 1 + sharp;
    return (int)(found - scale) + sharp;
}

// Keys are numbered in semitones, with A4 at 69. Returns -1 for a word that is no note.
static int read_key(const char *word) {
    int pitch_class = word ? read_pitch_class(&word) : -1;
    bool has_octave = pitch_class >= 0 && word[0] >= '0' && word[0] <= '8' && word[1] == '\0';
    return has_octave ? 12 * (word[0] - '0' + 1) + pitch_class : -1;
}

typedef struct {
    const char *suffix;
    int count;
    int steps[4]; // semitones above the root; the third is the fifth
} chord_shape;

static const chord_shape shapes[] = {
    {"", 3, {0, 4, 7}},         {"m", 3, {0, 3, 7}},       {"dim", 3, {0, 3, 6}},
    {"sus", 3, {0, 5, 7}},      {"7", 4, {0, 4, 7, 10}},   {"m7", 4, {0, 3, 7, 10}},
    {"maj7", 4, {0, 4, 7, 11}}, {"add9", 4, {0, 4, 7, 2}},
};

typedef struct {
    int root;
    const chord_shape *shape; // NULL when the word is no chord
} chord;

static chord read_chord(const char *word, bool second_half) {
    const char *comma = strchr(word, ',');
    word = comma && second_half ? comma + 1 : word;
    chord found = {.root = read_pitch_class(&word)};
    size_t length = strcspn(word, ",");
    for (int i = 0; i < COUNT_OF(shapes) && found.root >= 0; i++) {
        if (strlen(shapes[i].suffix) == length && strncmp(word, shapes[i].suffix, length) == 0) {
            found.shape = &shapes[i];
        }
    }
    return found;
}

static int at_or_above(int lowest, int pitch_class) {
    return lowest + (pitch_class + 120 - lowest) % 12;
}

// Counting from a fixed note picks the inversions, so voices move little from chord to chord.
static int chord_tone(chord harmony, int lowest, int index) {
    for (int key = lowest;; key++) {
        for (int i = 0; i < harmony.shape->count; i++) {
            if (key % 12 == (harmony.root + harmony.shape->steps[i]) % 12 && index-- == 0) {
                return key;
            }
        }
    }
}

// The keys that a word stands for. Returns their count, which is 0 for a word that is not known.
static int read_keys(const char *word, const part *player, chord harmony, int keys[4]) {
    int lowest = read_key(player->lowest);
    keys[0] = read_key(word);
    if (keys[0] >= 0 || word[0] == 'x' || word[0] == 'o') {
        return 1;
    }
    if (!harmony.shape || lowest < 0) {
        return 0;
    }
    if (word[0] == 'R' || word[0] == 'V') {
        keys[0] = at_or_above(lowest, harmony.root + harmony.shape->steps[word[0] == 'V' ? 2 : 0]);
        return 1;
    }
    if (word[0] >= '1' && word[0] <= '9') {
        keys[0] = chord_tone(harmony, lowest, word[0] - '1');
        return 1;
    }
    for (int i = 0; i < harmony.shape->count; i++) {
        keys[i] = chord_tone(harmony, lowest, i);
    }
    return word[0] == '*' ? harmony.shape->count : 0;
}

static int held_steps(const word_list *line, int step) {
    int held = 1;
    while (step + held < line->count && line->words[step + held][0] == '-') {
        held++;
    }
    return held;
}

static bool play_word(wave *sound, const part *player, const char *word, chord harmony, note played,
                      pogo_error *error) {
    if (word[0] == '-' || word[0] == '.') {
        return true;
    }
    int keys[4];
    int count = read_keys(word, player, harmony, keys);
    played.gain *= player->gain * (word[0] == 'o' ? 0.5 : 1);
    for (int i = 0; i < count; i++) {
        played.hz = 440 * exp2((keys[i] + player->transpose - 69) / 12.0);
        played.pan = player->pan + 0.3 * (i - 0.5 * (count - 1));
        voice_play(sound, player->instrument, played);
        played.at += 0.009; // a chord is strummed
    }
    return count > 0 || error_set(error, "cannot play '%s' in '%s'", word, player->line);
}

static double step_time(const tune *piece, int step) {
    return (step + (step % 2) * piece->swing) * piece->step_seconds;
}

double tune_seconds(const tune *piece) {
    return step_time(piece, (int)strlen(piece->form) * SECTION_BARS * piece->steps_per_bar);
}

static bool play_section(wave *sound, const tune *piece, int part_index, int section,
                         pogo_error *error) {
    const part *player = &piece->parts[part_index];
    int bar_steps = piece->steps_per_bar;
    word_list line;
    word_list chords;
    if (!split(player->line, bar_steps, &line, error) ||
        !split(piece->chords[piece->form[section] - 'A'], SECTION_BARS, &chords, error)) {
        return false;
    }
    random_source touch = {.seed = (uint64_t)part_index * 100 + (uint64_t)section};
    for (int step = 0; step < SECTION_BARS * bar_steps; step++) {
        int in_bar = step % bar_steps;
        int place = section * SECTION_BARS * bar_steps + step;
        double start = step_time(piece, place);
        double end = step_time(piece, place + held_steps(&line, step % line.count));
        // Exact timing and even weight sound like a machine.
        note played = {.at = start + random_between(&touch, 0, 0.008),
                       .length = 0.94 * (end - start),
                       .gain = (in_bar == 0 ? 1 : 0.86) * random_between(&touch, 0.9, 1)};
        chord harmony = read_chord(chords.words[step / bar_steps], 2 * in_bar >= bar_steps);
        if (!play_word(sound, player, line.words[step % line.count], harmony, played, error)) {
            return false;
        }
    }
    return true;
}

bool tune_play(wave *sound, const tune *piece, pogo_error *error) {
    for (int i = 0; i < MAX_PARTS && piece->parts[i].instrument; i++) {
        const char *when = piece->parts[i].when;
        for (int section = 0; piece->form[section] && when[section]; section++) {
            if (when[section] == 'x' && !play_section(sound, piece, i, section, error)) {
                return false;
            }
        }
    }
    return true;
}

bool jingle_play(wave *sound, const part *line, double step_seconds, pogo_error *error) {
    word_list steps;
    bool going = split(line->line, 0, &steps, error);
    for (int i = 0; going && i < steps.count; i++) {
        note played = {.at = i * step_seconds,
                       .length = 0.9 * held_steps(&steps, i) * step_seconds,
                       .gain = 1};
        going = play_word(sound, line, steps.words[i], (chord){0}, played, error);
    }
    return going;
}
