#include "replay/verifying/claims.h"

#include <stdlib.h>

#include "core/array.h"
#include "core/text.h"
#include "replay/format/marks.h"

static void hear_event(void *context, const bus_event *event) {
    claim_audit *audit = context;
    audit->out_of_memory |= !history_add(&audit->history, pogo_sim_tick(audit->sim), event);
}

void audit_start(claim_audit *audit, const pogo_replay *replay, pogo_sim *sim) {
    *audit = (claim_audit){.replay = replay, .sim = sim};
    audit->checks.fields = replay_checked_fields(replay);
    bus_observe(sim_bus(sim), hear_event, audit);
    for (pose_channel channel = 0; replay->summary.recorded && channel < CHANNEL_COUNT; channel++) {
        int count = state_item_count(sim_level(sim), pose_channels[channel].part);
        for (int item = 0; item < count; item++) {
            claimed_track claim = {channel, item, poses_track(&replay->poses, channel, item),
                                   .good_until = -1};
            audit->out_of_memory |= !ARRAY_PUSH(audit->tracks, audit->track_count, claim);
        }
    }
}

void audit_stop(claim_audit *audit) {
    bus_forget(sim_bus(audit->sim), audit);
    checks_free(&audit->checks);
    free(audit->history.events);
    free(audit->tracks);
}

static bool same_pose(const pose_values *a, const pose_values *b) {
    return a->at[0] == b->at[0] && a->at[1] == b->at[1] && a->at[2] == b->at[2] &&
           a->at[3] == b->at[3];
}

static void audit_poses(claim_audit *audit, const pogo_level *level, const sim_state *state) {
    bool rewound = audit->replay->origin.marks & MARK_REWOUND;
    for (int i = 0; i < audit->track_count && !audit->false_pose.message[0]; i++) {
        claimed_track *claim = &audit->tracks[i];
        const channel_info *info = &pose_channels[claim->channel];
        pose_values truth = channel_sample(claim->channel, claim->item, level, state);
        if (state->tick <= claim->good_until && same_pose(&truth, &claim->checked)) {
            continue;
        }
        claim->checked = truth;
        claim->good_until = track_rests_until(claim->track, state->tick);
        if (!track_is_near(claim->track, claim->channel, state->tick, truth, rewound)) {
            error_set(&audit->false_pose, "its poses have a false '%s' for %s at tick %d",
                      info->word,
                      thing_describe_in(level, (replay_thing){info->part, claim->item}).text,
                      state->tick);
        }
    }
}

bool audit_tick(claim_audit *audit) {
    const pogo_level *level = sim_level(audit->sim);
    const sim_state *state = sim_state_of(audit->sim);
    audit->out_of_memory = audit->out_of_memory || !checks_add(&audit->checks, level, state);
    audit_poses(audit, level, state);
    return audit->out_of_memory ||
           checks_match(&audit->replay->checks, state->tick, audit->checks.sums[state->tick]);
}

static bool head_holds(const claim_audit *audit, pogo_error *error) {
    const pogo_replay *replay = audit->replay;
    const replay_summary *summary = &replay->summary;
    const pogo_level *level = sim_level(audit->sim);
    const race_state *race = &sim_state_of(audit->sim)->race;
    int facing = pogo_input_make(0, 0, 0, level->start_yaw, 0).yaw;
    if (race->finish_tick != summary->finish_tick || race->carrots != summary->carrots) {
        return error_set(error,
                         "it claims finish=%d carrots=%d, but the run has finish=%d carrots=%d",
                         summary->finish_tick, summary->carrots, race->finish_tick, race->carrots);
    }
    if (facing != replay->origin.facing) {
        return error_set(error, "it claims facing=%g, but the run has facing=%g",
                         replay->origin.facing / 100.0, facing / 100.0);
    }
    return !summary->shipped || !level->shipped || strcmp(summary->level_name, level->name) == 0 ||
           error_set(error, "it claims to be a run of '%s', but is one of '%s'",
                     summary->level_name, level->name);
}

static bool marks_hold(const pogo_replay *replay, pogo_error *error) {
    const replay_note *change = replay_first_change(replay);
    if (change && !(replay->origin.marks & MARK_TUNED)) {
        return error_set(error, "it has '%.100s' on line %d, but is not marked 'tuned'",
                         change->text, change->line);
    }
    return replay_seal_holds(replay) ||
           error_set(error, "its marks are not those that it was recorded with");
}

typedef struct {
    char text[128];
} event_text;

static event_text spell_event(const replay_history *history, int index) {
    event_text spelling = {"no more events"};
    if (index < history->count) {
        text_sink sink = {0};
        history_write_event(&history->events[index], &sink);
        char *line = sink_finish(&sink);
        text_format(spelling.text, sizeof spelling.text, "'event %s'", line ? line : "");
        free(line);
    }
    return spelling;
}

static bool events_hold(const replay_history *claimed, const replay_history *truth,
                        pogo_error *error) {
    for (int i = 0; i < claimed->count || i < truth->count; i++) {
        if (i == claimed->count || i == truth->count ||
            memcmp(&claimed->events[i], &truth->events[i], sizeof *truth->events) != 0) {
            return error_set(error, "it claims %s where the run has %s",
                             spell_event(claimed, i).text, spell_event(truth, i).text);
        }
    }
    return true;
}

static bool names_hold(const replay_roster *roster, const pogo_level *level, pogo_error *error) {
    for (state_part part = PART_FIRST_ENTITY; part < PART_COUNT; part++) {
        for (replay_thing thing = {part, 0}; thing.item < state_item_count(level, part);
             thing.item++) {
            thing_label claimed = roster_describe(roster, thing);
            thing_label truth = thing_describe_in(level, thing);
            if (strcmp(claimed.text, truth.text) != 0) {
                return error_set(error, "its 'entity' lines have %s where the level has %s",
                                 claimed.text, truth.text);
            }
        }
    }
    for (int i = 0; i < roster->count; i++) {
        replay_thing thing = roster->entries[i].thing;
        if (thing.part < PART_FIRST_ENTITY || thing.item >= state_item_count(level, thing.part)) {
            return error_set(error, "its 'entity' lines have %s, which the level lacks",
                             roster_describe(roster, thing).text);
        }
    }
    return true;
}

static bool poses_hold(const claim_audit *audit, pogo_error *error) {
    const pogo_replay *replay = audit->replay;
    for (int i = 0; i < replay->poses.count; i++) {
        const pose_track *track = &replay->poses.tracks[i];
        replay_thing thing = {pose_channels[track->channel].part, track->item};
        if (thing.item >= state_item_count(sim_level(audit->sim), thing.part) ||
            (track->count > 0 && track->keys[track->count - 1].tick > replay->summary.ticks)) {
            return error_set(error, "it has a pose of %s that is no part of the run",
                             roster_describe(&replay->roster, thing).text);
        }
    }
    return !audit->false_pose.message[0] || error_set(error, "%s", audit->false_pose.message);
}

bool audit_claims(const claim_audit *audit, pogo_error *error) {
    const pogo_replay *replay = audit->replay;
    replay_thing odd;
    return head_holds(audit, error) && marks_hold(replay, error) &&
           events_hold(&replay->history, &audit->history, error) &&
           names_hold(&replay->roster, sim_level(audit->sim), error) && poses_hold(audit, error) &&
           (!checks_find_odd_thing(&replay->checks, &audit->checks, &odd) ||
            error_set(error, "its 'check' lines for %s are not the run's",
                      roster_describe(&replay->roster, odd).text));
}
