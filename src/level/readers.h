// What the readers of entity classes share. Those of machines are in machines.c.
#ifndef LEVEL_READERS_H
#define LEVEL_READERS_H

#include "level/loader.h"

static inline double number(const level_entity *entity, const char *key) {
    return entity_key(entity, key)->number;
}

static inline v3 metres(const level_entity *entity, const char *key) {
    return metres_from_units(entity_key(entity, key)->vector);
}

static inline mood_value optional(const level_entity *entity, const char *key) {
    const key_value *value = entity_key(entity, key);
    return (mood_value){value->given, value->number, value->vector};
}

static inline const char *kept(level_loader *loader, const level_entity *entity, const char *key) {
    return loader_keep(loader, entity_key(entity, key)->text);
}

static inline bool has_room(level_loader *loader, const level_entity *entity, int count, int limit,
                            const char *things) {
    return count < limit || error_at(loader->error, loader->level->path, entity->line,
                                     "more than the limit of %d %s", limit, things);
}

static inline void warn_of_no_brushes(level_loader *loader, const level_entity *entity) {
    warn(&loader->log, WARNING_wrong_form, entity->line, "",
         "%s has no usable brush, and is left out", entity->info->name);
}

static inline bool take_volume(level_loader *loader, const level_entity *entity,
                               level_volume *volume) {
    if (!build_volume(loader, entity->source, volume)) {
        warn_of_no_brushes(loader, entity);
        return false;
    }
    pogo_level *level = loader->level;
    if (!LOADER_PUSH(loader, level->volumes, level->volume_count, *volume)) {
        free_volume(volume);
        return false;
    }
    level->play_bounds = aabb_union(level->play_bounds, volume->bounds);
    return true;
}

// Links the `parent` of the last of a list.
#define LINK_PARENT(loader, entity, many, count)                                               \
    LOADER_LINK(loader, entity, LINK_TO_MOVERS, (loader)->level->many, (loader)->level->count, \
                parent)

void read_mood(level_loader *loader, const level_entity *entity);
bool read_mover(level_loader *loader, const level_entity *entity);
bool read_body(level_loader *loader, const level_entity *entity);
bool read_joint(level_loader *loader, const level_entity *entity);
bool read_surface(level_loader *loader, const level_entity *entity);
bool read_breakable(level_loader *loader, const level_entity *entity);
bool read_phantom(level_loader *loader, const level_entity *entity);
bool read_wind(level_loader *loader, const level_entity *entity);

#endif
