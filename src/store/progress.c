// The records in memory. progress_saving.c has their life on disk, and best_runs.c their replays.
#include "store/progress.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/hash.h"
#include "core/text.h"

level_version level_version_of(const pogo_level *level) {
    level_version version = {
        .shipped = level->shipped, .edition = level->edition, .hash = level->hash};
    text_format(version.name, sizeof version.name, "%s", level->name);
    return version;
}

bool same_level(const level_version *a, const level_version *b) {
    return a->shipped == b->shipped && strcmp(a->name, b->name) == 0;
}

record_key record_key_make(level_version level, sim_mode mode, const char *assists) {
    record_key key = {.level = level};
    text_format(key.mode, sizeof key.mode, "%s", sim_mode_name(mode));
    text_format(key.assists, sizeof key.assists, "%s", assists);
    return key;
}

// How much of a key counts. Each scope adds to the one before.
typedef enum { SCOPE_LEVEL, SCOPE_ALL_VERSIONS, SCOPE_VERSION, SCOPE_COUNT } key_scope;

// The sum of the records whose keys agree within a scope. Menus ask for these in every frame.
typedef struct record_slot {
    bool used;
    key_scope scope;
    int newest; // an index into the records
    level_medal medal;
    int carrots;
} record_slot;

static bool same_within(key_scope scope, const record_key *a, const record_key *b) {
    return same_level(&a->level, &b->level) &&
           (scope < SCOPE_ALL_VERSIONS ||
            (strcmp(a->mode, b->mode) == 0 && strcmp(a->assists, b->assists) == 0)) &&
           (scope < SCOPE_VERSION ||
            (a->level.hash == b->level.hash && a->level.edition == b->level.edition));
}

bool same_record_key(const record_key *a, const record_key *b) {
    return same_within(SCOPE_VERSION, a, b);
}

static uint64_t hash_within(key_scope scope, const record_key *key) {
    uint64_t hash = hash_bytes(scope, key->level.name, strlen(key->level.name));
    if (scope >= SCOPE_ALL_VERSIONS) {
        hash = hash_bytes(hash, key->mode, strlen(key->mode));
        hash = hash_bytes(hash, key->assists, strlen(key->assists));
    }
    if (scope >= SCOPE_VERSION) {
        hash = hash_bytes(hash + key->level.hash, &key->level.edition, sizeof key->level.edition);
    }
    return hash;
}

// The key's slot, or the free one where it belongs. The table must have been made.
static record_slot *slot_for(const player_progress *progress, key_scope scope,
                             const record_key *key) {
    for (uint64_t place = hash_within(scope, key);; place++) {
        record_slot *slot = &progress->slots[place % progress->slot_count];
        if (!slot->used || (slot->scope == scope &&
                            same_within(scope, &progress->records[slot->newest].key, key))) {
            return slot;
        }
    }
}

static record_slot look_up(const player_progress *progress, key_scope scope,
                           const record_key *key) {
    return progress->slots ? *slot_for(progress, scope, key) : (record_slot){0};
}

static level_medal better_medal(level_medal a, level_medal b) {
    return a < b ? a : b;
}

static void index_record(player_progress *progress, int index) {
    const progress_record *record = &progress->records[index];
    for (key_scope scope = 0; scope < SCOPE_COUNT; scope++) {
        record_slot *slot = slot_for(progress, scope, &record->key);
        *slot = (record_slot){.used = true,
                              .scope = scope,
                              .newest = (int)greater(slot->newest, index),
                              .medal = slot->used ? better_medal(slot->medal, record->medal)
                                                  : record->medal,
                              .carrots = (int)greater(slot->carrots, record->carrots)};
    }
}

// Keeps a quarter of the table free with one more record in it.
static bool make_room(player_progress *progress) {
    size_t needed = ((size_t)progress->record_count + 1) * (SCOPE_COUNT + 1);
    if (needed <= progress->slot_count) {
        return true;
    }
    record_slot *slots = calloc(2 * needed, sizeof *slots);
    if (!slots) {
        return false;
    }
    free(progress->slots);
    progress->slots = slots;
    progress->slot_count = 2 * needed;
    for (int i = 0; i < progress->record_count; i++) {
        index_record(progress, i);
    }
    return true;
}

const progress_record *progress_find(const player_progress *progress, const record_key *key) {
    record_slot slot = look_up(progress, SCOPE_VERSION, key);
    return slot.used ? &progress->records[slot.newest] : NULL;
}

level_achievement progress_achievement(const player_progress *progress, const record_key *key) {
    record_slot slot = look_up(progress, SCOPE_ALL_VERSIONS, key);
    if (!slot.used) {
        return (level_achievement){.medal = MEDAL_COUNT};
    }
    const progress_record *current = progress_find(progress, key);
    return (level_achievement){.best = current ? current : &progress->records[slot.newest],
                               .earlier = !current,
                               .medal = slot.medal,
                               .carrots = slot.carrots};
}

level_achievement progress_overall(const player_progress *progress, const level_version *level) {
    record_slot slot = look_up(progress, SCOPE_LEVEL, &(record_key){.level = *level});
    return (level_achievement){.medal = slot.used ? slot.medal : MEDAL_COUNT,
                               .carrots = slot.carrots};
}

bool progress_level_finished(const player_progress *progress, const level_version *level) {
    return look_up(progress, SCOPE_LEVEL, &(record_key){.level = *level}).used;
}

bool progress_merge(player_progress *progress, progress_record record) {
    record_slot slot = look_up(progress, SCOPE_VERSION, &record.key);
    if (!slot.used) {
        if (!make_room(progress) ||
            !ARRAY_PUSH(progress->records, progress->record_count, record)) {
            return false;
        }
        index_record(progress, progress->record_count - 1);
        return true;
    }
    progress_record *known = &progress->records[slot.newest];
    record.carrots = known->carrots = (int)greater(known->carrots, record.carrots);
    record.finishes = known->finishes = (int)greater(known->finishes, record.finishes);
    record.medal = known->medal = better_medal(known->medal, record.medal);
    progress_record beaten = record.ticks < known->ticks ? *known : record;
    if (record.ticks < known->ticks) {
        *known = record;
    }
    if (beaten.has_replay && beaten.ticks != known->ticks) {
        (void)ARRAY_PUSH(progress->backlog.beaten, progress->backlog.beaten_count, beaten);
    }
    index_record(progress, slot.newest);
    return true;
}

void progress_free(player_progress *progress) {
    for (int i = 0; i < progress->backlog.replay_count; i++) {
        free(progress->backlog.replays[i].text);
    }
    free(progress->backlog.replays);
    free(progress->backlog.beaten);
    free(progress->slots);
    free(progress->feats);
    free(progress->records);
    *progress = (player_progress){0};
}
