#include "render/noise.h"
#include "render/passes/actors.h"
#include "render/passes/overlays.h"

#define FLAME_RANGE 70.0
#define PHANTOM_RANGE 60.0

// A glow is pulled toward the eye, or the wall behind it would cut it in half.
static void draw_glow(sprite_pass *sprites, const theme *t, v3 centre, double radius, v3 colour,
                      double strength) {
    const viewpoint *view = sprites->view;
    double distance = v3_distance(centre, view->eye);
    double nearer = greater(1 - 0.6 * radius / greater(distance, 0.1), 0.2);
    strength *= viewpoint_clearness(view, t, centre) * smooth_step(radius, 2.5 * radius, distance);
    if (strength > 0.02) {
        sprites_billboard(sprites, SPRITE_GLOW, v3_lerp(view->eye, centre, nearer), radius * nearer,
                          0, light_ink(colour, strength));
    }
}

static void draw_flame(sprite_pass *sprites, const lamp *light, int seed) {
    const viewpoint *view = sprites->view;
    double time = view->calm ? 0 : view->time, size = light->flame;
    for (int tongue = 0; tongue < 3; tongue++) {
        double flicker = noise_smooth(time * 7, tongue, 4096, seed),
               lean = noise_smooth(time * 4, tongue + 5, 4096, seed);
        double tall = size * (tongue == 2 ? 0.85 : 0.6) * (0.85 + 0.35 * flicker),
               side = tongue == 2 ? 0 : tongue - 0.5;
        v3 up =
            v3_add_scaled(V3(0, 0, tall), view->right, size * (0.25 * (lean - 0.5) + 0.25 * side));
        v3 base = v3_add_scaled(v3_add(light->position, V3(0, 0, -0.68 * size)), view->right,
                                0.3 * size * side);
        sprites_card(sprites, SPRITE_FLAME, v3_add(base, up), v3_scale(view->right, 0.8 * tall), up,
                     rgba8_pack(WHITE, 0.8));
    }
    for (int i = 0; i < 3 && !view->calm; i++) {
        double age = fmod(time * 0.6 + noise_at(i, 0, seed), 1);
        v3 drift = polar(0.5 * size * age, 360 * noise_at(i, 1, seed) + 200 * age,
                         size * (0.4 + 2.6 * age));
        sprites_billboard(sprites, SPRITE_DISC, v3_add(light->position, drift), 0.025, 0,
                          light_ink(V3(1, 0.7, 0.25), 1 - age));
    }
}

static void draw_lamp(sprite_pass *sprites, const theme *t, const lamp *light, int seed) {
    const viewpoint *view = sprites->view;
    if (light->halo > 0 && v3_distance(light->position, view->eye) < FLAME_RANGE &&
        viewpoint_sees_ball(view, light->position, light->halo)) {
        double flicker = view->calm ? 0.5 : noise_smooth(view->time * 6, 0, 4096, seed);
        v3 hue =
            v3_scale(light->colour, 1 / greater(greater(light->colour.x, light->colour.z), 0.1));
        draw_glow(sprites, t, light->position, light->halo,
                  light->flame > 0 ? V3(1, 0.56, 0.2) : v3_min(hue, WHITE),
                  (t->light.night ? 0.55 : 0.25) * (0.85 + 0.3 * flicker));
        if (light->flame > 0) {
            draw_flame(sprites, light, seed);
        }
    }
}

static void draw_lamps(sprite_pass *sprites, const environment *s, const scene_frame *frame) {
    for (int i = 0; i < s->lamp_count; i++) {
        draw_lamp(sprites, s->theme, &s->lamps[i], i);
    }
    for (int i = 0; i < s->riding_lamp_count; i++) {
        lamp light = s->riding_lamps[i];
        light.position = pose_to_world(&frame->movers[light.mover], light.position);
        if (!frame_lacks(frame, light.mover)) {
            draw_lamp(sprites, s->theme, &light, s->lamp_count + i);
        }
    }
}

// A shaft of light over the finish, which shows from anywhere.
static void draw_beacon(sprite_pass *sprites, const landmark *gate) {
    const viewpoint *view = sprites->view;
    v3 foot = place_point(gate->at, V3(0, 0, gate->height + 1));
    double distance = v3_distance(foot, view->eye);
    v3 across = v3_scale(v3_unit_or(v3_cross(V3_UP, v3_sub(foot, view->eye)), view->right),
                         0.9 + 0.01 * distance);
    const v3 points[] = {v3_sub(foot, across), v3_add(foot, across),
                         v3_add(v3_add(foot, across), V3(0, 0, 45)),
                         v3_add(v3_sub(foot, across), V3(0, 0, 45))};
    static const v3 places[] = {{-1, 0, 0}, {1, 0, 0}, {1, 1, 0}, {-1, 1, 0}};
    sprites_polygon(sprites, SPRITE_GLOW, points, places, 4,
                    light_ink(V3(1, 0.82, 0.35), 0.8 * smooth_step(4, 25, distance)));
    sprites_billboard(sprites, SPRITE_GLOW, foot, 2.4, 0, light_ink(V3(1, 0.8, 0.3), 0.5));
}

