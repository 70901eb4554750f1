#include "cli/run_output.h"

#include "sim/entities.h"

static void add_value(cJSON *object, const char *key, double value, bool is_flag) {
    if (is_flag) {
        cJSON_AddBoolToObject(object, key, value != 0);
    } else {
        json_add_number(object, key, value);
    }
}

static void add_entity(cJSON *entities, const pogo_sim *sim, state_part part, int item) {
    const char *name = state_item_name(sim_level(sim), part, item);
    if (name[0] == '\0' || cJSON_GetObjectItemCaseSensitive(entities, name)) {
        return;
    }
    entity_facts entity = sim_entity_facts(sim, part, item);
    int traits = entity_traits(sim_level(sim), part, item);
    cJSON *object = cJSON_AddObjectToObject(entities, name);
    cJSON_AddStringToObject(object, "kind", entity_noun(sim_level(sim), part, item));
#define X(member, prefix, needed)                           \
    if (traits & (needed)) {                                \
        json_add_vector(object, #member, entity.is.member); \
    }
    ENTITY_VECTORS(X)
#undef X
#define X(key, member, flag, needed)                 \
    if (traits & (needed)) {                         \
        add_value(object, key, entity.member, flag); \
    }
    ENTITY_VALUES(X)
#undef X
}

void json_add_state(cJSON *object, const pogo_sim *sim) {
    const pogo_level *level = sim_level(sim);
    pogo_player player = pogo_sim_player(sim);
    double finish_tick = player.finish_tick ? (double)player.finish_tick : NAN;
    cJSON_AddStringToObject(object, "level", level->name);
    cJSON_AddStringToObject(object, "mode", sim_mode_name(sim_mode_of(sim)));
    json_add_number(object, "rules", pogo_sim_rules(sim));
    json_add_number(object, "ticks", pogo_sim_tick(sim));
    json_add_hash(object, "hash", pogo_sim_hash(sim));
    cJSON_AddBoolToObject(object, "finished", player.finish_tick != 0);
    json_add_number(object, "finish_tick", finish_tick);
    json_add_number(object, "finish_time", finish_tick / sim_tuning_of(sim)->tick_rate);
    json_add_number(object, "carrots", sim_state_of(sim)->race.carrots);

    cJSON *rider = cJSON_AddObjectToObject(object, "player");
    json_add_vector(rider, "position", player.position);
    json_add_vector(rider, "velocity", player.velocity);
    json_add_number(rider, "yaw", player.yaw);
    json_add_number(rider, "charge", player.charge);
    cJSON_AddBoolToObject(rider, "planted", player.planted);
    const rider_state *state = &sim_state_of(sim)->rider;
    cJSON_AddBoolToObject(rider, "stomping", state->diving);
    cJSON_AddStringToObject(rider, "power", level_power_name((level_power)state->power));
    cJSON_AddBoolToObject(rider, "air_spent", state->air_spent);

    cJSON *entities = cJSON_AddObjectToObject(object, "entities");
    for (state_part part = PART_COUNT - 1; part >= PART_FIRST_ENTITY; part--) {
        for (int item = 0; item < state_item_count(level, part); item++) {
            add_entity(entities, sim, part, item);
        }
    }
}

void json_append_event(cJSON *events, const pogo_sim *sim, const bus_event *event) {
    pogo_event described;
    if (!sim_describe_event(sim, event, &described)) {
        return;
    }
    bool is_bounce = event->type == EVENT_bounce || event->type == EVENT_post_coyote_bounce;
    bool is_release = event->type == EVENT_post_coyote_release || event->type == EVENT_miss;
    cJSON *object = json_append_object(events);
    json_add_number(object, "tick", described.tick);
    cJSON_AddStringToObject(object, "type", described.type);
    if (described.entity) {
        cJSON_AddStringToObject(object, "entity", described.entity);
    }
    if (described.outcome) {
        cJSON_AddStringToObject(object, "outcome", described.outcome);
    }
    if (is_bounce || is_release) {
        json_add_number(object, "charge", described.charge);
    }
    if (!is_release) {
        json_add_vector(object, "position", described.position);
    }
    if (is_bounce) {
        json_add_vector(object, "normal", described.normal);
        json_add_vector(object, "velocity", described.velocity);
        json_add_number(object, "release_offset", event->as.bounce.release_offset);
        json_add_number(object, "combo", event->as.bounce.combo);
    } else if (event->type == EVENT_miss) {
        json_add_number(object, "missed_by", event->as.miss.ticks);
    }
}
