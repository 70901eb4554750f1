#include "game/catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "level/shipped.h"
#include "store/folders.h"

static int find_source(const level_catalogue *catalogue, const char *source) {
    for (int i = 0; i < catalogue->count; i++) {
        if (strcmp(catalogue->entries[i].source.text, source) == 0) {
            return i;
        }
    }
    return -1;
}

static bool add_entry(level_catalogue *catalogue, level_group group, const char *name,
                      const char *source) {
    if (find_source(catalogue, source) >= 0) {
        return true;
    }
    catalogue_entry entry = {
        .source = os_path_from(source),
        .group = group,
        .version = {.shipped = group != GROUP_PLAYER, .edition = EDITION_LATEST}};
    text_format(entry.version.name, sizeof entry.version.name, "%s", name);
    return ARRAY_PUSH(catalogue->entries, catalogue->count, entry);
}

static void add_listed(level_catalogue *catalogue, level_group group, const char *list) {
    size_t size = 0;
    char *text = os_read_file(os_shipped_path(list).text, 1 << 16, &size, NULL);
    for (const char *line = text; line && *line; line += strcspn(line, "\n")) {
        line += strspn(line, " \t\r\n");
        char name[256];
        text_format(name, sizeof name, "%.*s", (int)strcspn(line, " \t\r\n#"), line);
        if (name[0]) {
            add_entry(catalogue, group, name, name);
        }
    }
    free(text);
}

static bool add_shipped(void *catalogue, const char *path) {
    const char *file = os_path_name(path);
    const char *extension = strrchr(file, '.');
    if (!extension || strcmp(extension, ".map") != 0) {
        return true;
    }
    char name[256];
    text_format(name, sizeof name, "%.*s", (int)(extension - file), file);
    return add_entry(catalogue, GROUP_EXTRA, name, name);
}

static os_path file_of(const catalogue_entry *entry) {
    shipped_file shipped = {0};
    if (entry->group == GROUP_PLAYER) {
        return entry->source;
    }
    shipped_version(entry->version.name, LAST_RELEASE + 1, &shipped);
    return shipped.path;
}

static int64_t modified(const catalogue_entry *entry) {
    return os_inspect(file_of(entry).text).modified;
}

static void keep_descriptions(level_catalogue *catalogue, const level_catalogue *earlier) {
    for (int i = 0; i < catalogue->count; i++) {
        catalogue_entry *entry = &catalogue->entries[i];
        int known = find_source(earlier, entry->source.text);
        if (known >= 0 && earlier->entries[known].group == entry->group &&
            earlier->entries[known].described &&
            earlier->entries[known].modified == modified(entry)) {
            *entry = earlier->entries[known];
        }
    }
}

void catalogue_scan(level_catalogue *catalogue, player_store *store) {
    level_catalogue earlier = *catalogue;
    *catalogue = (level_catalogue){0};
    add_listed(catalogue, GROUP_CAMPAIGN, "assets/levels/campaign.txt");
    catalogue->campaign_count = catalogue->count;
    add_listed(catalogue, GROUP_TRIAL, "assets/levels/trials.txt");
    os_list_folder(os_shipped_path("assets/levels").text, add_shipped, catalogue, NULL);
    folder_item *items = NULL;
    int count = folder_list(store, FOLDER_LEVELS, &items);
    for (int i = 0; i < count && i < CATALOGUE_MAX_OWN; i++) {
        add_entry(catalogue, GROUP_PLAYER, items[i].name, items[i].path.text);
    }
    free(items);
    keep_descriptions(catalogue, &earlier);
    catalogue_free(&earlier);
}

void catalogue_free(level_catalogue *catalogue) {
    free(catalogue->entries);
    *catalogue = (level_catalogue){0};
}

const catalogue_entry *catalogue_describe(level_catalogue *catalogue, int index) {
    catalogue_entry *entry = &catalogue->entries[index];
    if (entry->described) {
        return entry;
    }
    entry->modified = modified(entry);
    pogo_level *level = pogo_level_load_under(entry->source.text, EDITION_LATEST, NULL);
    entry->described = true;
    entry->broken = !level;
    text_format(entry->title, sizeof entry->title, "%s",
                level && level->title[0] ? level->title : entry->version.name);
    if (level) {
        entry->look = level->look;
        entry->version.hash = level->hash;
        entry->unlock = level->unlock;
        entry->tower = level->tower;
        entry->carrots = level->carrot_count;
        memcpy(entry->medal_times, level->medal_times, sizeof entry->medal_times);
    }
    pogo_level_free(level);
    return entry;
}

int catalogue_find(const level_catalogue *catalogue, const pogo_level *level) {
    return find_source(catalogue, level->shipped ? level->name : level->path);
}

int catalogue_find_version(const level_catalogue *catalogue, const level_version *version) {
    for (int i = 0; i < catalogue->count; i++) {
        if (same_level(&catalogue->entries[i].version, version)) {
            return i;
        }
    }
    return -1;
}

level_version replay_level_version(const replay_summary *summary) {
    level_version version = {
        .shipped = summary->shipped, .edition = summary->edition, .hash = summary->level_hash};
    text_format(version.name, sizeof version.name, "%s", summary->level_name);
    return version;
}

// A shipped name under an earlier edition would mean that release's file, and not today's.
static uint64_t hash_under(catalogue_entry *entry, int edition) {
    if (edition == EDITION_LATEST) {
        return entry->version.hash;
    }
    if (!entry->hashes[edition]) {
        pogo_level *level = pogo_level_load_under(file_of(entry).text, edition, NULL);
        entry->hashes[edition] = level ? level->hash : entry->version.hash;
        pogo_level_free(level);
    }
    return entry->hashes[edition];
}

run_age catalogue_age_of(level_catalogue *catalogue, const level_version *version) {
    run_age age = {.edition = version->edition};
    int index = catalogue_find_version(catalogue, version);
    if (index >= 0 && version->hash && edition_check(version->edition, NULL) &&
        !catalogue_describe(catalogue, index)->broken) {
        age.level_changed =
            hash_under(&catalogue->entries[index], version->edition) != version->hash;
    }
    return age;
}

static os_path ghost_path(const char *folder, const char *level_name) {
    char file[300];
    text_format(file, sizeof file, "%s/%s.pogo", folder, level_name);
    os_path path = os_shipped_path(file);
    return os_inspect(path.text).exists ? path : os_path_from("");
}

os_path author_ghost_path(const char *level_name) {
    return ghost_path("assets/ghosts", level_name);
}

os_path platinum_ghost_path(const char *level_name) {
    return ghost_path("assets/ghosts/fastest", level_name);
}
