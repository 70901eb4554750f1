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
    pogo_sim *rehearsal; // runs ahead, to check it and lay down keyframes; NULL once it is through
    bool checked;        // the rehearsal is held to the recording's checks

    char notice[256]; // "" unless it plays from poses
    sim_state start;  // the level's own at tick 0
    sim_state posed;
    bound_events events;
};

static void end_rehearsal(replay_player *player) {
    pogo_sim_free(player->rehearsal);
    player->rehearsal = NULL;
}

static void pose(replay_player *player, int tick) {
    memcpy(&player->posed, &player->start, sim_state_size(player->level));
    from_poses_state(player->replay, &player->events, player->level, tick, &player->posed);
    sim_load_state(player->sim, &player->posed);
}

// If memory runs out, it is shown with fewer of its events.
static void use_poses(replay_player *player, const char *reason) {
    int tick = player_tick(player);
    text_format(player->notice, sizeof player->notice, "Playing from recorded poses: %s.", reason);
    end_rehearsal(player);
    keyframes_free(&player->keyframes);
    sim_disconnect_parts(player->sim);
    player->last_tick = player->replay->origin.ticks;
    poses_bind(&player->replay->poses, &player->replay->roster, player->level);
    sim_load_state(player->sim, &player->start);
    events_bind(&player->events, player->replay, player->sim);
    pose(player, player->last_tick);
    player->outcome = player->posed.race;
    pose(player, tick);
}

static const char *why_it_differs(const pogo_replay *replay) {
    return replay->origin.solver_hash != sim_solver_fingerprint()
               ? "this build of ODE rounds differently"
               : "this run does not repeat in this build";
}

static bool rehearsal_repeats(const replay_player *player) {
    return !player->checked ||
           checks_match(&player->replay->checks, pogo_sim_tick(player->rehearsal),
                        pogo_sim_hash(player->rehearsal));
}

// A script goes as far as it can be played.
static void rehearse_to(replay_player *player, int wanted) {
    const pogo_replay *replay = player->replay;
    while (player->rehearsal) {
        int tick = pogo_sim_tick(player->rehearsal);
        if (tick >= wanted && tick < replay->summary.ticks) {
            return;
        }
        bool stepped = tick < replay->summary.ticks &&
                       pogo_replay_step(replay, player->rehearsal, NULL) &&
                       keyframes_offer(&player->keyframes, player->rehearsal, NULL);
        if (stepped ? !rehearsal_repeats(player)
                    : player->checked && tick < replay->summary.ticks) {
            use_poses(player, why_it_differs(replay));
        } else if (!stepped) {
            player->last_tick = tick;
            player->outcome = sim_state_of(player->rehearsal)->race;
            end_rehearsal(player);
        }
    }
}

void player_rehearse(replay_player *player, int ticks) {
    if (player->rehearsal) {
        rehearse_to(player, pogo_sim_tick(player->rehearsal) + ticks);
    }
}

static bool begin_rehearsal(replay_player *player, pogo_error *error) {
    const pogo_replay *replay = player->replay;
    player->checked = replay->summary.recorded && !replay_was_edited(replay);
    player->last_tick = replay->summary.ticks;
    for (int i = 0; player->checked && i < player->level->checkpoint_count; i++) {
        player->outcome.splits[i] = replay_split(replay, i);
    }
    player->outcome.finish_tick = player->checked ? replay->summary.finish_tick : 0;
    player->rehearsal = pogo_replay_create_sim(replay, player->level, error);
    if (!player->rehearsal || !keyframes_offer(&player->keyframes, player->rehearsal, error)) {
        return false;
    }
    if (!rehearsal_repeats(player)) {
        use_poses(player, why_it_differs(replay));
    }
    return true;
}

// A recording whose lines were edited is simulated as it now reads, as a script is.
static bool choose_playback(replay_player *player, bool stand_in, pogo_error *error) {
    const pogo_replay *replay = player->replay;
    const replay_summary *summary = &replay->summary;
    if (stand_in) {
        use_poses(player, "its level is missing or broken");
    } else if (summary->recorded && !level_has_hash(player->level, summary->level_hash)) {
        use_poses(player, "the level has changed since this run");
    } else if (summary->recorded &&
               (summary->edition != replay->edition || replay->foreign_tuning)) {
        use_poses(player, "the rules have changed since this run");
    } else {
        return begin_rehearsal(player, error);
    }
    return true;
}

static bool prepare(replay_player *player, pogo_error *error) {
    pogo_replay *replay = player->replay;
    bool stand_in = false;
    if (replay->tuning.tick_rate != POGO_TICKS_PER_SECOND) {
        return error_at(error, replay->path, 0,
                        "this run has %g ticks a second, and the game shows only %d; pogolab can "
                        "play it",
                        replay->tuning.tick_rate, POGO_TICKS_PER_SECOND);
    }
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
    return choose_playback(player, stand_in, error);
}

replay_player *player_open(const char *path, const pogo_level *level, pogo_error *error) {
    return player_create(replay_read(path, error), level, error);
}

replay_player *player_create(pogo_replay *replay, const pogo_level *level, pogo_error *error) {
    replay_player *player = player_create_unrehearsed(replay, level, error);
    if (player) {
        player_rehearse(player, REPLAY_MAX_TICKS);
    }
    return player;
}

replay_player *player_create_unrehearsed(pogo_replay *replay, const pogo_level *level,
                                         pogo_error *error) {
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
        pogo_sim_free(player->rehearsal);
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

player_proof player_proof_of(const replay_player *player) {
    return player->rehearsal ? PROOF_PENDING : player_notice(player) ? PROOF_FAILED : PROOF_MADE;
}

pogo_level *player_give_up_level(replay_player *player) {
    pogo_level *level = player->own_level;
    player->own_level = NULL;
    return level;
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
    rehearse_to(player, tick);
    tick = tick < 0 ? 0 : tick > player->last_tick ? player->last_tick : tick;
    if (player_notice(player)) {
        pose(player, tick);
    } else {
        // These ticks have all been stepped once, so only memory could fail; then it stays put.
        keyframes_seek(&player->keyframes, player->replay, player->sim, tick, NULL);
    }
}

bool player_step(replay_player *player) {
    int tick = player_tick(player);
    rehearse_to(player, tick + 1);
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
