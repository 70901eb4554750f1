// Only compiled: see CMakeLists.txt.
#include "events/bus.h"

void use_bus(event_bus *bus, bounce_handler *on_bounce, grab_handler *on_grab);

void use_bus(event_bus *bus, bounce_handler *on_bounce, grab_handler *on_grab) {
    character_on_bounce(bus, on_bounce, bus);
    puzzle_on_grab(bus, on_grab, bus);
    puzzle_publish_grab(bus, (entity_event){0});
#ifdef WRONG_HANDLER
    character_on_bounce(bus, on_grab, bus);
#endif
#ifdef WRONG_PAYLOAD
    puzzle_publish_grab(bus, (bounce_event){0});
#endif
}
