// Works out what a record of progress.json's version 1 does not say.
#ifndef STORE_MIGRATION_H
#define STORE_MIGRATION_H

#include "store/progress.h"

// Fills in its edition, whether its level is shipped, and its medal.
void record_migrate(const player_store *store, progress_record *record);

#endif
