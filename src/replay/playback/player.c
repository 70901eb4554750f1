#include "replay/playback/player.h"

#include <stdlib.h>

#include "core/text.h"
#include "replay/playback/from_poses.h"
#include "replay/playback/keyframes.h"

struct replay_player {
    pogo_replay *replay;
    pogo_level *own_level;
    const pogo_level *level;
    pogo_sim *sim;
    int last_tick;
    race_state outcome; // at the last tick
    run_keyframes keyframes;

    char notice[256]; // "" unless it plays from poses
    sim_state start;  // the level's own at tick 0
    sim_state posed;
    bound_events events;
};

static void use_poses(replay_player *player, const char *reason) {
    text_format(player->notice, sizeof player->notice, "Playing from recorded poses: %s.", reason);
    keyframes_free(&player->keyframes);
    sim_disconnect_parts(player->sim);
    player->last_tick = player->replay->origin.ticks;
    poses_bind(&player->replay->poses, &player->replay->roster, player->level);
    sim_load_state(player->sim, &player->start);
}

// Plays it through, as far as it goes. False when a check fails.
static bool rehearse(replay_player *player, bool checked, pogo_error *error) {
    const pogo_replay *replay = player->replay;
    for (int tick = 0;; tick++) {
        if (!keyframes_offer(&player->keyframes, player->sim, error) ||
            (checked && !checks_match(&replay->checks, tick, pogo_sim_hash(player->sim)))) {
            return false;
        }
        player->last_tick = tick;
        if (tick == replay->summary.ticks) {
            return true;
        }
        if (!pogo_replay_step(replay, player->sim, error)) {
            return !checked;
        }
    }
}

// A recording whose lines were edited is simulated as it now reads, as a script is.
static bool choose_playback(replay_player *player, pogo_error *error) {
    const pogo_replay *replay = player->replay;
    if (!replay->summary.recorded) {
        return rehearse(player, false, error);
    }
    if (!level_has_hash(player->level, replay->summary.level_hash)) {
        use_poses(player, "the level has changed since this run");
    } else if (replay->summary.edition != replay->edition || replay->foreign_tuning) {
        use_poses(player, "the rules have changed since this run");
    } else if (replay_was_edited(replay)) {
        return rehearse(player, false, error);
    } else if (!rehearse(player, true, NULL)) {
        use_poses(player, replay->origin.solver_hash != sim_solver_fingerprint()
                              ? "this build of ODE rounds differently"
                              : "this run does not repeat in this build");
    }
    return true;
}

static bool prepare(replay_player *player, pogo_error *error) {
    pogo_replay *replay = player->replay;
    bool stand_in = false;
    if (!player->level) {
        player->own_level = pogo_replay_load_level(replay, error);
        stand_in = !player->own_level && replay->summary.recorded;
        player->level = player->own_level =
            stand_in ? from_poses_level(replay, error) : player->own_level;
    }
    if (player->level && replay_settle(replay, player->level, error)) {
        player->sim = pogo_replay_create_sim(replay, player->level, error);
    }
    if (!player->sim) {
        return false;
    }
    player->level = sim_level(player->sim);
    memcpy(&player->start, sim_state_of(player->sim), sim_state_size(player->level));
    if (stand_in) {
        use_poses(player, "its level is missing or broken");
    } else if (!choose_playback(player, error)) {
        return false;
    }
    if (player_notice(player) && !events_bind(&player->events, replay, player->sim)) {
        return error_set(error, "out of memory");
    }
    player_seek(player, player->last_tick);
    player->outcome = sim_state_of(player->sim)->race;
    player_seek(player, 0);
    return true;
}

replay_player *player_open(const char *path, const pogo_level *level, pogo_error *error) {
    return player_create(replay_read(path, error), level, error);
}

replay_player *player_create(pogo_replay *replay, const pogo_level *level, pogo_error *error) {
    if (!replay) {
        return NULL;
    }
    replay_player *player = calloc(1, sizeof *player);
    if (!player) {
        pogo_replay_free(replay);
        error_set(error, "out of memory");
        return NULL;
    }
    player->level = level;
    player->replay = replay;
    if (!prepare(player, error)) {
        player_free(player);
        return NULL;
    }
    return player;
}

void player_free(replay_player *player) {
    if (player) {
        keyframes_free(&player->keyframes);
        pogo_sim_free(player->sim);
        pogo_level_free(player->own_level);
        pogo_replay_free(player->replay);
        free(player->events.events);
        free(player);
    }
}

const pogo_replay *player_replay(const replay_player *player) {
    return player->replay;
}

pogo_sim *player_sim(replay_player *player) {
    return player->sim;
}

const char *player_notice(const replay_player *player) {
    return player->notice[0] ? player->notice : NULL;
}

int player_tick(const replay_player *player) {
    return pogo_sim_tick(player->sim);
}

int player_last_tick(const replay_player *player) {
    return player->last_tick;
}

int player_finish_tick(const replay_player *player) {
    return player->outcome.finish_tick;
}

// The run's own edition reads the same file, but may find more in it and round it differently.
int player_split(const replay_player *player, const level_zone *checkpoint) {
    for (int i = 0; i < player->level->checkpoint_count; i++) {
        const level_zone *own = &player->level->checkpoints[i];
        if (own->line == checkpoint->line &&
            v3_distance(aabb_centre(own->volume.bounds), aabb_centre(checkpoint->volume.bounds)) <
                POSE_TOLERANCE) {
            return player->outcome.splits[i];
        }
    }
    return 0;
}

void player_seek(replay_player *player, int tick) {
    tick = tick < 0 ? 0 : tick > player->last_tick ? player->last_tick : tick;
    if (player_notice(player)) {
        memcpy(&player->posed, &player->start, sim_state_size(player->level));
        from_poses_state(player->replay, &player->events, player->level, tick, &player->posed);
        sim_load_state(player->sim, &player->posed);
    } else {
        // These ticks have all been stepped once, so only memory could fail; then it stays put.
        keyframes_seek(&player->keyframes, player->replay, player->sim, tick, NULL);
    }
}

bool player_step(replay_player *player) {
    int tick = player_tick(player);
    if (tick >= player->last_tick) {
        return false;
    }
    if (!player_notice(player)) {
        return pogo_replay_step(player->replay, player->sim, NULL);
    }
    double charge = player->posed.charge.level;
    player_seek(player, tick + 1);
    from_poses_publish(player->replay, &player->events, player->sim, charge);
    return true;
}

pogo_input player_input(const replay_player *player, int tick) {
    return replay_input(player->replay, player->level, tick);
}
