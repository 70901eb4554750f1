#include "synthesise.h"

#include "recipes.h"

#define MUSIC_LOUDNESS 0.13

bool synthesise_cue(cue_id id, wave *sound, pogo_error *error) {
    const cue_recipe *recipe = cue_recipes[id];
    *sound = wave_make(recipe->seconds, recipe->loops);
    if (!sound->samples) {
        return error_set(error, "out of memory");
    }
    voice_play(sound, &recipe->effect, (note){.length = recipe->seconds, .gain = 1});
    for (int i = 0; i < MAX_JINGLE_PARTS && recipe->jingle[i].instrument; i++) {
        if (!jingle_play(sound, &recipe->jingle[i], recipe->step_seconds, error)) {
            return false;
        }
    }
    wave_reverberate(sound, recipe->space);
    wave_level(sound, 1);
    return true;
}

bool synthesise_tune(music_id id, wave *sound, pogo_error *error) {
    *sound = wave_make(tune_seconds(&tunes[id]), true);
    if (!sound->samples) {
        return error_set(error, "out of memory");
    }
    if (!tune_play(sound, &tunes[id], error)) {
        return false;
    }
    wave_reverberate(sound, tunes[id].space);
    wave_level(sound, MUSIC_LOUDNESS);
    return true;
}
