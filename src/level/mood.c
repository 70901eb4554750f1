#include <string.h>

#include "core/text.h"
#include "level/readers.h"

// Takes one item of the list, such as "brick 80 120 200".
static void read_dye(level_loader *loader, const char *item, int line) {
    level_mood *mood = &loader->level->mood;
    size_t length = strcspn(item, " \t");
    char name[64];
    text_format(name, sizeof name, "%.*s", (int)length, item);
    const char *texture = loader_keep_lower_case(loader, name);
    key_value colour = {.text = item + length + strspn(item + length, " \t")};
    const key_info form = {.type = KEY_COLOUR, .initial = "80 120 200", .highest = 255};
    pogo_error reason;
    if (mood->dye_count == MOOD_MAX_DYES) {
        error_set(&reason, "is past the limit of %d", MOOD_MAX_DYES);
    } else if (!texture_has_plain_file(loader, texture)) {
        error_set(&reason, "names no shipped texture");
    } else if (parse_key(&form, &colour, &reason)) {
        mood->dyes[mood->dye_count++] = (mood_dye){texture, colour.vector};
        return;
    }
    warn(&loader->log, WARNING_bad_value, line, texture, "the dye '%.60s' %.100s; it is left out",
         texture, reason.message);
}

void read_mood(level_loader *loader, const level_entity *entity) {
    level_mood *mood = &loader->level->mood;
    *mood = (level_mood){0};
#define CHOSEN(key, help) mood->key = (mood_##key)number(entity, #key);
#define X(key, ...) mood->key = optional(entity, #key);
    MOOD_KEYS(CHOSEN, X, X)
#undef X
#undef CHOSEN
    const key_value *dyes = entity_key(entity, "dyes");
    const char *rest = dyes->text + strspn(dyes->text, ", \t");
    for (int items = 0; *rest && items <= MOOD_MAX_DYES; items++) {
        size_t length = strcspn(rest, ",");
        char item[128];
        text_format(item, sizeof item, "%.*s", (int)length, rest);
        read_dye(loader, item, dyes->line);
        rest += length + strspn(rest + length, ", \t");
    }
}
