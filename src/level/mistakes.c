// Looks over a loaded level for what its author cannot have meant.
#include <string.h>

#include "level/loader.h"

// A point on a face, or a rounding error behind it, is not inside.
#define INSIDE_DEPTH 0.01

static void check_start(level_loader *loader) {
    const pogo_level *level = loader->level;
    // Points up the middle of the rider, closer together than a thin floor is thick.
    for (int i = 0; i <= 16 && level->start_line; i++) {
        const level_brush *brush =
            solid_brush_at(level, v3_add_scaled(level->start, V3_UP, 0.1 * i), INSIDE_DEPTH);
        if (brush) {
            warn(&loader->log, WARNING_inside_solid, level->start_line, "",
                 "the start is inside the solid brush on line %d", brush->line);
            return;
        }
    }
}

static void check_props(level_loader *loader) {
    const pogo_level *level = loader->level;
    for (int i = 0; i < level->prop_count; i++) {
        double depth = 0;
        const level_brush *brush =
            solid_brush_in_prop(level, &level->props[i], INSIDE_DEPTH, &depth);
        if (brush) {
            warn(&loader->log, WARNING_inside_solid, level->props[i].line, "",
                 "a prop is inside the solid brush on line %d by %.3g units; its origin is its "
                 "centre",
                 brush->line, depth * MAP_UNITS_PER_METRE);
        }
    }
}

static bool has_matching_key(const pogo_level *level, const level_trigger *trigger) {
    for (int i = 0; i < level->prop_count; i++) {
        if (!trigger->tag[0] || strcmp(trigger->tag, level->props[i].tag) == 0) {
            return true;
        }
    }
    return false;
}

static void check_keys(level_loader *loader) {
    const pogo_level *level = loader->level;
    for (int i = 0; i < level->trigger_count; i++) {
        const level_trigger *trigger = &level->triggers[i];
        if (trigger->kind == TRIGGER_KEY && !has_matching_key(level, trigger)) {
            warn(&loader->log, WARNING_no_matching_key, trigger->line, "",
                 "trigger_key has no matching key: no prop has the tag '%.60s'", trigger->tag);
        }
    }
}

static bool is_jointed(const pogo_level *level, int mover) {
    for (int i = 0; i < level->joint_count; i++) {
        if (level->joints[i].body == mover || level->joints[i].other == mover) {
            return true;
        }
    }
    return false;
}

static void check_machines(level_loader *loader) {
    const pogo_level *level = loader->level;
    bool has_lantern = false;
    for (int i = 0; i < level->prop_count; i++) {
        has_lantern |= level->props[i].power == POWER_LANTERN;
    }
    for (int i = 0; i < level->mover_count; i++) {
        const level_mover *mover = &level->movers[i];
        if (mover->kind == MOVER_BODY && !is_jointed(level, i)) {
            warn(&loader->log, WARNING_idle_part, mover->line, "",
                 "no info_joint holds this func_body, so it stays still");
        } else if (mover->kind == MOVER_PHANTOM && !has_lantern) {
            warn(&loader->log, WARNING_idle_part, mover->line, "",
                 "no prop has the power 'lantern', so no func_phantom is ever solid");
            has_lantern = true; // once is enough
        }
    }
    for (int i = 0; i < level->trigger_count; i++) {
        int target = level->triggers[i].target;
        if (target != LEVEL_NONE && level->movers[target].kind != MOVER_DRIVEN) {
            warn(&loader->log, WARNING_idle_part, level->triggers[i].line, "",
                 "'%.60s' is not a func_mover, so a trigger cannot drive it",
                 level->movers[target].name);
        }
    }
}

void find_mistakes(level_loader *loader) {
    check_start(loader);
    check_props(loader);
    check_keys(loader);
    check_machines(loader);
    if (loader->level->finish_count == 0) {
        warn(&loader->log, WARNING_no_finish, loader->map->entities[0].line, "",
             "there is no trigger_finish, so a run cannot end");
    }
}
