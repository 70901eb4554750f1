#include "sim/arena.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "level/map_writer.h"

enum { PATIENCE = 20 * POGO_TICKS_PER_SECOND };

int arena_set_up(void **fixture) {
    arena *a = calloc(1, sizeof *a);
    require(a, "out of memory");
    a->edition = EDITION_LATEST;
    a->tuning = tuning_defaults();
    *fixture = a;
    return 0;
}

int arena_tear_down(void **fixture) {
    arena *a = *fixture;
    pogo_sim_free(a->sim);
    pogo_level_free(a->level);
    free(a->brushes.text);
    free(a->entities.text);
    free(a->log);
    free(a);
    return 0;
}

void in_every_mode(void (*check)(arena *a)) {
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        void *fixture = NULL;
        arena_set_up(&fixture);
        arena *a = fixture;
        a->mode = mode;
        a->watched = true;
        print_message("%s%s", sim_mode_name(mode), mode + 1 < MODE_COUNT ? ", " : "\n");
        check(a);
        arena_tear_down(&fixture);
    }
}

static void write_vector(text_builder *map, const char *before, v3 metres, const char *after) {
    v3 units = v3_scale(metres, MAP_UNITS_PER_METRE);
    text_add(map, "%s%.17g %.17g %.17g%s", before, units.x, units.y, units.z, after);
}

static aabb in_units(aabb box) {
    return (aabb){v3_scale(box.min, MAP_UNITS_PER_METRE), v3_scale(box.max, MAP_UNITS_PER_METRE)};
}

void add_box(arena *a, aabb box) {
    map_write_box(&a->brushes, in_units(box), "clip");
}

void add_floor(arena *a) {
    add_box(a, BOX(-200, -200, -1, 200, 200, 0));
}

static void write_cut_box(text_builder *map, aabb box, v3 normal, v3 through) {
    text_add(map, "{\n");
    map_write_box_faces(map, in_units(box), "clip");
    map_write_face(map, v3_unit_or(normal, V3_UP), v3_scale(through, MAP_UNITS_PER_METRE), "clip");
    text_add(map, "}\n");
}

void add_cut_box(arena *a, aabb box, v3 normal, v3 through) {
    write_cut_box(&a->brushes, box, normal, through);
}

static void open_entity(arena *a, const char *classname, const char *keys) {
    text_add(&a->entities, "{\n\"classname\" \"%s\"\n", classname);
    while (*keys) {
        int pair = (int)strcspn(keys, ";");
        int key = (int)strcspn(keys, "=");
        text_add(&a->entities, "\"%.*s\" \"%.*s\"\n", key, keys, pair - key - 1, keys + key + 1);
        keys += pair + (keys[pair] == ';');
    }
}

void add_volume(arena *a, const char *classname, aabb box, const char *keys) {
    open_entity(a, classname, keys);
    map_write_box(&a->entities, in_units(box), "clip");
    text_add(&a->entities, "}\n");
}

void add_volume_cut(arena *a, const char *classname, aabb box, v3 normal, v3 through,
                    const char *keys) {
    open_entity(a, classname, keys);
    write_cut_box(&a->entities, box, normal, through);
    text_add(&a->entities, "}\n");
}

void add_point(arena *a, const char *classname, v3 origin, const char *keys) {
    open_entity(a, classname, keys);
    write_vector(&a->entities, "\"origin\" \"", origin, "\"\n}\n");
}

void add_prop(arena *a, const char *name, v3 centre, v3 size, double mass, const char *keys) {
    char all[256];
    v3 units = v3_scale(size, MAP_UNITS_PER_METRE);
    text_format(all, sizeof all, "targetname=%s;size=%g %g %g;mass=%g;%s", name, units.x, units.y,
                units.z, mass, keys);
    add_point(a, "prop", centre, all);
}

void add_mover(arena *a, const char *name, aabb box, v3 offset, double seconds, const char *keys) {
    char all[256];
    v3 units = v3_scale(offset, MAP_UNITS_PER_METRE);
    text_format(all, sizeof all, "targetname=%s;offset=%g %g %g;time=%g;%s", name, units.x, units.y,
                units.z, seconds, keys);
    add_volume(a, "func_mover", box, all);
}

void add_key(arena *a, v3 centre) {
    add_prop(a, "key", centre, V3(0.4, 0.4, 0.4), 2, "tag=key");
}

static void log_event(void *context, const bus_event *event) {
    arena *a = context;
    bool every_tick = event->type == EVENT_footing || event->type == EVENT_charge_changed;
    require(every_tick ||
                ARRAY_PUSH(a->log, a->log_count, ((logged_event){a->state->tick, *event})),
            "out of memory");
}

