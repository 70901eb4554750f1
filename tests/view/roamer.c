#include "view/roamer.h"

#include <stdlib.h>
#include <string.h>

#include "core/angle.h"
#include "sim/query.h"
#include "view/aim.h"

enum { SECOND = POGO_TICKS_PER_SECOND, TICKS_IN_ONE_PLACE = 8 * SECOND };

static bool chance(roamer *self, int one_in) {
    return random_below(&self->random, one_in) == 0;
}

static double between(roamer *self, double low, double high) {
    return random_between(&self->random, low, high);
}

static v3 some_landmark(roamer *self, const pogo_level *level) {
    if (level->decor_count > 0 && chance(self, 3)) {
        return level->decor[random_below(&self->random, level->decor_count)].position;
    }
    if (level->prop_count > 0 && chance(self, 6)) {
        return level->props[random_below(&self->random, level->prop_count)].position;
    }
    return level->waypoint_count > 0
               ? level->waypoints[random_below(&self->random, level->waypoint_count)].position
               : level->start;
}

// Draws are made one to a statement: the order of a call's arguments differs between compilers.
static void turn_up_elsewhere(roamer *self, camera_rig *rig) {
    for (int tries = 0; tries < 20; tries++) {
        v3 place = v3_add(some_landmark(self, rig->level), V3_UP);
        place = v3_add_scaled(place, direction_from_angles(between(self, 0, 360), 0), 2);
        sim_hit floor = sim_cast(rig->sim, place, v3_add(place, V3(0, 0, -3)), 0, true);
        if (floor.hit && sim_clearance(rig->sim, place, 1) > 0.5) {
            sim_place_rider(rig->sim, v3_add(floor.point, V3(0, 0, 0.3)), V3_ZERO);
            break;
        }
    }
    camera_cut(&rig->camera, rig->sim);
    self->ticks_here = TICKS_IN_ONE_PLACE;
}

static void take_whim(roamer *self, const camera_rig *rig) {
    // It lingers where it has got stuck.
    if (!v3_is_zero(self->stick) && v3_length(v3_horizontal(rig_rider(rig)->velocity)) < 1 &&
        chance(self, 2)) {
        self->ticks_left = self->ticks_here = 4 * SECOND;
        self->stick = V3_ZERO;
        self->bounces = false;
        self->buttons = 0;
        return;
    }
    self->ticks_left = SECOND / 2 + random_below(&self->random, 3 * SECOND);
    self->stick = direction_from_angles(45 * random_below(&self->random, 8), 0);
    self->stick = chance(self, 4) ? V3(0, -1, 0) : chance(self, 8) ? V3_ZERO : self->stick;
    self->bounces = chance(self, 4);
    self->buttons = chance(self, 12) ? POGO_PLANT : 0;

    // Keys turn at 160 degrees a second. A mouse makes the same turn in a fifth of a second.
    double yaw = chance(self, 2) ? between(self, -180, 180) : 0;
    double pitch = chance(self, 4) ? between(self, -50, 20) : 0;
    self->uses_mouse = chance(self, 2);
    self->turn_ticks = SECOND / 5 + (self->uses_mouse ? 0 : (int)(fabs(yaw) * SECOND / 160));
    self->yaw_step = yaw / self->turn_ticks;
    self->pitch_step = (pitch - rig->camera.now.pitch) / self->turn_ticks;
}

static int buttons_now(const roamer *self, const camera_rig *rig) {
    const rider_state *rider = rig_rider(rig);
    bool landing = rider->velocity.z < 0 && rider->grounded;
    bool grabs = self->ticks_left == SECOND && !v3_is_zero(self->stick);
    int verbs = self->ticks_left == SECOND / 4 && self->bounces ? POGO_STOMP | POGO_THROW : 0;
    return self->buttons | (self->bounces && !landing ? POGO_CHARGE : 0) | (grabs ? POGO_GRAB : 0) |
           verbs;
}

void roamer_step(roamer *self, camera_rig *rig) {
    self->moved = self->ticks_here-- <= 0;
    if (self->moved) {
        turn_up_elsewhere(self, rig);
    }
    if (self->ticks_left-- <= 0) {
        take_whim(self, rig);
    }
    bool turning = self->turn_ticks-- > 0;
    self->yaw = turning ? self->yaw_step : 0;
    self->pitch = turning ? self->pitch_step : 0;
    double by_mouse = self->uses_mouse, by_keys = !self->uses_mouse;
    camera_look(&rig->camera, by_mouse * self->yaw, by_mouse * self->pitch);

    int respawns = sim_state_of(rig->sim)->race.respawns;
    pogo_error error;
    pogo_input input =
        aim_input(&rig->camera, rig->sim, buttons_now(self, rig), self->stick.x, self->stick.y);
    require(pogo_sim_step(rig->sim, input, &error), error.message);
    camera_tick(&rig->camera, rig->sim, by_keys * self->yaw, by_keys * self->pitch);
    self->moved |= sim_state_of(rig->sim)->race.respawns != respawns;
}

typedef struct {
    sim_mode mode;
    void (*visit)(camera_rig *rig, void *context);
    void *context;
    int count;
} level_tour;

static bool visit_file(void *context, const char *path) {
    level_tour *tour = context;
    const char *extension = strrchr(path, '.');
    if (extension && strcmp(extension, ".map") == 0) {
        camera_rig rig;
        rig_load(&rig, path, tour->mode);
        tour->visit(&rig, tour->context);
        rig_close(&rig);
        tour->count++;
    }
    return true;
}

int for_each_shipped_level(sim_mode mode, void (*visit)(camera_rig *rig, void *context),
                           void *context) {
    level_tour tour = {mode, visit, context, 0};
    const char *other = getenv("POGO_TOUR");
    assert_true(os_list_folder(other ? other : TEST_SOURCE_DIR "/assets/levels/released/1",
                               visit_file, &tour, NULL));
    if (!other) {
        visit_file(&tour, TEST_SOURCE_DIR "/assets/levels/proving_ground.map");
        visit_file(&tour, TEST_SOURCE_DIR "/assets/levels/sandbox.map");
    }
    return tour.count;
}
