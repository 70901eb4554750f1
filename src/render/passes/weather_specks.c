// What the weather puts between the eye and the level, and the smoke of chimneys.
#include "render/noise.h"
#include "render/passes/overlays.h"

enum { PUFFS = 6 };

#define SPECK_BOX 22.0 // specks wrap round inside a cube of this side, ahead of the eye
#define HIGHEST_ROOF 120.0
#define SMOKE_RANGE 90.0

static bool is_under_the_sky(const environment *s, v3 point) {
    return environment_is_clear(s, point, v3_add(point, V3(0, 0, HIGHEST_ROOF)), NULL);
}

static double wrap_near(double value, double middle) {
    return middle + remainder(value - middle, SPECK_BOX);
}

static v3 daylit(const theme *t, v3 colour) {
    return tinted(colour, v3_min(v3_add_scaled(t->light.from_above, t->light.sun, 0.7), WHITE));
}

static void draw_speck(sprite_pass *sprites, const environment *s, int i, v3 middle) {
    const viewpoint *view = sprites->view;
    const weather_specks *kind = &s->theme->weather.specks;
    double phase = view->time * (0.5 + noise_at(i, 3, 10)) + i;
    v3 spot = v3_scale(V3(noise_at(i, 0, 10), noise_at(i, 1, 10), noise_at(i, 2, 10)), SPECK_BOX);
    spot = v3_add_scaled(v3_add_scaled(spot, kind->velocity, view->time),
                         V3(sin(phase), cos(0.8 * phase), 0), kind->wander);
    spot =
        V3(wrap_near(spot.x, middle.x), wrap_near(spot.y, middle.y), wrap_near(spot.z, middle.z));
    // One that is large and near would hide the way.
    double shown = kind->opacity *
                   smooth_step(SPECK_BOX / 2, SPECK_BOX / 3, v3_distance(spot, middle)) *
                   smooth_step(2 * kind->radius, 5 * kind->radius, v3_distance(spot, view->eye));
    if (shown < 0.01 || !viewpoint_sees_ball(view, spot, kind->radius) ||
        (kind->habits & SPECK_FALLS && !is_under_the_sky(s, spot))) {
        return;
    }
    v3 colour = rgb(kind->colours[i % 2]);
    rgba8 paint = kind->habits & SPECK_GLOWS
                      ? light_ink(colour, shown * (view->calm ? 0.7 : 0.7 + 0.3 * sin(3 * phase)))
                  : kind->habits & SPECK_UNLIT ? ink(colour, shown * (s->theme->dark ? 0.35 : 1))
                                               : ink(daylit(s->theme, colour), shown);
    if (kind->streak > 0) {
        v3 across = v3_unit_or(v3_cross(kind->velocity, view->forward), view->right);
        sprites_card(sprites, kind->picture, spot, v3_scale(across, kind->radius),
                     v3_scale(kind->velocity, kind->streak), paint);
    } else {
        sprites_billboard(sprites, kind->picture, spot, kind->radius,
                          kind->habits & SPECK_TUMBLES ? 90 * phase : 0, paint);
    }
}

static void draw_smoke(sprite_pass *sprites, const environment *s, const ornament *o, int seed) {
    const viewpoint *view = sprites->view;
    v3 mouth = place_point(o->at, V3(0, 0, decor_table[o->model].smoke));
    double size = v3_length(o->at.z);
    double shown = viewpoint_clearness(view, s->theme, mouth) *
                   smooth_step(SMOKE_RANGE, SMOKE_RANGE / 2, v3_distance(mouth, view->eye) / size);
    for (int i = 0; i < PUFFS && shown > 0; i++) {
        double age =
            fmod((view->calm ? 0 : 0.2 * view->time) + (i + noise_at(seed, 0, 14)) / PUFFS, 1);
        v3 spot = v3_add_scaled(mouth, V3(1.6 * age * age, 0.3 * sin(i + 5 * age), 4 * age), size);
        sprites_billboard(sprites, SPRITE_PUFF, spot, size * (0.3 + 0.9 * age), 0,
                          ink(daylit(s->theme, WHITE), shown * lesser(8 * age, 0.7 * (1 - age))));
    }
}

static void draw_flash(sprite_pass *sprites, double strength) {
    const viewpoint *view = sprites->view;
    double near = 2 * RENDER_NEAR_PLANE;
    sprites_card(sprites, SPRITE_DISC, v3_add_scaled(view->eye, view->forward, near),
                 v3_scale(view->right, 3 * near * view->half_width),
                 v3_scale(view->up, 3 * near * view->half_height),
                 light_ink(V3(0.8, 0.85, 1), 0.16 * strength));
}

void overlays_draw_weather(sprite_pass *sprites, const environment *s, int motes) {
    const viewpoint *view = sprites->view;
    const weather *w = &s->theme->weather;
    for (int i = 0; i < s->ornament_count; i++) {
        if (decor_table[s->ornaments[i].model].smoke > 0) {
            draw_smoke(sprites, s, &s->ornaments[i], i);
        }
    }
    // Reduced motion keeps a little of weather that the level asked for.
    double share = !view->calm ? 1 : s->level->mood.weather ? 0.2 : 0;
    v3 middle = v3_add_scaled(view->eye, view->forward, SPECK_BOX / 2);
    for (int i = 0; i < (int)(motes * w->specks.count * share); i++) {
        draw_speck(sprites, s, i, middle);
    }
    double flash = w->lightning && !view->calm ? weather_flash(view->time) : 0;
    if (flash > 0 && is_under_the_sky(s, view->eye)) {
        draw_flash(sprites, flash);
    }
}
