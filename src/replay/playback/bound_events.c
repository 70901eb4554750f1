#include "replay/playback/bound_events.h"

#include <stdlib.h>

#include "core/array.h"
#include "physics/distance.h"

#define SLACK (2 * POSE_TOLERANCE) // metres by which a posed rider may be out, on all axes together
#define HOME_RADIUS 0.2            // a prop that returns has had a tick in which to move

// What is known at one tick of a walk through the recording.
typedef struct {
    const pogo_replay *replay;
    const pogo_level *level;
    bound_events *bound;
    sim_tuning tuning;
    sim_state state;  // posed at the tick, with the wiring so far
    capsule at_start; // the rider before it moved in the tick
    v3 first_places[LEVEL_MAX_PROPS];
    bool entered[LEVEL_MAX_CHECKPOINTS]; // in an earlier tick, for certain
    int checkpoints[LEVEL_MAX_CARROTS];  // the level's, by any number that an event may have
} event_walk;

static capsule rider_at(const event_walk *walk, v3 tip) {
    return capsule_standing(tip, walk->tuning.rider_radius,
                            walk->tuning.rider_height - walk->state.rider.compression);
}

// Negative when the rider reaches into it. It is exact only up to SLACK.
static double gap_to(const level_volume *volume, capsule rider) {
    aabb near = aabb_grow(capsule_bounds(rider), SLACK);
    double gap = INFINITY;
    for (int i = 0; i < volume->hull_count; i++) {
        if (aabb_overlaps(near, volume->hulls[i].bounds)) {
            gap = lesser(gap, capsule_to_hull(rider, &volume->hulls[i]).distance);
        }
    }
    return gap;
}

// INFINITY for a checkpoint or carrot that the rider cannot be reaching for the first time.
static double gap_to_new(const event_walk *walk, event_type type, int index) {
    const race_state *race = &walk->state.race;
    capsule rider = rider_at(walk, walk->state.rider.position);
    if (type == EVENT_carrot) {
        capsule carrot = sphere_at(carrot_position(walk->level, &walk->state, index),
                                   walk->tuning.carrot_radius);
        return race->carrot_taken[index] ? INFINITY : capsule_to_capsule(rider, carrot).distance;
    }
    return walk->entered[index] ? INFINITY : gap_to(&walk->level->checkpoints[index].volume, rider);
}

