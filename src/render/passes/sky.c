#include "render/passes/sky.h"

#include "render/noise.h"
#include "render/passes/skyline.h"

enum { STARS = 520, CLOUDS = 14, CURTAIN_STEPS = 60, BOLT_STEPS = 9 };
enum { PART_DOME, PART_FIRST_COG }; // and the skyline is last

static bool end_part(sky_pass *self, const mesh *m, int *mark) {
    int count = m->index_count - *mark;
    *mark = m->index_count;
    return count == 0 || packed_mesh_add_part(&self->mesh, count);
}

bool sky_build(sky_pass *self, const theme *t, double heading) {
    self->theme = t;
    self->heading = heading;
    mesh m = {0};
    int mark = 0;
    skyline_build_dome(&m, &t->light);
    bool built = end_part(self, &m, &mark);
    for (int i = 0; i < skyline_cog_count(t); i++) {
        skyline_build_cog(&m, t, i);
        built = built && end_part(self, &m, &mark);
    }
    skyline_build(&m, t);
    baked_mesh baked = {0};
    built = built && end_part(self, &m, &mark) && baked_mesh_add(&baked, &m, IN_PLACE) &&
            packed_mesh_upload(&self->mesh, &baked);
    mesh_free(&m);
    baked_mesh_free(&baked);
    return built;
}

void sky_free(sky_pass *self) {
    packed_mesh_free(&self->mesh);
}

static void draw_stars(sprite_pass *sprites, const viewpoint *view, double clear) {
    for (int i = 0; i < STARS; i++) {
        double height = noise_at(i, 0, 8), size = noise_at(i, 1, 8),
               pitch = 2 + 80 * height * height;
        double twinkle = view->calm ? 0.8 : 0.75 + 0.25 * sin(view->time * (1 + 2 * size) + i);
        v3 colour = v3_lerp(V3(0.7, 0.82, 1), V3(1, 0.9, 0.7), noise_at(i, 2, 8));
        sprites_billboard(sprites, SPRITE_SPARK,
                          v3_add(view->eye, in_sky(360 * noise_at(i, 3, 8), pitch)),
                          SKY_DISTANCE * (0.004 + 0.011 * size * size * size), 0,
                          light_ink(colour, clear * twinkle * smooth_step(0, 7, pitch)));
    }
}

static void draw_sun_or_moon(const theme *t, sprite_pass *sprites, double clear) {
    v3 orb = v3_add_scaled(sprites->view->eye, t->orb, SKY_DISTANCE);
    if (t->light.night) {
        sprites_billboard(sprites, SPRITE_GLOW, orb, 0.24 * SKY_DISTANCE, 0,
                          light_ink(V3(0.8, 0.7, 1), 0.6 * clear));
        sprites_billboard(sprites, SPRITE_MOON, orb, 0.075 * SKY_DISTANCE, 0, ink(WHITE, clear));
    } else {
        sprites_billboard(sprites, SPRITE_GLOW, orb, 0.4 * SKY_DISTANCE, 0,
                          light_ink(V3(1, 0.85, 0.5), 0.9 * clear));
        sprites_billboard(sprites, SPRITE_DISC, orb, (t->orb.z < 0.2 ? 0.1 : 0.06) * SKY_DISTANCE,
                          0, ink(V3(1, 0.99, 0.9), clear));
    }
}

static void draw_planets(const sky_pass *self, sprite_pass *sprites) {
    static const struct {
        double turn, pitch, radius;
        uint32_t colour;
        bool ringed;
    } planets[] = {{-22, 8, 0.2, 0xF0A070, true},
                   {48, 12, 0.05, 0x80E0C8, false},
                   {100, 5, 0.26, 0x7898F0, false},
                   {170, 10, 0.11, 0xE888C0, true},
                   {255, 7, 0.16, 0xA8D870, false}};
    for (int i = 0; i < COUNT_OF(planets); i++) {
        v3 toward = in_sky(self->heading + planets[i].turn, planets[i].pitch);
        v3 centre = v3_add(sprites->view->eye, toward), colour = rgb(planets[i].colour);
        double radius = planets[i].radius * SKY_DISTANCE;
        placement facing = place_aim(IN_PLACE, toward);
        sprites_card(sprites, SPRITE_MOON, centre, v3_scale(facing.x, radius),
                     v3_scale(facing.y, radius), ink(colour, 1));
        for (int k = 0; k < 16 && planets[i].ringed; k++) {
            // Only the near half crosses the face, and the ends of the far half show beside it.
            v3 side = polar(radius, self->heading + planets[i].turn + 90, 0.25 * radius), ends[2];
            for (int end = 0; end < 2; end++) {
                double angle = 14.75 * (k + end) - 28;
                ends[end] = v3_add(v3_scale(side, cos_degrees(angle)),
                                   V3(0, 0, -0.26 * radius * sin_degrees(angle)));
            }
            const v3 points[] = {
                v3_add_scaled(centre, ends[0], 1.15), v3_add_scaled(centre, ends[0], 1.75),
                v3_add_scaled(centre, ends[1], 1.75), v3_add_scaled(centre, ends[1], 1.15)};
            sprites_strip(sprites, SPRITE_DISC, points, ink(v3_lerp(colour, WHITE, 0.6), 0.85));
        }
    }
}

