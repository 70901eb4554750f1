#include "map_text.h"

#include <string.h>

#include "core/text.h"

pogo_level *parsed_under(const char *text, int edition) {
    pogo_error error;
    pogo_level *level = pogo_level_parse_under(text, strlen(text), "test.map", edition, &error);
    require(level, error.message);
    return level;
}

pogo_level *parsed(const char *text) {
    return parsed_under(text, EDITION_LATEST);
}

uint64_t hash_under(const char *text, int edition) {
    pogo_level *level = parsed_under(text, edition);
    uint64_t hash = level->hash;
    pogo_level_free(level);
    return hash;
}

uint64_t hash_of(const char *text) {
    return hash_under(text, EDITION_LATEST);
}

void assert_refused(const char *text, int line, const char *reason) {
    pogo_error error;
    assert_null(pogo_level_parse_under(text, strlen(text), "test.map", EDITION_LATEST, &error));
    char place[32];
    text_format(place, sizeof place, "test.map:%d: ", line);
    assert_contains(error.message, reason);
    assert_contains(error.message, place);
    assert_int_equal(error.line, line);
}

const level_warning *only_warning(const pogo_level *level, const char *kind) {
    const level_warning *found = NULL;
    for (int i = 0; i < level->warning_count; i++) {
        if (strcmp(level->warnings[i].kind, kind) == 0) {
            require(!found, "the warning is given twice");
            found = &level->warnings[i];
        }
    }
    require(found, kind);
    return found;
}
