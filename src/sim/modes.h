// The list of movement modes. Each is a `movement_mode` called WORD_mode, in character/.
#ifndef SIM_MODES_H
#define SIM_MODES_H

// X(constant, word). A new one goes at the end.
#define MODE_LIST(X)         \
    X(MODE_CUSTOM, custom)   \
    X(MODE_SOLVER, solver)   \
    X(MODE_IMPULSE, impulse) \
    X(MODE_HOVER, hover)

typedef enum {
#define X(constant, word) constant,
    MODE_LIST(X)
#undef X
        MODE_COUNT
} sim_mode;

// The words as one string, with a space before each, for help and messages.
#define MODE_WORD_AFTER_SPACE(constant, word) " " #word
#define MODE_WORDS MODE_LIST(MODE_WORD_AFTER_SPACE)

#endif