// Behind the thing, so as not to wash it out.
static void draw_aura(sprite_pass *sprites, v3 centre, v3 colour, double strength) {
    v3 away = v3_unit_or(v3_sub(centre, sprites->view->eye), V3_UP);
    sprites_billboard(sprites, SPRITE_GLOW, v3_add_scaled(centre, away, 0.35), 1, 0,
                      light_ink(colour, strength));
}

// A halo, and sparks that act out the power: they sink, rise, circle or stream outward.
static void draw_power(sprite_pass *sprites, const theme *t, level_power power, v3 centre) {
    static const struct {
        uint32_t colour;
        double from_radius, to_radius, from_height, to_height, turn;
    } looks[] = {
        [POWER_HEAVY] = {0xFFC226, 0.6, 0.7, 0.6, -0.7, 0},
        [POWER_FLOAT] = {0x8CD2FF, 0.65, 0.4, -0.4, 1.1, 60},
        [POWER_AIR] = {0x8CFFB8, 0.75, 0.75, -0.1, 0.2, 400},
        [POWER_LANTERN] = {0xFFB89A, 0.4, 1.3, 0, 0.2, 0},
    };
    const viewpoint *view = sprites->view;
    if (!viewpoint_sees_ball(view, centre, 2)) {
        return;
    }
    double time = view->calm ? 0 : view->time;
    v3 colour = rgb(looks[power].colour);
    v3 behind = v3_add_scaled(centre, v3_unit_or(v3_sub(centre, view->eye), V3_UP), 0.35);
    // A held one is close to the eye in first person.
    double shown =
        viewpoint_clearness(view, t, centre) * smooth_step(1, 3, v3_distance(centre, view->eye));
    sprites_billboard(sprites, SPRITE_GLOW, behind, power == POWER_LANTERN ? 1.9 : 1.35, 0,
                      light_ink(colour, shown * (0.4 + 0.1 * sin(3 * time))));
    for (int i = 0; i < 7; i++) {
        double age = fmod(0.6 * time + i / 7.0, 1);
        v3 offset = polar(lerp(looks[power].from_radius, looks[power].to_radius, age),
                          137.5 * i + looks[power].turn * age,
                          lerp(looks[power].from_height, looks[power].to_height, age));
        sprites_billboard(sprites, SPRITE_SPARK, v3_add(centre, offset),
                          0.2 * sin_degrees(180 * age), 0,
                          rgba8_pack(v3_scale(v3_lerp(colour, WHITE, 0.4), shown), 0.6 * shown));
    }
}

// Drawn over everything, since the rider is often in the way.
static void draw_grab_ring(sprite_pass *sprites, const level_prop *prop, v3 centre) {
    const viewpoint *view = sprites->view;
    double radius =
        0.5 * v3_length(prop->size) + 0.3 + (view->calm ? 0 : 0.04 * sin(view->time * 7));
    centre.z += 0.15;
    sprites_flush(sprites);
    glDisable(GL_DEPTH_TEST);
    sprites_ring(sprites, centre, view->forward, radius, 0.12, 360,
                 ink(V3(0.12, 0.07, 0.14), 0.35));
    sprites_ring(sprites, centre, view->forward, radius, 0.06, 360, ink(V3(1, 1, 0.9), 0.95));
    sprites_flush(sprites);
    glEnable(GL_DEPTH_TEST);
}

static void draw_prizes(sprite_pass *sprites, const environment *s, const level_landmarks *marks,
                        const scene_frame *frame) {
    const pogo_level *level = s->level;
    for (int i = 0; i < level->carrot_count; i++) {
        if (!frame->carrot_taken[i]) {
            v3 centre = actors_carrot(sprites->view, frame, &level->carrots[i]);
            draw_aura(sprites, centre, V3(1, 0.7, 0.25), 0.55);
            double phase = frame->calm ? 0 : frame->time * 0.9 + 0.37 * i, age = fmod(phase, 1);
            v3 glint = v3_add(centre, polar(0.35, 137.5 * floor(phase), 0.5 * age - 0.1));
            sprites_billboard(sprites, SPRITE_SPARK, glint, 0.2 * sin_degrees(180 * age), 0,
                              light_ink(WHITE, 1));
        }
    }
    for (int i = 0; i < level->prop_count; i++) {
        if (marks->emblems.props[i] != EMBLEM_NONE) {
            draw_aura(sprites, v3_add(frame->props[i].position, V3(0, 0, 0.42)),
                      rgb(emblem_colour(marks->emblems.props[i])),
                      (0.45 + 0.2 * frame->props[i].glow) *
                          (i == frame->held ? 1 - frame->spent : 1));
        }
        if (level->props[i].power != POWER_NONE) {
            draw_power(sprites, s->theme, level->props[i].power,
                       v3_add(frame->props[i].position, V3(0, 0, 0.35)));
        }
    }
    for (int i = 0; i < marks->finish_count; i++) {
        draw_beacon(sprites, &marks->finishes[i]);
    }
}

