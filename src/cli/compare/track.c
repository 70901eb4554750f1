#include "cli/compare/track.h"

#include <stdlib.h>
#include <string.h>

#include "cli/compare/timing.h"
#include "core/array.h"
#include "core/text.h"
#include "replay/expecting/expect.h"

enum {
    BOUNCES,
    POWER,
    PENALTY,
    HIGHEST,
    TRAVELLED,
    TOP_SPEED,
    RESPAWNS,
    FINISH,
    GAP,
    END,
    UNMET,
    ROWS
};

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
    [UNMET] = ROW("failed_expectations", "Failed expectations", "", 0,
                  "Its expect lines, and any until that never came."),
};

enum { ALL_ROWS = ROWS + TRACK_MAX_WATCHED * WATCH_ROWS };
_Static_assert((int)ALL_ROWS <= MAX_SCORES, "a score_table holds every row");

bool track_plan_watch(track_plan *plan, const cli_arguments *arguments, pogo_error *error) {
    static const struct {
        const char *before, *after, *method;
    } forms[WATCH_ROWS] = {{"", "", "After the last tick."},
                           {"min(", ")", "Over every tick."},
                           {"max(", ")", "Over every tick."}};
    pogo_sim *sim = sim_create(plan->level, MODE_CUSTOM, replay_tuning(plan->script), error);
    bool read = sim && watched_read(&plan->watched, arguments, sim, error);
    pogo_sim_free(sim);
    if (plan->watched.count > TRACK_MAX_WATCHED) {
        return error_set(error, "--watch takes at most %d subjects here", TRACK_MAX_WATCHED);
    }
    for (int i = 0; i < plan->watched.count; i++) {
        const char *heading = plan->watched.subjects[i].heading;
        for (int earlier = 0; earlier < i; earlier++) {
            if (strcmp(heading, plan->watched.subjects[earlier].heading) == 0) {
                return error_set(error, "--watch names '%.64s' twice", heading);
            }
        }
        for (int form = 0; form < WATCH_ROWS; form++) {
            char *key = plan->rows[i][form].key;
            text_format(key, sizeof plan->rows[i][form].key, "%s%s%s", forms[form].before, heading,
                        forms[form].after);
            plan->rows[i][form].info = (score_info)ROW(key, key, "", 3, forms[form].method);
        }
    }
    return read;
}

