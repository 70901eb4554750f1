// The event bus that each simulation owns, with the sub-buses race, character and puzzle.
// Publishing copies into one fixed queue, and bus_drain delivers it in order. A zeroed bus is
// ready.
//
// For each event in events.h there are three typed calls. For `bounce` on `character`:
//   character_publish_bounce(bus, (bounce_event){...});
//   character_on_bounce(bus, handler, context);  // void handler(void *, const bounce_event *)
//   character_off_bounce(bus, handler, context);
#ifndef EVENTS_BUS_H
#define EVENTS_BUS_H

#include "core/error.h"
#include "events/events.h"

enum { BUS_QUEUE_SIZE = 1024, BUS_MAX_SUBSCRIBERS = 16 /* for each event */ };

typedef void bus_handler(void);
typedef void bus_observer(void *context, const bus_event *event);

typedef struct {
    struct {
        bus_handler *handler; // cast back to its real type for the call; NULL once unsubscribed
        void *context;
    } slots[BUS_MAX_SUBSCRIBERS];
    int count;
} bus_subscribers;

typedef struct {
    bus_event queue[BUS_QUEUE_SIZE];
    int queued;
    bus_subscribers subscribers[EVENT_TYPE_COUNT + 1]; // the last are the observers
    bool draining;
    const char *overflow; // what ran out, until a drain reports it
} event_bus;

// Delivers everything queued, and all that the handlers publish meanwhile. Fails if the queue or a
// list of subscribers has overflowed since the last drain.
bool bus_drain(event_bus *bus, pogo_error *error);

static inline bool bus_has_work(const event_bus *bus) {
    return bus->queued > 0 || bus->overflow;
}

// An observer hears every event, after the event's own subscribers.
void bus_observe(event_bus *bus, bus_observer *observer, void *context);

// Removes every subscription and observer with this context.
void bus_forget(event_bus *bus, const void *context);

// What the typed calls are made of.
void bus_publish(event_bus *bus, const bus_event *event);
void bus_subscribe(event_bus *bus, event_type type, bus_handler *handler, void *context);
void bus_unsubscribe(event_bus *bus, event_type type, bus_handler *handler, const void *context);

#define X(sub_bus, name, payload, topic)                                             \
    typedef void name##_handler(void *context, const payload *event);                \
    static inline void sub_bus##_publish_##name(event_bus *bus, payload event) {     \
        bus_publish(bus, &(bus_event){.type = EVENT_##name, .as = {.name = event}}); \
    }                                                                                \
    static inline void sub_bus##_on_##name(event_bus *bus, name##_handler *handler,  \
                                           void *context) {                          \
        bus_subscribe(bus, EVENT_##name, (bus_handler *)handler, context);           \
    }                                                                                \
    static inline void sub_bus##_off_##name(event_bus *bus, name##_handler *handler, \
                                            void *context) {                         \
        bus_unsubscribe(bus, EVENT_##name, (bus_handler *)handler, context);         \
    }
EVENT_LIST(X)
#undef X

#endif
