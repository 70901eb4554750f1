#include "view/hint_wording.h"

#include <ctype.h>
#include <string.h>

// Each is matched at the start of a word, so "take" also finds "takes".
static const char *const taking[] = {"pick", "take", "grab", "lift", "fetch", "get ", NULL};
static const char *const dropping[] = {"drop", "let go",  "lets go", "put",    "place",
                                       "set",  "release", "leave",   "let it", NULL};
static const char *const pressing[] = {"press", NULL};
static const char *const control[] = {"{grab}", NULL};

static bool begins_with(const char *text, const char *start) {
    while (*start && tolower((unsigned char)*text) == *start) {
        text++;
        start++;
    }
    return !*start;
}

static bool mentions(const char *sentence, size_t length, const char *const *words) {
    for (size_t i = 0; i < length; i++) {
        bool within = i > 0 && (isalpha((unsigned char)sentence[i - 1]) || sentence[i - 1] == '{');
        for (int j = 0; words[j] && !within; j++) {
            if (begins_with(sentence + i, words[j])) {
                return true;
            }
        }
    }
    return false;
}

static bool stands_by_a_prop(const pogo_level *level, v3 position) {
    double to_trigger = INFINITY;
    for (int i = 0; i < level->trigger_count; i++) {
        v3 centre = aabb_centre(level->triggers[i].volume.bounds);
        to_trigger = lesser(to_trigger, v3_distance(position, centre));
    }
    for (int i = 0; i < level->prop_count; i++) {
        if (level->props[i].grabbable &&
            v3_distance(position, level->props[i].position) < to_trigger) {
            return true;
        }
    }
    return false;
}

bool hint_says_to_take(const pogo_level *level, const level_hint *hint) {
    for (const char *text = hint->text; *text; text += strspn(text, ".!?;")) {
        size_t length = strcspn(text, ".!?;");
        bool takes = mentions(text, length, taking);
        bool offered = mentions(text, length, control) ||
                       (takes && mentions(text, length, pressing) && !memchr(text, '{', length));
        if (offered && !mentions(text, length, dropping) &&
            (takes || stands_by_a_prop(level, hint->position))) {
            return true;
        }
        text += length;
    }
    return false;
}
