#include "synthesise.h"

#include <stdlib.h>
#include <string.h>

#include "core/random.h"

#define BED_LOUDNESS 0.08

const tune *const tunes[MUSIC_NONE] = {
#define X(constant, name, ...) &name##_tune,
    MUSIC_LIST(X)
#undef X
};

static void play(void *sound, const part *player, score_note next) {
    voice_play(sound, player->instrument, next.played);
}

static bool start(wave *sound, double seconds, bool loops, pogo_error *error) {
    *sound = wave_make(seconds, loops);
    return sound->samples || error_set(error, "out of memory");
}

bool synthesise_cue(cue_id id, wave *sound, pogo_error *error) {
    const cue_recipe *recipe = cue_recipes[id];
    if (!start(sound, recipe->seconds, recipe->loops, error)) {
        return false;
    }
    voice_play(sound, &recipe->effect, (note){.length = recipe->seconds, .gain = 1});
    speech_play(sound, recipe->says);
    for (int i = 0; i < MAX_JINGLE_PARTS && recipe->jingle[i].instrument; i++) {
        if (!jingle_read(&recipe->jingle[i], recipe->step_seconds, (note_reader){play, sound},
                         error)) {
            return false;
        }
    }
    wave_reverberate(sound, recipe->space);
    wave_level(sound);
    return true;
}

static double stem_seconds(music_id id, stem_id stem) {
    int sections = stem == STEM_GROOVE ? 1 : (int)strlen(tunes[id]->form);
    return sections * SECTION_BARS * music_table[id].beats_per_bar * music_table[id].beat_ms / 1e3;
}

bool synthesise_stem(music_id id, stem_id stem, wave *sound, pogo_error *error) {
    static const double loudness[STEM_COUNT] = {0.13, 0.075, 0.085};
    wave alone = {0};
    bool made = start(sound, stem_seconds(id, stem), true, error) &&
                start(&alone, stem_seconds(id, stem), true, error);
    const part *parts = tunes[id]->parts[stem];
    for (int i = 0; made && i < MAX_PARTS && parts[i].instrument; i++) {
        made =
            part_read(tunes[id], &music_table[id], &parts[i], (note_reader){play, &alone}, error);
        wave_move_in(sound, &alone, parts[i].gain);
    }
    free(alone.samples);
    if (made) {
        wave_reverberate(sound, tunes[id]->space);
        wave_press(sound, loudness[stem]);
    }
    return made;
}

void bed_read(bed_id id, note_reader reader) {
    const bed_recipe *recipe = &bed_recipes[id];
    random_source chance = {.seed = id};
    for (int i = 0; i < MAX_SCATTERS && recipe->scatters[i].source; i++) {
        const scatter *s = &recipe->scatters[i];
        for (int n = 0; n < s->count; n++) {
            note played = {.length = 1};
            played.at = (n + 0.1 * i + s->uneven * random_between(&chance, 0, 1.5)) *
                        recipe->seconds / s->count;
            played.hz = random_between(&chance, s->low_hz, s->high_hz);
            played.gain = s->gain * (1 - s->uneven * random_between(&chance, 0, 0.7));
            played.pan = s->pan + s->width * random_between(&chance, -1, 1);
            reader.take(reader.context, &(part){.instrument = s->source},
                        (score_note){.played = played, .key = -1});
        }
    }
}

bool synthesise_bed(bed_id id, wave *sound, pogo_error *error) {
    if (!start(sound, bed_recipes[id].seconds, true, error)) {
        return false;
    }
    bed_read(id, (note_reader){play, sound});
    wave_reverberate(sound, bed_recipes[id].space);
    wave_press(sound, BED_LOUDNESS);
    return true;
}
