// The table of entity classes and their keys. The loader takes its defaults, ranges and warnings
// from it, and the editor's definitions and `pogolab classes` are printed from it.
#ifndef LEVEL_CLASSES_H
#define LEVEL_CLASSES_H

#include "core/vec.h"

enum { CLASS_MAX_KEYS = 32 };

typedef enum {
    KEY_TEXT,
    KEY_NAME,   // what others call this entity
    KEY_LINK,   // another entity's name
    KEY_NUMBER, // from `lowest` to `highest`
    KEY_VECTOR, // three such numbers
    KEY_SIZE,   // the same, or one number for all three
    KEY_RANGE,  // two such numbers, the lower first
    KEY_COLOUR, // three numbers up to 1, or up to 255
    KEY_FLAG,   // 0 or 1
    KEY_CHOICE, // one of `choices`
} key_type;

typedef struct {
    const char *name;
    key_type type;
    const char *initial; // the default, as a map would spell it
    double lowest, highest;
    const char *const *choices; // ends with NULL
    const char *help;
    int since; // the first edition that knows it; 0 for all
} key_info;

typedef enum {
    FORM_POINT,
    FORM_SOLID,  // its brushes are drawn and solid
    FORM_DRAWN,  // its brushes are only drawn
    FORM_VOLUME, // its brushes are a region
} class_form;

typedef enum {
    CLASS_WORLDSPAWN,
    CLASS_GROUP,
    CLASS_DETAIL,
    CLASS_ILLUSIONARY,
    CLASS_START,
    CLASS_FINISH,
    CLASS_CHECKPOINT,
    CLASS_KILL,
    CLASS_CARROT,
    CLASS_PROP,
    CLASS_KEY,
    CLASS_PLATE,
    CLASS_SWITCH,
    CLASS_MOVER,
    CLASS_BODY,
    CLASS_JOINT,
    CLASS_SURFACE,
    CLASS_BREAKABLE,
    CLASS_PHANTOM,
    CLASS_WIND,
    CLASS_LIGHT,
    CLASS_HINT,
    CLASS_DECOR,
    CLASS_ROUTE,
    CLASS_COUNT
} class_id;

typedef struct {
    const char *name, *help;
    class_form form;
    bool cosmetic; // the simulation reads none of its keys, so a bad value is only a warning
    aabb box;      // a point entity in the editor, in map units
    v3 colour;     // in the editor, 0 to 255
    int since;     // the first edition that knows it; 0 for all
    key_info keys[CLASS_MAX_KEYS + 1]; // ends with a NULL name
} class_info;

extern const class_info class_table[CLASS_COUNT];

#endif
