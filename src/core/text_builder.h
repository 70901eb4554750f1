// Text that grows as it is written. A zeroed builder is empty. Running out of memory is remembered,
// so a writer checks once, at the end.
#ifndef CORE_TEXT_BUILDER_H
#define CORE_TEXT_BUILDER_H

#include <stddef.h>

#include "core/error.h"

typedef struct {
    char *text; // NULL until the first write
    size_t length, capacity;
    bool failed;
} text_builder;

// Appends, with a decimal point whatever the locale.
void text_add(text_builder *builder, const char *format, ...) PRINTF_LIKE(2);

// Hands the text to the caller to free, and empties the builder. NULL when memory ran out.
char *text_finish(text_builder *builder);

#endif
