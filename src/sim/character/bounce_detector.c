#include "sim/character/bounce_detector.h"

#include "sim/character/launch.h"
#include "sim/character/steering.h"

static void on_touchdown(void *context, const landing_event *landing) {
    pogo_sim *sim = context;
    detector_state *detector = &sim->state.detector;
    detector->landing = *landing;
    if (button_is_held(sim, POGO_PLANT)) {
        detector->standing = true;
        detector->streak = 0;
        detector->landing.velocity = landing->surface_velocity;
        detector->landing.stomp_height = 0;
        character_publish_plant(&sim->bus, *landing);
    } else {
        character_publish_landing(&sim->bus, *landing);
    }
}

static bounce_event work_out_bounce(pogo_sim *sim, const verdict_event *verdict) {
    detector_state *detector = &sim->state.detector;
    const landing_event *landing = &detector->landing;
    bool power = verdict->outcome == OUTCOME_POWER;
    int combo = power ? (int)lesser(detector->saved_streak, sim->tuning.combo_limit) : 0;
    detector->streak = power ? combo + 1 : 0;
    v3 velocity =
        launch_velocity(&sim->tuning, landing, verdict, launch_terms_at(sim, landing->brush, combo),
                        stick_direction(&sim->state.input));
    return (bounce_event){verdict->outcome,
                          verdict->charge,
                          verdict->release_offset,
                          combo,
                          landing->position,
                          landing->normal,
                          velocity,
                          landing->surface_velocity,
                          landing->brush,
                          landing->in_air};
}

static void publish_sound(pogo_sim *sim, const bounce_event *bounce) {
    const landing_event *landing = &sim->state.detector.landing;
    double impact = v3_dot(v3_sub(landing->surface_velocity, landing->velocity), landing->normal);
    character_publish_bounce_sound(
        &sim->bus,
        (bounce_sound_event){bounce->outcome, bounce->charge, landing->position, landing->normal,
                             greater(impact, 0), landing->brush, landing->prop});
}

static void on_verdict(void *context, const verdict_event *verdict) {
    pogo_sim *sim = context;
    detector_state *detector = &sim->state.detector;
    detector->standing = false;
    detector->saved_streak = detector->streak;
    bounce_event bounce = work_out_bounce(sim, verdict);
    character_publish_bounce(&sim->bus, bounce);
    publish_sound(sim, &bounce);
}

// A rider that has already risen a little leaves slower, by just enough to reach the same apex.
static void on_late_release(void *context, const verdict_event *verdict) {
    pogo_sim *sim = context;
    bounce_event bounce = work_out_bounce(sim, verdict);
    double risen = sim->state.rider.position.z - bounce.position.z;
    if (bounce.velocity.z > 0 && sim->state.rider.stance_ticks == 0) {
        bounce.velocity.z = sqrt(
            greater(bounce.velocity.z * bounce.velocity.z - 2 * sim->tuning.gravity * risen, 0));
    }
    character_publish_post_coyote_bounce(&sim->bus, bounce);
    publish_sound(sim, &bounce);
}

static void on_footing(void *context, const landing_event *ground) {
    ((pogo_sim *)context)->state.detector.landing = *ground;
}

static void on_footing_lost(void *context, const landing_event *landing) {
    (void)landing;
    ((pogo_sim *)context)->state.detector.standing = false;
}

static void on_respawn(void *context, const respawn_event *event) {
    (void)event;
    ((pogo_sim *)context)->state.detector = (detector_state){0};
}

void bounce_detector_connect(pogo_sim *sim) {
    character_on_touchdown(&sim->bus, on_touchdown, sim);
    character_on_verdict(&sim->bus, on_verdict, sim);
    character_on_post_coyote_release(&sim->bus, on_late_release, sim);
    character_on_air_landing(&sim->bus, on_footing, sim);
    character_on_footing(&sim->bus, on_footing, sim);
    character_on_footing_lost(&sim->bus, on_footing_lost, sim);
    race_on_respawn(&sim->bus, on_respawn, sim);
}

void bounce_detector_tick(pogo_sim *sim) {
    if (sim->state.detector.standing && !button_is_held(sim, POGO_PLANT)) {
        character_publish_landing(&sim->bus, sim->state.detector.landing);
    }
}
