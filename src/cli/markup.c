#include "cli/markup.h"

#include <string.h>

#include "core/text.h"
#include "core/utf8.h"

void markup_add_text(text_builder *markup, const char *text) {
    size_t start = markup->length;
    for (const char *c = text; *c; c++) {
        text_add(markup, strchr("&<>\"'", *c) ? "&#%d;" : "%c", *c);
    }
    if (!markup->failed && markup->length > start) {
        utf8_mend(markup->text + start);
        text_make_printable(markup->text + start);
    }
}
