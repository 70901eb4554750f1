// Gives each entity of the file its meaning: one reader for each class, and stand-ins for the
// classes of other games.
#include <string.h>

#include "core/text.h"
#include "level/readers.h"

// Tags match in any letter case.
static const char *kept_tag(level_loader *loader, const level_entity *entity) {
    return loader_keep_lower_case(loader, entity_key(entity, "tag")->text);
}

// Quake's "message" stands in for a title or a hint's text.
static const char *kept_or_message(level_loader *loader, const level_entity *entity,
                                   const char *key) {
    const map_pair *message = map_find_pair(loader->map, entity->source, "message");
    return message && !entity_key(entity, key)->given ? loader_keep(loader, message->value)
                                                      : kept(loader, entity, key);
}

static route_links links_of(const level_entity *entity) {
    return (route_links){*entity_key(entity, "targetname"), *entity_key(entity, "target"),
                         *entity_key(entity, "parent"), *entity_key(entity, "prop")};
}

static bool read_brushes(level_loader *loader, const level_entity *entity) {
    return add_brushes(loader, entity->source, entity->info->form == FORM_SOLID, LEVEL_NONE);
}

static bool read_world(level_loader *loader, const level_entity *entity) {
    pogo_level *level = loader->level;
    const char *title = kept_or_message(loader, entity, "title");
    // Some games keep a whole briefing in "message".
    enum { LONGEST_MESSAGE = 48 };
    if (title[0] && (entity_key(entity, "title")->given || strlen(title) <= LONGEST_MESSAGE)) {
        level->title = title;
    }
    level->look = (level_look)number(entity, "look");
    level->tune = (int)number(entity, "tune");
    read_mood(loader, entity);
    level->unlock = (int)ceil(number(entity, "unlock"));
    level->tower = number(entity, "tower") != 0;
    level->medal_times[MEDAL_PLATINUM] = number(entity, "platinum");
    level->medal_times[MEDAL_GOLD] = number(entity, "gold");
    level->medal_times[MEDAL_SILVER] = number(entity, "silver");
    level->medal_times[MEDAL_BRONZE] = number(entity, "bronze");
    return read_brushes(loader, entity);
}

static void place_start(pogo_level *level, const level_entity *entity) {
    level->start = metres(entity, "origin");
    level->start_yaw = number(entity, "angle");
}

static bool read_start(level_loader *loader, const level_entity *entity) {
    pogo_level *level = loader->level;
    if (level->start_line) {
        warn(&loader->log, WARNING_extra_start, entity->line, "",
             "a second info_player_start; the one on line %d counts", level->start_line);
    } else {
        level->start_line = entity->line;
        loader->start_links = links_of(entity);
        place_start(level, entity);
    }
    return true;
}

static bool add_zone(level_loader *loader, const level_entity *entity, level_zone **zones,
                     int *count) {
    level_zone zone = {.name = kept(loader, entity, "targetname"),
                       .parent = LEVEL_NONE,
                       .has_yaw = entity_key(entity, "angle")->given,
                       .yaw = number(entity, "angle"),
                       .line = entity->line};
    return !take_volume(loader, entity, &zone.volume) || LOADER_PUSH(loader, *zones, *count, zone);
}

static bool read_finish(level_loader *loader, const level_entity *entity) {
    pogo_level *level = loader->level;
    return has_room(loader, entity, level->finish_count, LEVEL_MAX_ZONES, "finishes") &&
           add_zone(loader, entity, &level->finishes, &level->finish_count);
}

static bool read_checkpoint(level_loader *loader, const level_entity *entity) {
    pogo_level *level = loader->level;
    return has_room(loader, entity, level->checkpoint_count, LEVEL_MAX_CHECKPOINTS,
                    "checkpoints") &&
           add_zone(loader, entity, &level->checkpoints, &level->checkpoint_count);
}

