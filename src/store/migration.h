// Works out what a record of progress.json's version 1 does not say.
#ifndef STORE_MIGRATION_H
#define STORE_MIGRATION_H

#include "store/progress.h"

// Fills in the edition and the medal of each record whose edition is 0, and whether its level is
// shipped. Returns whether there was one.
bool records_migrate(const player_store *store, progress_record *records, int count);

#endif
