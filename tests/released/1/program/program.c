// A program written against release 1. It calls every public function, and prints what they give.
// The arguments are a recording of a shipped level, and the golden replay key_opens_door.pogo.
#include <inttypes.h>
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

static void print_vector(const char *name, pogo_vec3 v) {
    printf(" %s %a %a %a", name, v.x, v.y, v.z);
}

static void print_event(void *user, const pogo_event *event) {
    ++*(int *)user;
    printf("%d %s %s %s %a", event->tick, event->type, event->entity ? event->entity : "-",
           event->outcome ? event->outcome : "-", event->charge);
    print_vector("at", event->position);
    print_vector("normal", event->normal);
    print_vector("velocity", event->velocity);
    printf("\n");
}

static void print_state(const pogo_sim *sim) {
    pogo_player player = pogo_sim_player(sim);
    printf("tick %d hash %016" PRIx64 " yaw %a charge %a planted %d finish %d", pogo_sim_tick(sim),
           pogo_sim_hash(sim), player.yaw, player.charge, player.planted, player.finish_tick);
    print_vector("at", player.position);
    print_vector("velocity", player.velocity);
    printf("\n");
}

static void print_entity(const pogo_sim *sim, const char *name) {
    struct {
        pogo_entity entity;
        int after; // a library with a larger struct would write over this
    } read = {.after = 12345};
    must(pogo_sim_entity(sim, name, &read.entity, &error));
    const pogo_entity *entity = &read.entity;
    printf("%s kind %d flags %d%d%d%d after %d", name, entity->kind, entity->grabbed,
           entity->pinned, entity->asleep, entity->on, read.after);
    print_vector("at", entity->position);
    print_vector("velocity", entity->velocity);
    print_vector("offset", entity->offset);
    printf("\n");
}

static void wander(pogo_sim *sim, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        int buttons = (tick % 200 < 110 ? POGO_CHARGE : 0) | (tick % 500 > 420 ? POGO_PLANT : 0) |
                      (tick % 500 == 470 ? POGO_GRAB : 0) | (tick == 900 ? POGO_RESPAWN : 0);
        must(pogo_sim_step(sim, pogo_input_make(buttons, 0.2, 1, tick * 0.11, -10), &error));
    }
    print_state(sim);
}

static void ride_a_shipped_level(void) {
    const pogo_setting settings[] = {{"gravity", 15}, {"power_speed", 11}};
    const pogo_sim_options options[] = {{0}, {"solver", settings, 2}};
    pogo_level *level = pogo_level_load("drifting_stones", &error);
    must(level);
    for (int i = 0; i < 2; i++) {
        pogo_sim *sim = pogo_sim_create(level, &options[i], &error);
        must(sim);
        wander(sim, 2400);
        pogo_sim_free(sim);
    }
    pogo_level_free(level);
}

static void ride_a_level_from_text(void) {
    static const char map[] = "{\n\"classname\" \"worldspawn\"\n{\n"
                              "( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) stone 0 0 0 1 1\n"
                              "( 0 0 -9 ) ( 1 0 -9 ) ( 0 1 -9 ) stone 0 0 0 1 1\n"
                              "( 900 0 0 ) ( 900 0 1 ) ( 900 1 0 ) stone 0 0 0 1 1\n"
                              "( -900 0 0 ) ( -900 1 0 ) ( -900 0 1 ) stone 0 0 0 1 1\n"
                              "( 0 900 0 ) ( 1 900 0 ) ( 0 900 1 ) stone 0 0 0 1 1\n"
                              "( 0 -900 0 ) ( 0 -900 1 ) ( 1 -900 0 ) stone 0 0 0 1 1\n}\n}\n"
                              "{\n\"classname\" \"prop\"\n\"targetname\" \"box\"\n"
                              "\"origin\" \"96 0 40\"\n}\n";
    pogo_level *level = pogo_level_parse(map, sizeof map - 1, "floor.map", &error);
    pogo_sim *sim = level ? pogo_sim_create(level, NULL, &error) : NULL;
    must(sim);
    wander(sim, 1200);
    print_entity(sim, "box");
    pogo_sim_free(sim);
    pogo_level_free(level);
    printf("a broken level is refused: %d", pogo_level_parse("{\n(", 3, "bad.map", &error) == NULL);
    printf(", at line %d\n", error.line);
}

static void rewire_and_restore(pogo_sim *sim) {
    pogo_snapshot *snapshot = pogo_sim_snapshot(sim, &error);
    must(snapshot && pogo_sim_rewire(sim, "pedestal", "gate", &error));
    wander(sim, 60);
    print_entity(sim, "door");
    must(pogo_sim_restore(sim, snapshot, &error));
    wander(sim, 60);
    print_entity(sim, "door");
    print_entity(sim, "pedestal");
    pogo_snapshot_free(snapshot);
}

static void play(const char *path, bool is_puzzle) {
    pogo_replay *replay = pogo_replay_load(path, &error);
    pogo_level *level = replay ? pogo_replay_load_level(replay, &error) : NULL;
    pogo_sim *sim = level ? pogo_replay_create_sim(replay, level, &error) : NULL;
    int events = 0;
    must(sim && pogo_replay_verify(replay, level, &error) &&
         pogo_sim_subscribe(sim, print_event, &events, &error));
    while (pogo_sim_tick(sim) < pogo_replay_ticks(replay)) {
        must(pogo_replay_step(replay, sim, &error));
    }
    print_state(sim);
    pogo_sim_unsubscribe(sim, print_event, &events);
    if (is_puzzle) {
        rewire_and_restore(sim);
    }
    printf("%d events\n", events);
    pogo_sim_free(sim);
    pogo_level_free(level);
    pogo_replay_free(replay);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: program GHOST.pogo key_opens_door.pogo\n");
        return EXIT_FAILURE;
    }
    ride_a_shipped_level();
    ride_a_level_from_text();
    play(argv[1], false);
    play(argv[2], true);
    return EXIT_SUCCESS;
}
