#include "view/ghosts.h"

#include <string.h>

#include "core/text.h"
#include "view/marks.h"

enum { PROVED_AT_ONCE = 600 }; // ticks

// Told apart by lightness as well as hue.
static const v3 colours[GHOSTS_MAX] = {
    {0.55, 0.85, 1.0}, {1.0, 0.85, 0.35}, {0.95, 0.55, 0.85}, {0.55, 1.0, 0.7},
    {0.7, 0.6, 1.0},   {1.0, 0.6, 0.45},  {0.95, 0.95, 0.95},
};

static v3 tip_of(const race_ghost *ghost) {
    return sim_state_of(player_sim(ghost->player))->rider.position;
}

static bool may_join(const ghost_set *set, const pogo_replay *replay, const pogo_level *level,
                     pogo_error *error) {
    const replay_summary *summary = replay_summary_of(replay);
    const char *path = replay_path_of(replay);
    if (set->count == GHOSTS_MAX) {
        return error_at(error, path, 0, "there is room for only %d ghosts", GHOSTS_MAX);
    }
    return !summary->level_name[0] || strcmp(summary->level_name, level->name) == 0 ||
           level_has_hash(level, summary->level_hash) ||
           error_at(error, path, 0, "this is a run of '%s', so it cannot be a ghost in '%s'",
                    summary->level_name, level->name);
}

bool ghosts_add(ghost_set *set, pogo_replay *replay, const pogo_level *level, const char *name,
                pogo_error *error) {
    if (!replay || !may_join(set, replay, level, error)) {
        pogo_replay_free(replay);
        return false;
    }
    race_ghost ghost = {.player = player_create_unrehearsed(replay, level, error)};
    if (!ghost.player) {
        return false;
    }
    if (player_last_tick(ghost.player) <= PROVED_AT_ONCE) {
        player_rehearse(ghost.player, PROVED_AT_ONCE);
    }
    ghost.figure = scene_ghost_create(player_sim(ghost.player), colours[set->count], error);
    if (!ghost.figure) {
        player_free(ghost.player);
        return false;
    }
    text_format(ghost.name, sizeof ghost.name, "%s", name);
    ghost.before = tip_of(&ghost);
    set->ghosts[set->count++] = ghost;
    return true;
}

void ghosts_clear(ghost_set *set) {
    for (int i = 0; i < set->count; i++) {
        scene_ghost_free(set->ghosts[i].figure);
        player_free(set->ghosts[i].player);
    }
    set->count = 0;
}

bool ghosts_prove(ghost_set *set, int ticks) {
    for (int i = 0; i < set->count; i++) {
        if (player_proof_of(set->ghosts[i].player) == PROOF_PENDING) {
            player_rehearse(set->ghosts[i].player, ticks);
            return true;
        }
    }
    return false;
}

void ghosts_follow(ghost_set *set, int tick) {
    for (int i = 0; i < set->count; i++) {
        race_ghost *ghost = &set->ghosts[i];
        int wanted = (int)lesser(tick, player_last_tick(ghost->player));
        ghost->before = tip_of(ghost);
        if (wanted == player_tick(ghost->player) + 1) {
            player_step(ghost->player);
            scene_ghost_tick(ghost->figure);
        } else if (wanted != player_tick(ghost->player)) {
            player_seek(ghost->player, wanted);
            scene_ghost_reset(ghost->figure);
            ghost->before = tip_of(ghost);
        }
    }
}

bool ghost_present(const race_ghost *ghost, int tick) {
    return tick <= player_last_tick(ghost->player);
}

v3 ghost_position(const race_ghost *ghost, double blend) {
    return v3_lerp(ghost->before, tip_of(ghost), blend);
}

const race_ghost *ghosts_rival(const ghost_set *set) {
    for (int i = 0; i < set->count; i++) {
        if (player_finish_tick(set->ghosts[i].player) > 0) {
            return &set->ghosts[i];
        }
    }
    return NULL;
}

rival_times ghost_times(const race_ghost *ghost, const pogo_level *level) {
    rival_times times = {.finish_tick = player_finish_tick(ghost->player)};
    for (int i = 0; i < level->checkpoint_count; i++) {
        times.splits[i] = player_split(ghost->player, &level->checkpoints[i]);
    }
    return times;
}

void ghost_describe(const race_ghost *ghost, sim_mode mode, char *text, size_t size) {
    const replay_summary *summary = replay_summary_of(player_replay(ghost->player));
    player_proof proof = player_proof_of(ghost->player);
    marks_text mark =
        marks_describe(summary->marks & MARK_TUNED     ? MARK_TUNED
                       : summary->marks & MARK_REWOUND ? MARK_REWOUND
                                                       : summary->marks & MARK_ASSISTED);
    const char *caveat = proof == PROOF_PENDING  ? "checking"
                         : proof == PROOF_FAILED ? "unproved"
                         : mark.text[0]          ? mark.text
                         : summary->mode != mode ? sim_mode_name(summary->mode)
                                                 : NULL;
    text_format(text, size, caveat ? "%s (%s)" : "%s", ghost->name, caveat);
}
