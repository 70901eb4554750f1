#include "replay/verifying/contrast.h"

#include "core/text.h"

#define VISIBLE_DISTANCE 0.1 // metres; well above what two sets of poses can differ by alone
#define VISIBLE_ANGLE 2.0    // degrees; the same

static const char *const outcome_titles[OUTCOME_COUNT] = {"Default", "Power", "Penalty"};

PRINTF_LIKE(2) static void say(run_contrast *contrast, const char *format, ...) {
    if (contrast->sentence_count < CONTRAST_MAX_SENTENCES) {
        va_list arguments;
        va_start(arguments, format);
        os_format_plain(contrast->sentences[contrast->sentence_count++],
                        sizeof contrast->sentences[0], format, arguments);
        va_end(arguments);
    }
}

static const char *plural(int count) {
    return count == 1 || count == -1 ? "" : "s";
}

// One landing with what came of it. A late release makes a second bounce event, but a player sees
// one bounce.
typedef struct {
    bool exists;
    history_event bounce; // with the landing's tick
    int missed_by;        // ticks outside the windows: negative is early
} seen_bounce;

// Reads the next one from `*at` on. A miss is told just before the Penalty that it causes, and a
// late one is also the story of the bounce that it came too late for.
static seen_bounce next_bounce(const replay_history *history, int *at) {
    seen_bounce seen = {0};
    for (; *at < history->count; ++*at) {
        const history_event *event = &history->events[*at];
        if (event->type == EVENT_bounce) {
            if (seen.exists) {
                break;
            }
            bool missed = *at > 0 && event[-1].type == EVENT_miss && event[-1].tick == event->tick;
            seen = (seen_bounce){true, *event, missed ? event[-1].offset : 0};
        } else if (event->type == EVENT_post_coyote_bounce && seen.exists) {
            int landing = seen.bounce.tick;
            seen.bounce = *event;
            seen.bounce.tick = landing;
        } else if (event->type == EVENT_miss && event->offset > 0 && seen.missed_by == 0) {
            seen.missed_by = event->offset;
        }
    }
    return seen;
}

typedef struct {
    char text[128];
} phrase;

static phrase describe_release(const seen_bounce *seen) {
    phrase words = {""};
    int offset = seen->bounce.offset;
    bool power = seen->bounce.outcome == OUTCOME_POWER;
    if (power && offset != 0) {
        text_format(words.text, sizeof words.text, ", released %d tick%s %s the landing",
                    offset < 0 ? -offset : offset, plural(offset), offset < 0 ? "before" : "after");
    } else if (!power && seen->missed_by != 0) {
        int by = seen->missed_by;
        text_format(words.text, sizeof words.text, ", released %d tick%s %s", by < 0 ? -by : by,
                    plural(by), by < 0 ? "early" : "late");
    } else if (seen->bounce.outcome == OUTCOME_PENALTY) {
        text_format(words.text, sizeof words.text, ", after a full charge was held too long");
    }
    return words;
}

static phrase describe_shift(int was, int now) {
    phrase words;
    text_format(words.text, sizeof words.text, "%d tick%s %s, at tick %d",
                now < was ? was - now : now - was, plural(now - was),
                now < was ? "sooner" : "later", now);
    return words;
}

// Says what is different about two bounces with the same outcome, if anything is.
static bool tell_detail(run_contrast *contrast, int number, const seen_bounce *a,
                        const seen_bounce *b) {
    const char *outcome = outcome_titles[b->bounce.outcome];
    if (a->bounce.tick != b->bounce.tick) {
        say(contrast, "bounce %d is still %s but now comes %s", number, outcome,
            describe_shift(a->bounce.tick, b->bounce.tick).text);
    } else if (a->bounce.charge != b->bounce.charge) {
        say(contrast, "bounce %d is still %s but its charge was %d%% and is now %d%%%s", number,
            outcome, a->bounce.charge, b->bounce.charge, describe_release(b).text);
    } else if (strcmp(describe_release(a).text, describe_release(b).text) != 0) {
        const char *release = describe_release(b).text[0] ? "" : ", with no early or late release";
        say(contrast, "bounce %d is still %s%s%s", number, outcome, describe_release(b).text,
            release);
    } else {
        return false;
    }
    return true;
}

