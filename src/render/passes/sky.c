#include "render/passes/sky.h"

#include "render/noise.h"

enum { DOME_SIDES = 24, PEAK_SIDES = 180, STARS = 520, CLOUDS = 14 };
enum { PART_DOME, PART_PEAKS };

static v3 in_sky(double yaw, double pitch) {
    return v3_scale(direction_from_angles(yaw, pitch), SKY_DISTANCE);
}

static void add_sky_vertex(mesh *m, double yaw, double pitch, v3 colour) {
    m->finish.low = v3_scale(colour, 1 / OVERBRIGHT);
    mesh_add_vertex(m, in_sky(yaw, pitch), V3_UP, 0);
}

// Joins columns of `rows` vertices, from `first` on, into a wall seen from inside.
static void join_columns(mesh *m, int first, int columns, int rows) {
    for (int c = 0; c < columns; c++) {
        int here = first + c * rows, next = first + (c + 1) % columns * rows;
        for (int r = 0; r + 1 < rows; r++) {
            mesh_add_quad(m, here + r, here + r + 1, next + r + 1, next + r);
        }
    }
}

static void build_dome(mesh *m, const theme *t) {
    static const double pitches[] = {0, 2, 4.5, 8, 13, 21, 35, 60, 90};
    for (int c = 0; c < DOME_SIDES; c++) {
        for (int r = 0; r < COUNT_OF(pitches); r++) {
            v3 colour = v3_lerp(rgb(t->fog), rgb(t->low_sky), 1 - exp(-pitches[r] / 4));
            colour = v3_lerp(colour, rgb(t->zenith), 1 - exp(-greater(pitches[r] - 4, 0) / 17));
            add_sky_vertex(m, 360.0 * c / DOME_SIDES, pitches[r], colour);
        }
    }
    join_columns(m, 0, DOME_SIDES, COUNT_OF(pitches));
}

// A range of peaks that melts into the fog at its foot.
static void build_peaks(mesh *m, const theme *t, uint32_t colour, int summits, double height) {
    int first = m->vertex_count;
    for (int c = 0; c < PEAK_SIDES; c++) {
        double around = (double)c / PEAK_SIDES;
        double ridge = 0.75 * noise_smooth(around * summits, 0, summits, 5) +
                       0.25 * noise_smooth(around * summits * 3, 0, summits * 3, 6);
        double top = height * (0.08 + ridge * ridge);
        add_sky_vertex(m, 360 * around, -0.3, rgb(t->fog));
        add_sky_vertex(m, 360 * around, top,
                       v3_lerp(rgb(t->fog), rgb(colour), lesser(2.4 * top / height, 1)));
    }
    join_columns(m, first, PEAK_SIDES, 2);
}

bool sky_build(sky_pass *self, const theme *t, double heading) {
    mesh m = {0};
    build_dome(&m, t);
    int dome_indices = m.index_count;
    build_peaks(&m, t, t->far_peaks, 26, 6);
    build_peaks(&m, t, t->near_peaks, 17, 3.4);
    self->theme = t;
    self->heading = heading;
    baked_mesh baked = {0};
    bool built = baked_mesh_add(&baked, &m, IN_PLACE) &&
                 packed_mesh_add_part(&self->mesh, dome_indices) &&
                 packed_mesh_add_part(&self->mesh, m.index_count - dome_indices) &&
                 packed_mesh_upload(&self->mesh, &baked);
    mesh_free(&m);
    baked_mesh_free(&baked);
    return built;
}

void sky_free(sky_pass *self) {
    packed_mesh_free(&self->mesh);
}

static void draw_night(const sky_pass *self, sprite_pass *sprites, const viewpoint *view) {
    for (int i = 0; i < STARS; i++) {
        double height = noise_at(i, 0, 8), size = noise_at(i, 1, 8),
               pitch = 2 + 80 * height * height;
        double twinkle = view->calm ? 0.8 : 0.75 + 0.25 * sin(view->time * (1 + 2 * size) + i);
        v3 colour = v3_lerp(V3(0.7, 0.82, 1), V3(1, 0.9, 0.7), noise_at(i, 2, 8));
        sprites_billboard(sprites, SPRITE_SPARK,
                          v3_add(view->eye, in_sky(360 * noise_at(i, 3, 8), pitch)),
                          SKY_DISTANCE * (0.004 + 0.011 * size * size * size), 0,
                          light_ink(colour, twinkle * smooth_step(0, 7, pitch)));
    }
    v3 moon = v3_add(view->eye, in_sky(self->heading + 24, 9));
    sprites_billboard(sprites, SPRITE_GLOW, moon, 0.24 * SKY_DISTANCE, 0,
                      light_ink(V3(0.8, 0.7, 1), 0.6));
    sprites_billboard(sprites, SPRITE_MOON, moon, 0.075 * SKY_DISTANCE, 0, ink(WHITE, 1));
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
                         ink(rgb(self->theme->cloud), self->theme->night ? 0.6 : 0.95));
        }
    }
}

static void draw_layer(const sky_pass *self, GLuint program, const viewpoint *view, int part) {
    glUseProgram(program);
    gpu_set_number(program, "fog_distance", 1e9);
    gpu_set_number(program, "range", 1e9);
    glDepthMask(GL_FALSE);
    rigid_pose around_eye = pose_at(view->eye);
    packed_mesh_draw(&self->mesh, part, program, &around_eye);
    glDepthMask(GL_TRUE);
}

void sky_draw(const sky_pass *self, GLuint program, sprite_pass *sprites, const viewpoint *view) {
    draw_layer(self, program, view, PART_DOME);
    sprites_begin(sprites, view);
    if (self->theme->night) {
        draw_night(self, sprites, view);
    } else {
        v3 sun = v3_add_scaled(view->eye, self->theme->sun_direction, SKY_DISTANCE);
        sprites_billboard(sprites, SPRITE_GLOW, sun, 0.4 * SKY_DISTANCE, 0,
                          light_ink(V3(1, 0.85, 0.5), 0.9));
        sprites_billboard(sprites, SPRITE_DISC, sun, 0.06 * SKY_DISTANCE, 0,
                          ink(V3(1, 0.99, 0.9), 1));
    }
    draw_clouds(self, sprites, view);
    sprites_end(sprites);
    draw_layer(self, program, view, PART_PEAKS);
}
