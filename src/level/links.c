// Turns the names by which entities refer to each other into indices, and makes the names of
// those in ENTITY_KINDS unique.
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "level/loader.h"

typedef struct {
    const char **name;
    int line;
} named_entity;

typedef struct {
    const named_entity *items;
    int count;
    const char *what; // for a warning
} named_list;

#define X(constant, one, many, most, classes) +(most) // NOLINT(bugprone-macro-parentheses)
enum { MOST_NAMED = ENTITY_KINDS(X) };
#undef X

bool loader_link(level_loader *loader, const level_entity *entity, const char *key, link_kind kind,
                 void *list, size_t offset) {
    pending_link link = {key, *entity_key(entity, key), kind, list, offset};
    return LOADER_PUSH(loader, loader->links, loader->link_count, link);
}

// Returns the index of the first that has the name, or LEVEL_NONE with a warning.
static int resolve(level_loader *loader, const char *key, const key_value *link,
                   named_list candidates) {
    if (!link->given) {
        return LEVEL_NONE;
    }
    const char *wanted = loader_keep(loader, link->text);
    nearest_word nearest = {0};
    for (int i = 0; i < candidates.count; i++) {
        if (strcmp(*candidates.items[i].name, wanted) == 0 ||
            strcmp(*candidates.items[i].name, link->text) == 0) {
            return i;
        }
    }
    for (int i = 0; i < candidates.count && warning_has_room(&loader->log, WARNING_broken_link);
         i++) {
        if (**candidates.items[i].name) {
            text_offer_word(&nearest, wanted, *candidates.items[i].name);
        }
    }
    warn(&loader->log, WARNING_broken_link, link->line, "", "%s '%.60s' names no %s%s", key, wanted,
         candidates.what, text_advice(&nearest).text);
    return LEVEL_NONE;
}

static void drop_idle_switches(pogo_level *level) {
    int kept = 0;
    for (int i = 0; i < level->switch_count; i++) {
        if (level->switches[i].trigger != LEVEL_NONE) {
            level->switches[kept++] = level->switches[i];
        }
    }
    level->switch_count = kept;
}

// Follows the chain of targets from the start, and leaves out the waypoints that it misses.
static void chain_waypoints(level_loader *loader, named_list movers, named_list props) {
    pogo_level *level = loader->level;
    named_entity named[LEVEL_MAX_WAYPOINTS];
    bool visited[LEVEL_MAX_WAYPOINTS] = {false};
    int count = level->waypoint_count;
    for (int i = 0; i < count; i++) {
        named[i].name = &loader->waypoint_links[i].name.text;
    }
    level_waypoint *written = level->waypoints;
    level->waypoints = NULL;
    level->waypoint_count = 0;
    const route_links *links = &loader->start_links;
    int next = LEVEL_NONE;
    while ((next = resolve(loader, "target", &links->target,
                           (named_list){named, count, "info_route"})) >= 0) {
        if (visited[next]) {
            warn(&loader->log, WARNING_broken_link, links->target.line, "",
                 "the route loops back to line %d, and is cut here", written[next].line);
            break;
        }
        visited[next] = true;
        links = &loader->waypoint_links[next];
        level_waypoint waypoint = written[next];
        waypoint.parent = resolve(loader, "parent", &links->parent, movers);
        waypoint.prop = resolve(loader, "prop", &links->prop, props);
        if (waypoint.action == ACTION_GRAB && waypoint.prop == LEVEL_NONE) {
            waypoint.action = ACTION_STAND;
            warn(&loader->log, WARNING_broken_link, waypoint.line, "", "there is no prop to grab");
        }
        (void)LOADER_PUSH(loader, level->waypoints, level->waypoint_count, waypoint);
    }
    for (int i = 0; i < count; i++) {
        if (!visited[i]) {
            warn(&loader->log, WARNING_stray_waypoint, written[i].line, "",
                 "no chain of targets leads from the start to this info_route");
        }
    }
    free(written);
}

// The earliest in the file keeps a shared name. The others get their line added to it.
static void make_names_unique(level_loader *loader, const named_entity *named, int count) {
    for (int i = 0; i < count; i++) {
        const char *name = *named[i].name;
        for (int j = 0; j < count && name[0]; j++) {
            bool earlier =
                named[j].line < named[i].line || (named[j].line == named[i].line && j < i);
            if (earlier && strcmp(name, *named[j].name) == 0) {
                char unique[128];
                text_format(unique, sizeof unique, "%.100s#%d", name, named[i].line);
                *named[i].name = loader_keep(loader, unique);
                warn(&loader->log, WARNING_duplicate_name, named[i].line, "",
                     "the targetname '%.60s' is taken on line %d, so this one is called '%s'", name,
                     named[j].line, unique);
                break;
            }
        }
    }
}

void resolve_links(level_loader *loader) {
    pogo_level *level = loader->level;
    named_entity named[MOST_NAMED];
    int count = 0;
    named_list lists[LINK_KIND_COUNT];
#define X(constant, one, many, most, classes)                                             \
    lists[LINK_TO_##constant] = (named_list){named + count, level->one##_count, classes}; \
    for (int i = 0; i < level->one##_count; i++) {                                        \
        named[count++] = (named_entity){&level->many[i].name, level->many[i].line};       \
    }
    ENTITY_KINDS(X)
#undef X
    for (int i = 0; i < loader->link_count; i++) {
        const pending_link *link = &loader->links[i];
        int index = resolve(loader, link->key, &link->name, lists[link->kind]);
        char *items = NULL;
        memcpy(&items, link->list, sizeof items);
        memcpy(items + link->offset, &index, sizeof index);
    }
    drop_idle_switches(level);
    chain_waypoints(loader, lists[LINK_TO_MOVERS], lists[LINK_TO_PROPS]);
    make_names_unique(loader, named, count);
}
