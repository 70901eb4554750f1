// Tuning sets as files, which the lab panel saves and --tuning reads.
#ifndef STORE_TUNING_FILE_H
#define STORE_TUNING_FILE_H

#include "sim/tuning.h"
#include "store/store.h"

// Adds a tuning set to FOLDER_TUNING, as an INI file with every value.
os_path tuning_file_add(player_store *store, const char *name, const sim_tuning *tuning);

// Values that the file leaves out get their defaults. On failure `tuning` is unchanged.
bool tuning_file_read(const char *path, sim_tuning *tuning, pogo_error *error);

// The same, but values that it leaves out stay as they are.
bool tuning_file_apply(const char *path, sim_tuning *tuning, pogo_error *error);

#endif
