// Models of what holds machines together. Each is built where it is, between the points given.
#ifndef RENDER_MODELS_HARDWARE_H
#define RENDER_MODELS_HARDWARE_H

#include "render/models/mesh.h"

enum { SLACK_POINTS = 17 };

// The curve in which a line of this length hangs. It is straight when it is taut.
void slack_curve(v3 from, v3 to, double length, v3 points[SLACK_POINTS]);

// Along z from `low` to `high`, with a bolted hub at each end. A sprung one's hubs are brass.
void axle_build(mesh *m, placement at, double low, double high, double radius, bool sprung);

void ball_joint_build(mesh *m, v3 centre, double radius, bool sprung);
void arm_build(mesh *m, v3 from, v3 to, double radius);

// With a stop at each end.
void rail_build(mesh *m, v3 from, v3 to, double radius);
void coil_build(mesh *m, v3 from, v3 to, double radius, int turns);

void rope_build(mesh *m, v3 from, v3 to, double length, bool elastic);
void chain_build(mesh *m, v3 from, v3 to, double length);

#endif
