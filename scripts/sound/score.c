#include "score.h"

#include <math.h>
#include <string.h>

#include "core/array.h"
#include "core/random.h"
#include "core/text.h"

enum { MAX_STEPS = 96 };

typedef struct {
    char words[MAX_STEPS][16];
    int count;
} word_list;

static bool end_bar(word_list *list, int first, int per_bar, const char *line, pogo_error *error) {
    if (list->count == first + 1 && first + per_bar <= MAX_STEPS) {
        while (list->count < first + per_bar) {
            strcpy(list->words[list->count++], "-");
        }
    }
    return per_bar == 0 || list->count == first + per_bar ||
           error_set(error, "bar %d has the wrong length in '%s'", first / per_bar + 1, line);
}

// `per_bar` is the number of words in each bar, or 0 for any.
static bool split(const char *line, int per_bar, word_list *list, pogo_error *error) {
    *list = (word_list){0};
    int first = 0;
    for (const char *c = line; *c; c += strspn(c, " ")) {
        int length = (int)strcspn(c, " ");
        if (*c == '|') {
            if (!end_bar(list, first, per_bar, line, error)) {
                return false;
            }
            first = list->count;
        } else if (list->count == MAX_STEPS) {
            return error_set(error, "too many steps before '%s'", c);
        } else {
            text_format(list->words[list->count++], sizeof list->words[0], "%.*s", length, c);
        }
        c += length;
    }
    return end_bar(list, first, per_bar, line, error);
}

// What is written for half a step. The word ends at a comma.
static const char *word_at(const word_list *line, int half) {
    const char *word = line->words[half / 2];
    const char *comma = strchr(word, ',');
    return half % 2 == 0 ? word : comma ? comma + 1 : "-";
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
    bool has_octave =
        pitch_class >= 0 && word[0] >= '0' && word[0] <= '8' && (word[1] == '\0' || word[1] == ',');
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

static int held_halves(const word_list *line, int half) {
    int held = 1;
    while (half + held < 2 * line->count && word_at(line, half + held)[0] == '-') {
        held++;
    }
    return held;
}

static bool is_chord_tone(chord harmony, int key) {
    return harmony.shape && key >= 0 && chord_tone(harmony, key, 0) == key;
}

static bool is_silent(const char *word) {
    return word[0] == '-' || word[0] == '.';
}

static bool read_word(const part *player, const char *word, chord harmony, score_note next,
                      note_reader reader, pogo_error *error) {
    int keys[4];
    int count = read_keys(word, player, harmony, keys);
    next.played.gain *= word[0] == 'o' ? 0.5 : 1;
    for (int i = 0; i < count; i++) {
        next.key = keys[i] + player->transpose;
        next.in_chord = is_chord_tone(harmony, next.key);
        next.played.hz = 440 * exp2((next.key - 69) / 12.0);
        next.played.pan = player->pan + 0.3 * (i - 0.5 * (count - 1));
        reader.take(reader.context, player, next);
        next.played.at += 0.009; // a chord is strummed
    }
    return count > 0 || error_set(error, "cannot play '%s' in '%s'", word, player->line);
}

static double time_of(const tune *piece, const music_info *metre, int half) {
    static const double swung[] = {0, 0.5, 1, 0.5};
    return (half / 2.0 + swung[half % 4] * piece->swing) * metre->beat_ms / 1e3 /
           piece->steps_per_beat;
}

static bool read_section(const tune *piece, const music_info *metre, const part *player,
                         int section, note_reader reader, pogo_error *error) {
    int bar = 2 * piece->steps_per_beat * metre->beats_per_bar; // in half steps
    word_list line;
    word_list chords;
    if (!split(player->line, bar / 2, &line, error) ||
        !split(piece->chords[piece->form[section] - 'A'], SECTION_BARS, &chords, error)) {
        return false;
    }
    random_source touch = {.seed =
                               hash_bytes((uint64_t)section, player->line, strlen(player->line))};
    for (int half = 0; half < SECTION_BARS * bar; half++) {
        int in_line = half % (2 * line.count);
        const char *word = word_at(&line, in_line);
        if (is_silent(word)) {
            continue;
        }
        int place = section * SECTION_BARS * bar + half;
        double start = time_of(piece, metre, place);
        double end = time_of(piece, metre, place + held_halves(&line, in_line));
        score_note next = {.played.length = 0.94 * (end - start),
                           .on_beat = half % (2 * piece->steps_per_beat) == 0};
        // Exact timing and even weight sound like a machine.
        next.played.at = start + random_between(&touch, 0, 0.006);
        next.played.gain = (half % bar == 0 ? 1
                            : next.on_beat  ? 0.9
                                            : 0.8) *
                           random_between(&touch, 0.9, 1);
        chord harmony = read_chord(chords.words[half / bar], 2 * (half % bar) >= bar);
        if (!read_word(player, word, harmony, next, reader, error)) {
            return false;
        }
    }
    return true;
}

bool part_read(const tune *piece, const music_info *metre, const part *player, note_reader reader,
               pogo_error *error) {
    if (player->when && strlen(player->when) != strlen(piece->form)) {
        return error_set(error, "'%s' does not fit the form %s", player->when, piece->form);
    }
    const char *when = player->when ? player->when : "x";
    for (int section = 0; when[section]; section++) {
        if (when[section] == 'x' && !read_section(piece, metre, player, section, reader, error)) {
            return false;
        }
    }
    return true;
}

bool jingle_read(const part *line, double step_seconds, note_reader reader, pogo_error *error) {
    word_list steps;
    bool going = split(line->line, 0, &steps, error);
    for (int half = 0; going && half < 2 * steps.count; half++) {
        const char *word = word_at(&steps, half);
        score_note next = {
            .played = {.at = half / 2.0 * step_seconds,
                       .length = 0.9 * (held_halves(&steps, half) / 2.0) * step_seconds,
                       .gain = line->gain}};
        going = is_silent(word) || read_word(line, word, (chord){0}, next, reader, error);
    }
    return going;
}
