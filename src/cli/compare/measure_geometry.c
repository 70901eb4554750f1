// Awkward shapes that stand still: seams, edges, stairs and wedges.
#include <stdlib.h>

#include "cli/compare/measures.h"

// Where things are at their stations.
#define TILES V3(3, -2, 0.25)
#define BLOCK_WALL_Y 3.0
#define LEDGE_EDGE V3(8, 0, 2)
#define STAIRS_TOP V3(10, 0, 3)
#define CORNER_MOUTH V3(5, 2.5, 0)
#define TROUGH V3(7, -3.5, 0)

enum { RUNS = 8 };

// Even runs keep to a seam, and the others cross them.
double floor_seam_error(test_rig *rig, double seconds) {
    int ticks = rig_ticks(rig, seconds);
    v3 *plain = malloc((size_t)ticks * sizeof *plain);
    if (!plain) {
        return NAN;
    }
    double worst = 0;
    for (int run = 0; run < RUNS; run++) {
        for (int on_tiles = 0; on_tiles < 2; on_tiles++) {
            rig_visit(rig, on_tiles ? "seams" : "flat");
            v3 start = v3_add(on_tiles ? TILES : V3(4, 0, 0), V3((double)run / RUNS, 0, 0));
            rig_start_hopping(rig, start);
            for (int tick = 0; tick < ticks; tick++) {
                rig_run(rig, rig_input(rig, 0, 1, run % 2 * 0.15), 1);
                v3 moved = v3_sub(rig_position(rig), start);
                plain[tick] = on_tiles ? plain[tick] : moved;
                worst = greater(worst, v3_distance(moved, plain[tick]));
            }
        }
    }
    free(plain);
    return 1000 * worst;
}

static double worst_hop_error(test_rig *rig, pogo_input input, int hops) {
    double worst = 0;
    for (int hop = 0; hop < hops; hop++) {
        worst = worse(worst, percent_error(rig_hop(rig, input), rig->tuning.bounce_height));
    }
    return worst;
}

double wall_seam_error(test_rig *rig, double hops) {
    double worst = 0;
    for (int run = 0; run < RUNS; run++) {
        rig_start_hopping(rig, V3(3 + (double)run / RUNS, BLOCK_WALL_Y - 0.6, 0));
        worst = worse(worst, worst_hop_error(rig, rig_input(rig, 0, 0.7, -0.7), (int)hops));
    }
    return worst;
}

// Drops the rider by the ledge's edge, and returns the height above it of the hop that follows.
static double hop_from_edge(test_rig *rig, double overhang) {
    rig_start(rig, v3_add(LEDGE_EDGE, V3(overhang, 0, rig->tuning.bounce_height)), V3_ZERO);
    rig_hop(rig, idle(rig));
    return rig_hop(rig, idle(rig)) - LEDGE_EDGE.z;
}

double ledge_overhang(test_rig *rig, double share_of_height) {
    double furthest = NAN;
    for (int centimetres = 0; centimetres <= 60; centimetres++) {
        if (!(hop_from_edge(rig, centimetres / 100.0) >=
              share_of_height * rig->tuning.bounce_height)) {
            break;
        }
        furthest = centimetres;
    }
    return furthest;
}

double ledge_push(test_rig *rig, double overhang) {
    double apex = hop_from_edge(rig, overhang);
    return isnan(apex) ? NAN : 100 * (rig_position(rig).x - LEDGE_EDGE.x - overhang);
}

// The clock runs from the foot of the stairs, which each run meets at another moment of its hop.
double stairs_time(test_rig *rig, double foot) {
    enum { STARTS = 16 };
    int ticks = 0;
    for (int run = 0; run < STARTS; run++) {
        rig_start_hopping(rig, V3(foot - 3 - 3.0 * run / STARTS, 0, 0));
        for (int tick = 0; rig_position(rig).x < STAIRS_TOP.x; tick++) {
            if (tick == rig->patience) {
                return NAN;
            }
            ticks += rig_position(rig).x >= foot;
            rig_run(rig, rig_input(rig, 0, 1, 0), 1);
        }
    }
    return ticks * rig->step / STARTS;
}

double corner_apex_error(test_rig *rig, double hops) {
    rig_start_hopping(rig, v3_add(CORNER_MOUTH, V3(0, 0.3, 0)));
    return worst_hop_error(rig, rig_input(rig, 0, 1, 0), (int)hops);
}

// It is measured from where the rider comes to rest, wedged well above the bottom.
double trough_apex_error(test_rig *rig, double charge) {
    rig_start(rig, v3_add(TROUGH, V3(0, 0.1, 3.6)), V3_ZERO);
    rig_run(rig, rig_input(rig, POGO_PLANT, 0, 0), rig_ticks(rig, 2));
    double base = rig_position(rig).z;
    rig_run(rig, rig_input(rig, POGO_PLANT | POGO_CHARGE, 0, 0),
            rig_ticks(rig, charge * rig->tuning.charge_time) + 1);
    return percent_error(rig_hop(rig, rig_input(rig, POGO_PLANT, 0, 0)) - base,
                         rig->tuning.power_height);
}
