// Writes assets/sounds: every cue, and the tunes and beds whose recipes have changed.
// `cmake --build DIR --target sounds` runs it.
#include <stdio.h>
#include <stdlib.h>

#include "core/os.h"
#include "core/text.h"
#include "encode.h"
#include "stamp.h"
#include "synthesise.h"

// Cues are small, and are heard alone, again and again, and at other pitches. The levels' tunes are
// most of the download, and their later stems are never heard alone.
#define CUE_QUALITY 1.0f
#define MENU_TUNE_QUALITY 0.6f
#define BED_QUALITY 0.0f
static const float stem_quality[STEM_COUNT] = {0.1f, 0.0f, -0.1f};

static os_path path_of(const char *folder, const char *name) {
    char file[64];
    text_format(file, sizeof file, "%s.ogg", name);
    return os_path_join(folder, file);
}

static bool make_cue(cue_id id, const char *folder, pogo_error *error) {
    wave sound;
    bool made = synthesise_cue(id, &sound, error) &&
                encode_file(&sound, CUE_CHANNELS, CUE_QUALITY, NULL,
                            path_of(folder, cue_table[id].name).text, error);
    free(sound.samples);
    return made;
}

static bool make_stem(music_id id, stem_id stem, const char *folder, pogo_error *error) {
    os_path path = path_of(folder, music_table[id].files[stem]);
    stamp mark = stamp_of_stem(tunes[id], &music_table[id], stem);
    float quality = music_table[id].stem_count == 1 ? MENU_TUNE_QUALITY : stem_quality[stem];
    wave sound = {0};
    bool made = stamp_is_on(mark, path.text) ||
                (synthesise_stem(id, stem, &sound, error) &&
                 encode_file(&sound, stem_channels[stem], quality, mark.text, path.text, error));
    free(sound.samples);
    return made;
}

static bool make_bed(bed_id id, const char *folder, pogo_error *error) {
    os_path path = path_of(folder, bed_table[id].name);
    stamp mark = stamp_of_bed(id);
    wave sound = {0};
    bool made = stamp_is_on(mark, path.text) ||
                (synthesise_bed(id, &sound, error) &&
                 encode_file(&sound, MUSIC_CHANNELS, BED_QUALITY, mark.text, path.text, error));
    free(sound.samples);
    return made;
}

int main(int argc, char **argv) {
    pogo_error error = {.message = "usage: make_sounds FOLDER"};
    bool made = argc == 2 && os_make_folders(argv[1], &error);
    for (cue_id id = 0; made && id < CUE_COUNT; id++) {
        made = make_cue(id, argv[1], &error);
    }
    for (bed_id id = 0; made && id < BED_COUNT; id++) {
        made = make_bed(id, argv[1], &error);
    }
    for (music_id id = 0; id < MUSIC_NONE; id++) {
        for (int stem = 0; made && stem < music_table[id].stem_count; stem++) {
            made = make_stem(id, stem, argv[1], &error);
        }
    }
    if (!made) {
        fprintf(stderr, "%s\n", error.message);
    }
    return made ? 0 : 2;
}
