#include "cli/solve/trouble.h"

#include <string.h>

#include "cli/solve/approach.h"
#include "cli/solve/ballistics.h"
#include "cli/solve/looking.h"
#include "core/text.h"
#include "sim/query.h"

#define PLACE "(%.1f, %.1f, %.1f)"
#define XYZ(point) (point).x, (point).y, (point).z
#define ADD(text, ...) text_format((text) + strlen(text), sizeof(text) - strlen(text), __VA_ARGS__)

#define BUMP 2.5 // m/s lost in a tick

void trouble_before_tick(trouble_watch *watch, const autopilot *pilot, const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    watch->position = state->rider.position;
    watch->velocity = state->rider.velocity;
    watch->held = state->grabber.held;
    const route_step *work = pilot_work(pilot);
    if (watch->held != LEVEL_NONE && work->carrying == watch->held &&
        (work->mark.action == ACTION_THROW || work->mark.action == ACTION_PLACE)) {
        watch->given = work;
    }
}

// What the rider can make of the launch that it has had, in still air.
static void judge_launch(trouble_watch *watch, const autopilot *pilot, const pogo_sim *sim) {
    const rider_state *rider = &sim_state_of(sim)->rider;
    const sim_tuning *tuning = sim_tuning_of(sim);
    v3 goal = pilot_spot(pilot, pilot_step(pilot), sim, 1);
    v3 way = v3_sub(goal, pilot->ground);
    double seconds = fall_seconds(sim, rider->velocity.z, goal.z - rider->position.z);
    double speed = greater(v3_length(v3_horizontal(rider->velocity)), tuning->bounce_speed);
    double reach =
        speed * seconds + v3_length(v3_horizontal(v3_sub(rider->position, pilot->ground)));
    if (seconds < 0) {
        ADD(watch->note, "; its jump rose %.1f m of the %.1f m needed",
            rider->position.z - pilot->ground.z +
                rider->velocity.z * rider->velocity.z / (2 * tuning->gravity),
            way.z);
    } else if (reach < v3_length(v3_horizontal(way))) {
        ADD(watch->note, "; its jump, at %.1f m/s, carried %.1f m of the %.1f m needed", speed,
            reach, v3_length(v3_horizontal(way)));
    }
}

void trouble_after_tick(trouble_watch *watch, const autopilot *pilot, const pogo_sim *sim,
                        const pilot_senses *senses) {
    const sim_state *state = sim_state_of(sim);
    const rider_state *rider = &state->rider;
    if (watch->held != LEVEL_NONE && state->grabber.held == LEVEL_NONE) {
        watch->throw = pilot->throw;
    }
    if (!pilot->flying || approach_is_in_stance(state) || senses->respawned) {
        return;
    }
    waypoint_action action = pilot_step(pilot)->mark.action;
    if (watch->judged_step != pilot->step) {
        watch->judged_step = pilot->step;
        watch->note[0] = '\0';
        if (rider->power != POWER_AIR && action != ACTION_BOUND && action != ACTION_GLIDE &&
            pilot_step(pilot)[-1].mark.action != ACTION_GLIDE) {
            judge_launch(watch, pilot, sim);
        }
    } else if (watch->note[0] || action == ACTION_BOUND) {
        return;
    } else if (senses->bounced && !pilot_is_near(pilot, sim, senses->position, 1.1, 1.3)) {
        ADD(watch->note, "; its jump came down at " PLACE, XYZ(senses->position));
    } else if (!senses->bounced && !rider->diving && rider->power != POWER_AIR &&
               watch->held == state->grabber.held && !pilot->landing_tick &&
               v3_distance(rider->velocity, watch->velocity) > BUMP) {
        ADD(watch->note, "; its jump hit something with its tip at " PLACE, XYZ(rider->position));
    }
    watch->noted_step = pilot->step;
}

typedef struct {
    char text[512];
} reasons;

static void add_throw(reasons *why, const throw_plan *throw) {
    if (throw->spare < 0) {
        ADD(why->text, "; the mark was %.1f m out of throwing range", -throw->spare);
    } else if (throw->blocked) {
        ADD(why->text, "; both arcs of the throw met a brush");
    }
}

static void add_props(reasons *why, const trouble_watch *watch, const autopilot *pilot,
                      const pogo_sim *sim) {
    const sim_state *state = sim_state_of(sim);
    const route_step *work = pilot_work(pilot);
    const route_step *given = watch->given;
    if (work->mark.action == ACTION_GRAB && state->grabber.held != work->mark.prop) {
        v3 lies = state->props[work->mark.prop].body.position;
        ADD(why->text, "; it has not taken the prop, which is at " PLACE ", %.1f m from its eye%s",
            XYZ(lies), v3_distance(lies, rider_eye(sim)),
            state->grabber.held == LEVEL_NONE ? "" : ", since its hands are full");
    }
    if (!given || (given != work && state->grabber.held == given->carrying)) {
        return;
    }
    const body_state *body = &state->props[given->carrying].body;
    v3 mark = route_hold_point(pilot->way, given, state, 0);
    bool throws = given->mark.action == ACTION_THROW;
    if (given == work) {
        ADD(why->text, "; it has yet to %s the prop at " PLACE, throws ? "throw" : "set down",
            XYZ(given->mark.position));
    } else if (!body->fixed && v3_distance(body->position, mark) > 0.75) {
        ADD(why->text, "; the prop that it last %s, for " PLACE ", is at " PLACE,
            throws ? "threw" : "set down", XYZ(given->mark.position), XYZ(body->position));
    } else {
        return;
    }
    if (throws) {
        add_throw(why, given == work ? &pilot->throw : &watch->throw);
    }
}

static void add_obstacle(reasons *why, const pogo_sim *sim, v3 from, v3 to) {
    const pogo_level *level = sim_level(sim);
    sim_hit hit =
        sim_cast(sim, v3_add_scaled(from, V3_UP, 0.9), v3_add_scaled(to, V3_UP, 0.9), 0.3, false);
    if (hit.hit) {
        const level_brush *brush = &level->brushes[hit.brush];
        ADD(why->text, "; the %s of line %d is in the way at " PLACE,
            brush->mover != LEVEL_NONE                           ? "moving brush"
            : level->textures[brush->faces[0].texture].invisible ? "unseen brush"
                                                                 : "brush",
            brush->line, XYZ(hit.point));
    }
}

void trouble_explain(const trouble_watch *watch, const autopilot *pilot, const pogo_sim *sim,
                     const char *what, pogo_error *error) {
    if (!error) {
        return;
    }
    const route_step *step = &pilot->way->steps[pilot->step];
    const route_step *goal = pilot->phase == PILOT_WAITING ? pilot_onward(pilot) : step;
    reasons why = {""};
    if (watch->noted_step == pilot->step) {
        ADD(why.text, "%s", watch->note);
    }
    if (!why.text[0] && (goal->mark.charge == 0 || !pilot->flying)) {
        add_obstacle(&why, sim, watch->position, pilot_spot(pilot, goal, sim, 0));
    }
    add_props(&why, watch, pilot, sim);
    v3 units = v3_scale(watch->position, MAP_UNITS_PER_METRE);
    error_at(error, pilot->way->level->path, step->mark.line,
             "the autopilot %s, at %.0f %.0f %.0f on tick %d. In metres, it was at " PLACE
             " and the waypoint is at " PLACE "%s",
             what, XYZ(units), sim_state_of(sim)->tick, XYZ(watch->position),
             XYZ(step->mark.position), why.text);
}
