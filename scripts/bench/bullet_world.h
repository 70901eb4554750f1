// A Bullet world of static hulls in one compound shape, and one kinematic capsule.
#ifndef BENCH_BULLET_WORLD_H
#define BENCH_BULLET_WORLD_H

#include <stdbool.h>

#include <pogo/types.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bullet_world bullet_world;

bullet_world *bullet_create(double radius, double height);
void bullet_add_hull(bullet_world *world, const pogo_vec3 *vertices, int count);

// Call it once, after the last hull.
void bullet_seal(bullet_world *world);

// One sweep of the capsule's tip, with no slide, and one step. True when the sweep hit something.
bool bullet_tick(bullet_world *world, pogo_vec3 from, pogo_vec3 to);

void bullet_free(bullet_world *world);

#ifdef __cplusplus
}
#endif

#endif
