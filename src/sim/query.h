// Questions about a simulation, for the camera, the HUD and the lab. None changes a later tick.
#ifndef SIM_QUERY_H
#define SIM_QUERY_H

#include "sim/state.h"

typedef struct {
    bool hit;
    double fraction; // of the way from start to end; 1 when nothing was hit
    v3 point, normal;
    int brush, prop; // what was hit; the other is LEVEL_NONE
} sim_hit;

// Sweeps a sphere, or a ray when `radius` is 0, against solid brushes where they are now, and
// against props other than the held one if `props` is set.
sim_hit sim_cast(const pogo_sim *sim, v3 from, v3 to, double radius, bool props);

// The distance from a point to the nearest solid brush: negative inside one, and at most `reach`.
double sim_clearance(const pogo_sim *sim, v3 point, double reach);

// The same to one mover.
double sim_distance_to_mover(const pogo_sim *sim, v3 point, int mover);

// Has the queries here pass through a mover, or meet it again. It must be put back before a tick.
void sim_overlook_mover(const pogo_sim *sim, int mover, bool overlooked);

// Moves a sphere out of any solid brush that it touches, and then toward `to`, sliding along those
// that it meets. Returns where its centre ends, which is not clear if there was no room for it.
v3 sim_slide(const pogo_sim *sim, v3 from, v3 to, double radius);

typedef struct {
    bool lands;           // false when it falls for longer than `max_ticks`
    int ticks;            // until the landing; 0 when planted
    v3 position, normal;  // of the tip, and of the surface
    int mover;            // that it lands on, or LEVEL_NONE
    v3 spot, spot_normal; // the same two, in that mover's own frame
} landing_forecast;

// Where the rider comes down if the last input is held. Driven movers keep to their timetables,
// fuses burn and a held lantern lights the way; bodies coast, and props and triggers stay as they
// are.
landing_forecast sim_forecast_landing(const pogo_sim *sim, int max_ticks);

enum { THROW_FORECAST_POINTS = 3 * POGO_TICKS_PER_SECOND };

typedef struct {
    v3 points[THROW_FORECAST_POINTS]; // the prop's centre now, and after each tick
    int count;                        // 0 when nothing is held
    bool hits;                        // it ends on a solid,
    v3 spot, normal;                  // here
} throw_forecast;

// The flight of the held prop if it were thrown now, as the largest ball inside it, in a world that
// goes on as above. It passes through what it would break.
void sim_forecast_throw(const pogo_sim *sim, double yaw, double pitch, throw_forecast *path);

// The prop that a press of grab would take at these angles, or LEVEL_NONE.
int sim_grab_candidate(const pogo_sim *sim, double yaw, double pitch);

// That the held prop would be thrown with at these angles.
v3 sim_throw_velocity(const pogo_sim *sim, double yaw, double pitch);

// The wind's acceleration of the rider where it is, and of a prop at a point.
v3 sim_wind_on_rider(const pogo_sim *sim);
v3 sim_wind_at(const pogo_sim *sim, v3 point);

// How deep the rider, or a prop, is in a solid brush; 0 when it is clear.
double sim_rider_penetration(const pogo_sim *sim);
double sim_prop_penetration(const pogo_sim *sim, int prop);

#endif
