#include "cli/search/leap.h"

#include "cli/search/hands.h"
#include "cli/solve/ballistics.h"
#include "cli/solve/steering.h"
#include "core/angle.h"

enum {
    STICK_TICKS = 4, // it moves the stick this often, which keeps recordings short
    LONGEST_FLIGHT = 10 * POGO_TICKS_PER_SECOND,
};

#define TURN_PER_TICK 4.0 // degrees, of a look that has nothing to aim

typedef struct {
    stepper *self;
    const leap_plan *plan;
    int full;         // ticks of a whole charge
    int first_tick;   // of the leap
    int landed_tick;  // 0 until the landing that it starts with
    int launch_tick;  // 0 until it has left again
    bool past_aim;    // it steers for `then`
    double last_gap;  // to the aim
    v3 stick, facing; // in the world
} leaper;

static v3 own_velocity(const rider_state *rider) {
    return v3_horizontal(v3_sub(rider->velocity, rider->carried));
}

// A launch adds the stick to the speed that the rider has, so going straight for the aim can be
// slow.
static v3 launch_stick(const leaper *at, v3 goal) {
    const sim_state *state = at->self->state;
    const sim_tuning *tuning = sim_tuning_of(at->self->sim);
    v3 heading = v3_unit_or(v3_horizontal(v3_sub(goal, state->rider.position)), V3_ZERO);
    double speed = at->plan->charge ? tuning->power_speed * 1.15 : tuning->bounce_speed;
    v3 aside = v3_limit(v3_scale(v3_reject(own_velocity(&state->rider), heading), -1 / speed), 1);
    v3 straight = v3_add_scaled(aside, heading, sqrt(greater(1 - v3_dot(aside, aside), 0)));
    return v3_unit_or(v3_lerp(straight, heading, at->plan->lean), heading);
}

// Steering across the velocity turns it at no cost, and steering against it brakes.
static v3 stick_toward(const rider_state *rider, v3 offset, bool brakes) {
    v3 wanted = v3_unit_or(offset, V3_ZERO);
    v3 velocity = own_velocity(rider);
    v3 heading = v3_unit_or(velocity, wanted);
    double along = v3_dot(wanted, heading);
    if (v3_length(velocity) < 5.5 || along < (brakes ? 0.7 : -0.7)) {
        return wanted;
    }
    v3 aside = v3_limit(v3_scale(v3_reject(wanted, heading), 10), 1);
    return v3_add_scaled(aside, heading, greater(1 - v3_length(aside), 0.1));
}

static void steer(leaper *at) {
    const leap_plan *plan = at->plan;
    const pogo_sim *sim = at->self->sim;
    const rider_state *rider = &at->self->state->rider;
    v3 aim = anchor_position(at->self, plan->aim, 0);
    double seconds = 0;
    if (plan->lands || plan->aim.rides != LEVEL_NONE) {
        seconds = rider_fall_seconds(sim, aim.z - rider->position.z);
        aim = anchor_position(at->self, plan->aim, greater(seconds, 0));
    }
    v3 offset = v3_horizontal(v3_sub(aim, rider->position));
    double speed = v3_length(own_velocity(rider));
    double turn = (plan->turn + STICK_TICKS) * TICK_SECONDS;
    at->past_aim |= plan->lands ? seconds >= 0 && seconds < turn : v3_length(offset) < speed * turn;
    if (at->past_aim) {
        at->stick =
            stick_toward(rider, v3_horizontal(v3_sub(plan->then, rider->position)), plan->brakes);
    } else if (plan->lands && seconds > 0 && v3_length(offset) < (speed + 0.2) * seconds) {
        // Braking as late as it can would be no faster, since the fall takes as long.
        at->stick = stick_for_velocity(sim, v3_scale(offset, 1 / seconds));
    } else {
        at->stick = stick_toward(rider, offset, plan->brakes);
    }
}

static bool should_stomp(leaper *at) {
    const rider_state *rider = &at->self->state->rider;
    v3 offset = v3_sub(anchor_position(at->self, at->plan->aim, 0.1), rider->position);
    double gap = v3_length(v3_horizontal(offset));
    bool is_over = gap < 0.1 || (gap < 1.5 && gap > at->last_gap);
    at->last_gap = gap;
    return is_over && offset.z < 0 && !rider->diving;
}

static int fly(leaper *at) {
    const sim_state *state = at->self->state;
    const leap_plan *plan = at->plan;
    int flown = state->tick - at->launch_tick;
    if (state->rider.stance_ticks > 0) { // where charge would work the spring
        return 0;
    }
    if (flown == plan->rebound && flown > 0 && state->rider.power == POWER_AIR) {
        at->stick = launch_stick(at, anchor_position(at->self, plan->aim, 1));
        at->past_aim = false;
        return 0;
    }
    if (flown % STICK_TICKS == 0) {
        steer(at);
    }
    return POGO_CHARGE | (plan->stomps && should_stomp(at) ? POGO_STOMP : 0);
}

