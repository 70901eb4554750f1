// Writes every cue and tune as a WAV file into the folder that is its one argument. The build runs
// it, so the game only has to load them.
#include <stdio.h>
#include <stdlib.h>

#include "audio/synth/recipes.h"
#include "core/os.h"
#include "core/text.h"

#define MUSIC_LOUDNESS 0.13

static bool save(const wave *sound, bool music, const char *folder, const char *name,
                 pogo_error *error) {
    char file[64];
    text_format(file, sizeof file, "%s.wav", name);
    os_path path = os_path_join(folder, file);
    return wave_save(sound, music, path.text, error);
}

static bool make_cue(cue_id id, const char *folder, pogo_error *error) {
    const cue_recipe *recipe = cue_recipes[id];
    wave sound = wave_make(recipe->seconds, recipe->loops);
    if (!sound.samples) {
        return error_set(error, "out of memory");
    }
    voice_play(&sound, &recipe->effect, (note){.length = recipe->seconds, .gain = 1});
    bool made = true;
    for (int i = 0; made && i < MAX_JINGLE_PARTS && recipe->jingle[i].instrument; i++) {
        made = jingle_play(&sound, &recipe->jingle[i], recipe->step_seconds, error);
    }
    wave_reverberate(&sound, recipe->space);
    wave_level(&sound, 1);
    made = made && save(&sound, false, folder, cue_table[id].name, error);
    free(sound.samples);
    return made;
}

static bool make_music(music_id id, const char *folder, pogo_error *error) {
    double block = (double)MUSIC_BLOCK_FRAMES / SOUND_FILE_RATE;
    wave sound = wave_make(round(tune_seconds(&tunes[id]) / block) * block, true);
    if (!sound.samples) {
        return error_set(error, "out of memory");
    }
    bool made = tune_play(&sound, &tunes[id], error);
    wave_reverberate(&sound, tunes[id].space);
    wave_level(&sound, MUSIC_LOUDNESS);
    made = made && save(&sound, true, folder, music_names[id], error);
    free(sound.samples);
    return made;
}

int main(int argc, char **argv) {
    pogo_error error = {.message = "usage: pogo_synth FOLDER"};
    bool made = argc == 2 && os_make_folders(argv[1], &error);
    for (cue_id id = 0; made && id < CUE_COUNT; id++) {
        made = make_cue(id, argv[1], &error);
    }
    for (music_id id = 0; made && id < MUSIC_NONE; id++) {
        made = make_music(id, argv[1], &error);
    }
    if (!made) {
        fprintf(stderr, "%s\n", error.message);
    }
    return made ? 0 : 2;
}
