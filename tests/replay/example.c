// The C API in one short program: play a replay that puts a key on its pedestal, then try two
// futures from one snapshot. Run it on tests/golden/key_opens_door.pogo.
#include <stdio.h>
#include <stdlib.h>

#include <pogo/replay.h>

static pogo_error error;

static void must(bool ok) {
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

static void print_event(void *user, const pogo_event *event) {
    (void)user;
    printf("tick %d: %s %s\n", event->tick, event->type, event->entity ? event->entity : "");
}

static double door_height_after_a_second(pogo_sim *sim) {
    for (int i = 0; i < POGO_TICKS_PER_SECOND; i++) {
        must(pogo_sim_step(sim, pogo_input_make(POGO_PLANT, 0, 0, 90, 0), &error));
    }
    pogo_entity door;
    must(pogo_sim_entity(sim, "door", &door, &error));
    return door.offset.z;
}

int main(int argc, char **argv) {
    pogo_replay *replay = pogo_replay_load(argc > 1 ? argv[1] : "key_opens_door.pogo", &error);
    must(replay);
    pogo_level *level = pogo_replay_load_level(replay, &error);
    must(level);
    pogo_sim *sim = pogo_replay_create_sim(replay, level, &error);
    must(sim && pogo_sim_subscribe(sim, print_event, NULL, &error));
    while (pogo_sim_tick(sim) < pogo_replay_ticks(replay)) {
        must(pogo_replay_step(replay, sim, &error));
    }

    pogo_snapshot *opened = pogo_sim_snapshot(sim, &error);
    must(opened && pogo_sim_rewire(sim, "pedestal", "gate", &error));
    double rewired = door_height_after_a_second(sim);
    must(pogo_sim_restore(sim, opened, &error));
    double untouched = door_height_after_a_second(sim);
    printf("the door is %g m up if its pedestal is rewired, and %g m up if not\n", rewired,
           untouched);

    pogo_snapshot_free(opened);
    pogo_sim_free(sim);
    pogo_level_free(level);
    pogo_replay_free(replay);
    return rewired == 0 && untouched == 3 ? EXIT_SUCCESS : EXIT_FAILURE;
}
