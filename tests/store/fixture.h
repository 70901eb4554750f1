// A store in a new scratch folder, and ways to look at what it holds.
#ifndef TESTS_STORE_FIXTURE_H
#define TESTS_STORE_FIXTURE_H

#include "store/folders.h"
#include "store/progress.h"
#include "store/settings.h"
#include "store/tuning_file.h"
#include "support/check.h"

// Settings and data share the one folder, `data`.
player_store scratch_store(void);

typedef struct {
    char text[8192];
} file_contents;

file_contents contents_of(const char *path);
file_contents stored_text(const player_store *store, const char *name);

// Takes the next notice, which must hold `part`.
void assert_notice(player_store *store, const char *part);

// As the only copy of the game would, having just loaded the file.
bool save_settings(player_store *store, const player_settings *settings);

record_key standard_key(const char *level);

// Submits a run of the level "garden" in custom mode.
run_standing finish_garden(player_store *store, player_progress *progress, int ticks, int carrots,
                           const char *recording);

#endif
