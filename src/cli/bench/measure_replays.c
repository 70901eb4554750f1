// The speed of verifying and of seeking.
#include <stdlib.h>

#include "cli/bench/measures.h"
#include "cli/bench/wander.h"
#include "core/array.h"
#include "core/random.h"
#include "replay/playback/player.h"
#include "replay/recording/recorder.h"

typedef struct {
    os_path *paths;
    int count;
    int ticks;
    pogo_error failure; // "" while all is well
} ghost_list;

typedef struct {
    int ticks;
    pogo_error failure;
} ghost_result;

static bool add_ghost(void *context, const char *path) {
    ghost_list *ghosts = context;
    return os_inspect(path).is_folder ||
           ARRAY_PUSH(ghosts->paths, ghosts->count, os_path_from(path));
}

static void name_ghost(void *context, int task, void *request) {
    *(os_path *)request = ((const ghost_list *)context)->paths[task];
}

// All that `verify` does for a file: reading it and its level, and holding each tick to its check.
static void verify_ghost(void *request, int task, void *result) {
    (void)task;
    ghost_result *verified = result;
    pogo_replay *replay = pogo_replay_load(((const os_path *)request)->text, &verified->failure);
    pogo_level *level = replay ? pogo_replay_load_level(replay, &verified->failure) : NULL;
    if (level && pogo_replay_verify(replay, level, &verified->failure)) {
        *verified = (ghost_result){.ticks = pogo_replay_ticks(replay)};
    }
    pogo_level_free(level);
    pogo_replay_free(replay);
}

static void collect_ghost(void *context, int task, const void *result, const char *death) {
    ghost_list *ghosts = context;
    const ghost_result *verified = result;
    if (!verified) {
        error_at(&ghosts->failure, ghosts->paths[task].text, 0, "%s", death);
    } else if (verified->ticks == 0) {
        ghosts->failure = verified->failure;
    } else {
        ghosts->ticks += verified->ticks;
    }
}

static bool verify_speed(int jobs, int repeats, double *value, pogo_error *error) {
    ghost_list ghosts = {0};
    os_path folder = os_shipped_path("assets/ghosts");
    bool ok = os_list_folder(folder.text, add_ghost, &ghosts, error);
    *value = 0;
    for (int i = 0; ok && i < repeats; i++) {
        ghosts.ticks = 0;
        double start = os_seconds();
        ok = os_run_tasks(&(os_tasks){ghosts.count, jobs, sizeof(ghost_result), &ghosts,
                                      verify_ghost, collect_ghost, sizeof(os_path), name_ghost},
                          error) &&
             (!ghosts.failure.message[0] || error_set(error, "%s", ghosts.failure.message));
        *value = greater(*value, ghosts.ticks * TICK_SECONDS / (os_seconds() - start));
    }
    free(ghosts.paths);
    return ok;
}

bool bench_verify_speed(const bench_terms *terms, double *value, pogo_error *error) {
    return verify_speed(1, terms->repeats, value, error);
}

bool bench_verify_two_jobs_speed(const bench_terms *terms, double *value, pogo_error *error) {
    return verify_speed(2, terms->repeats, value, error);
}

static bool record_ten_minutes(const pogo_level *level, const char *path, pogo_error *error) {
    pogo_sim *sim = pogo_sim_create(level, NULL, error);
    replay_recorder *recorder = sim ? recorder_create(sim, error) : NULL;
    bool ok = recorder != NULL;
    for (int tick = 0; ok && tick < 10 * 60 * POGO_TICKS_PER_SECOND; tick++) {
        ok = recorder_step(recorder, wander_input(tick), error);
    }
    ok = ok && recorder_save(recorder, path, error);
    recorder_free(recorder);
    pogo_sim_free(sim);
    return ok;
}

// The slowest of 300 seeks to places all over the replay, each from far away.
static double slowest_seek(replay_player *player, int repeats) {
    random_source random = {.seed = 1};
    double slowest = 0;
    for (int seek = 0; seek < 300; seek++) {
        int target = random_below(&random, player_last_tick(player));
        double best = INFINITY;
        for (int i = 0; i < repeats; i++) {
            player_seek(player, (target + player_last_tick(player) / 2) % player_last_tick(player));
            double start = os_seconds();
            player_seek(player, target);
            best = lesser(best, os_seconds() - start);
        }
        slowest = greater(slowest, best);
    }
    return slowest;
}

bool bench_slowest_seek_ms(const bench_terms *terms, double *value, pogo_error *error) {
    pogo_level *level = pogo_level_load_under(terms->level, EDITION_LATEST, error);
    os_path path = os_temporary_file(error);
    replay_player *player = level && path.text[0] && record_ten_minutes(level, path.text, error)
                                ? player_open(path.text, level, error)
                                : NULL;
    bool ok = player != NULL;
    *value = ok ? slowest_seek(player, terms->repeats) * 1000 : 0;
    player_free(player);
    pogo_level_free(level);
    os_remove(path.text, NULL);
    return ok;
}