static bool read_kill(level_loader *loader, const level_entity *entity) {
    pogo_level *level = loader->level;
    int before = level->killbox_count;
    return has_room(loader, entity, before, LEVEL_MAX_ZONES, "killboxes") &&
           add_zone(loader, entity, &level->killboxes, &level->killbox_count) &&
           (level->killbox_count == before ||
            LINK_PARENT(loader, entity, killboxes, killbox_count));
}

static bool read_carrot(level_loader *loader, const level_entity *entity) {
    pogo_level *level = loader->level;
    return has_room(loader, entity, level->carrot_count, LEVEL_MAX_CARROTS, "carrots") &&
           LOADER_PUSH(loader, level->carrots, level->carrot_count,
                       (level_carrot){.position = metres(entity, "origin")}) &&
           LINK_PARENT(loader, entity, carrots, carrot_count);
}

static bool read_prop(level_loader *loader, const level_entity *entity) {
    pogo_level *level = loader->level;
    level_prop prop = {.name = kept(loader, entity, "targetname"),
                       .tag = kept_tag(loader, entity),
                       .position = metres(entity, "origin"),
                       .yaw = number(entity, "angle"),
                       .shape = (level_shape)number(entity, "shape"),
                       .size = metres(entity, "size"),
                       .mass = number(entity, "mass"),
                       .grabbable = number(entity, "grabbable") != 0,
                       .power = (level_power)number(entity, "power"),
                       .line = entity->line};
    if (prop.shape != SHAPE_BOX) {
        prop.size.y = prop.size.x;
        prop.size.z = prop.shape == SHAPE_SPHERE ? prop.size.x : greater(prop.size.z, prop.size.x);
    }
    return has_room(loader, entity, level->prop_count, LEVEL_MAX_PROPS, "props") &&
           LOADER_PUSH(loader, level->props, level->prop_count, prop);
}

static bool read_trigger(level_loader *loader, const level_entity *entity) {
    pogo_level *level = loader->level;
    if (!has_room(loader, entity, level->trigger_count, LEVEL_MAX_TRIGGERS,
                  "key triggers and plates")) {
        return false;
    }
    level_trigger trigger = {.kind = entity->info == &class_table[CLASS_KEY] ? TRIGGER_KEY
                                                                             : TRIGGER_PLATE,
                             .name = kept(loader, entity, "targetname"),
                             .tag = kept_tag(loader, entity),
                             .mass = number(entity, "mass"),
                             .hold = number(entity, "hold"),
                             .catches = number(entity, "catch") != 0,
                             .chime = (int)number(entity, "chime"),
                             .line = entity->line};
    return !take_volume(loader, entity, &trigger.volume) ||
           (LOADER_PUSH(loader, level->triggers, level->trigger_count, trigger) &&
            LOADER_LINK(loader, entity, LINK_TO_MOVERS, level->triggers, level->trigger_count,
                        target) &&
            LINK_PARENT(loader, entity, triggers, trigger_count));
}

static bool read_switch(level_loader *loader, const level_entity *entity) {
    pogo_level *level = loader->level;
    if (!has_room(loader, entity, level->switch_count, LEVEL_MAX_SWITCHES, "switches")) {
        return false;
    }
    level_switch added = {.line = entity->line};
    if (!take_volume(loader, entity, &added.volume)) {
        return true;
    }
    if (!entity_key(entity, "trigger")->given) {
        warn(&loader->log, WARNING_broken_link, entity->line, "",
             "trigger_switch needs the key 'trigger', and is left out");
    }
    return LOADER_PUSH(loader, level->switches, level->switch_count, added) &&
           LOADER_LINK(loader, entity, LINK_TO_MOVERS, level->switches, level->switch_count,
                       target) &&
           LOADER_LINK(loader, entity, LINK_TO_TRIGGERS, level->switches, level->switch_count,
                       trigger) &&
           LINK_PARENT(loader, entity, switches, switch_count);
}

