#include "sim/character/launch.h"

double speed_for_height(const sim_tuning *tuning, double height) {
    return sqrt(2 * tuning->gravity * height);
}

launch_terms launch_terms_at(const pogo_sim *sim, int brush, int combo) {
    const sim_tuning *tuning = sim_tuning_of(sim);
    const pogo_level *level = sim_level(sim);
    return (launch_terms){combo, brush == LEVEL_NONE ? 1 : level->brushes[brush].bounce,
                          sim_state_of(sim)->rider.power == POWER_HEAVY ? tuning->heavy_height : 1,
                          edition_has(level->edition, RULE_keep_speed) ? tuning->surplus_keep : 0};
}

v3 launch_velocity(const sim_tuning *tuning, const landing_event *landing,
                   const verdict_event *verdict, launch_terms terms, v3 stick) {
    const double heights[OUTCOME_COUNT] = {tuning->bounce_height, tuning->power_height,
                                           tuning->penalty_height};
    const double speeds[OUTCOME_COUNT] = {tuning->bounce_speed, tuning->power_speed,
                                          tuning->penalty_speed};
    double launch_speed =
        lerp(speed_for_height(tuning, tuning->bounce_height),
             speed_for_height(tuning, heights[verdict->outcome]), verdict->charge);
    double surface_speed =
        lerp(tuning->bounce_speed, speeds[verdict->outcome], sqrt(verdict->charge)) *
        (1 + tuning->combo_bonus * terms.combo);
    const double returns[OUTCOME_COUNT] = {tuning->stomp_return_plain, tuning->stomp_return, 0};
    launch_speed =
        greater(launch_speed * sqrt(terms.surface),
                speed_for_height(tuning, returns[verdict->outcome] * landing->stomp_height)) *
        sqrt(terms.burden);

    // A stomp leaves square to the surface, which is how a slope turns its height into speed.
    v3 blend = landing->stomp_height > 0
                   ? landing->normal
                   : v3_add_scaled(v3_scale(landing->normal, tuning->normal_weight), V3_UP,
                                   tuning->up_weight);
    v3 along_normal = v3_scale(v3_unit_or(blend, landing->normal), launch_speed);

    v3 kept = v3_horizontal(v3_sub(landing->velocity, landing->surface_velocity));
    if (verdict->outcome == OUTCOME_POWER) {
        surface_speed += terms.surplus_keep * greater(v3_length(kept) - surface_speed, 0);
    }
    v3 along_surface = v3_limit(
        v3_reject(v3_add_scaled(kept, stick, surface_speed), landing->normal), surface_speed);

    return v3_add(v3_add(along_normal, along_surface), landing->surface_velocity);
}
