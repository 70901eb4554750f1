#include "core/text_builder.h"

#include <stdlib.h>

#include "core/os.h"

static bool make_room(text_builder *builder, size_t more) {
    size_t needed = builder->length + more + 1;
    if (!builder->failed && needed > builder->capacity) {
        char *grown = realloc(builder->text, 2 * needed);
        builder->failed = !grown;
        if (grown) {
            builder->text = grown;
            builder->capacity = 2 * needed;
        }
    }
    return !builder->failed;
}

void text_add(text_builder *builder, const char *format, ...) {
    for (size_t guess = 64; make_room(builder, guess);) {
        size_t room = builder->capacity - builder->length;
        va_list arguments;
        va_start(arguments, format);
        int length = os_format_plain(builder->text + builder->length, room, format, arguments);
        va_end(arguments);
        if (length >= 0 && (size_t)length < room) {
            builder->length += (size_t)length;
            return;
        }
        builder->failed = length < 0;
        guess = (size_t)length;
    }
}

char *text_finish(text_builder *builder) {
    text_add(builder, "%s", "");
    text_builder finished = *builder;
    *builder = (text_builder){0};
    if (finished.failed) {
        free(finished.text);
        return NULL;
    }
    return finished.text;
}
