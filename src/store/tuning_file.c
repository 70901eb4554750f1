#include "store/tuning_file.h"

#include <stdlib.h>

#include "core/text.h"
#include "core/text_builder.h"
#include "store/folders.h"
#include "store/ini_file.h"

enum { TUNING_FILE_VERSION = 1 };

os_path tuning_file_add(player_store *store, const char *name, const sim_tuning *tuning) {
    text_builder builder = {0};
    text_add(&builder, "; A Pogo Crypt tuning set.\nversion = %d\n\n[tuning]\n",
             TUNING_FILE_VERSION);
    for (int i = 0; i < TUNING_COUNT; i++) {
        number_text value = text_from_number(tuning_get(tuning, i));
        text_add(&builder, "%s = %s\n", tuning_table[i].key, value.text);
    }
    char *text = text_finish(&builder);
    os_path path = folder_add(store, FOLDER_TUNING, name, text);
    free(text);
    return path;
}

static bool take_tuning(void *tuning, const char *section, const char *key, const char *value,
                        pogo_error *error) {
    (void)section;
    char assignment[512];
    text_format(assignment, sizeof assignment, "%s=%s", key, value);
    return tuning_assign(tuning, assignment, error);
}

static bool read_over(sim_tuning base, const char *path, sim_tuning *tuning, pogo_error *error) {
    if (ini_file_read(path, TUNING_FILE_VERSION, take_tuning, &base, error) != FILE_SOUND) {
        return false;
    }
    *tuning = base;
    return true;
}

bool tuning_file_read(const char *path, sim_tuning *tuning, pogo_error *error) {
    return read_over(tuning_defaults(), path, tuning, error);
}

bool tuning_file_apply(const char *path, sim_tuning *tuning, pogo_error *error) {
    return read_over(*tuning, path, tuning, error);
}
