// The levels that the menus offer: the campaign and the trials in their order, the other shipped
// levels, and those in the player's data folder. A zeroed catalogue is empty.
#ifndef GAME_CATALOGUE_H
#define GAME_CATALOGUE_H

#include "level/level.h"
#include "replay/replay.h"
#include "store/progress.h"
#include "view/marks.h"

enum { CATALOGUE_MAX_OWN = 500 }; // of the player's levels; a menu has room for only so many rows

typedef enum { GROUP_CAMPAIGN, GROUP_TRIAL, GROUP_EXTRA, GROUP_PLAYER } level_group;

typedef struct {
    level_version version; // today's; its hash is known once it has been described
    os_path source;        // for pogo_level_load
    level_group group;

    // The rest is known once the entry has been described.
    bool described, broken;
    int64_t modified; // its file, at that time
    char title[256];  // of a broken level, its name
    level_look look;
    uint64_t hashes[EDITION_LATEST]; // under each earlier edition; 0 until it is asked for
    double medal_times[MEDAL_COUNT];
    int carrots, unlock;
    bool tower;
} catalogue_entry;

typedef struct {
    catalogue_entry *entries;
    int count;
    int campaign_count; // the first entries
} level_catalogue;

// Lists the levels afresh, without loading any. One whose file is unchanged stays described.
void catalogue_scan(level_catalogue *catalogue, player_store *store);
void catalogue_free(level_catalogue *catalogue);

// Loads the level the first time, to fill in the rest of its entry.
const catalogue_entry *catalogue_describe(level_catalogue *catalogue, int index);

// A loaded level's entry, or -1.
int catalogue_find(const level_catalogue *catalogue, const pogo_level *level);

// The entry of a level in any version, or -1.
int catalogue_find_version(const level_catalogue *catalogue, const level_version *version);

// The version that a replay is of. A typed script's hash is 0.
level_version replay_level_version(const replay_summary *summary);

// Compares a version with today's. A level that is not listed is taken to be unchanged.
run_age catalogue_age_of(level_catalogue *catalogue, const level_version *version);

// The runs that ship with a level; empty when there is none.
os_path author_ghost_path(const char *level_name);
os_path platinum_ghost_path(const char *level_name);

#endif
