// The level's hash. Replays store it, so what it covers and in which order must never change: a
// new field may only be mixed in when it differs from its default.
#include <string.h>

#include "core/hash.h"
#include "level/loader.h"

static void mix(uint64_t *hash, double number) {
    *hash = hash_bytes(*hash, &number, sizeof number);
}

static void mix_vector(uint64_t *hash, v3 vector) {
    mix(hash, vector.x);
    mix(hash, vector.y);
    mix(hash, vector.z);
}

static void mix_text(uint64_t *hash, const char *text) {
    *hash = hash_bytes(*hash, text, strlen(text) + 1);
}

static void mix_hull(uint64_t *hash, const hull *solid) {
    mix(hash, solid->face_count);
    for (int i = 0; i < solid->face_count; i++) {
        mix_vector(hash, solid->faces[i].plane.normal);
        mix(hash, solid->faces[i].plane.distance);
    }
}

static void mix_volume(uint64_t *hash, const level_volume *volume) {
    mix(hash, volume->hull_count);
    for (int i = 0; i < volume->hull_count; i++) {
        mix_hull(hash, &volume->hulls[i]);
    }
}

static void mix_zones(uint64_t *hash, const level_zone *zones, int count) {
    mix(hash, count);
    for (int i = 0; i < count; i++) {
        mix_volume(hash, &zones[i].volume);
        mix(hash, zones[i].has_yaw);
        mix(hash, zones[i].yaw);
    }
}

static void mix_props(uint64_t *hash, const pogo_level *level) {
    mix(hash, level->prop_count);
    for (int i = 0; i < level->prop_count; i++) {
        const level_prop *prop = &level->props[i];
        mix_text(hash, prop->tag);
        mix_vector(hash, prop->position);
        mix(hash, prop->yaw);
        mix(hash, prop->shape);
        mix_vector(hash, prop->size);
        mix(hash, prop->mass);
        mix(hash, prop->grabbable);
    }
}

static void mix_machines(uint64_t *hash, const pogo_level *level) {
    mix(hash, level->mover_count);
    for (int i = 0; i < level->mover_count; i++) {
        mix_vector(hash, level->movers[i].offset);
        mix(hash, level->movers[i].time);
        mix(hash, level->movers[i].wait);
        mix(hash, level->movers[i].loop);
    }
    mix(hash, level->trigger_count);
    for (int i = 0; i < level->trigger_count; i++) {
        const level_trigger *trigger = &level->triggers[i];
        mix(hash, trigger->kind);
        mix_text(hash, trigger->tag);
        mix(hash, trigger->mass);
        mix(hash, trigger->target);
        mix(hash, trigger->parent);
        mix_volume(hash, &trigger->volume);
    }
    mix(hash, level->switch_count);
    for (int i = 0; i < level->switch_count; i++) {
        mix(hash, level->switches[i].trigger);
        mix(hash, level->switches[i].target);
        mix_volume(hash, &level->switches[i].volume);
    }
}

// A value that the first release lacked, with what it is and whose.
static void mix_later(uint64_t *hash, const char *what, int item, double value, double usual) {
    if (value != usual) {
        mix_text(hash, what);
        mix(hash, item);
        mix(hash, value);
    }
}

static void mix_later_vector(uint64_t *hash, const char *what, int item, v3 value) {
    if (!v3_is_zero(value)) {
        mix_later(hash, what, item, 1, 0);
        mix_vector(hash, value);
    }
}

static void mix_later_movers(uint64_t *hash, const pogo_level *level) {
    for (int i = 0; i < level->mover_count; i++) {
        const level_mover *mover = &level->movers[i];
        mix_later(hash, "kind", i, mover->kind, MOVER_DRIVEN);
        mix_later(hash, "turn", i, mover->turn, 0);
        mix_later(hash, "spin", i, mover->spin, 0);
        mix_later_vector(hash, "pivot", i, mover_can_turn(mover) ? mover->pivot : V3_ZERO);
        mix_later_vector(hash, "axis", i, mover_can_turn(mover) ? mover->axis : V3_ZERO);
        mix_later(hash, "mass", i, mover->mass, 0);
        mix_later(hash, "crumbles", i, mover->crumbles, false);
        mix_later(hash, "delay", i, mover->delay, 0);
        mix_later(hash, "return", i, mover->comeback, 0);
    }
    for (int i = 0; i < level->joint_count; i++) {
        const level_joint *joint = &level->joints[i];
        const double values[] = {joint->kind, joint->body, joint->other,  joint->limited,
                                 joint->low,  joint->high, joint->spring, joint->damping};
        *hash = hash_bytes(*hash, values, sizeof values);
        mix_vector(hash, joint->origin);
        mix_vector(hash, joint->axis);
        mix_vector(hash, joint->end);
    }
}

static void mix_later_parts(uint64_t *hash, const pogo_level *level) {
    for (int i = 0; i < level->brush_count && level->brushes[i].solid; i++) {
        mix_later(hash, "bounce", i, level->brushes[i].bounce, 1);
        mix_later_vector(hash, "belt", i, level->brushes[i].belt);
    }
    for (int i = 0; i < level->prop_count; i++) {
        mix_later(hash, "power", i, level->props[i].power, POWER_NONE);
    }
    for (int i = 0; i < level->trigger_count; i++) {
        mix_later(hash, "hold", i, level->triggers[i].hold, 0);
        mix_later(hash, "catch", i, level->triggers[i].catches, false);
    }
    for (int i = 0; i < level->switch_count; i++) {
        mix_later(hash, "switch", i, level->switches[i].parent, LEVEL_NONE);
    }
    for (int i = 0; i < level->killbox_count; i++) {
        mix_later(hash, "killbox", i, level->killboxes[i].parent, LEVEL_NONE);
    }
    for (int i = 0; i < level->carrot_count; i++) {
        mix_later(hash, "carrot", i, level->carrots[i].parent, LEVEL_NONE);
    }
    for (int i = 0; i < level->wind_count; i++) {
        mix_volume(hash, &level->winds[i].volume);
        mix_vector(hash, level->winds[i].push);
        mix(hash, level->winds[i].parent);
    }
}

uint64_t level_fingerprint(const pogo_level *level) {
    uint64_t hash = 0;
    mix_vector(&hash, level->start);
    mix(&hash, level->start_yaw);
    for (int i = 0; i < level->brush_count && level->brushes[i].solid; i++) {
        mix_hull(&hash, &level->brushes[i].hull);
        mix(&hash, level->brushes[i].mover);
    }
    mix_props(&hash, level);
    mix_machines(&hash, level);
    mix_zones(&hash, level->finishes, level->finish_count);
    mix_zones(&hash, level->checkpoints, level->checkpoint_count);
    mix_zones(&hash, level->killboxes, level->killbox_count);
    mix(&hash, level->carrot_count);
    for (int i = 0; i < level->carrot_count; i++) {
        mix_vector(&hash, level->carrots[i].position);
    }
    mix_later_movers(&hash, level);
    mix_later_parts(&hash, level);
    return hash;
}