// Each edge fills in from both ends, as far as `share`.
static void trace_edges(sprite_pass *sprites, const hull *solid, double share, double width,
                        v3 colour, double opacity) {
    const viewpoint *view = sprites->view;
    double pixels = greater(width / view->pixel, 1);
    for (int e = 0; e < solid->edge_count; e++) {
        v3 from = solid->vertices[solid->edges[e].from], to = solid->vertices[solid->edges[e].to];
        double wave = view->calm ? 0 : sin(2.2 * view->time + 0.5 * (from.x + from.y));
        rgba8 paint = ink(colour, lesser(opacity * (1 + 0.375 * wave), 1));
        sprites_line(sprites, from, v3_lerp(from, to, share / 2), pixels, paint);
        sprites_line(sprites, to, v3_lerp(to, from, share / 2), pixels, paint);
    }
}

// The shimmer of an absent phantom is too faint to aim a jump by, so its edges are traced too.
// Those of a broken floor close up as its return comes near.
static void draw_absent_edges(sprite_pass *sprites, const environment *s,
                              const scene_frame *frame) {
    const viewpoint *view = sprites->view;
    for (int i = 0; i < s->level->brush_count; i++) {
        const level_brush *brush = &s->level->brushes[i];
        if (brush->mover == LEVEL_NONE) {
            continue;
        }
        const fleeting_view *state = &frame->fleeting[brush->mover];
        double shown = state->absence * smooth_step(PHANTOM_RANGE, PHANTOM_RANGE / 3,
                                                    box_distance(brush->hull.bounds, view->eye));
        if (shown <= 0 || !viewpoint_sees(view, brush->hull.bounds)) {
            continue;
        }
        if (s->level->movers[brush->mover].kind == MOVER_PHANTOM) {
            trace_edges(sprites, &brush->hull, 1, 0.0025, V3(1, 0.78, 0.9), 0.4 * shown);
        } else if (state->mended > 0) {
            trace_edges(sprites, &brush->hull, 1, 0.004, V3(0.12, 0.07, 0.14), 0.3 * shown);
            trace_edges(sprites, &brush->hull, state->mended, 0.008, V3(1, 0.86, 0.4), shown);
        }
    }
}

static void draw_particle(sprite_pass *sprites, const particle_view *p) {
    static const sprite_picture pictures[PARTICLE_SHAPE_COUNT] = {
        [PARTICLE_PUFF] = SPRITE_PUFF,   [PARTICLE_GLOW] = SPRITE_GLOW,
        [PARTICLE_SPARK] = SPRITE_SPARK, [PARTICLE_STAR] = SPRITE_STAR,
        [PARTICLE_LEAF] = SPRITE_LEAF,   [PARTICLE_CONFETTI] = SPRITE_CONFETTI,
    };
    // One that drifts into the lens would fill the screen.
    double opacity =
        p->opacity * smooth_step(0.5, 1.5, v3_distance(p->position, sprites->view->eye));
    rgba8 colour = p->shape == PARTICLE_GLOW ? light_ink(rgb(p->colour), opacity)
                                             : ink(rgb(p->colour), opacity);
    if (p->shape == PARTICLE_RING) {
        sprites_ring(sprites, p->position, p->normal, p->radius, 0.05 + 0.25 * p->opacity, 360,
                     colour);
    } else if (p->shape == PARTICLE_STREAK) {
        v3 across = v3_scale(sprites->view->right, 0.03);
        sprites_card(sprites, SPRITE_DISC, p->position, across, v3_scale(p->normal, p->radius),
                     colour);
    } else if (opacity > 0) {
        colour.a = p->shape == PARTICLE_SPARK ? colour.a / 2 : colour.a;
        sprites_billboard(sprites, pictures[p->shape], p->position, p->radius,
                          p->shape == PARTICLE_PUFF ? 0 : p->angle, colour);
    }
}

void overlays_draw_air(sprite_pass *sprites, const environment *s, const level_landmarks *marks,
                       const scene_frame *frame, int motes) {
    draw_lamps(sprites, s, frame);
    draw_prizes(sprites, s, marks, frame);
    draw_absent_edges(sprites, s, frame);
    overlays_draw_weather(sprites, s, motes);
    for (int i = 0; i < frame->particle_count; i++) {
        draw_particle(sprites, &frame->particles[i]);
    }
    if (frame->highlight != LEVEL_NONE) {
        draw_grab_ring(sprites, &s->level->props[frame->highlight],
                       frame->props[frame->highlight].position);
    }
}
