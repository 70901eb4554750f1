// What a hint can ask about the rider and the level, as in "holding sun and not open gate".
#ifndef LEVEL_CONDITIONS_H
#define LEVEL_CONDITIONS_H

#include <stdbool.h>

// X(word, what may follow it). The deeds, which take a count, come first.
#define CONDITION_LIST(X) \
    X(powered, COUNT)     \
    X(chained, COUNT)     \
    X(missed, COUNT)      \
    X(planted, COUNT)     \
    X(stomped, COUNT)     \
    X(thrown, COUNT)      \
    X(respawned, COUNT)   \
    X(holding, PROP)      \
    X(placed, PROP)       \
    X(on, TRIGGER)        \
    X(open, MOVER)        \
    X(broken, BREAKABLE)  \
    X(reached, CHECKPOINT)

typedef enum {
#define X(word, operand) CONDITION_##word,
    CONDITION_LIST(X)
#undef X
        CONDITION_COUNT
} condition_word;

enum { DEED_COUNT = CONDITION_holding, CONDITION_MAX_TERMS = 8 };

typedef struct {
    condition_word word;
    bool negated;
    bool alternative; // it follows an "or"
    int count;        // that a deed must reach
    const char *name; // "" for any
} condition_term;

typedef struct {
    const char *text; // as the map has it
    int line;
    condition_term terms[CONDITION_MAX_TERMS];
    int term_count; // 0 when there is no condition
} level_condition;

struct pogo_level;

// How many things a term's word can be about, and whether it names one of those.
int condition_candidates(const struct pogo_level *level, condition_word word);
bool condition_names(const struct pogo_level *level, const condition_term *term, int index);

#endif