// The first bounce with another outcome is the news. A smaller change before it is often its cause.
static void tell_bounces(run_contrast *contrast, const replay_history *was,
                         const replay_history *now) {
    bool told_detail = false;
    for (int number = 1, in_was = 0, in_now = 0;; number++) {
        seen_bounce a = next_bounce(was, &in_was);
        seen_bounce b = next_bounce(now, &in_now);
        if (!a.exists || !b.exists) {
            if (a.exists != b.exists && !told_detail) {
                say(contrast, "bounce %d, at tick %d, %s", number, (a.exists ? a : b).bounce.tick,
                    a.exists ? "no longer happens" : "is new");
            }
            return;
        }
        if (a.bounce.outcome != b.bounce.outcome) {
            say(contrast, "bounce %d was %s and is now %s%s", number,
                outcome_titles[a.bounce.outcome], outcome_titles[b.bounce.outcome],
                describe_release(&b).text);
            return;
        }
        told_detail = told_detail || tell_detail(contrast, number, &a, &b);
    }
}

static const history_event *next_deed(const replay_history *history, int *at) {
    while (*at < history->count) {
        const history_event *event = &history->events[(*at)++];
        if (!history_is_bounce(event) && event->type != EVENT_miss && event->type != EVENT_finish &&
            event->type != EVENT_plant) {
            return event;
        }
    }
    return NULL;
}

// An event's name, unless that cannot be read as a noun.
static const char *deed_noun(event_type type) {
    return type == EVENT_appear ? "appearance" : type == EVENT_fade ? "fading" : event_name(type);
}

static phrase describe_deed(const pogo_replay *replay, const history_event *event) {
    phrase words;
    replay_thing thing = history_thing(event);
    const char *type = deed_noun(event->type);
    if (thing.part != PART_COUNT) {
        text_format(words.text, sizeof words.text, "%s of %s", type,
                    roster_describe(&replay->roster, thing).text);
    } else if (event->index != LEVEL_NONE) {
        text_format(words.text, sizeof words.text, "%s %d", type, event->index);
    } else {
        text_format(words.text, sizeof words.text, "%s", type);
    }
    return words;
}

// The first grab, trigger, checkpoint or the like that is not as it was.
static void tell_deeds(run_contrast *contrast, const pogo_replay *was, const pogo_replay *now) {
    for (int in_was = 0, in_now = 0;;) {
        const history_event *a = next_deed(&was->history, &in_was);
        const history_event *b = next_deed(&now->history, &in_now);
        if (!a && !b) {
            return;
        }
        if (a && b && strcmp(describe_deed(was, a).text, describe_deed(now, b).text) == 0) {
            if (a->tick == b->tick) {
                continue;
            }
            say(contrast, "the %s now comes %s", describe_deed(was, a).text,
                describe_shift(a->tick, b->tick).text);
        } else if (a && (!b || a->tick <= b->tick)) {
            say(contrast, "the %s at tick %d no longer happens there", describe_deed(was, a).text,
                a->tick);
        } else if (b) {
            say(contrast, "the %s at tick %d is new", describe_deed(now, b).text, b->tick);
        }
        return;
    }
}

static void tell_finish(run_contrast *contrast, const replay_summary *a, const replay_summary *b) {
    double was = a->finish_tick / a->tick_rate;
    double now = b->finish_tick / b->tick_rate;
    if (was > 0 && now > 0 && was != now) {
        say(contrast, "the finish was at %.3f s and is now at %.3f s", was, now);
    } else if (was > 0 && now == 0) {
        say(contrast, "the run finished in %.3f s and now does not finish", was);
    } else if (now > 0 && was == 0) {
        say(contrast, "the run did not finish and now does, in %.3f s", now);
    }
}

static void tell_path(run_contrast *contrast, const pogo_replay *was, const pogo_replay *now,
                      int tick, int last) {
    for (; tick <= last; tick++) {
        if (v3_distance(poses_rider_at(&was->poses, tick), poses_rider_at(&now->poses, tick)) >
            VISIBLE_DISTANCE) {
            say(contrast, "the rider leaves its path at tick %d, and is %.1f m from it at tick %d",
                tick,
                v3_distance(poses_rider_at(&was->poses, last), poses_rider_at(&now->poses, last)),
                last);
            return;
        }
    }
}

// One mover in two runs, at the last tick that both have.
typedef struct {
    thing_label label;
    const replay_poses *poses[2];
    int item, tick;
} mover_pair;

