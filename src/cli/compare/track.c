#include "cli/compare/track.h"

#include <stdlib.h>

#include "core/array.h"

enum { BOUNCES, POWER, PENALTY, HIGHEST, TRAVELLED, TOP_SPEED, RESPAWNS, FINISH, GAP, END, ROWS };

// The inputs were timed for one mode, so no row has a winner.
#define ROW(key, label, unit, decimals, method) \
    { key, "Run", label, unit, decimals, GOAL_NONE, 0, method }
static const score_info summary_rows[ROWS] = {
    [BOUNCES] = ROW("bounces", "Bounces", "", 0, "Of every outcome."),
    [POWER] = ROW("power_bounces", "Power bounces", "", 0, "Late releases included."),
    [PENALTY] = ROW("penalty_bounces", "Penalty bounces", "", 0, "After a missed window."),
    [HIGHEST] = ROW("highest", "Highest point", "m", 2, "Of the tip, above the start."),
    [TRAVELLED] = ROW("travelled", "Distance travelled", "m", 2,
                      "Seen from above, less respawns and teleports."),
    [TOP_SPEED] = ROW("top_speed", "Top speed", "m/s", 2, "In any direction."),
    [RESPAWNS] = ROW("respawns", "Respawns", "", 0, "By falling or by choice."),
    [FINISH] = ROW("finish_time", "Finish time", "s", 2, "When the finish was reached."),
    [GAP] = ROW("widest_gap", "Widest gap", "m", 2, "From the custom rider."),
    [END] = ROW("final_gap", "Gap at the end", "m", 2, "From the custom rider."),
};

typedef struct {
    pogo_sim *sim;
    track *run;
    double summary[ROWS];
    v3 last_position;
    bool in_flight; // from the last bounce
    bool jumped;    // by a respawn or a teleport, since the last sample
    bool out_of_memory;
} runner;

static void hear(void *context, const bus_event *event) {
    runner *r = context;
    track *run = r->run;
    if (event->type == EVENT_bounce) {
        const bounce_event *bounce = &event->as.bounce;
        track_bounce added = {pogo_sim_tick(r->sim), bounce->outcome, bounce->charge,
                              bounce->position, 0};
        r->in_flight = ARRAY_PUSH(run->bounces, run->bounce_count, added);
        r->out_of_memory |= !r->in_flight;
    } else if (event->type == EVENT_post_coyote_bounce && run->bounce_count > 0) {
        run->bounces[run->bounce_count - 1].outcome = event->as.post_coyote_bounce.outcome;
        run->bounces[run->bounce_count - 1].charge = event->as.post_coyote_bounce.charge;
    } else if (event->type == EVENT_touchdown) {
        r->in_flight = false;
    } else if (event->type == EVENT_respawn) {
        r->in_flight = false;
        r->jumped = true;
        r->last_position = event->as.respawn.position;
    }
}

static void watch(runner *r, v3 leader, bool sample) {
    const sim_state *state = sim_state_of(r->sim);
    v3 at = state->rider.position;
    double speed = v3_length(state->rider.velocity);
    double height = at.z - sim_level(r->sim)->start.z;
    r->summary[HIGHEST] = greater(r->summary[HIGHEST], height);
    r->summary[TRAVELLED] += v3_length(v3_horizontal(v3_sub(at, r->last_position)));
    r->summary[TOP_SPEED] = greater(r->summary[TOP_SPEED], speed);
    r->summary[RESPAWNS] = state->race.respawns;
    r->summary[FINISH] = state->race.finish_tick ? state->race.finish_tick * TICK_SECONDS : NAN;
    r->summary[END] = v3_distance(at, leader);
    r->summary[GAP] = greater(r->summary[GAP], r->summary[END]);
    r->last_position = at;
    if (r->in_flight) {
        track_bounce *bounce = &r->run->bounces[r->run->bounce_count - 1];
        bounce->height = greater(bounce->height, at.z - bounce->position.z);
    }
    if (sample) {
        double energy = sim_tuning_of(r->sim)->gravity * height + speed * speed / 2;
        track_sample added = {state->tick, at, speed, energy, r->summary[END], r->jumped};
        r->out_of_memory |= !ARRAY_PUSH(r->run->samples, r->run->sample_count, added);
        r->jumped = false;
    }
}

static bool play(const pogo_replay *script, runner runners[MODE_COUNT], pogo_error *error) {
    int ticks = pogo_replay_ticks(script);
    const sim_state *leader = sim_state_of(runners[MODE_CUSTOM].sim); // it is stepped first
    int stride = 1 + ticks / TRACK_MAX_SAMPLES;
    for (int tick = 0; tick <= ticks; tick++) {
        bool teleported = replay_teleports_at(script, tick - 1);
        for (runner *r = runners; r < runners + MODE_COUNT; r++) {
            r->in_flight &= !teleported;
            r->jumped |= teleported;
            if (tick > 0 && !pogo_replay_step(script, r->sim, error)) {
                return false;
            }
            if (teleported) {
                r->last_position = sim_state_of(r->sim)->rider.position;
            }
            watch(r, leader->rider.position, tick % stride == 0 || tick == ticks);
            if (r->out_of_memory) {
                return error_set(error, "out of memory");
            }
        }
    }
    return true;
}

static void summarise(runner *r, sim_mode mode, score_table *summary) {
    r->summary[BOUNCES] = r->run->bounce_count;
    for (int i = 0; i < r->run->bounce_count; i++) {
        r->summary[POWER] += r->run->bounces[i].outcome == OUTCOME_POWER;
        r->summary[PENALTY] += r->run->bounces[i].outcome == OUTCOME_PENALTY;
    }
    summary->count = ROWS;
    for (int row = 0; row < ROWS; row++) {
        summary->rows[row] = &summary_rows[row];
        summary->values[row][mode] = r->summary[row];
    }
}

bool tracks_play(const pogo_replay *script, const pogo_level *level, const sim_tuning *tuning,
                 track tracks[MODE_COUNT], score_table *summary, pogo_error *error) {
    runner runners[MODE_COUNT] = {0};
    bool going = true;
    for (sim_mode mode = 0; going && mode < MODE_COUNT; mode++) {
        runner *r = &runners[mode];
        *r = (runner){.sim = sim_create(level, mode, tuning, error), .run = &tracks[mode]};
        going = r->sim != NULL;
        if (going) {
            r->last_position = sim_state_of(r->sim)->rider.position;
            bus_observe(sim_bus(r->sim), hear, r);
        }
    }
    going = going && play(script, runners, error);
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        if (going) {
            summarise(&runners[mode], mode, summary);
        }
        pogo_sim_free(runners[mode].sim);
    }
    return going;
}

void tracks_free(track tracks[MODE_COUNT]) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        free(tracks[mode].samples);
        free(tracks[mode].bounces);
    }
}

int tracks_most_bounces(const track tracks[MODE_COUNT]) {
    int most = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        most = tracks[mode].bounce_count > most ? tracks[mode].bounce_count : most;
    }
    return most;
}

double tracks_bounce_gap(const track tracks[MODE_COUNT], int index) {
    double gap = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (index >= tracks[mode].bounce_count) {
            return NAN;
        }
        gap = greater(gap, v3_distance(tracks[mode].bounces[index].position,
                                       tracks[0].bounces[index].position));
    }
    return gap;
}
