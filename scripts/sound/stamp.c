#include "stamp.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "core/os.h"
#include "core/text.h"
#include "synthesise.h"

// A score's frequencies come from libm, whose last bits differ between systems.
static void mix_note(void *context, const part *player, score_note next) {
    uint64_t *hash = context;
    const double facts[] = {next.played.at,  next.played.length, round(next.played.hz * 10),
                            next.played.pan, next.played.gain,   player->gain};
    *hash = hash_bytes(*hash, facts, sizeof facts);
    const layer *layers = player->instrument->layers;
    for (int i = 0; i < MAX_LAYERS && layers[i].gain > 0; i++) {
        const char *numbers = (const char *)&layers[i] + offsetof(layer, gain);
        *hash = hash_bytes(*hash, numbers, sizeof(layer) - offsetof(layer, gain));
        if (layers[i].tone) {
            *hash = hash_bytes(*hash, layers[i].tone, sizeof(timbre));
        }
    }
}

static stamp stamp_from(uint64_t hash, room space) {
    stamp made;
    text_format(made.text, sizeof made.text, "RECIPE=%016" PRIx64,
                hash_bytes(hash, &space, sizeof space));
    return made;
}

stamp stamp_of_stem(const tune *piece, const music_info *metre, stem_id stem) {
    uint64_t hash = 0;
    const part *parts = piece->parts[stem];
    for (int i = 0; i < MAX_PARTS && parts[i].instrument; i++) {
        if (!part_read(piece, metre, &parts[i], (note_reader){mix_note, &hash}, NULL)) {
            return (stamp){"RECIPE=unreadable"};
        }
    }
    return stamp_from(hash, piece->space);
}

stamp stamp_of_bed(bed_id id) {
    uint64_t hash = 0;
    bed_read(id, (note_reader){mix_note, &hash});
    return stamp_from(hash, bed_recipes[id].space);
}

bool stamp_is_on(stamp wanted, const char *path) {
    enum { COMMENTS_END_BY = 512 };
    size_t size = 0;
    size_t length = strlen(wanted.text);
    char *bytes = os_read_file(path, SOUND_FILE_MAX_BYTES, &size, NULL);
    bool found = false;
    for (size_t at = 0; bytes && !found && at < COMMENTS_END_BY && at + length <= size; at++) {
        found = memcmp(bytes + at, wanted.text, length) == 0;
    }
    free(bytes);
    return found;
}
