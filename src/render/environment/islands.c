// The islands that ring a level.
#include "render/environment/planting.h"
#include "render/models/shapes.h"
#include "render/noise.h"

enum { ISLANDS = 30 };

static bool islands_float(const theme *t) {
    return t->sea.drop > 0 && !t->indoors;
}

// A mound of unit radius and height. One that floats has a root of rock.
static void island_ground(mesh *m, const theme *t, placement at) {
    bool floats = islands_float(t);
    mesh_paint(m, t->sea.shore, t->sea.island);
    static const double radii[] = {1.14, 1, 0.92, 0.72, 0.4, 0},
                        heights[] = {-0.05, 0.06, 0.2, 0.6, 0.9, 1};
    loft_ring rings[COUNT_OF(radii)];
    for (int i = 0; i < COUNT_OF(radii); i++) {
        rings[i] = (loft_ring){place_move(at, V3(0, 0, heights[i])), radii[i], i >= 2 || floats};
    }
    shape_loft(m, rings, COUNT_OF(rings), 11, 0.045);
    for (int i = 0; i < m->vertex_count; i++) {
        v3 colour = rgba8_colour(m->vertices[i].colour);
        m->vertices[i].colour =
            rgba8_pack(v3_scale(colour, 0.92 + 0.16 * noise_at(m->seed + i, 0, 7)), 0);
    }
    if (floats) {
        m->finish = (mesh_finish){
            .low = v3_scale(rgb(t->sea.shore), 0.6), .high = rgb(t->sea.shore), .faceted = true};
        placement root = place_stretch(at, V3(1, 1, v3_length(at.x) / v3_length(at.z)));
        const loft_ring rock[] = {{place_move(root, V3(0, 0, -1.5)), 0, 0},
                                  {place_move(root, V3(0, 0, -0.9)), 0.45, 0.3},
                                  {place_move(root, V3(0, 0, -0.4)), 0.9, 0.7},
                                  {root, 1.08, 1},
                                  {root, 0, 1}};
        shape_loft(m, rock, COUNT_OF(rock), 8, 0.14);
    }
}

static decor_model island_ornament(const environment *s, double pick) {
    switch (s->theme->horizon) {
    case MOOD_horizon_town:
    case MOOD_horizon_works:
        return pick < 0.22 ? DECOR_far_tower : DECOR_far_works;
    case MOOD_horizon_mesas:
        return pick < 0.3 ? DECOR_far_arch : DECOR_far_crag;
    case MOOD_horizon_cavern:
    case MOOD_horizon_planets:
        return DECOR_far_crag;
    default:
        return islands_float(s->theme) && pick < 0.45         ? DECOR_far_arch
               : (pick < 0.4 || s->level->look == LOOK_CRYPT) ? DECOR_far_pine
                                                              : DECOR_far_tree;
    }
}

static void plant_island(planting *p, v3 centre, double radius, int seed) {
    const environment *s = p->environment;
    bool floats = islands_float(s->theme);
    bool built_on = island_ornament(s, 1) == DECOR_far_works;
    double height = radius * (floats || built_on ? 0.16 : lerp(0.22, 0.5, noise_at(seed, 4, 0)));
    placement at = place_turn(place_at(centre), V3_UP, seed * 70);
    at = place_stretch(at, V3(radius, radius * lerp(0.7, 1, noise_at(seed, 5, 0)), height));
    const light_probe open = {.sun = 1};
    island_ground(planting_sketch(p), s->theme, at);
    planting_add_lit(p, &p->sketch, IN_PLACE, &open);
    int count = (int)lesser(radius * 0.45 + 1, 7);
    for (int i = 0; i < count; i++) {
        double out = 0.75 * sqrt((i + 0.3) / count), pick = noise_at(seed, i, 1);
        v3 spot = place_point(at, polar(out, 137.5 * i, 0.98 - 0.8 * out * out));
        decor_model model = island_ornament(s, pick);
        double size = lerp(0.75, 1.25, noise_at(seed, i, 2)) * (0.8 + radius / 50);
        planting_add_lit(p, &s->shapes[model].full,
                         place_scale(place_turn(place_at(spot), V3_UP, pick * 900), size), &open);
    }
    planting_finish_piece(p, LEVEL_NONE, SHOWN_ALWAYS);
}

// The larger ones are further out.
void plant_islands(planting *p) {
    const environment *s = p->environment;
    v3 half = v3_scale(v3_sub(s->bounds.max, s->bounds.min), 0.5);
    for (int i = 0; i < ISLANDS && s->theme->horizon != MOOD_horizon_empty; i++) {
        double remoteness = (double)i / ISLANDS;
        double radius = lerp(5, 46, remoteness * remoteness) * lerp(0.8, 1.25, noise_at(i, 0, 0));
        if (islands_float(s->theme)) {
            radius *= 0.55;
        }
        v3 outward = polar(1, 137.5 * i + 20, 0);
        v3 shore = v3_scale(
            outward, lesser(half.x / (fabs(outward.x) + 1e-9), half.y / (fabs(outward.y) + 1e-9)));
        v3 centre = v3_add(aabb_centre(s->bounds), shore);
        v3 away = v3_unit_or(V3(shore.x * fabs(shore.x) / (half.x * half.x + 1),
                                shore.y * fabs(shore.y) / (half.y * half.y + 1), 0),
                             outward);
        centre = v3_add_scaled(centre, away, 14 + 1.6 * radius + 170 * remoteness * remoteness);
        centre.z = islands_float(s->theme)
                       ? s->ground + lerp(-14, 10 + 20 * remoteness, noise_at(i, 1, 0))
                       : s->sea_level;
        plant_island(p, centre, radius, i);
    }
}
