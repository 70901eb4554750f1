// Times the game's whole custom-mode tick beside Bullet's bare sweep and step, in one run. Bullet
// sweeps from each place that the game's rider passed through, along the velocity that it had
// there.
#include <stdio.h>
#include <stdlib.h>

#include "bullet_world.h"
#include "cli/bench/wander.h"
#include "core/os.h"

enum { TICKS = 100 * WANDER_LEG_TICKS, ROUNDS = 7 };

typedef struct {
    v3 from, to;
} sweep;

static bool gather_sweeps(const pogo_level *level, sweep *sweeps, pogo_error *error) {
    pogo_sim *sim = pogo_sim_create(level, NULL, error);
    bool ok = sim != NULL;
    for (int tick = 0; ok && tick < TICKS; tick++) {
        ok = wander_step(sim, error);
        pogo_player rider = pogo_sim_player(sim);
        sweeps[tick] =
            (sweep){rider.position, v3_add_scaled(rider.position, rider.velocity, TICK_SECONDS)};
    }
    pogo_sim_free(sim);
    return ok;
}

static bool race(const pogo_level *level, const sweep *sweeps, pogo_error *error) {
    sim_tuning tuning = tuning_defaults();
    bullet_world *bullet = bullet_create(tuning.rider_radius, tuning.rider_height);
    for (int i = 0; i < level->brush_count; i++) {
        if (level->brushes[i].solid) {
            bullet_add_hull(bullet, level->brushes[i].hull.vertices,
                            level->brushes[i].hull.vertex_count);
        }
    }
    bullet_seal(bullet);
    double ours = INFINITY;
    double theirs = INFINITY;
    int hits = 0;
    bool ok = true;
    for (int round = 0; ok && round < ROUNDS; round++) {
        double seconds = 0;
        ok = wander_time(level, MODE_CUSTOM, (wander_span){.timed = TICKS}, &seconds, error);
        ours = lesser(ours, seconds);
        double start = os_seconds();
        hits = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            hits += bullet_tick(bullet, sweeps[tick].from, sweeps[tick].to);
        }
        theirs = lesser(theirs, os_seconds() - start);
    }
    bullet_free(bullet);
    if (ok) {
        printf("Pogo Crypt, whole tick:  %7.0f ticks/s\n", TICKS / ours);
        printf("Bullet, sweep and step:  %7.0f ticks/s (%d of %d sweeps hit)\n", TICKS / theirs,
               hits, TICKS);
        printf("Ratio:                   %7.2f\n", theirs / ours);
    }
    return ok;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("Usage: bench_bullet LEVEL\n", stderr);
        return 2;
    }
    static sweep sweeps[TICKS];
    pogo_error error;
    pogo_level *level = pogo_level_load_under(argv[1], EDITION_LATEST, &error);
    bool ok = level && gather_sweeps(level, sweeps, &error) && race(level, sweeps, &error);
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }
    pogo_level_free(level);
    return ok ? 0 : 2;
}
