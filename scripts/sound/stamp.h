// A long sound's file carries a hash of every note and instrument that it was made from. That tells
// at once whether it is out of date, with no need to synthesise it. The hash does not cover the
// synthesiser's own code, so after a change to that, delete the tunes and beds to have them remade.
#ifndef SOUND_STAMP_H
#define SOUND_STAMP_H

#include "recipes.h"

// A Vorbis comment.
typedef struct {
    char text[32];
} stamp;

// A score that cannot be read gets a stamp that no file has.
stamp stamp_of_stem(const tune *piece, const music_info *metre, stem_id stem);
stamp stamp_of_bed(bed_id id);

bool stamp_is_on(stamp wanted, const char *path);

#endif
