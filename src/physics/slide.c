#include "physics/internal.h"

static bool enters_none(v3 v, const physics_touch *touches, int count) {
    for (int i = 0; i < count; i++) {
        if (v3_dot(v, touches[i].at.normal) < -1e-11) {
            return false;
        }
    }
    return true;
}

// The answer lies along one surface, along the crease between two, or is nothing. Of those that
// enter no surface, the longest is the nearest.
v3 physics_clip(v3 v, const physics_touch *touches, int count) {
    if (enters_none(v, touches, count)) {
        return v;
    }
    v3 best = V3_ZERO;
    for (int i = 0; i < count; i++) {
        for (int j = i; j < count; j++) {
            v3 crease = v3_unit_or(v3_cross(touches[i].at.normal, touches[j].at.normal), V3_ZERO);
            v3 candidate =
                i == j ? v3_reject(v, touches[i].at.normal) : v3_scale(crease, v3_dot(crease, v));
            if (v3_dot(candidate, candidate) > v3_dot(best, best) &&
                enters_none(candidate, touches, count)) {
                best = candidate;
            }
        }
    }
    return best;
}

physics_slide_result physics_slide(physics_world *world, capsule shape, v3 delta,
                                   physics_slide_rule rule) {
    return slide_without(world, shape, delta, rule, PHYSICS_NONE);
}

physics_slide_result slide_without(physics_world *world, capsule shape, v3 delta,
                                   physics_slide_rule rule, int left_out) {
    physics_slide_result slide; // its hits are large, and only those counted are read
    slide.moved = V3_ZERO;
    slide.hit_count = 0;
    slide.stopped = false;
    slide.unused = 1;
    while (slide.hit_count < SLIDE_MAX_HITS && !slide.stopped) {
        v3 leg = physics_clip(v3_scale(delta, slide.unused), slide.hits, slide.hit_count);
        physics_touch *hit = &slide.hits[slide.hit_count];
        if (v3_is_zero(leg) || !sweep_without(world, capsule_shift(shape, slide.moved), leg,
                                              rule.categories, left_out, hit)) {
            slide.moved = v3_add(slide.moved, leg);
            break;
        }
        slide.moved = v3_add_scaled(slide.moved, leg, hit->fraction);
        slide.unused *= 1 - hit->fraction;
        slide.hit_count++;
        slide.stopped = rule.stops && rule.stops(rule.context, hit);
    }
    return slide;
}
