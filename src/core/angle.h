// Angles in degrees. libm's sine differs between versions in the last bit, so a tick uses these.
#ifndef CORE_ANGLE_H
#define CORE_ANGLE_H

#include "core/vec.h"

#define RADIANS_PER_DEGREE 0.017453292519943295

// Exact at multiples of 90 degrees. The angle must be finite.
double sin_degrees(double degrees);
double cos_degrees(double degrees);

// The same angle in -180 to 180.
double wrap_degrees(double degrees);

// The angle of (x, y) from the x axis, -180 to 180.
double atan2_degrees(double y, double x);

// The unit vector at `yaw` anticlockwise from +X and `pitch` above the horizon.
v3 direction_from_angles(double yaw, double pitch);

#endif
