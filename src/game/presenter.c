#include "game/presenter.h"

#include <stdlib.h>

#define LONGEST_GLIDE 60 // ticks

bool presenter_open(game_presenter *presenter, pogo_sim *sim, pogo_error *error) {
    scene *opened = scene_create(sim, error);
    if (!opened) {
        return false;
    }
    presenter->level_serial += !presenter->sim || sim_level(presenter->sim) != sim_level(sim);
    presenter_close(presenter);
    presenter->sim = sim;
    presenter->scene = opened;
    presenter->clock = (tick_clock){0};
    presenter->graphs.count = 0;
    presenter->flying = false;
    camera_attach(&presenter->camera, sim);
    soundscape_attach(&presenter->sound, sim);
    hud_attach(&presenter->hud, sim);
    hints_attach(&presenter->hints, sim);
    ghosts_follow(&presenter->ghosts, pogo_sim_tick(sim));
    return true;
}

void presenter_close(game_presenter *presenter) {
    if (presenter->sim) {
        soundscape_detach(&presenter->sound);
        bus_forget(sim_bus(presenter->sim), &presenter->camera);
        bus_forget(sim_bus(presenter->sim), &presenter->hud);
        bus_forget(sim_bus(presenter->sim), &presenter->hints);
        scene_free(presenter->scene);
        presenter->scene = NULL;
        presenter->sim = NULL;
    }
}

void presenter_tick(game_presenter *presenter) {
    scene_tick(presenter->scene);
    hud_tick(&presenter->hud);
    hints_tick(&presenter->hints);
    graphs_record(&presenter->graphs, presenter->sim);
    ghosts_follow(&presenter->ghosts, pogo_sim_tick(presenter->sim));
}

void presenter_jump(game_presenter *presenter, int ticks) {
    scene_reset(presenter->scene);
    hud_clear(&presenter->hud);
    hints_jump(&presenter->hints);
    soundscape_frame(&presenter->sound, V3_ZERO, V3_UP);
    ghosts_follow(&presenter->ghosts, pogo_sim_tick(presenter->sim));
    graphs_forget(&presenter->graphs, ticks < 0 ? -ticks : GRAPH_TICKS);
    if (abs(ticks) > LONGEST_GLIDE) {
        camera_cut(&presenter->camera, presenter->sim);
        return;
    }
    for (int i = 0; i < abs(ticks); i++) {
        camera_tick_recorded(&presenter->camera, presenter->sim);
    }
    presenter->camera.before = presenter->camera.now;
}

camera_view presenter_view(const game_presenter *presenter, double aspect) {
    return presenter->flying
               ? presenter->free_view
               : camera_view_at(&presenter->camera, presenter->sim, presenter->clock.blend, aspect);
}
