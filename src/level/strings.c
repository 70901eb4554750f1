// The text that a level owns.
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "level/loader.h"

// Returns NULL for empty text, and when memory runs out.
static char *copy(level_loader *loader, const char *text) {
    if (!text[0]) {
        return NULL;
    }
    size_t size = strlen(text) + 1;
    char *kept = malloc(size);
    if (!kept || !ARRAY_PUSH(loader->level->strings, loader->level->string_count, kept)) {
        free(kept);
        loader->out_of_memory = true;
        return NULL;
    }
    return memcpy(kept, text, size);
}

// The length of the well-formed UTF-8 character at `c`, or 0.
static int character_length(const unsigned char *c) {
    if (c[0] < 0x80) {
        return 1;
    }
    int length = 2 + (c[0] >= 0xe0) + (c[0] >= 0xf0);
    unsigned code = c[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if ((c[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (c[i] & 0x3fU);
    }
    static const unsigned least[] = {0, 0, 0x80, 0x800, 0x10000};
    bool is_surrogate = code >= 0xd800 && code < 0xe000;
    return c[0] >= 0xc2 && c[0] <= 0xf4 && code >= least[length] && code <= 0x10ffff &&
                   !is_surrogate
               ? length
               : 0;
}

static char *clean_copy(level_loader *loader, const char *text) {
    char *kept = copy(loader, text);
    for (char *c = kept; c && *c;) {
        int length = character_length((unsigned char *)c);
        if (length == 0) {
            *c++ = '?';
        }
        c += length;
    }
    if (kept) {
        text_make_printable(kept);
    }
    return kept;
}

const char *loader_keep_bytes(level_loader *loader, const char *text) {
    const char *kept = copy(loader, text);
    return kept ? kept : "";
}

const char *loader_keep(level_loader *loader, const char *text) {
    const char *kept = clean_copy(loader, text);
    return kept ? kept : "";
}

const char *loader_keep_lower_case(level_loader *loader, const char *text) {
    char *kept = clean_copy(loader, text);
    for (char *c = kept; c && *c; c++) {
        *c = *c >= 'A' && *c <= 'Z' ? (char)(*c - 'A' + 'a') : *c;
    }
    return kept ? kept : "";
}
