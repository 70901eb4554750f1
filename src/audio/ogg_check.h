// stb_vorbis ignores the checksums in a file, and crashes or plays noise where one would have
// failed. They find damage, and are no defence against a file that was made to do harm.
#ifndef AUDIO_OGG_CHECK_H
#define AUDIO_OGG_CHECK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Whether the bytes are all the pages of one Ogg stream, in order, and each matches its checksum.
bool ogg_is_intact(const uint8_t *bytes, size_t size);

#endif
