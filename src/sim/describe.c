// Events in the form that the public API and the JSON reports give them.
#include "sim/context.h"

static void describe_bounce(const bounce_event *bounce, pogo_event *described) {
    described->outcome = outcome_name(bounce->outcome);
    described->charge = bounce->charge;
    described->position = bounce->position;
    described->normal = bounce->normal;
    described->velocity = bounce->velocity;
}

// "" when it has none.
static const char *entity_name(const pogo_level *level, event_type type, int index) {
    if (index == LEVEL_NONE) {
        return "";
    }
    switch (event_topic_of(type)) {
    case TOPIC_checkpoint:
        return level->checkpoints[index].name;
    case TOPIC_finish:
        return level->finishes[index].name;
    case TOPIC_killbox:
        return level->killboxes[index].name;
    default:
        return state_item_name(level, entity_kind_of_event(type), index);
    }
}

bool sim_describe_event(const pogo_sim *sim, const bus_event *event, pogo_event *described) {
    *described = (pogo_event){.type = event_name(event->type), .tick = sim->state.tick};
    switch (event->type) {
    case EVENT_bounce:
    case EVENT_post_coyote_bounce:
        describe_bounce(&event->as.bounce, described);
        return true;
    case EVENT_post_coyote_release:
        described->charge = event->as.post_coyote_release.charge;
        return true;
    case EVENT_miss:
        described->charge = event->as.miss.charge;
        return true;
    case EVENT_plant:
        described->position = event->as.plant.position;
        described->normal = event->as.plant.normal;
        return true;
    case EVENT_respawn:
        described->position = event->as.respawn.position;
        return true;
    default:
        break;
    }
    if (event_topic_of(event->type) >= TOPIC_checkpoint) {
        const char *name = entity_name(sim->level, event->type, event->as.entity.index);
        described->entity = name[0] ? name : NULL;
        described->position = event->as.entity.position;
    }
    return event_topic_of(event->type) != TOPIC_private;
}
