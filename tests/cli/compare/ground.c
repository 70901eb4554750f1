#include "cli/compare/ground.h"

#include "cli/compare/scorecard.h"

pogo_level *ground;
test_rig rig;

static int load(const char *name) {
    ground = pogo_level_load_under(name, EDITION_LATEST, NULL);
    return !ground || ground->warning_count > 0;
}

int load_ground(void **state) {
    (void)state;
    return load(PROVING_GROUND);
}

int load_yard(void **state) {
    (void)state;
    return load(MACHINE_YARD);
}

int free_ground(void **state) {
    (void)state;
    rig_close(&rig);
    pogo_level_free(ground);
    return 0;
}

void go_to(const char *station, sim_mode mode, sim_tuning tuning) {
    rig_close(&rig);
    require(rig_open(&rig, ground, mode, &tuning), rig.error.message);
    rig_visit(&rig, station);
    require(!rig.failed, rig.error.message);
}

sim_tuning tuned(const char *assignment) {
    sim_tuning tuning = tuning_defaults();
    assert_true(tuning_assign(&tuning, assignment, NULL));
    return tuning;
}
