// From a recipe to its finished sound. The caller frees the samples, even after a failure.
// A mono file holds the left channel alone.
#ifndef SOUND_SYNTHESISE_H
#define SOUND_SYNTHESISE_H

#include "recipes.h"

extern const tune *const tunes[MUSIC_NONE];

bool synthesise_cue(cue_id id, wave *sound, pogo_error *error);
bool synthesise_stem(music_id id, stem_id stem, wave *sound, pogo_error *error);
bool synthesise_bed(bed_id id, wave *sound, pogo_error *error);

// Gives a bed's notes to a reader, each with a part that names only its voice.
void bed_read(bed_id id, note_reader reader);

#endif