// The buttons until the launch. It notes the tick in which that will come.
static int take_off(leaper *at) {
    const sim_state *state = at->self->state;
    const leap_plan *plan = at->plan;
    at->stick = launch_stick(at, anchor_position(at->self, plan->aim, 1));
    if (!at->landed_tick) {
        bool keeps = state->charge.held_ticks > 0 && (plan->late || !plan->charge);
        return plan->wait ? POGO_PLANT : keeps ? POGO_CHARGE : 0;
    }
    int left = at->landed_tick + (plan->wait ? plan->wait : plan->late) - state->tick;
    if (left <= 0) {
        at->launch_tick = state->tick + 1;
        return 0;
    }
    return plan->wait ? POGO_PLANT | (left <= plan->charge ? POGO_CHARGE : 0) : POGO_CHARGE;
}

// Charge that is held through a bounce must not fill before the post window ends.
static int charge_to_keep(const leaper *at) {
    const pogo_sim *sim = at->self->sim;
    const leap_plan *plan = at->plan;
    if (plan->wait || plan->respawns || (!plan->charge && sim_mode_of(sim) != MODE_CUSTOM)) {
        return 0;
    }
    int room = at->full - ticks_from_seconds(sim_tuning_of(sim)->coyote_post) - 3;
    return plan->charge ? plan->charge : room > 0 ? room : 0;
}

static pogo_input choose_input(leaper *at, const errand *job) {
    const sim_state *state = at->self->state;
    int buttons = at->launch_tick ? fly(at) : take_off(at);
    double yaw = state->input.yaw / 100.0;
    double pitch = state->input.pitch / 100.0;
    v3 look = V3_ZERO;
    if (job && state->tick >= at->first_tick + at->plan->hand_delay) {
        buttons |= hands_work(at->self, job, at->plan, &look);
    }
    if (!v3_is_zero(look)) {
        yaw = atan2_degrees(look.y, look.x);
        pitch = atan2_degrees(look.z, v3_length(v3_horizontal(look)));
    } else if ((state->tick - at->launch_tick) % STICK_TICKS == 0) {
        v3 going = own_velocity(&state->rider);
        double most = TURN_PER_TICK * STICK_TICKS;
        double turn =
            v3_length(going) > 1 ? wrap_degrees(atan2_degrees(going.y, going.x) - yaw) : 0;
        yaw = round(yaw + clamp(turn, -most, most));
        pitch = round(pitch - clamp(pitch, -most, most));
    }
    if (state->tick == at->first_tick || yaw != state->input.yaw / 100.0) {
        at->facing = direction_from_angles(yaw, 0);
    }
    double right = v3_dot(at->stick, v3_cross(at->facing, V3_UP));
    double forward = v3_dot(at->stick, at->facing);
    return pogo_input_make(buttons, round(right * 20) / 20, round(forward * 20) / 20, yaw, pitch);
}

// False if a prop was lost that was still to be delivered.
static bool note_errands(const stepper *self, const run_guide *guide, leap_progress *progress) {
    for (; progress->stage < guide->errand_count; progress->stage++) {
        const errand *job = &guide->errands[progress->stage];
        if (!errand_is_done(job, self)) {
            break;
        }
        if (job->kind == ERRAND_DELIVER) {
            progress->delivered = progress->stage;
            if (!(self->state->pressed & (POGO_GRAB | POGO_THROW))) {
                return false;
            }
        } else if (job->kind == ERRAND_TAKE && progress->delivered != LEVEL_NONE &&
                   guide->errands[progress->delivered].item == job->item) {
            progress->delivered = LEVEL_NONE;
        }
    }
    return true;
}

bool leap_play(stepper *self, const run_guide *guide, const leap_plan *plan,
               leap_progress *progress, void *snapshot) {
    const sim_state *state = self->state;
    leaper at = {self, plan, ticks_from_seconds(sim_tuning_of(self->sim)->charge_time), state->tick,
                 .last_gap = INFINITY};
    stepper_shorten_charge(self, charge_to_keep(&at));
    if (plan->respawns && !stepper_step(self, (pogo_input){.buttons = POGO_RESPAWN})) {
        return false;
    }
    int respawns = state->race.respawns;
    while (state->tick < at.first_tick + plan->wait + LONGEST_FLIGHT) {
        const errand *job =
            progress->stage < guide->errand_count ? &guide->errands[progress->stage] : NULL;
        bool is_flying = at.launch_tick != 0;
        if (is_flying) {
            stepper_save(self, snapshot);
        }
        if (!stepper_step(self, choose_input(&at, job)) || state->race.respawns != respawns) {
            return false;
        }
        if (state->race.finish_tick) {
            stepper_save(self, snapshot);
            return true;
        }
        if (self->touched && is_flying) {
            stepper_load(self, snapshot);
            return true;
        }
        if (self->touched && !at.landed_tick) {
            at.landed_tick = state->tick;
            at.launch_tick = plan->wait || plan->late ? 0 : state->tick;
        }
        if (!note_errands(self, guide, progress)) {
            return false;
        }
    }
    return false;
}
