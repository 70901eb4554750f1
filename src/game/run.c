#include "game/run.h"

#include <stdlib.h>
#include <string.h>

#include "game/climb.h"
#include "game/game.h"
#include "game/lab.h"
#include "game/marathon.h"
#include "game/playback.h"
#include "game/preferences.h"
#include "game/records.h"
#include "view/aim.h"

#define READY_SECONDS 1.5
#define REWIND_SPEED 2
#define LOOK_RAMP_TICKS 30.0

static void log_event(void *context, const bus_event *heard) {
    game_state *game = context;
    pogo_event event;
    if (heard->type == EVENT_charge_changed && heard->as.charge_changed.charge == 1) {
        game_log(game, "charged at tick %d", pogo_sim_tick(game->run.sim));
    } else if (heard->type != EVENT_charge_changed &&
               sim_describe_event(game->run.sim, heard, &event)) {
        game_log(game, "%s%s%s at tick %d", event.type, event.outcome ? " " : "",
                 event.outcome ? event.outcome : "", event.tick);
    }
}

static void stop_recording(game_state *game) {
    records_save_requested(game);
    recorder_free(game->run.recorder);
    game->run.recorder = NULL;
}

static void end_attempt(game_state *game) {
    game_run *run = &game->run;
    climb_save(game);
    stop_recording(game);
    lab_drop_twin(game);
    free(run->result.recording);
    run->result = (run_result){0};
}

static void drop_head_start(game_run *run) {
    prepared_level_free(run->early.prepared);
    run->early.prepared = NULL;
}

void run_close(game_state *game) {
    game_run *run = &game->run;
    drop_head_start(run);
    upcoming_free(run->upcoming);
    if (run->level) {
        playback_close(game); // which may be borrowing the level
        end_attempt(game);
        presenter_close(&game->presenter);
        ghosts_clear(&game->presenter.ghosts);
        pogo_sim_free(run->sim);
        pogo_level_free(run->level);
    }
    kept_replay_free(&run->rival.file);
    for (int i = 0; i < GHOSTS_MAX; i++) {
        kept_replay_free(&run->requested[i].file);
    }
    *run = (game_run){0};
}

sim_tuning run_tuning(const game_state *game) {
    sim_tuning tuning = game->tuning;
    // A value that the player has left alone is the default of the run's own edition.
    for (int i = 0; i < TUNING_COUNT; i++) {
        if (tuning_get(&tuning, i) == tuning_table[i].initial) {
            tuning_set(&tuning, tuning_table[i].key, tuning_default(i, game->run.level->edition),
                       NULL);
        }
    }
    settings_apply_assists(&game->settings, &tuning);
    return tuning;
}

void run_mark(game_state *game, int marks) {
    game->run.marks |= marks;
    if (game->run.recorder) {
        recorder_mark(game->run.recorder, marks);
    }
}

// The simulation becomes the run's, even on failure.
static bool present(game_state *game, pogo_sim *sim, pogo_error *error) {
    game_run *run = &game->run;
    pogo_sim *replaced = run->sim;
    run->sim = sim;
    preferences_apply(game);
    if (game->options.log) {
        bus_observe(sim_bus(sim), log_event, game);
    }
    bool opened = (!run->ghosts_stale || records_load_ghosts(game, error)) &&
                  presenter_open(&game->presenter, sim, error);
    if (!opened) {
        presenter_close(&game->presenter);
    }
    pogo_sim_free(replaced);
    return opened && lab_raise_twin(game, error);
}

// The simulation and its recorder become the run's.
static bool begin_attempt(game_state *game, pogo_sim *sim, replay_recorder *recorder,
                          pogo_error *error) {
    game_run *run = &game->run;
    end_attempt(game);
    run->recorder = recorder;
    run->marks = 0;
    run->speed = game->settings.game_speed;
    run->assists = settings_assists(&game->settings);
    run->ready = READY_SECONDS;
    run->rewinding = game->lab.frozen = false;
    latch_resume(&run->latch, sim_state_of(sim));
    run_mark(game, strcmp(run->assists.text, ASSISTS_NONE) != 0 ? MARK_ASSISTED : 0);
    run_mark(game, lab_in_use(game) ? MARK_TUNED : 0);
    run_mark(game,
             run->level->superseded || run->level->edition != EDITION_LATEST ? MARK_REWOUND : 0);
    records_guard(game);
    game_log(game, "start %s", run->level->name);
    return present(game, sim, error);
}

bool run_restart(game_state *game, pogo_error *error) {
    sim_tuning tuning = run_tuning(game);
    pogo_sim *sim = sim_create(game->run.level, game->mode, &tuning, error);
    replay_recorder *recorder = sim ? recorder_create(sim, error) : NULL;
    if (!recorder) {
        pogo_sim_free(sim);
        return false;
    }
    return begin_attempt(game, sim, recorder, error);
}

