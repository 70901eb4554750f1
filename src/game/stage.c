#include "game/stage.h"

#include <stdlib.h>

#define LONGEST_GLIDE 60 // ticks

bool stage_open(game_stage *stage, pogo_sim *sim, pogo_error *error) {
    scene *opened = scene_create(sim, error);
    if (!opened) {
        return false;
    }
    stage_close(stage);
    stage->sim = sim;
    stage->scene = opened;
    stage->clock = (tick_clock){0};
    stage->graphs.count = 0;
    stage->flying = false;
    camera_attach(&stage->camera, sim);
    soundscape_attach(&stage->sound, sim);
    hud_attach(&stage->hud, sim);
    ghosts_follow(&stage->ghosts, pogo_sim_tick(sim));
    return true;
}

void stage_close(game_stage *stage) {
    if (stage->sim) {
        soundscape_detach(&stage->sound);
        bus_forget(sim_bus(stage->sim), &stage->camera);
        bus_forget(sim_bus(stage->sim), &stage->hud);
        scene_free(stage->scene);
        stage->scene = NULL;
        stage->sim = NULL;
    }
}

void stage_tick(game_stage *stage) {
    scene_tick(stage->scene);
    hud_tick(&stage->hud);
    graphs_record(&stage->graphs, stage->sim);
    ghosts_follow(&stage->ghosts, pogo_sim_tick(stage->sim));
}

void stage_jump(game_stage *stage, int ticks) {
    scene_reset(stage->scene);
    hud_clear(&stage->hud);
    soundscape_frame(&stage->sound, V3_ZERO, V3_UP);
    ghosts_follow(&stage->ghosts, pogo_sim_tick(stage->sim));
    graphs_forget(&stage->graphs, ticks < 0 ? -ticks : GRAPH_TICKS);
    if (abs(ticks) > LONGEST_GLIDE) {
        camera_cut(&stage->camera, stage->sim);
        return;
    }
    for (int i = 0; i < abs(ticks); i++) {
        camera_tick_recorded(&stage->camera, stage->sim);
    }
    stage->camera.before = stage->camera.now;
}

camera_view stage_view(const game_stage *stage, double aspect) {
    return stage->flying ? stage->free_view
                         : camera_view_at(&stage->camera, stage->sim, stage->clock.blend, aspect);
}