static void draw_aurora(sprite_pass *sprites, const viewpoint *view) {
    double time = view->calm ? 0 : view->time;
    for (int i = 0; i < 2 * CURTAIN_STEPS; i++) {
        int curtain = i / CURTAIN_STEPS;
        v3 points[4];
        for (int k = 0; k < 4; k++) {
            double yaw = 360.0 * (i + (k >= 2)) / CURTAIN_STEPS;
            double middle = 9 + 6 * curtain + 3.5 * sin_degrees(5 * yaw + 9 * time + 80 * curtain);
            double half = 6 + 2.5 * sin_degrees(12 * yaw - 14 * time);
            points[k] = v3_add(view->eye, in_sky(yaw, middle + (k == 1 || k == 2 ? half : -half)));
        }
        sprites_strip(sprites, SPRITE_GLOW, points,
                      light_ink(curtain ? V3(0.6, 0.25, 0.9) : V3(0.15, 1, 0.55), 0.6));
    }
}

static void draw_rainbow(const sky_pass *self, sprite_pass *sprites) {
    static const uint32_t bands[] = {0xFF4848, 0xFFA030, 0xFFF050, 0x50E060, 0x40A0FF, 0x9860F0};
    v3 toward = in_sky(self->heading - 8, -14);
    for (int i = 0; i < COUNT_OF(bands); i++) {
        sprites_ring(sprites, v3_add(sprites->view->eye, toward),
                     v3_scale(toward, 1 / SKY_DISTANCE), (0.56 - 0.014 * i) * SKY_DISTANCE,
                     0.022 * SKY_DISTANCE, 360, ink(rgb(bands[i]), 0.5));
    }
}

// One ahead of the start, and others all round, so that some are seen whichever way the player
// looks.
static void draw_bolts(const sky_pass *self, sprite_pass *sprites, const viewpoint *view) {
    int strike = (int)(view->time / LIGHTNING_GAP);
    double flash = weather_flash(view->time);
    for (int bolt = 0; bolt < 3 && flash > 0; bolt++) {
        double yaw = self->heading + 120 * bolt + 70 * (noise_at(strike, bolt, 18) - 0.5);
        for (int i = 0; i < BOLT_STEPS; i++) {
            v3 from = v3_add(view->eye, in_sky(yaw, 3.2 * i));
            yaw += 5 * (noise_at(strike + bolt, i, 19) - 0.5);
            sprites_line(sprites, from, v3_add(view->eye, in_sky(yaw, 3.2 * (i + 1))),
                         0.005 / view->pixel, light_ink(V3(0.9, 0.92, 1), flash));
        }
    }
}

static void draw_clouds(const sky_pass *self, sprite_pass *sprites, const viewpoint *view) {
    for (int i = 0; i < CLOUDS; i++) {
        bool tall = i < CLOUDS / 2;
        double size = lerp(0.7, 1.15, noise_at(i, 0, 9)) * SKY_DISTANCE;
        double half_width = size * (tall ? 0.19 : 0.13),
               half_height = half_width * (tall ? 0.6 : 1 / 3.0);
        double yaw = self->heading - 22 + 720.0 * i / CLOUDS +
                     (tall ? 10 : 40) * noise_at(i, 1, 9) + view->time * (tall ? 0.04 : 0.1);
        v3 centre = v3_add(view->eye, in_sky(yaw, tall ? 0 : 8 + 15 * noise_at(i, 2, 9)));
        centre.z += tall ? 0.85 * half_height : 0;
        if (viewpoint_sees_ball(view, centre, half_width)) {
            sprites_card(sprites, tall ? SPRITE_TALL_CLOUD : SPRITE_WIDE_CLOUD, centre,
                         polar(half_width, yaw + (i % 2 ? 90 : -90), 0), V3(0, 0, half_height),
                         ink(rgb(self->theme->light.cloud), self->theme->light.night ? 0.6 : 0.95));
        }
    }
}

static void draw_heavens(const sky_pass *self, sprite_pass *sprites, const viewpoint *view) {
    const theme *t = self->theme;
    double clear = 1 - t->weather.overcast;
    sprites_begin(sprites, view);
    if (t->light.night) {
        draw_stars(sprites, view, clear);
    }
    if (!t->dark) {
        draw_sun_or_moon(t, sprites, clear);
    }
    if (t->weather.aurora) {
        draw_aurora(sprites, view);
    }
    if (t->weather.rainbow) {
        draw_rainbow(self, sprites);
    }
    if (t->horizon == MOOD_horizon_planets) {
        draw_planets(self, sprites);
    } else {
        draw_clouds(self, sprites, view);
    }
    if (t->weather.lightning && !view->calm) {
        draw_bolts(self, sprites, view);
    }
    sprites_end(sprites);
}

static void draw_part(const sky_pass *self, GLuint program, int part, rigid_pose pose) {
    glUseProgram(program);
    gpu_set_number(program, "fog_distance", 1e9);
    gpu_set_number(program, "range", 1e9);
    glDepthMask(GL_FALSE);
    packed_mesh_draw(&self->mesh, part, program, &pose);
    glDepthMask(GL_TRUE);
}

void sky_draw(const sky_pass *self, GLuint program, sprite_pass *sprites, const viewpoint *view) {
    draw_part(self, program, PART_DOME, pose_at(view->eye));
    if (!self->theme->indoors) {
        draw_heavens(self, sprites, view);
    }
    // Indoors the cogs stand before the walls, and outdoors behind the roofs.
    int cogs = skyline_cog_count(self->theme), skyline = PART_FIRST_COG + cogs;
    for (int i = 0; i <= cogs; i++) {
        int cog = self->theme->indoors ? i - 1 : i;
        if (cog >= 0 && cog < cogs) {
            draw_part(self, program, PART_FIRST_COG + cog,
                      (rigid_pose){.position = view->eye,
                                   .orientation = skyline_cog_turn(self->theme, cog, view->time),
                                   .turns = true});
        } else if (skyline < self->mesh.part_count) {
            draw_part(self, program, skyline, pose_at(view->eye));
        }
    }
}