// The level and the rival become the run's.
static void take_level(game_state *game, pogo_level *level, kept_replay rival) {
    run_close(game);
    playback_close(game);
    game->run = (game_run){.level = level,
                           .rival.file = rival,
                           .from_command_line = game->depth == 0,
                           .ghosts_stale = true};
    int entry = catalogue_find(&game->catalogue, level);
    game->chosen_level = entry >= 0 ? entry : game->chosen_level;
}

static bool start_level(game_state *game, pogo_level *level, kept_replay rival, head_start early,
                        pogo_error *error) {
    if (!level) {
        kept_replay_free(&rival);
        return false;
    }
    take_level(game, level, rival);
    game->run.early = early;
    if (!run_restart(game, error)) {
        run_close(game);
        return false;
    }
    return true;
}

bool run_open(game_state *game, const char *level, const char *rival, pogo_error *error) {
    head_start early = {0};
    pogo_level *ready = upcoming_take(game->run.upcoming, level, &early);
    game->run.upcoming = NULL;
    return start_level(game, ready ? ready : pogo_level_load_under(level, EDITION_LATEST, error),
                       (kept_replay){.path = os_path_from(rival ? rival : "")}, early, error);
}

void run_expect(game_state *game, const char *level) {
    if (game->renderer && !game->run.upcoming && !options_unattended(&game->options)) {
        game->run.upcoming = upcoming_start(level, game->drawn_quality);
    }
}

bool run_open_against(game_state *game, const char *replay, pogo_error *error) {
    kept_replay kept = {.path = os_path_from(replay)};
    pogo_replay *rival = kept_replay_open(&kept, false, error);
    pogo_level *level = rival ? replay_load_level_under(rival, EDITION_LATEST, error) : NULL;
    pogo_replay_free(rival);
    if (level && level->superseded) {
        pogo_level *today = pogo_level_load_under(level->name, EDITION_LATEST, error);
        pogo_level_free(level);
        level = today;
    }
    return start_level(game, level, kept, (head_start){0}, error);
}

// Rides a replay up to `tick` under a new recorder. Returns NULL on failure.
static pogo_sim *ride_again(const pogo_replay *replay, const pogo_level *level, int tick,
                            replay_recorder **recorder, pogo_error *error) {
    pogo_sim *sim = pogo_replay_create_sim(replay, level, error);
    *recorder = sim ? recorder_create(sim, error) : NULL;
    if (*recorder && recorder_follow(*recorder, replay, tick, error)) {
        return sim;
    }
    recorder_free(*recorder);
    pogo_sim_free(sim);
    *recorder = NULL;
    return NULL;
}

bool run_take_over(game_state *game, pogo_error *error) {
    const pogo_replay *replay = player_replay(game->playback.player);
    int tick = player_tick(game->playback.player);
    if (player_notice(game->playback.player)) {
        return error_set(error, "A replay that is played from its poses cannot be taken over.");
    }
    int finish = sim_state_of(game->presenter.sim)->race.finish_tick;
    // The level that is shown, whatever has become of its file.
    const pogo_level *shown = sim_level(game->presenter.sim);
    pogo_level *level = level_reread(shown, shown->edition, error);
    replay_recorder *recorder = NULL;
    pogo_sim *sim =
        level ? ride_again(replay, level, finish ? finish - 1 : tick, &recorder, error) : NULL;
    if (!sim) {
        pogo_level_free(level);
        return false;
    }
    take_level(game, level, kept_replay_take(&game->playback.source));
    if (!begin_attempt(game, sim, recorder, error)) {
        run_close(game);
        return false;
    }
    run_mark(game, MARK_REWOUND);
    return true;
}

pogo_sim *run_repeat_in(const game_state *game, const pogo_level *level,
                        replay_recorder **recorder) {
    const game_run *run = &game->run;
    pogo_sim *sim = NULL;
    *recorder = NULL;
    if (run->recorder) {
        sim = ride_again(recorder_replay(run->recorder), level, pogo_sim_tick(run->sim), recorder,
                         NULL);
    } else if ((sim = sim_create(level, sim_mode_of(run->sim), sim_tuning_of(run->sim), NULL))) {
        sim_load_state(sim, sim_state_of(run->sim));
    }
    if (sim) {
        sim_retune(sim,
                   sim_tuning_of(run->sim)); // a change since the last tick is not yet recorded
    }
    return sim;
}

bool run_carry_on(game_state *game, pogo_sim *sim, replay_recorder *recorder, pogo_level *level,
                  pogo_error *error) {
    game_run *run = &game->run;
    camera_pose pose = game->presenter.camera.now;
    graph_history *graphs = &game->presenter.graphs;
    int graphed = graphs->count;
    bool begun = pogo_sim_tick(sim) > 0;
    recorder_free(run->recorder);
    run->recorder = recorder;
    if (recorder) {
        records_guard(game);
    }
    lab_drop_twin(game);
    pogo_level *replaced = level ? run->level : NULL;
    if (level) {
        drop_head_start(run);
        run->level = level;
        run->ghosts_stale = true;
    }
    bool shown = present(game, sim, error);
    pogo_level_free(replaced);
    graphs->count = graphed;
    if (begun || !recorder) { // a fresh attempt faces as its start does
        camera_look(&game->presenter.camera, pose.yaw - game->presenter.camera.now.yaw,
                    pose.pitch - game->presenter.camera.now.pitch);
    }
    return shown;
}