// The checkpoint or carrot that the rider comes to in this very tick. One that it was in already,
// or has yet to reach, is another one or has been moved.
static int first_reached(const event_walk *walk, const history_event *event, int count) {
    if (walk->level->hash == walk->replay->summary.level_hash) {
        return event->index < count ? event->index : LEVEL_NONE;
    }
    int nearest = LEVEL_NONE;
    double least = SLACK;
    for (int i = 0; i < count; i++) {
        double gap = gap_to_new(walk, event->type, i);
        if (gap < least) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

static int trigger_of_line(const event_walk *walk, const replay_note *note) {
    return note->kind == NOTE_REWIRE ? entity_find(walk->level, PART_TRIGGERS, note->key, NULL)
                                     : LEVEL_NONE;
}

static bool has_rewire_line(const event_walk *walk, int tick, int trigger) {
    const pogo_replay *replay = walk->replay;
    for (int i = replay_first_note(replay, tick);
         i < replay->note_count && replay->notes[i].tick == tick; i++) {
        if (trigger_of_line(walk, &replay->notes[i]) == trigger) {
            return true;
        }
    }
    return false;
}

// The last one that the rider is in, as the rules have it. Failing that, the only one that could
// have made a change, wherever it has been moved to; but a `rewire` line leaves this event too.
static const level_switch *switch_thrown(const event_walk *walk, int tick, int trigger) {
    const level_switch *candidate = NULL;
    int candidates = 0;
    for (int i = walk->level->switch_count - 1; i >= 0; i--) {
        const level_switch *lever = &walk->level->switches[i];
        if (lever->trigger == trigger && lever->target != walk->state.triggers[trigger].mover) {
            const rigid_pose *pose = mover_pose(&walk->state, lever->parent);
            if (gap_to(&lever->volume, capsule_to_local(walk->at_start, pose)) < SLACK) {
                return lever;
            }
            candidate = lever;
            candidates++;
        }
    }
    return candidates == 1 && !has_rewire_line(walk, tick, trigger) ? candidate : NULL;
}

// False when the level lacks what the event was about.
static bool bind_subject(event_walk *walk, bound_event *bound) {
    history_event *event = &bound->event;
    replay_thing thing = history_thing(event);
    if (event->type == EVENT_carrot) {
        event->index = first_reached(walk, event, walk->level->carrot_count);
    } else if (event_topic_of(event->type) == TOPIC_checkpoint) {
        if (event->type == EVENT_checkpoint) {
            walk->checkpoints[thing.item] =
                first_reached(walk, event, walk->level->checkpoint_count);
        }
        event->index = walk->checkpoints[thing.item];
    } else if (thing.part != PART_COUNT) {
        event->index = roster_locate(&walk->replay->roster, thing, walk->level);
    } else {
        return true;
    }
    if (event->index == LEVEL_NONE) {
        return false;
    }
    if (event->type == EVENT_prop_returned) {
        v3 place = walk->state.props[event->index].body.position;
        bool moved = v3_distance(place, walk->first_places[event->index]) > HOME_RADIUS;
        bound->home = moved ? place : walk->state.props[event->index].home;
    } else if (event->type == EVENT_rewired) {
        const level_switch *lever = switch_thrown(walk, event->tick, event->index);
        bound->mover = lever ? lever->target : LEVEL_NONE;
        return lever != NULL;
    }
    return true;
}

static bool keep(event_walk *walk, bound_event bound) {
    int index = bound.event.index;
    if (bound.event.type == EVENT_checkpoint) {
        walk->entered[index] = true;
    } else if (bound.event.type == EVENT_carrot) {
        walk->state.race.carrot_taken[index] = true;
    } else if (bound.event.type == EVENT_rewired) {
        walk->state.triggers[index].mover = bound.mover;
    }
    return ARRAY_PUSH(walk->bound->events, walk->bound->count, bound);
}

// A line stands between its tick and the next, so it shows in the next.
static bool follow_line(event_walk *walk, const replay_note *note) {
    if (note->kind == NOTE_RETUNE && !note->foreign) {
        tuning_set(&walk->tuning, note->key, note->value, NULL);
    } else if (note->kind == NOTE_TELEPORT) {
        walk->at_start = rider_at(walk, note->position);
    }
    int trigger = trigger_of_line(walk, note);
    if (trigger == LEVEL_NONE) {
        return true;
    }
    bound_event bound = {.event = {.tick = note->tick + 1, .type = EVENT_rewired, .index = trigger},
                         .mover = note->mover
                                      ? entity_find(walk->level, PART_MOVERS, note->mover, NULL)
                                      : LEVEL_NONE};
    return bound.mover == walk->state.triggers[trigger].mover || keep(walk, bound);
}

static bool walk_tick(event_walk *walk, int tick) {
    const pogo_replay *replay = walk->replay;
    bool ok = true;
    walk->at_start = rider_at(walk, walk->state.rider.position);
    for (int i = replay_first_note(replay, tick - 1);
         ok && i < replay->note_count && replay->notes[i].tick < tick; i++) {
        ok = follow_line(walk, &replay->notes[i]);
    }
    poses_apply(&replay->poses, tick, &walk->state);
    capsule rider = rider_at(walk, walk->state.rider.position);
    if (replay_input(replay, walk->level, tick).buttons &
        ~replay_input(replay, walk->level, tick - 1).buttons & POGO_RESPAWN) {
        walk->at_start = rider;
    }
    for (int i = history_before(&replay->history, tick);
         ok && i < replay->history.count && replay->history.events[i].tick == tick; i++) {
        bound_event bound = {.event = replay->history.events[i]};
        ok = !bind_subject(walk, &bound) || keep(walk, bound);
    }
    for (int i = 0; i < walk->level->checkpoint_count; i++) {
        walk->entered[i] |= gap_to_new(walk, EVENT_checkpoint, i) < -SLACK;
    }
    return ok;
}

bool events_bind(bound_events *bound, const pogo_replay *replay, const pogo_sim *sim) {
    event_walk *walk = calloc(1, sizeof *walk);
    if (!walk) {
        return false;
    }
    walk->replay = replay;
    walk->level = sim_level(sim);
    walk->bound = bound;
    walk->tuning = replay->tuning;
    memcpy(&walk->state, sim_state_of(sim), sim_state_size(walk->level));
    poses_apply(&replay->poses, 0, &walk->state);
    for (int i = 0; i < walk->level->prop_count; i++) {
        walk->first_places[i] = walk->state.props[i].body.position;
    }
    for (int i = 0; i < COUNT_OF(walk->checkpoints); i++) {
        walk->checkpoints[i] = LEVEL_NONE;
    }
    bool ok = true;
    for (int tick = 1; ok && tick <= replay->origin.ticks; tick++) {
        ok = walk_tick(walk, tick);
    }
    free(walk);
    return ok;
}
