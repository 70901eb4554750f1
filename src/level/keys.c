// Turns an entity's key-value text into checked values, as the class table says.
#include <string.h>

#include "core/text.h"
#include "level/loader.h"

#define BLANKS " \t"

// Editors write these on any entity. Keys that start with '_' are theirs too.
static const char *const editors_keys[] = {"classname", "targetname", "angle",  "spawnflags",
                                           "wad",       "mapversion", "message"};

// Returns how many numbers the text holds, or 0 if it holds anything else or more than three.
static int split_numbers(const char *text, double numbers[3]) {
    int count = 0;
    while (*text) {
        char word[64];
        size_t length = strcspn(text, BLANKS);
        if (count == 3 || length >= sizeof word) {
            return 0;
        }
        memcpy(word, text, length);
        word[length] = '\0';
        if (!text_to_number(word, &numbers[count++])) {
            return 0;
        }
        text += length + strspn(text + length, BLANKS);
    }
    return count;
}

static bool parse_numeric(const key_info *key, key_value *value, pogo_error *reason) {
    bool single = key->type == KEY_NUMBER || key->type == KEY_FLAG;
    double n[3] = {0};
    int count = split_numbers(value->text, n);
    if (key->type == KEY_FLAG && (count != 1 || (n[0] != 0 && n[0] != 1))) {
        return error_set(reason, "must be 0 or 1");
    }
    if (key->type == KEY_SIZE && count == 1) {
        n[1] = n[2] = n[0];
    } else if (key->type == KEY_RANGE) {
        if (count != 2 || n[0] > n[1]) {
            return error_set(reason, "needs two numbers, the lower first, such as \"-20 20\"");
        }
    } else if (count != (single ? 1 : 3)) {
        return error_set(reason, "needs %s, such as \"%s\"",
                         single ? "one number" : "three numbers",
                         key->initial[0] ? key->initial
                         : single        ? text_from_number(key->highest).text
                                         : "0 0 0");
    }
    for (int i = 0; i < count; i++) {
        if (n[i] < key->lowest || n[i] > key->highest) {
            return error_set(reason, "must be from %g to %g", key->lowest, key->highest);
        }
    }
    value->number = n[0] + 0.0; // -0 becomes 0
    value->vector = v3_add(V3(n[0], n[1], n[2]), V3_ZERO);
    if (key->type == KEY_COLOUR && greater(n[0], greater(n[1], n[2])) > 1) {
        value->vector = v3_scale(value->vector, 1 / 255.0);
    }
    return true;
}

static bool parse_choice(const key_info *key, key_value *value, pogo_error *reason) {
    nearest_word nearest = {0};
    for (int i = 0; key->choices[i]; i++) {
        if (text_same_word(value->text, key->choices[i])) {
            value->text = key->choices[i];
            value->number = i;
            return true;
        }
    }
    for (int i = 0; key->choices[i]; i++) {
        text_offer_word(&nearest, value->text, key->choices[i]);
    }
    return error_set(reason, "must be a known word, such as \"%s\"", nearest.word);
}

bool parse_key(const key_info *key, key_value *value, pogo_error *reason) {
    switch (key->type) {
    case KEY_TEXT:
        return true;
    case KEY_NAME:
    case KEY_LINK:
        return strlen(value->text) <= LEVEL_MAX_NAME ||
               error_set(reason, "must be within the limit of %d bytes", LEVEL_MAX_NAME);
    case KEY_CHOICE:
        return parse_choice(key, value, reason);
    default:
        return parse_numeric(key, value, reason);
    }
}

static int key_index(const class_info *info, const char *name) {
    for (int i = 0; info->keys[i].name; i++) {
        if (text_same_word(name, info->keys[i].name)) {
            return i;
        }
    }
    return LEVEL_NONE;
}

static void warn_of_unknown_key(level_loader *loader, const class_info *info,
                                const map_pair *pair) {
    bool harmless = pair->key[0] == '_';
    for (int i = 0; i < COUNT_OF(editors_keys); i++) {
        harmless = harmless || text_same_word(pair->key, editors_keys[i]);
    }
    if (harmless) {
        return;
    }
    nearest_word nearest = {0};
    for (int i = 0; info->keys[i].name && warning_has_room(&loader->log, WARNING_unknown_key);
         i++) {
        if (info->keys[i].since <= loader->level->edition) {
            text_offer_word(&nearest, pair->key, info->keys[i].name);
        }
    }
    warn(&loader->log, WARNING_unknown_key, pair->line, pair->key, "unknown key '%.60s' on %s%s",
         pair->key, info->name, text_advice(&nearest).text);
}

static bool read_pair(level_loader *loader, const map_pair *pair, int index, bool foreign,
                      level_entity *entity) {
    const key_info *key = &entity->info->keys[index];
    key_value value = {.text = pair->value, .line = pair->line, .given = true};
    pogo_error reason;
    if (parse_key(key, &value, &reason)) {
        if (entity->values[index].given && !foreign) {
            warn(&loader->log, WARNING_repeated_key, pair->line, "",
                 "'%s' is also given on line %d; this one counts", key->name,
                 entity->values[index].line);
        }
        entity->values[index] = value;
    } else if (!entity->info->cosmetic && !foreign) {
        return error_at(loader->error, loader->level->path, pair->line, "%s %s, not \"%.60s\"",
                        key->name, reason.message, loader_keep(loader, pair->value));
    } else if (!foreign) {
        warn(&loader->log, WARNING_bad_value, pair->line, key->name,
             "%s %.100s, not \"%.60s\"; the default stands in", key->name, reason.message,
             pair->value);
    }
    return true;
}

bool read_keys(level_loader *loader, const map_entity *source, class_id id, bool foreign,
               level_entity *entity) {
    const class_info *info = &class_table[id];
    *entity = (level_entity){.source = source, .info = info, .line = source->line};
    for (int i = 0; info->keys[i].name; i++) {
        entity->values[i] = (key_value){.text = info->keys[i].initial, .line = source->line};
        parse_key(&info->keys[i], &entity->values[i], NULL);
    }
    for (int i = 0; i < source->pair_count; i++) {
        const map_pair *pair = &loader->map->pairs[source->first_pair + i];
        // Quake's compilers spell a light's colour with an underscore.
        int index = key_index(info, text_same_word(pair->key, "_color") ? "color" : pair->key);
        if (index == LEVEL_NONE || info->keys[index].since > loader->level->edition) {
            if (!foreign) {
                warn_of_unknown_key(loader, info, pair);
            }
        } else if (pair->value[0] && !read_pair(loader, pair, index, foreign, entity)) {
            return false;
        }
    }
    return true;
}

const key_value *entity_key(const level_entity *entity, const char *name) {
    static const key_value absent = {.text = ""};
    int index = key_index(entity->info, name);
    return index == LEVEL_NONE ? &absent : &entity->values[index];
}