static pose_values pair_at(const mover_pair *pair, int side, pose_channel channel) {
    return poses_at(pair->poses[side], channel, pair->item, pair->tick);
}

static bool tell_absence(run_contrast *contrast, const mover_pair *pair) {
    static const char *const words[2][2] = {{"whole", "broken"}, {"solid", "faded"}};
    bool was = pair_at(pair, 0, MOVER_ABSENT).at[0] > 0.5;
    bool now = pair_at(pair, 1, MOVER_ABSENT).at[0] > 0.5;
    bool phantom = poses_at(pair->poses[0], MOVER_ABSENT, pair->item, 0).at[0] > 0.5;
    if (was != now) {
        say(contrast, "at tick %d %s was %s and is now %s", pair->tick, pair->label.text,
            words[phantom][was], words[phantom][now]);
    }
    return was != now;
}

static bool tell_place(run_contrast *contrast, const mover_pair *pair) {
    double was = pair_at(pair, 0, MOVER_ANGLE).at[0];
    double now = pair_at(pair, 1, MOVER_ANGLE).at[0];
    double apart = v3_distance(pose_to_vector(pair_at(pair, 0, MOVER_OFFSET)),
                               pose_to_vector(pair_at(pair, 1, MOVER_OFFSET)));
    if (fabs(was - now) > VISIBLE_ANGLE) {
        say(contrast, "at tick %d the angle of %s was %.0f degrees and is now %.0f", pair->tick,
            pair->label.text, round(was) + 0.0, round(now) + 0.0);
    } else if (apart > VISIBLE_DISTANCE) {
        say(contrast, "at tick %d %s is %.1f m from where it was", pair->tick, pair->label.text,
            apart);
    }
    return fabs(was - now) > VISIBLE_ANGLE || apart > VISIBLE_DISTANCE;
}

// Offers `tell` each mover that both runs have in one place, until it has something to say.
static void tell_movers(run_contrast *contrast, const pogo_replay *was, const pogo_replay *now,
                        int last, bool (*tell)(run_contrast *, const mover_pair *)) {
    for (int i = 0; i < was->poses.count; i++) {
        const pose_track *track = &was->poses.tracks[i];
        if (track->channel != MOVER_OFFSET) { // every mover has one
            continue;
        }
        replay_thing thing = {PART_MOVERS, track->item};
        mover_pair pair = {
            roster_describe(&was->roster, thing), {&was->poses, &now->poses}, thing.item, last};
        if (strcmp(pair.label.text, roster_describe(&now->roster, thing).text) == 0 &&
            tell(contrast, &pair)) {
            return;
        }
    }
}

run_contrast contrast_runs(const pogo_replay *was, const pogo_replay *now, int tick) {
    run_contrast contrast = {0};
    replay_thing things[CONTRAST_MAX_THINGS] = {{PART_INPUT, 0}};
    if (tick > was->origin.ticks || tick > now->origin.ticks) {
        contrast.thing_count = 1;
        say(&contrast, "the inputs lasted %d ticks and now last %d", was->origin.ticks,
            now->origin.ticks);
    } else {
        contrast.thing_count =
            checks_differing_things(&was->checks, &now->checks, tick, things, CONTRAST_MAX_THINGS);
    }
    for (int i = 0; i < contrast.thing_count; i++) {
        contrast.things[i] = roster_describe(&was->roster, things[i]);
    }
    tell_bounces(&contrast, &was->history, &now->history);
    tell_deeds(&contrast, was, now);
    tell_finish(&contrast, &was->summary, &now->summary);
    int last = was->origin.ticks < now->origin.ticks ? was->origin.ticks : now->origin.ticks;
    tell_path(&contrast, was, now, tick, last);
    tell_movers(&contrast, was, now, last, tell_absence);
    tell_movers(&contrast, was, now, last, tell_place);
    return contrast;
}

thing_list contrast_list_things(const run_contrast *contrast) {
    thing_list list = {"the state"};
    for (size_t i = 0, used = 0; (int)i < contrast->thing_count; i++, used = strlen(list.text)) {
        const char *before = i == 0 ? "" : (int)i + 1 < contrast->thing_count ? ", " : " and ";
        text_format(list.text + used, sizeof list.text - used, "%s%s", before,
                    contrast->things[i].text);
    }
    return list;
}
