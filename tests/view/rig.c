#include "view/rig.h"

#include <string.h>

#include "view/aim.h"

static void start(camera_rig *rig, pogo_level *level, sim_mode mode, pogo_error *error) {
    require(level, error->message);
    sim_tuning tuning = tuning_defaults_under(level->edition);
    *rig = (camera_rig){.level = level,
                        .sim = sim_create(level, mode, &tuning, error),
                        .camera.options = {.auto_turn = true, .field_of_view = 70}};
    require(rig->sim, error->message);
    camera_attach(&rig->camera, rig->sim);
}

void rig_open(camera_rig *rig, const char *map) {
    pogo_error error;
    start(rig, pogo_level_parse_under(map, strlen(map), "rig.map", EDITION_LATEST, &error),
          MODE_CUSTOM, &error);
}

void rig_load(camera_rig *rig, const char *path, sim_mode mode) {
    pogo_error error;
    start(rig, pogo_level_load_under(path, EDITION_LATEST, &error), mode, &error);
}

void rig_close(camera_rig *rig) {
    pogo_sim_free(rig->sim);
    pogo_level_free(rig->level);
}

replay_player *rig_replay(camera_rig *rig, const char *path) {
    pogo_error error;
    replay_player *player = player_open(path, NULL, &error);
    require(player, error.message);
    *rig = (camera_rig){.sim = player_sim(player), .camera.options.field_of_view = 70};
    camera_attach(&rig->camera, rig->sim);
    return player;
}

bool rig_replay_step(camera_rig *rig, replay_player *player) {
    bool stepped = player_step(player);
    if (stepped) {
        camera_tick_recorded(&rig->camera, rig->sim);
    }
    return stepped;
}

void rig_step(camera_rig *rig, int ticks, int buttons, double right, double forward) {
    for (int i = 0; i < ticks; i++) {
        pogo_error error;
        pogo_input input = aim_input(&rig->camera, rig->sim, buttons, right, forward);
        require(pogo_sim_step(rig->sim, input, &error), error.message);
        camera_tick(&rig->camera, rig->sim, 0, 0);
    }
}

void rig_power_launch(camera_rig *rig, double forward) {
    rig_step(rig, 120, POGO_PLANT, 0, 0);
    rig_step(rig, 100, POGO_PLANT | POGO_CHARGE, 0, 0);
    rig_step(rig, 1, POGO_PLANT, 0, forward);
}

const rider_state *rig_rider(const camera_rig *rig) {
    return &sim_state_of(rig->sim)->rider;
}

camera_view rig_view(const camera_rig *rig) {
    return camera_view_at(&rig->camera, rig->sim, 1, 16.0 / 9);
}