void arena_restart(arena *a) {
    pogo_error error;
    pogo_sim_free(a->sim);
    a->sim = sim_create(a->level, a->mode, &a->tuning, &error);
    require(a->sim, error.message);
    a->state = sim_state_of(a->sim);
    a->rider = &a->state->rider;
    a->highest = a->rider->position.z;
    a->log_count = 0;
    a->watch = (invariant_watch){0};
    bus_observe(sim_bus(a->sim), log_event, a);
}

void arena_start(arena *a, v3 tip) {
    add_point(a, "info_player_start", tip, "");
    text_builder map = {0};
    text_add(&map, "{\n\"classname\" \"worldspawn\"\n%s}\n%s",
             a->brushes.text ? a->brushes.text : "", a->entities.text);
    pogo_error error;
    a->level = pogo_level_parse_under(map.text, map.length, "arena.map", a->edition, &error);
    free(map.text);
    require(a->level, error.message);
    arena_restart(a);
}

static void step(const arena *a, pogo_sim *sim, int buttons) {
    pogo_error error;
    require(pogo_sim_step(sim, pogo_input_make(buttons, a->right, a->forward, a->yaw, a->pitch),
                          &error),
            error.message);
}

void hold(arena *a, int ticks, int buttons) {
    for (int i = 0; i < ticks; i++) {
        step(a, a->sim, buttons);
        pogo_error error;
        require(!a->watched || invariants_check(&a->watch, a->sim, &error), error.message);
        a->highest = greater(a->highest, a->rider->position.z);
    }
}

const bus_event *hold_until(arena *a, event_type type, int buttons) {
    int seen = a->log_count;
    for (int i = 0; i < PATIENCE; i++) {
        hold(a, 1, buttons);
        for (; seen < a->log_count; seen++) {
            if (a->log[seen].event.type == type) {
                return &a->log[seen].event;
            }
        }
    }
    print_error("waiting for %s: ", event_name(type));
    check_failed("it never came", __FILE__, __LINE__);
}

void tap_grab(arena *a, int buttons) {
    hold(a, 1, buttons | POGO_GRAB);
    hold(a, 1, buttons);
}

bounce_event launch_from_stand(arena *a, int charge_ticks) {
    if (!a->rider->planted) {
        hold_until(a, EVENT_plant, POGO_PLANT);
    }
    hold(a, charge_ticks, POGO_PLANT | POGO_CHARGE);
    return hold_until(a, EVENT_bounce, 0)->as.bounce;
}

double apex(arena *a) {
    a->highest = a->rider->position.z;
    hold_until(a, EVENT_bounce, 0);
    return a->highest;
}

int ticks_to_landing(arena *a) {
    pogo_sim *copy = sim_create(a->level, a->mode, &a->tuning, NULL);
    require(copy, "out of memory");
    sim_load_state(copy, a->state);
    const sim_state *state = sim_state_of(copy);
    do {
        step(a, copy, a->state->input.buttons & POGO_CHARGE);
    } while (state->coyote.landing_tick != state->tick && state->tick < a->state->tick + PATIENCE);
    int ticks = state->tick - a->state->tick;
    pogo_sim_free(copy);
    return ticks;
}

void land_with_power(arena *a, bool stomp) {
    while (a->rider->velocity.z > 0 || a->rider->stance_ticks > 0) {
        hold(a, 1, POGO_CHARGE);
    }
    hold(a, 1, POGO_CHARGE | (stomp ? POGO_STOMP : 0));
    hold(a, (int)greater(ticks_to_landing(a) - 2, 0), POGO_CHARGE);
    assert_int_equal(hold_until(a, EVENT_bounce, 0)->as.bounce.outcome, OUTCOME_POWER);
}

double height_slack(const arena *a, double height) {
    return a->mode == MODE_CUSTOM ? 0.01 : 0.05 + 0.05 * height;
}

double skid_for(const arena *a, double speed) {
    return a->mode == MODE_SOLVER ? speed * speed / (2 * 0.8 * 20) : 0;
}

int count_of(const arena *a, event_type type) {
    int count = 0;
    for (int i = 0; i < a->log_count; i++) {
        count += a->log[i].event.type == type;
    }
    return count;
}

const logged_event *last_of(const arena *a, event_type type) {
    for (int i = a->log_count - 1; i >= 0; i--) {
        if (a->log[i].event.type == type) {
            return &a->log[i];
        }
    }
    check_failed(event_name(type), __FILE__, __LINE__);
}

pogo_entity entity(const arena *a, const char *name) {
    pogo_entity found;
    pogo_error error;
    require(pogo_sim_entity(a->sim, name, &found, &error), error.message);
    return found;
}

double ground_speed(const arena *a) {
    return v3_length(v3_horizontal(a->rider->velocity));
}
