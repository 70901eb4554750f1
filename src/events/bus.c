#include "events/bus.h"

#include <stddef.h>

const char *event_name(event_type type) {
    static const char *const names[] = {
#define X(sub_bus, name, payload, topic) #name,
        EVENT_LIST(X)
#undef X
    };
    return type == EVENT_break_ ? "break" : names[type]; // a keyword cannot name a member
}

event_topic event_topic_of(event_type type) {
    static const event_topic topics[] = {
#define X(sub_bus, name, payload, topic) TOPIC_##topic,
        EVENT_LIST(X)
#undef X
    };
    return topics[type];
}

const char *outcome_name(bounce_outcome outcome) {
    static const char *const names[OUTCOME_COUNT] = {"default", "power", "penalty"};
    return names[outcome];
}

void bus_publish(event_bus *bus, const bus_event *event) {
    if (bus->queued == BUS_QUEUE_SIZE) {
        bus->overflow = "queue";
        return;
    }
    bus->queue[bus->queued++] = *event;
}

static void close_gaps(bus_subscribers *list) {
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (list->slots[i].handler) {
            list->slots[kept++] = list->slots[i];
        }
    }
    list->count = kept;
}

void bus_subscribe(event_bus *bus, event_type type, bus_handler *handler, void *context) {
    bus_subscribers *list = &bus->subscribers[type];
    if (!bus->draining) { // a delivery under way counts on the slots staying where they are
        close_gaps(list);
    }
    if (list->count == BUS_MAX_SUBSCRIBERS) {
        bus->overflow = "list of subscribers";
        return;
    }
    list->slots[list->count].handler = handler;
    list->slots[list->count++].context = context;
}

// A NULL handler matches any.
void bus_unsubscribe(event_bus *bus, event_type type, bus_handler *handler, const void *context) {
    bus_subscribers *list = &bus->subscribers[type];
    for (int i = 0; i < list->count; i++) {
        if (list->slots[i].context == context && (!handler || list->slots[i].handler == handler)) {
            list->slots[i].handler = NULL;
        }
    }
}

void bus_observe(event_bus *bus, bus_observer *observer, void *context) {
    bus_subscribe(bus, EVENT_TYPE_COUNT, (bus_handler *)observer, context);
}

void bus_forget(event_bus *bus, const void *context) {
    for (int type = 0; type <= EVENT_TYPE_COUNT; type++) {
        bus_unsubscribe(bus, (event_type)type, NULL, context);
    }
}

static void call(event_type list, bus_handler *handler, void *context, const bus_event *event) {
    switch (list) {
#define X(sub_bus, name, payload, topic)                       \
    case EVENT_##name:                                         \
        ((name##_handler *)handler)(context, &event->as.name); \
        break;
        EVENT_LIST(X)
#undef X
    case EVENT_TYPE_COUNT:
        ((bus_observer *)handler)(context, event);
    }
}

static void deliver(event_bus *bus, event_type list, const bus_event *event) {
    const bus_subscribers *subscribers = &bus->subscribers[list];
    int count = subscribers->count; // whoever subscribes meanwhile hears the next event
    for (int i = 0; i < count; i++) {
        if (subscribers->slots[i].handler) {
            call(list, subscribers->slots[i].handler, subscribers->slots[i].context, event);
        }
    }
}

bool bus_drain(event_bus *bus, pogo_error *error) {
    bus->draining = true;
    for (int i = 0; i < bus->queued; i++) {
        deliver(bus, bus->queue[i].type, &bus->queue[i]);
        deliver(bus, EVENT_TYPE_COUNT, &bus->queue[i]);
    }
    bus->draining = false;
    bus->queued = 0;
    const char *overflow = bus->overflow;
    bus->overflow = NULL;
    return !overflow || error_set(error, "the event bus's %s overflowed", overflow);
}
