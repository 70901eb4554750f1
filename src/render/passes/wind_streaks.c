// A wind's volume is cut into cells, and each cell near the eye sheds streaks over and over. Their
// places follow from the time alone.
#include "render/noise.h"
#include "render/passes/overlays.h"

enum { MOST_IN_CELL = 36, LEAST_IN_CELL = 14, JOINTS = 5 };

#define CELL_SIZE 8.0
#define RANGE 64.0
#define THINNING_RANGE 22.0 // beyond this there are fewer

typedef struct {
    sprite_pass *sprites;
    const theme *theme;
    const level_volume *volume;
    const rigid_pose *pose;
    v3 along; // the push's direction, in the volume's frame
    double speed, life, length;
} airflow;

// How far inside a point is, roughly; negative outside.
static double depth_in(const level_volume *volume, v3 point) {
    double deepest = -INFINITY;
    for (int i = 0; i < volume->hull_count; i++) {
        double depth = INFINITY;
        for (int f = 0; f < volume->hulls[i].face_count; f++) {
            depth = lesser(depth, -plane_height(volume->hulls[i].faces[f].plane, point));
        }
        deepest = greater(deepest, depth);
    }
    return deepest;
}

// Thick at its head and thin at its tail, so that even a still one points the way.
static void draw_streak(const airflow *flow, v3 head, double wave, double opacity) {
    const viewpoint *view = flow->sprites->view;
    v3 along = pose_direction_to_world(flow->pose, flow->along), sight = v3_sub(head, view->eye);
    v3 across = v3_unit_or(v3_cross(along, sight), view->right), last[2] = {head, head};
    double width = greater(0.05, 1.6 * view->pixel * v3_length(sight));
    for (int i = 0; i < JOINTS; i++) {
        double back = 0.08 + 0.92 * i / (JOINTS - 1), half = width * (1 - back);
        v3 spine = v3_add_scaled(v3_add_scaled(head, along, -back * flow->length), across,
                                 0.07 * (sin(wave - 4 * back) - sin(wave)));
        const v3 points[] = {last[0], last[1], v3_add_scaled(spine, across, half),
                             v3_add_scaled(spine, across, -half)};
        static const v3 places[] = {{-1, 0, 0}, {1, 0, 0}, {1, 0, 0}, {-1, 0, 0}};
        sprites_polygon(flow->sprites, SPRITE_DISC, points, places, 4,
                        ink(V3(0.92, 0.98, 1), 0.7 * opacity));
        last[0] = points[3];
        last[1] = points[2];
    }
}

static void draw_cell(const airflow *flow, aabb cell, double density, int seed) {
    const viewpoint *view = flow->sprites->view;
    aabb box = pose_bounds(flow->pose, cell);
    double distance = box_distance(box, view->eye);
    if (distance > RANGE || !viewpoint_sees(view, aabb_grow(box, 2))) {
        return;
    }
    v3 size = v3_sub(cell.max, cell.min);
    double nearness = lesser(THINNING_RANGE / greater(distance, 1), 1);
    double count = clamp(0.3 * size.x * size.y * size.z, LEAST_IN_CELL, MOST_IN_CELL) * density *
                   nearness * nearness;
    for (int i = 0; i < count; i++) {
        double phase = (view->calm ? 0 : view->time / flow->life) + noise_at(i, 0, seed);
        int round = 3 * (int)fmod(phase, 1e6);
        double age = fmod(phase, 1);
        v3 luck = V3(noise_at(i, round + 1, seed), noise_at(i, round + 2, seed),
                     noise_at(i, round + 3, seed));
        v3 own = v3_add_scaled(v3_add(cell.min, tinted(size, luck)), flow->along,
                               flow->speed * flow->life * (age - 0.5));
        v3 head = pose_to_world(flow->pose, own);
        double range = v3_distance(head, view->eye);
        double opacity = lesser(2 * sin_degrees(180 * age), 1) * lesser(count - i, 1) *
                         smooth_step(-0.3, 0.1, depth_in(flow->volume, own)) *
                         smooth_step(1.5, 4, range) * smooth_step(RANGE, 0.8 * RANGE, range) *
                         viewpoint_clearness(view, flow->theme, head);
        if (opacity > 0.02 && i % 4 == 3) {
            sprites_billboard(
                flow->sprites, SPRITE_LEAF, head, 0.13, 500 * phase,
                ink(rgb(flow->theme->light.night ? flow->theme->light.mote : 0xB8E85A), opacity));
        } else if (opacity > 0.02) {
            draw_streak(flow, head, 7 * phase, opacity);
        }
    }
}

// The cells along one axis that are in range.
static grid_span cells_near(double eye, double low, double step, int count) {
    return span_between((eye - RANGE - low) / step - 1, (eye + RANGE - low) / step, count);
}

static void draw_wind(const airflow *flow, int seed) {
    aabb box = flow->volume->bounds;
    v3 size = v3_sub(box.max, box.min), eye = pose_to_local(flow->pose, flow->sprites->view->eye);
    v3 cells = V3(ceil(size.x / CELL_SIZE), ceil(size.y / CELL_SIZE), ceil(size.z / CELL_SIZE));
    v3 step = V3(size.x / cells.x, size.y / cells.y, size.z / cells.z);
    // One that fills the view needs fewer to be seen.
    double density = clamp(6 / (cells.x * cells.y * cells.z), 0.2, 1);
    grid_span xs = cells_near(eye.x, box.min.x, step.x, (int)cells.x),
              ys = cells_near(eye.y, box.min.y, step.y, (int)cells.y),
              zs = cells_near(eye.z, box.min.z, step.z, (int)cells.z);
    for (int x = xs.from; x < xs.to; x++) {
        for (int y = ys.from; y < ys.to; y++) {
            for (int z = zs.from; z < zs.to; z++) {
                v3 low = v3_add(box.min, tinted(step, V3(x, y, z)));
                draw_cell(flow, (aabb){low, v3_add(low, step)}, density,
                          seed + 131 * (x + 67 * (y + 61 * z)));
            }
        }
    }
}

void overlays_draw_wind(sprite_pass *sprites, const environment *s, const scene_frame *frame) {
    for (int i = 0; i < s->level->wind_count; i++) {
        const level_wind *wind = &s->level->winds[i];
        double speed = clamp(1.6 * sqrt(v3_length(wind->push)), 2, 14);
        if (!v3_is_zero(wind->push)) {
            draw_wind(&(airflow){sprites, s->theme, &wind->volume, frame_mover(frame, wind->parent),
                                 v3_unit_or(wind->push, V3_UP), speed, 5 / speed,
                                 0.7 + 0.16 * speed},
                      i);
        }
    }
}
