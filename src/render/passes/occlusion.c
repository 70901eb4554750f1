#include "render/passes/occlusion.h"

#include <string.h>

#define MARGIN 0.25 // metres behind an occluder that a thing must be to count as hidden

// A plane's nearness, which is linear across the screen.
typedef struct {
    double corner, per_column, per_row;
} nearness_ramp;

void occlusion_clear(occlusion *self) {
    memset(self->nearness, 0, sizeof self->nearness);
}

// In cells, whose middles are at whole numbers. z is the depth.
static v3 to_cells(const viewpoint *view, v3 point) {
    v3 offset = v3_sub(point, view->eye);
    double depth = v3_dot(offset, view->forward), scale = 0.5 / greater(depth, 1e-6);
    return V3(
        (v3_dot(offset, view->right) * scale / view->half_width + 0.5) * OCCLUSION_COLUMNS - 0.5,
        (v3_dot(offset, view->up) * scale / view->half_height + 0.5) * OCCLUSION_ROWS - 0.5, depth);
}

static nearness_ramp ramp_of(const viewpoint *view, plane of) {
    v3 n = v3_scale(of.normal, -1 / greater(plane_height(of, view->eye), 1e-6));
    nearness_ramp ramp = {.per_column =
                              2 * view->half_width * v3_dot(n, view->right) / OCCLUSION_COLUMNS,
                          .per_row = 2 * view->half_height * v3_dot(n, view->up) / OCCLUSION_ROWS};
    ramp.corner = v3_dot(n, view->forward) - ramp.per_column * (OCCLUSION_COLUMNS - 1) / 2 -
                  ramp.per_row * (OCCLUSION_ROWS - 1) / 2;
    return ramp;
}

int occlusion_add(occlusion *self, int owner, const viewpoint *view, const v3 *points, int count,
                  plane of, const rigid_pose *pose) {
    v3 corners[POLYGON_MAX_POINTS + 1];
    v3 forward = pose_direction_to_local(pose, view->forward);
    double near_plane = v3_dot(forward, pose_to_local(pose, view->eye)) + RENDER_NEAR_PLANE;
    count = polygon_clip(points, count, (plane){v3_negate(forward), -near_plane}, 0, corners);
    for (int i = 0; i < count; i++) {
        corners[i] = to_cells(view, pose_to_world(pose, corners[i]));
    }
    nearness_ramp ramp = ramp_of(view, pose_plane_to_world(pose, of));
    grid_span spans[OCCLUSION_ROWS] = {0};
    grid_span rows = polygon_scan(corners, count, OCCLUSION_COLUMNS, OCCLUSION_ROWS, spans);
    int covered = 0;
    for (int y = rows.from; y < rows.to; y++) {
        covered += spans[y].to > spans[y].from ? spans[y].to - spans[y].from : 0;
        float start = (float)(ramp.corner + ramp.per_row * y), step = (float)ramp.per_column;
        for (int x = spans[y].from; x < spans[y].to; x++) {
            float nearness = start + step * (float)x, before = self->nearness[y][x];
            self->nearness[y][x] = nearness > before ? nearness : before;
            self->owners[y][x] = nearness > before ? owner : self->owners[y][x];
        }
    }
    return covered;
}

bool occlusion_hides(const occlusion *self, const viewpoint *view, aabb box) {
    aabb seen = AABB_EMPTY;
    for (int corner = 0; corner < 8; corner++) {
        seen = aabb_include(seen, to_cells(view, aabb_corner(box, corner)));
    }
    if (seen.min.z < 2 * MARGIN) {
        return false;
    }
    // A cell knows only its middle, so the cells all round the box must be covered too.
    float nearness = (float)(1 / (seen.min.z - MARGIN));
    int left = (int)clamp(seen.min.x, 0, OCCLUSION_COLUMNS - 1),
        right = (int)clamp(seen.max.x + 1, 0, OCCLUSION_COLUMNS - 1);
    int top = (int)clamp(seen.max.y + 1, 0, OCCLUSION_ROWS - 1);
    for (int y = (int)clamp(seen.min.y, 0, OCCLUSION_ROWS - 1); y <= top; y++) {
        for (int x = left; x <= right; x++) {
            if (self->nearness[y][x] <= nearness) {
                return false;
            }
        }
    }
    return true;
}

bool occlusion_opening(const occlusion *self, const viewpoint *view, const plane *of,
                       double part[4]) {
    nearness_ramp ramp = of ? ramp_of(view, *of) : (nearness_ramp){0};
    // The sky ends a little below the horizon.
    nearness_ramp skyward = ramp_of(view, (plane){V3(0, 0, -1), -view->eye.z - 1});
    aabb open = AABB_EMPTY;
    for (int y = 0; y < OCCLUSION_ROWS; y++) {
        for (int x = 0; x < OCCLUSION_COLUMNS; x++) {
            if (self->nearness[y][x] <= ramp.corner + ramp.per_row * y + ramp.per_column * x &&
                (of || skyward.corner + skyward.per_row * y > -0.02)) {
                open = aabb_include(open, V3(x, y, 0));
            }
        }
    }
    const double spare = 2;
    part[0] = clamp((open.min.x - spare) / OCCLUSION_COLUMNS, 0, 1);
    part[1] = clamp((open.min.y - spare) / OCCLUSION_ROWS, 0, 1);
    part[2] = clamp((open.max.x + 1 + spare) / OCCLUSION_COLUMNS, 0, 1);
    part[3] = clamp((open.max.y + 1 + spare) / OCCLUSION_ROWS, 0, 1);
    return open.min.x <= open.max.x;
}