static bool add_light(level_loader *loader, const level_entity *entity, bool flame) {
    level_light light = {.position = metres(entity, "origin"),
                         .colour = entity_key(entity, "color")->vector,
                         .radius = number(entity, "radius") / MAP_UNITS_PER_METRE,
                         .flame = flame};
    return LOADER_PUSH(loader, loader->level->lights, loader->level->light_count, light) &&
           LINK_PARENT(loader, entity, lights, light_count);
}

static bool read_light(level_loader *loader, const level_entity *entity) {
    return add_light(loader, entity, number(entity, "flame") != 0);
}

// Its words are read once all that they may name is known.
static level_condition condition_of(level_loader *loader, const level_entity *entity,
                                    const char *key) {
    return (level_condition){.text = kept(loader, entity, key),
                             .line = entity_key(entity, key)->line};
}

static bool read_hint(level_loader *loader, const level_entity *entity) {
    pogo_level *level = loader->level;
    level_hint_rule rule = {level->hint_count, condition_of(loader, entity, "when"),
                            condition_of(loader, entity, "until"), number(entity, "stuck")};
    bool ruled = rule.when.text[0] || rule.until.text[0] || rule.stuck > 0;
    level_hint hint = {.position = metres(entity, "origin"),
                       .radius = number(entity, "radius") / MAP_UNITS_PER_METRE,
                       .text = kept_or_message(loader, entity, "text"),
                       .rule = ruled ? level->hint_rule_count : LEVEL_NONE};
    return LOADER_PUSH(loader, level->hints, level->hint_count, hint) &&
           (!ruled || (has_room(loader, entity, level->hint_rule_count, LEVEL_MAX_HINT_RULES,
                                "hints with conditions") &&
                       LOADER_PUSH(loader, level->hint_rules, level->hint_rule_count, rule)));
}

static bool read_decor(level_loader *loader, const level_entity *entity) {
    level_decor decor = {.model = entity_key(entity, "model")->text, // the table's own spelling
                         .position = metres(entity, "origin"),
                         .yaw = number(entity, "angle"),
                         .tilt = number(entity, "tilt"),
                         .scale = number(entity, "scale"),
                         .colour = optional(entity, "color"),
                         .spin = optional(entity, "spin"),
                         .line = entity->line};
    return LOADER_PUSH(loader, loader->level->decor, loader->level->decor_count, decor) &&
           LINK_PARENT(loader, entity, decor, decor_count);
}

static bool read_waypoint(level_loader *loader, const level_entity *entity) {
    pogo_level *level = loader->level;
    if (!has_room(loader, entity, level->waypoint_count, LEVEL_MAX_WAYPOINTS, "waypoints")) {
        return false;
    }
    level_waypoint waypoint = {.position = metres(entity, "origin"),
                               .charge = number(entity, "charge"),
                               .action = (waypoint_action)number(entity, "action"),
                               .when = (waypoint_timing)number(entity, "when"),
                               .lob = number(entity, "lob") != 0,
                               .route = (level_route)number(entity, "route"),
                               .line = entity->line};
    loader->waypoint_links[level->waypoint_count] = links_of(entity);
    return LOADER_PUSH(loader, level->waypoints, level->waypoint_count, waypoint);
}

static bool (*const readers[CLASS_COUNT])(level_loader *, const level_entity *) = {
    [CLASS_WORLDSPAWN] = read_world,
    [CLASS_GROUP] = read_brushes,
    [CLASS_DETAIL] = read_brushes,
    [CLASS_ILLUSIONARY] = read_brushes,
    [CLASS_START] = read_start,
    [CLASS_FINISH] = read_finish,
    [CLASS_CHECKPOINT] = read_checkpoint,
    [CLASS_KILL] = read_kill,
    [CLASS_CARROT] = read_carrot,
    [CLASS_PROP] = read_prop,
    [CLASS_KEY] = read_trigger,
    [CLASS_PLATE] = read_trigger,
    [CLASS_SWITCH] = read_switch,
    [CLASS_MOVER] = read_mover,
    [CLASS_BODY] = read_body,
    [CLASS_JOINT] = read_joint,
    [CLASS_SURFACE] = read_surface,
    [CLASS_BREAKABLE] = read_breakable,
    [CLASS_PHANTOM] = read_phantom,
    [CLASS_WIND] = read_wind,
    [CLASS_LIGHT] = read_light,
    [CLASS_HINT] = read_hint,
    [CLASS_DECOR] = read_decor,
    [CLASS_ROUTE] = read_waypoint,
};

