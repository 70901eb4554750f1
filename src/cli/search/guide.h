// A run to be beaten, boiled down to the ground that it covered and its errands. It tells how far
// any rider is from the finish, cutting whatever corners one jump could cut.
#ifndef CLI_SEARCH_GUIDE_H
#define CLI_SEARCH_GUIDE_H

#include "cli/search/errands.h"

typedef struct {
    v3 position; // on the ground, when the run was there
    anchor place;
    int tick;
    int step;    // of the route
    int stage;   // how many errands come before it
    int next;    // the point to make for from here
    double left; // seconds to the finish at top speed, by way of each errand
} guide_point;

typedef struct {
    input_tape tape;
    guide_point *points;
    errand *errands;
    int point_count, errand_count;
    double top_speed;
    double lead; // s ahead of the run within which a rider keeps pace with it; 0 if none does
} run_guide;

// Where the tape stops short of the finish, the route's waypoints stand in. Free the guide whether
// or not this succeeds.
bool guide_build(run_guide *guide, stepper *self, const input_tape *tape);
void guide_free(run_guide *guide);

typedef struct {
    int point; // to make for; LEVEL_NONE if none is within a jump
    double left;
} guide_match;

// For a rider on the ground at `position`. `within` keeps to the errands from `stage` on, and
// `beyond` has a point only if leaving some of them out would be quicker.
void guide_locate(const run_guide *guide, stepper *self, v3 position, int stage,
                  guide_match *within, guide_match *beyond);

// The point of a stage that is nearest as the crow flies.
int guide_nearest(const run_guide *guide, v3 position, int stage);

// The first point on the way from `point` that is `distance` along it from `position`. It goes no
// further than the end of `stage`.
int guide_ahead(const run_guide *guide, int point, v3 position, double distance, int stage);

// Finds ground to land on, at most `depth` below `above` and in no killbox.
bool ground_below(stepper *self, v3 above, double depth, anchor *ground);

// Whether the rider's middle could go straight from one place of its tip to another.
bool way_is_open(stepper *self, v3 from, v3 to);

#endif
