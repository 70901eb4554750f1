// The autopilot taking over in the middle of a run, as it does where a search gets no further.
#include <stdlib.h>

#include "cli/search/course.h"
#include "cli/search/stepper.h"

// Returns the tick of the finish.
static int fly_on_from(stepper *self, int step) {
    pogo_error error;
    flight_status status = FLIGHT_UNDER_WAY;
    stepper_hand_over(self, step);
    while (status == FLIGHT_UNDER_WAY) {
        status = stepper_step_pilot(self, &error);
    }
    require(status == FLIGHT_FINISHED, error.message);
    return self->state->tick;
}

TEST(it_does_not_go_back_for_a_grab_or_a_throw_that_was_made_in_passing) {
    cli_desk desk = cli_open();
    course marked = {0};
    course_solid(&marked, SPAN(-6, -20, -1, 70, 20, 0));
    course_point(&marked, "prop", KEY("targetname", "ball") KEY("size", "20 20 20"),
                 V3(10, 1, 0.32));
    course_volume(&marked, "trigger_finish", "", SPAN(60, -3, 0, 62, 3, 9));
    course_waypoint(&marked, KEY("action", "grab") KEY("when", "passing") KEY("prop", "ball"),
                    V3(10, 0, 0));
    course_waypoint(&marked, "", V3(30, 0, 0));
    course_waypoint(&marked, KEY("action", "throw") KEY("when", "passing"), V3(34, 6, 0));
    course_waypoint(&marked, "", V3(45, 0, 0));
    course_waypoint(&marked, "", V3(61, 0, 0));
    course_write(&marked, &desk);
    pogo_error error;
    os_path path = os_path_join(desk.folder.text, "course.map");
    pogo_level *level = pogo_level_load_under(path.text, EDITION_LATEST, &error);
    stepper *self = level ? stepper_create(level, MODE_CUSTOM, &error) : NULL;
    require(self != NULL, error.message);

    input_tape tape = {0};
    self->tape = &tape;
    int whole = fly_on_from(self, 0);
    self->tape = NULL;
    for (int tenth = 1; tenth < 10; tenth++) {
        stepper_restart(self, ROUTE_EXPERT);
        int tick = 0;
        for (; tick < whole * tenth / 10; tick++) {
            assert_true(stepper_step(self, tape.ticks[tick].input));
        }
        assert_near(fly_on_from(self, tape.ticks[tick].step), whole, POGO_TICKS_PER_SECOND);
    }
    free(tape.ticks);
    stepper_free(self);
    pogo_level_free(level);
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_does_not_go_back_for_a_grab_or_a_throw_that_was_made_in_passing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
