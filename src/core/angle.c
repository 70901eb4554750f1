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

// Halving the angle three times leaves a tangent under 0.1, whose series is quick.
double atan2_degrees(double y, double x) {
    double length = sqrt(x * x + y * y);
    if (length == 0) {
        return 0;
    }
    double t = fabs(y) / (length + fabs(x));
    for (int i = 0; i < 3; i++) {
        t /= 1 + sqrt(1 + t * t);
    }
    double sum = 0;
    for (int n = 17; n > 0; n -= 2) {
        sum = 1.0 / n - sum * t * t;
    }
    double degrees = 16 * t * sum / RADIANS_PER_DEGREE;
    degrees = x < 0 ? 180 - degrees : degrees;
    return y < 0 ? -degrees : degrees;
}

v3 direction_from_angles(double yaw, double pitch) {
    double level = cos_degrees(pitch);
    return V3(cos_degrees(yaw) * level, sin_degrees(yaw) * level, sin_degrees(pitch));
}
