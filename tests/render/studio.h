// A floor to look at, and a frame that a test poses by hand.
#ifndef TESTS_STUDIO_H
#define TESTS_STUDIO_H

#include "pictures.h"

typedef struct {
    renderer *renderer;
    scene_frame frame;
} studio;

// The rider and its shadow are left out.
static inline studio *open_studio_in(arena *a, level_look look, level_mood mood,
                                     render_quality quality) {
    static studio made;
    add_box(a, BOX(-6, -12, -1, 12, 12, 0));
    start_in_stone(a, V3(0, 9, 1));
    a->level->look = look;
    a->level->mood = mood;
    made.renderer = open_renderer(a->level, quality);
    scene *s = scene_create(a->sim, NULL);
    made.frame = *scene_compose(
        s, &(scene_view){.highlight = LEVEL_NONE, .first_person = true, .no_guides = true});
    made.frame.shadow_count = 0;
    made.frame.calm = true;
    scene_free(s);
    return &made;
}

static inline studio *open_studio(arena *a, level_look look, render_quality quality) {
    return open_studio_in(a, look, (level_mood){0}, quality);
}

static inline void shoot(studio *s) {
    renderer_draw(s->renderer, &s->frame, &behind, WIDTH, HEIGHT);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

// Over a patch of 1 m along two directions, which evens out the texture.
static inline v3 mean_colour(v3 centre, v3 across, v3 up) {
    v3 sum = V3_ZERO;
    for (int i = 0; i < 81; i++) {
        int row = i / 9;
        sum = v3_add(sum, colour_of(v3_add_scaled(v3_add_scaled(centre, across, i % 9 / 8.0 - 0.5),
                                                  up, row / 8.0 - 0.5)));
    }
    return v3_scale(sum, 1 / 81.0);
}

static inline v3 floor_colour(v3 centre) {
    return mean_colour(centre, V3(1, 0, 0), V3(0, 1, 0));
}

static inline v3 wall_colour(v3 centre) {
    return mean_colour(centre, V3_UP, V3(0, 1, 0));
}

#endif
