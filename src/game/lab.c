#include "game/lab.h"

#include "game/game.h"
#include "game/run.h"

// Round the list, by 1 or -1.
static sim_mode mode_beside(sim_mode mode, int step) {
    return (sim_mode)(((int)mode + MODE_COUNT + step) % MODE_COUNT);
}

// The run's present state, in another mode.
static pogo_sim *counterpart(const game_state *game, sim_mode mode, pogo_error *error) {
    const pogo_sim *sim = game->run.sim;
    pogo_sim *other = sim_create(sim_level(sim), mode, sim_tuning_of(sim), error);
    if (other) {
        sim_adopt(other, sim);
    }
    return other;
}

bool lab_raise_twin(game_state *game, pogo_error *error) {
    game_lab *lab = &game->lab;
    if (!lab->wants_twin || lab->twin) {
        return true;
    }
    if (lab->twin_mode == sim_mode_of(game->run.sim)) {
        lab->twin_mode = mode_beside(lab->twin_mode, -1);
    }
    lab->twin = counterpart(game, lab->twin_mode, error);
    lab->twin_figure = lab->twin ? scene_ghost_create(lab->twin, V3(0.8, 0.5, 1), error) : NULL;
    lab->twin_graphs.count = 0;
    if (!lab->twin_figure) {
        lab_drop_twin(game);
        lab->wants_twin = false;
    }
    return lab->wants_twin;
}

void lab_drop_twin(game_state *game) {
    scene_ghost_free(game->lab.twin_figure);
    pogo_sim_free(game->lab.twin);
    game->lab.twin_figure = NULL;
    game->lab.twin = NULL;
}

void lab_recall_twin(game_state *game) {
    if (game->lab.twin) {
        sim_adopt(game->lab.twin, game->run.sim);
        scene_ghost_reset(game->lab.twin_figure);
    }
}

void lab_tick(game_state *game, pogo_input input) {
    game_lab *lab = &game->lab;
    if (!lab->twin) {
        return;
    }
    pogo_error error;
    if (!pogo_sim_step(lab->twin, input, &error)) {
        game_report(game, error.message);
        lab_recall_twin(game);
    }
    scene_ghost_tick(lab->twin_figure);
    graphs_record(&lab->twin_graphs, lab->twin);
}

double lab_drift(const game_state *game) {
    return v3_distance(sim_state_of(game->run.sim)->rider.position,
                       sim_state_of(game->lab.twin)->rider.position);
}

lab_displays lab_displays_shown(const game_state *game) {
    return game->playback.player ? game->playback.displays : game->lab.displays;
}

bool lab_in_use(const game_state *game) {
    bool tuned = false;
    for (int i = 0; i < TUNING_COUNT; i++) {
        tuned |= tuning_get(&game->tuning, i) != tuning_table[i].initial;
    }
    return tuned || game->lab.wants_twin || game->lab.displays.drawing || game->lab.displays.graphs;
}

void lab_retune(game_state *game) {
    sim_tuning tuning = run_tuning(game);
    run_mark(game, MARK_TUNED);
    sim_retune(game->run.sim, &tuning);
    if (game->lab.twin) {
        sim_retune(game->lab.twin, &tuning);
    }
}

static bool switch_mode(game_state *game, int step, pogo_error *error) {
    pogo_sim *other = counterpart(game, mode_beside(sim_mode_of(game->run.sim), step), error);
    if (!other) {
        return false;
    }
    game->mode = sim_mode_of(other);
    game->run.ghosts_stale = true;
    game_say(game, "The %s mode is moving the pogo", sim_mode_name(game->mode));
    return run_swap(game, other, NULL, error);
}

// The twin goes round the modes, and is off in the place of the run's own.
static bool switch_twin(game_state *game, int step, pogo_error *error) {
    game_lab *lab = &game->lab;
    sim_mode own = sim_mode_of(game->run.sim);
    lab->twin_mode = mode_beside(lab->wants_twin ? lab->twin_mode : own, step);
    lab->wants_twin = lab->twin_mode != own;
    lab_drop_twin(game);
    return lab_raise_twin(game, error);
}

void lab_do(game_state *game, input_action action, int step) {
    game_lab *lab = &game->lab;
    pogo_error error;
    bool done = true;
    switch (action) {
    case INPUT_LAB_MODE:
        done = switch_mode(game, step, &error);
        break;
    case INPUT_LAB_TWIN:
        done = switch_twin(game, step, &error);
        break;
    case INPUT_LAB_RECALL:
        lab_recall_twin(game);
        return;
    case INPUT_LAB_DRAWING:
        lab->displays.drawing = !lab->displays.drawing;
        break;
    case INPUT_LAB_GRAPHS:
        lab->displays.graphs = !lab->displays.graphs;
        break;
    case INPUT_LAB_FREEZE:
        lab->frozen = !lab->frozen;
        break;
    case INPUT_LAB_STEP:
        if (lab->frozen) {
            game->run.ready = 0;
            run_tick(game, false);
        }
        lab->frozen = true;
        break;
    default:
        return;
    }
    run_mark(game, MARK_TUNED);
    if (!done) {
        game_report(game, error.message);
    }
}
