// Events in the form that the public API and the JSON reports give them.
#include "sim/context.h"

static void describe_bounce(const bounce_event *bounce, pogo_event *described) {
    described->outcome = outcome_name(bounce->outcome);
    described->charge = bounce->charge;
    described->position = bounce->position;
    described->normal = bounce->normal;
    described->velocity = bounce->velocity;
}

// "" when the entity has no name, and NULL when the event is not about an entity.
static const char *entity_name(const pogo_level *level, event_type type, int index) {
    switch (type) {
    case EVENT_grab:
    case EVENT_release:
    case EVENT_prop_returned:
        return level->props[index].name;
    case EVENT_trigger_on:
    case EVENT_trigger_off:
    case EVENT_rewired:
        return level->triggers[index].name;
    case EVENT_mover_started:
    case EVENT_mover_arrived:
        return level->movers[index].name;
    case EVENT_checkpoint:
        return level->checkpoints[index].name;
    case EVENT_finish:
        return level->finishes[index].name;
    case EVENT_killbox:
        return index == LEVEL_NONE ? "" : level->killboxes[index].name;
    case EVENT_carrot:
        return "";
    default:
        return NULL;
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
    const entity_event *about = &event->as.grab; // all events about an entity share this payload
    const char *name = entity_name(sim->level, event->type, about->index);
    if (name) {
        described->entity = name[0] ? name : NULL;
        described->position = about->position;
    }
    return name != NULL;
}
