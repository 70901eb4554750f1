#include "view/scene/particles.h"

#include "core/array.h"
#include "core/random.h"

static const uint32_t party_colours[] = {0xFF5C86, 0xFFC226, 0x6FC3FF,
                                         0x6BF0A0, 0xFF8A2B, 0xFFFFFF};

void particles_emit(particle_pool *pool, const particle_burst *burst, v3 centre, v3 axis, v3 drift,
                    double time) {
    random_source random = {.seed = hash_bytes(pool->born, &time, sizeof time)};
    v3 side = v3_perpendicular(axis), other_side = v3_cross(axis, side);
    double first_angle = random_between(&random, 0, 360);
    for (int i = 0; i < burst->count; i++) {
        double angle = first_angle + 360 * (i + random_between(&random, 0, 0.7)) / burst->count;
        v3 out = v3_add_scaled(v3_scale(side, cos_degrees(angle)), other_side, sin_degrees(angle));
        particle *p = &pool->items[pool->born++ % SCENE_MAX_PARTICLES];
        *p = (particle){.burst = *burst, .axis = axis, .birth = time, .essential = i % 4 == 0};
        p->origin = v3_add_scaled(centre, out, burst->scatter * random_between(&random, 0.6, 1));
        p->velocity = v3_add_scaled(drift, out, burst->outward * random_between(&random, 0.55, 1));
        p->velocity =
            v3_add_scaled(p->velocity, axis, burst->upward * random_between(&random, 0.3, 1));
        p->angle = random_between(&random, 0, 360);
        p->spin = random_between(&random, -300, 300);
        p->burst.life *= burst->count > 1 ? random_between(&random, 0.7, 1) : 1;
        if (!burst->colour) {
            p->burst.colour = party_colours[random_below(&random, COUNT_OF(party_colours))];
        }
    }
}

static particle_view view_of(const particle *p, double age) {
    const particle_burst *burst = &p->burst;
    double drag = greater(burst->drag, 0.01), spent = age / burst->life;
    double coasted = (1 - exp(-drag * age)) / drag;
    v3 position = v3_add_scaled(p->origin, p->velocity, coasted);
    position.z -= burst->gravity * (age - coasted) / drag;
    double left = 1 - spent;
    return (particle_view){
        .shape = burst->shape,
        .position = position,
        .normal = p->axis,
        .radius = lerp(burst->radius[1], burst->radius[0], left * left),
        .angle = p->angle + p->spin * age,
        .opacity = burst->opacity * lesser(left * 1.8, 1),
        .colour = burst->colour,
    };
}

int particles_at(const particle_pool *pool, double time, bool calm, particle_view *views) {
    int count = 0;
    for (int i = 0; i < SCENE_MAX_PARTICLES; i++) {
        const particle *p = &pool->items[i];
        double age = time - p->birth;
        bool shown = !calm || (p->essential && p->burst.shape != PARTICLE_GLOW);
        if (shown && age >= 0 && age < p->burst.life) {
            views[count++] = view_of(p, age);
        }
    }
    return count;
}
