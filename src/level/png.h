// Says what is wrong with a PNG file without decoding it, so that a build with no renderer can warn
// of a broken texture. An error holds only the reason, which follows the file's name in a sentence.
#ifndef LEVEL_PNG_H
#define LEVEL_PNG_H

#include <stddef.h>
#include <stdint.h>

#include "core/error.h"

enum { PNG_MAX_SIDE = 4096, PNG_MAX_BYTES = 64 << 20, PNG_HEADER_BYTES = 33 };

// That it is a PNG, and within PNG_MAX_SIDE. The first PNG_HEADER_BYTES are enough.
bool png_check_header(const uint8_t *file, size_t size, pogo_error *reason);

// That it is also complete, and that the chunks a decoder needs match their checksums.
bool png_check_whole(const uint8_t *file, size_t size, pogo_error *reason);

#endif
