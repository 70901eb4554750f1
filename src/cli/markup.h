// Text from a file or the command line, inside HTML or XML.
#ifndef CLI_MARKUP_H
#define CLI_MARKUP_H

#include "core/text_builder.h"

// Appends `text` so that it stays text, between tags or in a quoted attribute. Control characters,
// which XML cannot hold even escaped, and broken UTF-8 become '?'.
void markup_add_text(text_builder *markup, const char *text);

#endif