bool run_swap(game_state *game, pogo_sim *sim, pogo_level *level, pogo_error *error) {
    run_mark(game, MARK_TUNED);
    end_attempt(game);
    return run_carry_on(game, sim, NULL, level, error);
}

void run_listen(game_state *game) {
    game_run *run = &game->run;
    latch_sample(&run->latch, &game->bindings, &game->devices,
                 (game->settings.charge_toggle ? POGO_CHARGE : 0) |
                     (game->settings.plant_toggle ? POGO_PLANT : 0));
    v3 look = preferences_mouse_look(game);
    camera_look(&game->presenter.camera, look.x, look.y);
    if (game_pressed(game, INPUT_REWIND) && !run->result.finished) {
        run->rewinding = run->recorder;
        if (!run->recorder) {
            game_prompt(game,
                        "This attempt has no recording to rewind. {restart} starts a new one.");
        }
    }
}

static v3 steering(const game_state *game) {
    return latch_stick(&game->run.latch, &game->bindings, &game->devices);
}

// A key is all or nothing, so its turn starts slowly enough for a tap to aim with.
static v3 look_in_tick(game_state *game) {
    v3 rate = preferences_stick_look(game);
    game->run.look_ticks = v3_is_zero(rate) ? 0 : game->run.look_ticks + 1;
    double ramp = lerp(0.35, 1, lesser(game->run.look_ticks / LOOK_RAMP_TICKS, 1));
    return v3_scale(rate, ramp * TICK_SECONDS / game->run.speed);
}

bool run_step(game_state *game, pogo_input input) {
    game_run *run = &game->run;
    pogo_error error;
    if (!(run->recorder ? recorder_step(run->recorder, input, &error)
                        : pogo_sim_step(run->sim, input, &error))) {
        game_report(game, error.message);
        if (!options_unattended(&game->options)) {
            records_save_replay(game); // it ends with the tick that failed
        }
        game->quit |= !run_restart(game, NULL);
        return false;
    }
    lab_tick(game, input);
    presenter_tick(&game->presenter);
    climb_tick(game);
    marathon_tick(game);
    if (sim_state_of(run->sim)->race.finish_tick && !run->result.finished) {
        climb_save(game);
        records_finish(game);
        stop_recording(game);
    }
    return true;
}

void run_tick(game_state *game, bool may_look) {
    game_run *run = &game->run;
    game_presenter *presenter = &game->presenter;
    v3 stick = run->result.finished ? V3_ZERO : steering(game);
    // Past the finish the rider comes to a stand, rather than hop off the edge behind the results.
    int buttons =
        run->result.finished ? POGO_PLANT : latch_tick(&run->latch, sim_state_of(run->sim));
    pogo_input input = aim_input(&presenter->camera, run->sim, buttons, stick.x, stick.y);
    if (run_step(game, input)) {
        v3 look = may_look ? look_in_tick(game) : V3_ZERO;
        camera_tick(&presenter->camera, run->sim, look.x, look.y);
    }
}

static void rewind_frame(game_state *game, double seconds) {
    game_run *run = &game->run;
    int from = pogo_sim_tick(run->sim);
    int to = (int)greater(from - clock_advance(&game->presenter.clock, seconds, REWIND_SPEED), 0);
    pogo_error error;
    if (to < from) {
        if (!recorder_rewind(run->recorder, to, &error)) {
            game_report(game, error.message);
        }
        run_mark(game, MARK_REWOUND);
        presenter_jump(&game->presenter, to - from);
        graphs_forget(&game->lab.twin_graphs, from - to);
        lab_recall_twin(game);
    }
    if (!action_down(&game->bindings, &game->devices, INPUT_REWIND)) {
        run->rewinding = false;
        latch_resume(&run->latch, sim_state_of(run->sim));
        game_log(game, "rewound to tick %d", to);
    }
}

void run_advance(game_state *game, double seconds, bool may_look) {
    game_run *run = &game->run;
    run->rewinding &= run->recorder != NULL;
    if (run->rewinding) {
        rewind_frame(game, seconds);
        return;
    }
    bool eager = !v3_is_zero(steering(game)) || run->latch.wanted != run->latch.given ||
                 (may_look && !v3_is_zero(preferences_stick_look(game)));
    run->ready = eager ? 0 : greater(run->ready - lesser(seconds, CLOCK_LONGEST_FRAME), 0);
    if (run->ready > 0 || game->lab.frozen) {
        game->presenter.clock.blend = game->lab.frozen ? 1 : 0;
        return;
    }
    game->presenter.moving = true;
    int due = clock_advance(&game->presenter.clock, seconds, run->speed);
    for (; due > 0 && run->ready == 0 && !game->quit; due--) {
        run_tick(game, may_look);
    }
}
