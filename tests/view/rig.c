#include "view/rig.h"

#include <string.h>

#include "view/aim.h"

void rig_open(camera_rig *rig, const char *map) {
    pogo_error error;
    *rig = (camera_rig){.camera.options = {.auto_turn = true, .field_of_view = 70}};
    rig->level = pogo_level_parse_under(map, strlen(map), "rig.map", EDITION_LATEST, &error);
    require(rig->level, error.message);
    rig->sim = pogo_sim_create(rig->level, NULL, &error);
    require(rig->sim, error.message);
    camera_attach(&rig->camera, rig->sim);
}

void rig_close(camera_rig *rig) {
    pogo_sim_free(rig->sim);
    pogo_level_free(rig->level);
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
