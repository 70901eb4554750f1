#include "cli/search/stepper.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"

// What ODE's step adds to a tick's work, roughly as measured.
enum {
    WORK_SAMPLE_TICKS = 8,
    SLIDERS_TO_A_TICK = 4,
    WORK_OF_PROP = 7,
    WORK_OF_BODY = 8,
    WORK_OF_SPRUNG_RIDER = 9
};

bool tape_copy(input_tape *to, const input_tape *from, int count) {
    to->count = 0;
    to->route = from->route;
    to->finishes = from->finishes && count == from->count;
    for (int i = 0; i < count; i++) {
        if (!ARRAY_PUSH(to->ticks, to->count, from->ticks[i])) {
            return false;
        }
    }
    return true;
}

static void on_touchdown(void *context, const landing_event *landing) {
    stepper *self = context;
    self->touched = true;
    self->landing = *landing;
}

static void use_route(stepper *self, level_route which) {
    self->run = &self->routes[which];
    self->sim = self->run->sim;
    self->state = sim_state_of(self->sim);
}

static bool open_routes(stepper *self, const pogo_level *level, sim_mode mode, pogo_error *error) {
    self->level = level;
    flight_plan plan = {.mode = mode, .tuning = tuning_defaults_under(level->edition)};
    for (int i = 0; i < COUNT_OF(self->routes); i++) {
        plan.route = (level_route)i;
        if (!flight_open(&self->routes[i], level, &plan, error)) {
            return false;
        }
        character_on_touchdown(sim_bus(self->routes[i].sim), on_touchdown, self);
    }
    self->snapshot_size = offsetof(sim_state, movers);
#define X(constant, one, many, most, classes) \
    self->snapshot_size += (size_t)level->one##_count * sizeof(one##_state);
    ENTITY_KINDS(X)
#undef X
    self->start = malloc(self->snapshot_size);
    if (!self->start) {
        return error_set(error, "out of memory");
    }
    use_route(self, ROUTE_EXPERT);
    flight_save(self->run, &self->moment);
    stepper_save(self, self->start);
    return true;
}

stepper *stepper_create(const pogo_level *level, sim_mode mode, pogo_error *error) {
    stepper *self = calloc(1, sizeof *self);
    if (!self) {
        error_set(error, "out of memory");
    } else if (!open_routes(self, level, mode, error)) {
        stepper_free(self);
        return NULL;
    }
    return self;
}

void stepper_free(stepper *self) {
    if (self) {
        for (int i = 0; i < COUNT_OF(self->routes); i++) {
            flight_close(&self->routes[i]);
        }
        free(self->start);
        free(self);
    }
}

void stepper_restart(stepper *self, level_route which) {
    use_route(self, which);
    stepper_load(self, self->start);
}

void stepper_save(const stepper *self, void *snapshot) {
    size_t size = offsetof(sim_state, movers);
    char *at = memcpy(snapshot, self->state, size);
#define X(constant, one, many, most, classes)                      \
    at += size;                                                    \
    size = (size_t)self->level->one##_count * sizeof(one##_state); \
    memcpy(at, self->state->many, size);
    ENTITY_KINDS(X)
#undef X
}

void stepper_load(stepper *self, const void *snapshot) {
    sim_state *whole = &self->moment.state;
    const char *at = snapshot;
    size_t size = offsetof(sim_state, movers);
    memcpy(whole, at, size);
#define X(constant, one, many, most, classes)                      \
    at += size;                                                    \
    size = (size_t)self->level->one##_count * sizeof(one##_state); \
    memcpy(whole->many, at, size);
    ENTITY_KINDS(X)
#undef X
    sim_load_state(self->sim, whole);
    self->work += 4;
    if (self->tape && self->tape->count > whole->tick) {
        self->tape->count = whole->tick;
    }
}

static int work_of_a_tick(const stepper *self) {
    int work = sim_mode_of(self->sim) == MODE_CUSTOM ? 1 : WORK_OF_SPRUNG_RIDER;
    int moving = 0;
    for (int i = 0; i < self->level->prop_count; i++) {
        const body_state *body = &self->state->props[i].body;
        work += body->asleep || body->fixed ? 0 : WORK_OF_PROP;
    }
    for (int i = 0; i < self->level->mover_count; i++) {
        work += self->state->movers[i].rest.awake ? WORK_OF_BODY : 0;
        const rigid_pose *pose = &self->state->movers[i].pose;
        moving += pose_is_still(pose) ? 0 : pose->turns ? SLIDERS_TO_A_TICK : 1;
    }
    return work + moving / SLIDERS_TO_A_TICK;
}

static bool note_tick(stepper *self) {
    if (self->state->tick % WORK_SAMPLE_TICKS == 0) {
        self->work += (int64_t)WORK_SAMPLE_TICKS * work_of_a_tick(self);
    }
    tape_tick tick = {self->state->input, self->step};
    return !self->tape || ARRAY_PUSH(self->tape->ticks, self->tape->count, tick);
}

bool stepper_step(stepper *self, pogo_input input) {
    self->touched = false;
    return pogo_sim_step(self->sim, input, NULL) && note_tick(self);
}

// Has a step or a chore expect this prop in hand. Returns what is in hand after it.
static int carry_through(route_step *step, int carried) {
    step->carrying = carried;
    return route_prop_after(&step->mark, carried);
}

void stepper_hand_over(stepper *self, int step) {
    route *way = &self->run->way;
    flight_save(self->run, &self->moment);
    self->moment.senses = (pilot_senses){0};
    autopilot *pilot = &self->moment.pilot;
    *pilot = pilot_start(way, self->sim);
    pilot->step = pilot->resume_step = step;
    pilot->step_tick = pilot->ground_tick = self->state->tick;
    int chore = 0;
    while (chore < way->chore_count && way->chores[chore].leg < step) {
        chore++;
    }
    pilot->chore = pilot->resume_chore = chore;
    int carried = self->state->grabber.held;
    for (int i = step; i < way->count; i++) {
        for (; chore < way->chore_count && way->chores[chore].leg == i; chore++) {
            carried = carry_through(&way->chores[chore], carried);
        }
        carried = carry_through(&way->steps[i], carried);
    }
    flight_restore(self->run, &self->moment);
}

flight_status stepper_step_pilot(stepper *self, pogo_error *error) {
    self->touched = false;
    self->step = self->run->pilot.step;
    flight_status status = flight_step(self->run, error);
    self->work += self->run->pilot.phase == PILOT_WAITING ? 20 : 1; // it tries the way on
    return note_tick(self) ? status : FLIGHT_BROKE;
}

void stepper_shorten_charge(stepper *self, int ticks) {
    // Nothing outside the state depends on the charge, so it can be changed in place.
    sim_state *state = (sim_state *)self->state;
    if (state->charge.held_ticks <= ticks) {
        return;
    }
    state->charge.held_ticks = ticks;
    state->charge.level = (double)ticks / ticks_from_seconds(sim_tuning_of(self->sim)->charge_time);
    state->input.buttons &= ticks > 0 ? ~0 : ~POGO_CHARGE;
    for (int i = self->tape ? self->tape->count - ticks - 1 : -1;
         i >= 0 && self->tape->ticks[i].input.buttons & POGO_CHARGE; i--) {
        self->tape->ticks[i].input.buttons &= ~POGO_CHARGE;
    }
}
