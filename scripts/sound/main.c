// Writes every cue and tune in assets/sounds. `cmake --build DIR --target sounds` runs it.
#include <stdio.h>
#include <stdlib.h>

#include "core/os.h"
#include "core/text.h"
#include "encode.h"
#include "synthesise.h"

// Cues are small, and are heard alone, again and again, and at other pitches.
#define CUE_QUALITY 1.0f
#define MUSIC_QUALITY 0.6f

static bool save(const wave *sound, int channels, float quality, const char *folder,
                 const char *name, pogo_error *error) {
    char file[64];
    text_format(file, sizeof file, "%s.ogg", name);
    return encode_file(sound, channels, quality, os_path_join(folder, file).text, error);
}

int main(int argc, char **argv) {
    pogo_error error = {.message = "usage: make_sounds FOLDER"};
    bool made = argc == 2 && os_make_folders(argv[1], &error);
    for (cue_id id = 0; made && id < CUE_COUNT; id++) {
        wave sound;
        made = synthesise_cue(id, &sound, &error) &&
               save(&sound, CUE_CHANNELS, CUE_QUALITY, argv[1], cue_table[id].name, &error);
        free(sound.samples);
    }
    for (music_id id = 0; made && id < MUSIC_NONE; id++) {
        wave sound;
        made = synthesise_tune(id, &sound, &error) &&
               save(&sound, MUSIC_CHANNELS, MUSIC_QUALITY, argv[1], music_names[id], &error);
        free(sound.samples);
    }
    if (!made) {
        fprintf(stderr, "%s\n", error.message);
    }
    return made ? 0 : 2;
}
