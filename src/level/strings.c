// The text that a level owns.
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "core/utf8.h"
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

static char *clean_copy(level_loader *loader, const char *text) {
    char *kept = copy(loader, text);
    if (kept) {
        utf8_mend(kept);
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