typedef struct {
    pogo_sim *sim;
    pogo_replay *script; // timed for this mode
    expect_judge judge;
    bool judged; // false when a line names what this level lacks
    run_watch watch;
    track *run;
    double summary[ALL_ROWS];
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

static void watch_subjects(runner *r, const watched_list *watched, double *values) {
    for (int i = 0; i < watched->count; i++) {
        double *rows = &r->summary[ROWS + i * WATCH_ROWS];
        bool first = pogo_sim_tick(r->sim) == 0;
        values[i] = rows[WATCH_LAST] = watched_value(&watched->subjects[i], &r->watch);
        rows[WATCH_LEAST] = first ? values[i] : fmin(rows[WATCH_LEAST], values[i]);
        rows[WATCH_MOST] = first ? values[i] : fmax(rows[WATCH_MOST], values[i]);
    }
}

static void watch(runner *r, const watched_list *watched, v3 leader, bool sample) {
    double step = tuning_step(sim_tuning_of(r->sim));
    const sim_state *state = sim_state_of(r->sim);
    v3 at = state->rider.position;
    double speed = v3_length(state->rider.velocity);
    double height = at.z - sim_level(r->sim)->start.z;
    r->summary[HIGHEST] = greater(r->summary[HIGHEST], height);
    r->summary[TRAVELLED] += v3_length(v3_horizontal(v3_sub(at, r->last_position)));
    r->summary[TOP_SPEED] = greater(r->summary[TOP_SPEED], speed);
    r->summary[RESPAWNS] = state->race.respawns;
    r->summary[FINISH] = state->race.finish_tick ? state->race.finish_tick * step : NAN;
    r->summary[END] = v3_distance(at, leader);
    r->summary[GAP] = greater(r->summary[GAP], r->summary[END]);
    r->last_position = at;
    if (r->in_flight) {
        track_bounce *bounce = &r->run->bounces[r->run->bounce_count - 1];
        bounce->height = greater(bounce->height, at.z - bounce->position.z);
    }
    double energy = sim_tuning_of(r->sim)->gravity * height + speed * speed / 2;
    track_sample added = {state->tick,     state->tick * step, at, speed, energy,
                          r->summary[END], .jumped = r->jumped};
    watch_subjects(r, watched, added.watched);
    if (sample) {
        r->out_of_memory |= !ARRAY_PUSH(r->run->samples, r->run->sample_count, added);
        r->jumped = false;
    }
}

static bool advance(runner *r, pogo_error *error) {
    bool teleported = replay_teleports_at(r->script, pogo_sim_tick(r->sim));
    r->in_flight &= !teleported;
    r->jumped |= teleported;
    if (!pogo_replay_step(r->script, r->sim, error)) {
        return false;
    }
    if (teleported) {
        r->last_position = sim_state_of(r->sim)->rider.position;
        r->watch.invariants = (invariant_watch){0}; // that jump went through no wall
    }
    watch_update(&r->watch);
    if (r->judged) {
        judge_tick(&r->judge);
    }
    return true;
}

// `until` lines can end one mode's run before another's.
static bool play(const track_plan *plan, runner runners[MODE_COUNT], pogo_error *error) {
    int longest = 0;
    for (runner *r = runners; r < runners + MODE_COUNT; r++) {
        longest = (int)greater(longest, pogo_replay_ticks(r->script));
    }
    const sim_state *leader = sim_state_of(runners[MODE_CUSTOM].sim); // it is stepped first
    int stride = 1 + longest / TRACK_MAX_SAMPLES;
    for (int tick = 0; tick <= longest; tick++) {
        for (runner *r = runners; r < runners + MODE_COUNT; r++) {
            int last = pogo_replay_ticks(r->script);
            if (tick > last) {
                continue;
            }
            if (tick > 0 && !advance(r, error)) {
                return false;
            }
            watch(r, &plan->watched, leader->rider.position, tick % stride == 0 || tick == last);
            if (r->out_of_memory) {
                return error_set(error, "out of memory");
            }
        }
    }
    return true;
}

static void summarise(const track_plan *plan, runner *r, score_table *summary) {
    r->summary[BOUNCES] = r->run->bounce_count;
    for (int i = 0; i < r->run->bounce_count; i++) {
        r->summary[POWER] += r->run->bounces[i].outcome == OUTCOME_POWER;
        r->summary[PENALTY] += r->run->bounces[i].outcome == OUTCOME_PENALTY;
    }
    r->summary[UNMET] = r->judged ? (double)r->judge.tally.failed : NAN;
    summary->count = ROWS + plan->watched.count * WATCH_ROWS;
    for (int row = 0; row < summary->count; row++) {
        int added = row - ROWS;
        summary->rows[row] = added < 0 ? &summary_rows[row]
                                       : &plan->rows[added / WATCH_ROWS][added % WATCH_ROWS].info;
        summary->values[row][sim_mode_of(r->sim)] = r->summary[row];
    }
}

static bool start(const track_plan *plan, sim_mode mode, const sim_tuning *tuning, runner *r,
                  pogo_error *error) {
    r->script = script_timed_for(plan->script, plan->level, mode, tuning, error);
    r->sim = r->script ? sim_create(plan->level, mode, tuning, error) : NULL;
    if (!r->sim) {
        return false;
    }
    r->last_position = sim_state_of(r->sim)->rider.position;
    bus_observe(sim_bus(r->sim), hear, r);
    watch_start(&r->watch, r->sim);
    r->watch.checks_invariants = plan->watched.needs_invariants;
    r->judged = judge_start(&r->judge, r->script, r->sim, NULL);
    return true;
}

bool tracks_play(const track_plan *plan, const sim_tuning *tuning, track tracks[MODE_COUNT],
                 score_table *summary, pogo_error *error) {
    runner *runners = calloc(MODE_COUNT, sizeof *runners);
    if (!runners) {
        return error_set(error, "out of memory");
    }
    bool going = true;
    for (sim_mode mode = 0; going && mode < MODE_COUNT; mode++) {
        runners[mode].run = &tracks[mode];
        going = start(plan, mode, tuning, &runners[mode], error);
    }
    going = going && play(plan, runners, error);
    for (runner *r = runners; r < runners + MODE_COUNT; r++) {
        if (going) {
            summarise(plan, r, summary);
        }
        pogo_sim_free(r->sim);
        pogo_replay_free(r->script);
    }
    free(runners);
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