// Brushes that take no part in the level still count toward its bounds.
static void measure_only(level_loader *loader, const map_entity *source) {
    level_volume volume;
    build_volume(loader, source, &volume);
    free_volume(&volume);
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static void warn_of_unknown_class(level_loader *loader, const char *name, int line) {
    nearest_word nearest = {0};
    for (int i = 0; i < CLASS_COUNT && warning_has_room(&loader->log, WARNING_unknown_class); i++) {
        if (class_table[i].since <= loader->level->edition) {
            text_offer_word(&nearest, name, class_table[i].name);
        }
    }
    warn(&loader->log, WARNING_unknown_class, line, name, "unknown class '%.60s'%s", name,
         text_advice(&nearest).text);
}

static bool read_foreign(level_loader *loader, const map_entity *source, const char *name) {
    level_entity entity;
    int rank = spawn_rank(loader, source, name);
    if (starts_with(name, "light")) {
        read_keys(loader, source, CLASS_LIGHT, true, &entity);
        add_light(loader, &entity, strstr(name, "torch") || strstr(name, "flame"));
    } else if (!loader->level->start_line && rank > loader->foreign_start_rank) {
        read_keys(loader, source, CLASS_START, true, &entity);
        place_start(loader->level, &entity);
        loader->foreign_start_line = source->line;
        loader->foreign_start_rank = rank;
    }
    if (starts_with(name, "trigger") || strstr(name, "areaportal")) {
        measure_only(loader, source);
        return true;
    }
    bool solid = !strstr(name, "illusionary") && !strstr(name, "water");
    return add_brushes(loader, source, solid, LEVEL_NONE);
}

static int find_class(const char *name, int edition) {
    for (int i = 0; i < CLASS_COUNT; i++) {
        if (strcmp(name, class_table[i].name) == 0 && class_table[i].since <= edition) {
            return i;
        }
    }
    if (starts_with(name, "func_detail")) {
        return strstr(name, "illusionary") ? CLASS_ILLUSIONARY : CLASS_DETAIL;
    }
    return LEVEL_NONE;
}

static bool read_entity(level_loader *loader, const map_entity *source) {
    const map_pair *classname = map_find_pair(loader->map, source, "classname");
    if (!classname) {
        warn(&loader->log, WARNING_unknown_class, source->line, "", "an entity has no classname");
        return read_foreign(loader, source, "");
    }
    const char *name = loader_keep_lower_case(loader, classname->value);
    int id = find_class(name, loader->level->edition);
    if (id == LEVEL_NONE) {
        warn_of_unknown_class(loader, name, classname->line);
        return read_foreign(loader, source, name);
    }
    if (class_table[id].form == FORM_POINT && source->brush_count > 0) {
        warn(&loader->log, WARNING_wrong_form, source->line, "",
             "%s is a point, so its brushes are left out", name);
        measure_only(loader, source);
    }
    level_entity entity;
    return read_keys(loader, source, id, false, &entity) && readers[id](loader, &entity);
}

bool read_entities(level_loader *loader) {
    const map_file *map = loader->map;
    for (int i = 0; i < map->entity_count; i++) {
        const map_entity *source = &map->entities[i];
        if ((!source->omitted && !read_entity(loader, source)) || loader->out_of_memory) {
            return false;
        }
        for (int j = 0; j < source->patch_count; j++) {
            warn(&loader->log, WARNING_patch, map->patch_lines[source->first_patch + j], "",
                 "a curved patch is left out");
        }
    }
    put_solid_brushes_first(loader);
    return true;
}
