#include "core/angle.h"

// Taylor's series for cos(x), or for sin(x) / x when `odd` is 1. Nine terms reach full precision
// within 45 degrees of zero.
static double series(double x, int odd) {
#define RATIOS(n) \
    { 1.0 / ((n) * ((n)-1)), 1.0 / (((n) + 1) * (n)) }
    static const double ratios[][2] = {RATIOS(16), RATIOS(14), RATIOS(12), RATIOS(10),
                                       RATIOS(8),  RATIOS(6),  RATIOS(4),  RATIOS(2)};
#undef RATIOS
    double sum = 1;
    for (int term = 0; term < 8; term++) {
        sum = 1 - sum * (x * x * ratios[term][odd]);
    }
    return sum;
}

static double shifted_sine(double degrees, int quarter_turns) {
    double wrapped = fabs(degrees) <= 360 ? degrees : wrap_degrees(degrees);
    int quadrant = (int)(wrapped / 90 + 4.5) - 4; // the nearest
    double x = (wrapped - quadrant * 90) * RADIANS_PER_DEGREE;
    int turn = (quadrant + quarter_turns + 4) % 4;
    double value = turn % 2 ? series(x, 0) : x * series(x, 1);
    return turn < 2 ? value : 0 - value;
}

double sin_degrees(double degrees) {
    return shifted_sine(degrees, 0);
}

double cos_degrees(double degrees) {
    return shifted_sine(degrees, 1);
}

double wrap_degrees(double degrees) {
    return remainder(degrees, 360);
}

v3 direction_from_angles(double yaw, double pitch) {
    double level = cos_degrees(pitch);
    return V3(cos_degrees(yaw) * level, sin_degrees(yaw) * level, sin_degrees(pitch));
}
