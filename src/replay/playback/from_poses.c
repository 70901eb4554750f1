#include "replay/playback/from_poses.h"

#include <stdlib.h>

#include "level/map_writer.h"
#include "replay/format/tick_search.h"
#include "sim/query.h"

pogo_level *from_poses_level(const pogo_replay *replay, pogo_error *error) {
    aabb run = AABB_EMPTY;
    for (int tick = 0; tick <= replay->origin.ticks; tick += POGO_TICKS_PER_SECOND / 30) {
        run = aabb_include(run, v3_limit(poses_rider_at(&replay->poses, tick), 1000));
    }
    aabb floor = aabb_grow(run, 10);
    v3 low = v3_scale(V3(floor.min.x, floor.min.y, run.min.z - 1), MAP_UNITS_PER_METRE);
    v3 high = v3_scale(V3(floor.max.x, floor.max.y, run.min.z), MAP_UNITS_PER_METRE);
    text_builder map = {0};
    text_add(&map, "{\n\"classname\" \"worldspawn\"\n");
    map_write_box(&map, (aabb){low, high}, "stone");
    text_add(&map, "}\n");
    char *text = text_finish(&map);
    if (!text) {
        error_set(error, "out of memory");
        return NULL;
    }
    pogo_level *level = pogo_level_parse_under(text, strlen(text), replay->summary.level_name,
                                               replay->edition, error);
    free(text);
    return level;
}

static void follow_event(const bound_event *bound, sim_state *state) {
    const history_event *event = &bound->event;
    race_state *race = &state->race;
    if (event->type == EVENT_finish && race->finish_tick == 0) {
        race->finish_tick = event->tick;
    } else if (event->type == EVENT_respawn) {
        race->respawns++;
    } else if (event->type == EVENT_carrot) {
        race->carrots++;
        race->carrot_taken[event->index] = true;
    } else if (event_topic_of(event->type) == TOPIC_checkpoint) {
        race->checkpoint = event->index;
        int32_t *split = &race->splits[event->index];
        *split = *split ? *split : event->tick;
    } else if (event->type == EVENT_rewired) {
        state->triggers[event->index].mover = bound->mover;
    } else if (event->type == EVENT_prop_returned) {
        state->props[event->index].home = bound->home;
    }
}

static int events_before(const bound_events *bound, int tick) {
    return count_before(bound->events, bound->count, sizeof *bound->events,
                        offsetof(bound_event, event.tick), tick);
}

void from_poses_state(const pogo_replay *replay, const bound_events *bound, const pogo_level *level,
                      int tick, sim_state *state) {
    v3 spawn = state->rider.position;
    poses_apply(&replay->poses, tick, state);
    state->tick = tick;
    state->rider.power = state->grabber.held == LEVEL_NONE
                             ? POWER_NONE
                             : (int32_t)level->props[state->grabber.held].power;
    state->input = replay_input(replay, level, tick);
    state->pressed = state->input.buttons & ~replay_input(replay, level, tick - 1).buttons;
    v3 shift = v3_sub(state->rider.position, spawn); // a mode with no bodies ignores these
    state->spring.rider.position = v3_add(state->spring.rider.position, shift);
    state->spring.foot.position = v3_add(state->spring.foot.position, shift);
    for (int i = 0, count = events_before(bound, tick + 1); i < count; i++) {
        follow_event(&bound->events[i], state);
    }
}

static void publish_bounce(const history_event *event, pogo_sim *sim, double impact_speed) {
    const rider_state *rider = &sim_state_of(sim)->rider;
    sim_hit ground = sim_cast(sim, v3_add(rider->position, V3(0, 0, 0.3)),
                              v3_add(rider->position, V3(0, 0, -0.5)), 0, true);
    ground.hit &= !rider->air_spent; // a landing would have restored it
    bounce_event bounce = {.outcome = event->outcome,
                           .charge = event->charge / 100.0,
                           .release_offset = event->offset,
                           .combo = event->combo,
                           .position = rider->position,
                           .normal = ground.hit ? ground.normal : V3_UP,
                           .velocity = rider->velocity,
                           .brush = ground.hit ? ground.brush : LEVEL_NONE,
                           .in_air = rider->air_spent};
    bus_publish(sim_bus(sim), &(bus_event){.type = event->type, .as.bounce = bounce});
    character_publish_bounce_sound(
        sim_bus(sim), (bounce_sound_event){.outcome = bounce.outcome,
                                           .charge = bounce.charge,
                                           .position = bounce.position,
                                           .normal = bounce.normal,
                                           .impact_speed = impact_speed,
                                           .brush = bounce.brush,
                                           .prop = ground.hit ? ground.prop : LEVEL_NONE});
}

static void publish_about_entity(const history_event *event, pogo_sim *sim) {
    state_part part = history_thing(event).part;
    entity_event entity = {event->type == EVENT_finish ? 0 : event->index,
                           part == PART_COUNT ? sim_state_of(sim)->rider.position
                                              : sim_entity_centre(sim, part, event->index)};
    bus_publish(sim_bus(sim), &(bus_event){.type = event->type, .as.entity = entity});
}

void from_poses_publish(const pogo_replay *replay, const bound_events *bound, pogo_sim *sim,
                        double charge_before) {
    const sim_state *state = sim_state_of(sim);
    event_bus *bus = sim_bus(sim);
    int tick = state->tick;
    if (state->charge.level != charge_before) {
        character_publish_charge_changed(bus, (charge_event){state->charge.level});
    }
    for (int i = events_before(bound, tick), end = events_before(bound, tick + 1); i < end; i++) {
        const history_event *event = &bound->events[i].event;
        if (history_is_bounce(event)) {
            v3 fall = v3_sub(poses_rider_at(&replay->poses, tick - 1),
                             poses_rider_at(&replay->poses, tick - 2));
            publish_bounce(event, sim, lesser(v3_length(fall) * POGO_TICKS_PER_SECOND, 60));
        } else if (event->type == EVENT_miss) {
            character_publish_miss(bus, (miss_event){event->charge / 100.0, event->offset});
        } else if (event->type == EVENT_respawn) {
            race_publish_respawn(bus, (respawn_event){.position = state->rider.position,
                                                      .yaw = state->input.yaw / 100.0});
        } else if (event->type == EVENT_plant) {
            character_publish_plant(bus, (landing_event){.position = state->rider.position,
                                                         .normal = V3_UP,
                                                         .brush = LEVEL_NONE,
                                                         .prop = LEVEL_NONE});
        } else if (event->type != EVENT_finish || sim_level(sim)->finish_count > 0) {
            publish_about_entity(event, sim);
        }
    }
    bus_drain(bus, NULL);
}
