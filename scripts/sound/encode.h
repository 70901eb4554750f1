// A wave as an Ogg Vorbis file. One version of libvorbis always gives it the same bytes.
#ifndef SOUND_ENCODE_H
#define SOUND_ENCODE_H

#include "wave.h"

// One channel is the left alone. `quality` is Vorbis's, up to 1. `remark` may be NULL.
bool encode_file(const wave *sound, int channels, float quality, const char *remark,
                 const char *path, pogo_error *error);

#endif
