// `pogolab run --trace --watch`.
#include <stdlib.h>

#include "cli/cli.h"
#include "core/array.h"

#define RIDER_HEADINGS "tick,x,y,z,vx,vy,vz,charge,hash,yaw,planted"
enum { RIDER_COLUMNS = 11 };

// The text from a watched column's cell on.
static const char *cell(const char *trace, int tick, int column) {
    for (int line = 0; line <= tick; line++) {
        trace = strchr(trace, '\n');
        require(trace && *++trace, "the trace is too short");
    }
    for (int i = 0; i < RIDER_COLUMNS + column; i++) {
        trace += strcspn(trace, ",\n");
        require(*trace++ == ',', "the row is too short");
    }
    return trace;
}

// The arm spins at 90 degrees a second about x = 10, with its centre 2 m out. From 5 m, the rider
// lands in tick 85.
TEST(each_subject_has_a_column_with_its_value_at_every_tick) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", ON_MACHINES "teleport 0,-10,5\n120\n");
    POGOLAB(&desk, 0, "run", "a.pogo", "--trace", "a.csv", "--watch", "arm.angle, arm.x", "--watch",
            "events.bounce,bounce.tick,always_true");
    char *trace = cli_read(&desk, "a.csv");
    assert_contains(trace,
                    RIDER_HEADINGS ",arm.angle,arm.x,events.bounce,bounce.tick,always_true\n0,");
    for (int tick = 0; tick <= 120; tick++) {
        assert_near(strtod(cell(trace, tick, 0), NULL), 0.75 * tick, 1e-9);
        assert_near(strtod(cell(trace, tick, 1), NULL),
                    10 + 2 * cos(0.75 * tick * RADIANS_PER_DEGREE), 1e-6);
        const char *rest = tick < 85 ? "0,,1\n" : "1,85,1\n";
        assert_memory_equal(cell(trace, tick, 2), rest, strlen(rest));
    }
    free(trace);
    cli_close(&desk);
}

TEST(a_heading_stays_one_cell_of_text_in_a_spreadsheet) {
    cli_desk desk = cli_open();
    char *map = text_of_file(FIXTURES "/machines.map");
    cli_write(&desk, "m.map", map);
    cli_edit(&desk, "m.map", "m.map", "\"star\"", "\"=SUM(1,2)\"");
    cli_edit(&desk, "m.map", "m.map", "\"heart\"", "\"@a;b\"");
    cli_write(&desk, "a.pogo", "pogo-replay 2\nlevel m.map\n1\n");
    POGOLAB(&desk, 0, "run", "a.pogo", "--trace", "a.csv", "--watch",
            "-ledge.broken,\"=SUM(1,2)\".x,@a;b.y");
    char *trace = cli_read(&desk, "a.csv");
    assert_contains(trace, "planted,'-ledge.broken,\"\"\"=SUM(1,2)\"\".x\",\"'@a;b.y\"\n");
    assert_memory_equal(cell(trace, 0, 0), "0,1,10\n", 7);
    free(trace);
    free(map);
    cli_close(&desk);
}

TEST(a_mistaken_subject_is_explained_and_costs_no_earlier_trace) {
    const char *const cases[][2] = {
        {"player.z,plonk.angle", "--watch 'plonk.angle': the level has no prop, mover or trigger "
                                 "named 'plonk'; did you mean 'plank'?"},
        {"plank.angel", "did you mean 'angle'?"},
        {"player.stomp", "did you mean 'player.stomping'?"},
        {"events.brake", "did you mean 'break'?"},
        {"door.broken", "'door' is a mover, which has no field 'broken'"},
        {"player.z,", "a subject is missing"},
        {"player.z arm.x", "unexpected 'arm.x'; subjects are separated by commas"},
        {"key#2.z", "goes in double quotes"},
        {"\"arm.x", "a quote is not closed"},
    };
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", ON_MACHINES "1\n");
    cli_write(&desk, "a.csv", "earlier");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        POGOLAB(&desk, 2, "run", "a.pogo", "--trace", "a.csv", "--watch", cases[i][0]);
        assert_contains(desk.err, cases[i][1]);
    }
    char *trace = cli_read(&desk, "a.csv");
    assert_string_equal(trace, "earlier");
    free(trace);
    POGOLAB(&desk, 2, "run", "a.pogo", "--watch", "player.z");
    assert_contains(desk.err, "it needs --trace");
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_subject_has_a_column_with_its_value_at_every_tick),
        cmocka_unit_test(a_heading_stays_one_cell_of_text_in_a_spreadsheet),
        cmocka_unit_test(a_mistaken_subject_is_explained_and_costs_no_earlier_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
