#include <string.h>

#include "events/bus.h"
#include "support/check.h"

// Each handler writes its letter and the event's index.
typedef struct {
    event_bus bus;
    char heard[64];
} listener;

static listener *fresh(void) {
    static listener self;
    memset(&self, 0, sizeof self);
    return &self;
}

static void note(listener *self, char letter, int index) {
    size_t length = strlen(self->heard);
    self->heard[length] = letter;
    self->heard[length + 1] = (char)('0' + index);
}

static void hear_a(void *self, const entity_event *event) {
    note(self, 'a', event->index);
}

static void hear_b(void *self, const entity_event *event) {
    note(self, 'b', event->index);
}

static void hear_all(void *self, const bus_event *event) {
    note(self, '*', event->as.grab.index);
}

static void answer(void *context, const entity_event *event) {
    race_publish_finish(&((listener *)context)->bus, (entity_event){.index = event->index + 5});
}

static void leave_with_b(void *context, const entity_event *event) {
    listener *self = context;
    note(self, 'x', event->index);
    puzzle_off_grab(&self->bus, leave_with_b, self);
    puzzle_off_grab(&self->bus, hear_b, self);
}

static void echo(void *context, const entity_event *event) {
    puzzle_publish_grab(&((listener *)context)->bus, *event);
}

static void publish_two_grabs(listener *self) {
    entity_event event = {.index = 1};
    puzzle_publish_grab(&self->bus, event);
    event.index = 2;
    puzzle_publish_grab(&self->bus, event);
}

TEST(events_wait_for_a_drain_and_reach_their_own_subscribers_in_order) {
    listener *self = fresh();
    bus_observe(&self->bus, hear_all, self);
    puzzle_on_grab(&self->bus, hear_a, self);
    puzzle_on_grab(&self->bus, hear_b, self);
    puzzle_on_release(&self->bus, hear_a, self);
    publish_two_grabs(self);
    assert_string_equal(self->heard, "");
    assert_true(bus_drain(&self->bus, NULL));
    assert_true(bus_drain(&self->bus, NULL));
    assert_string_equal(self->heard, "a1b1*1a2b2*2");
}

TEST(what_a_handler_publishes_joins_the_end_of_the_same_drain) {
    listener *self = fresh();
    puzzle_on_grab(&self->bus, answer, self);
    puzzle_on_grab(&self->bus, hear_a, self);
    race_on_finish(&self->bus, hear_b, self);
    publish_two_grabs(self);
    assert_true(bus_drain(&self->bus, NULL));
    assert_string_equal(self->heard, "a1a2b6b7");
}

TEST(a_handler_may_unsubscribe_itself_and_others) {
    listener *self = fresh();
    puzzle_on_grab(&self->bus, leave_with_b, self);
    puzzle_on_grab(&self->bus, hear_b, self);
    puzzle_on_grab(&self->bus, hear_a, self);
    publish_two_grabs(self);
    assert_true(bus_drain(&self->bus, NULL));
    assert_string_equal(self->heard, "x1a1a2");
}

TEST(a_forgotten_context_frees_its_places) {
    listener *self = fresh();
    for (int i = 0; i < 3 * BUS_MAX_SUBSCRIBERS; i++) {
        bus_forget(&self->bus, self);
        puzzle_on_grab(&self->bus, hear_a, self);
    }
    publish_two_grabs(self);
    assert_true(bus_drain(&self->bus, NULL));
    assert_string_equal(self->heard, "a1a2");
}

TEST(overflow_is_an_error) {
    listener *self = fresh();
    pogo_error error;
    puzzle_on_grab(&self->bus, echo, self);
    publish_two_grabs(self);
    assert_false(bus_drain(&self->bus, &error));
    assert_contains(error.message, "queue overflowed");
    for (int i = 0; i <= BUS_MAX_SUBSCRIBERS; i++) {
        race_on_finish(&self->bus, hear_a, self);
    }
    assert_false(bus_drain(&self->bus, &error));
    assert_contains(error.message, "subscribers overflowed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_wait_for_a_drain_and_reach_their_own_subscribers_in_order),
        cmocka_unit_test(what_a_handler_publishes_joins_the_end_of_the_same_drain),
        cmocka_unit_test(a_handler_may_unsubscribe_itself_and_others),
        cmocka_unit_test(a_forgotten_context_frees_its_places),
        cmocka_unit_test(overflow_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
