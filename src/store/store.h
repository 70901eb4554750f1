// The player's folders, and what the game has to tell the player about the files in them.
// settings.h, progress.h and folders.h read and write through a store.
//
// Loading never fails: what cannot be read becomes a default and a notice. A file that is damaged,
// or comes from a newer release, is kept aside before anything takes its place. A save that fails
// leaves the old file whole, returns false and adds a notice.
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "core/os.h"

enum { STORE_MAX_NOTICES = 8 };

// Plain data; it needs no closing. A zeroed store has no folders: it loads defaults, and each save
// fails.
typedef struct {
    os_path config, data;
    pogo_error notices[STORE_MAX_NOTICES]; // oldest first
    int notice_count;
    bool retrying; // the player knows that saves fail, so a failure adds no notice
} player_store;

// Uses the XDG folders. Nothing is created until the first save.
void store_open(player_store *store);

// Removes the oldest notice and copies it out. False when there is none.
bool store_take_notice(player_store *store, pogo_error *notice);

#endif
