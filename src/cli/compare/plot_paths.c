#include <stdlib.h>

#include "cli/compare/chart.h"
#include "cli/compare/plots.h"
#include "core/angle.h"
#include "core/array.h"
#include "core/text.h"

// A flat view of the level, along one of its axes.
typedef struct {
    v3 across, up;
} projection;

static v3 project(projection view, v3 point) {
    return V3(v3_dot(point, view.across), v3_dot(point, view.up), 0);
}

static v3 toward_viewer(projection view) {
    return v3_cross(view.across, view.up);
}

static aabb extent_of(const track tracks[MODE_COUNT]) {
    aabb extent = AABB_EMPTY;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        for (int i = 0; i < tracks[mode].sample_count; i++) {
            extent = aabb_include(extent, tracks[mode].samples[i].position);
        }
    }
    return extent;
}

// From the side, walls in front and behind would hide everything, so the view has only the brushes
// that a rider passed over, under or through. From above, it has all but the roofs.
static bool is_shown(aabb box, projection view, const chart *c, const track tracks[MODE_COUNT],
                     aabb extent) {
    if (!aabb_overlaps(aabb_around(project(view, box.min), project(view, box.max)), c->range)) {
        return false;
    }
    if (view.up.z == 0) {
        return box.min.z <= extent.max.z + 0.5;
    }
    box = aabb_grow(box, 0.3);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        for (int i = 0; i < tracks[mode].sample_count; i += 4) {
            v3 at = tracks[mode].samples[i].position;
            if (at.x >= box.min.x && at.x <= box.max.x && at.y >= box.min.y && at.y <= box.max.y) {
                return true;
            }
        }
    }
    return false;
}

static void draw_hull(chart *c, projection view, const hull *solid, const char *style) {
    text_add(c->page, "<path class=\"%s\" d=\"", style);
    for (const hull_face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        if (v3_dot(face->plane.normal, toward_viewer(view)) < 1e-3) {
            continue;
        }
        c->pen_down = false;
        for (int corner = 0; corner < face->corner_count; corner++) {
            v3 flat = project(view, hull_corner(solid, face, corner));
            chart_line_to(c, flat.x, flat.y);
        }
        text_add(c->page, "z");
    }
    text_add(c->page, "\"/>\n");
}

typedef struct {
    double nearness;
    int brush;
} layer;

static int far_to_near(const void *first, const void *second) {
    const layer *a = first;
    const layer *b = second;
    return a->nearness != b->nearness ? (a->nearness > b->nearness ? 1 : -1) : a->brush - b->brush;
}

static void draw_level(chart *c, projection view, const comparison *result, aabb extent) {
    const pogo_level *level = result->plan.level;
    layer *layers = NULL;
    int count = 0;
    for (int i = 0; i < level->brush_count; i++) {
        aabb box = level->brushes[i].hull.bounds;
        layer added = {
            greater(v3_dot(box.min, toward_viewer(view)), v3_dot(box.max, toward_viewer(view))), i};
        if (level->brushes[i].solid && is_shown(box, view, c, result->tracks, extent) &&
            !ARRAY_PUSH(layers, count, added)) {
            c->page->failed = true;
        }
    }
    if (!layers) {
        return;
    }
    qsort(layers, (size_t)count, sizeof *layers, far_to_near);
    for (int i = 0; i < count; i++) {
        const level_brush *brush = &level->brushes[layers[i].brush];
        draw_hull(c, view, &brush->hull, brush->mover == LEVEL_NONE ? "brush" : "brush mover");
    }
    free(layers);
}

// Each as the upright box around it.
static void draw_props(chart *c, projection view, const comparison *result, aabb extent) {
    for (int i = 0; i < result->plan.level->prop_count; i++) {
        const level_prop *prop = &result->plan.level->props[i];
        double along = fabs(cos_degrees(prop->yaw));
        double across = fabs(sin_degrees(prop->yaw));
        v3 size = V3(prop->size.x * along + prop->size.y * across,
                     prop->size.x * across + prop->size.y * along, prop->size.z);
        aabb box = {v3_add_scaled(prop->position, size, -0.5),
                    v3_add_scaled(prop->position, size, 0.5)};
        if (is_shown(box, view, c, result->tracks, extent)) {
            v3 low = project(view, box.min);
            v3 high = project(view, box.max);
            low = chart_place(c, low.x, low.y);
            high = chart_place(c, high.x, high.y);
            text_add(c->page, "<path class=\"brush mover\" d=\"M%.1f %.1fH%.1fV%.1fH%.1fz\"/>\n",
                     low.x, low.y, high.x, high.y, low.x);
        }
    }
}

static void draw_track(chart *c, projection view, const track *run, int mode) {
    enum { MOST_MARKS = 300 };
    chart_line_begin(c, mode);
    for (int i = 0; i < run->sample_count; i++) {
        v3 flat = project(view, run->samples[i].position);
        c->pen_down &= !run->samples[i].jumped;
        chart_line_to(c, flat.x, flat.y);
    }
    chart_line_end(c);
    for (int i = 0; run->bounce_count <= MOST_MARKS && i < run->bounce_count; i++) {
        const track_bounce *bounce = &run->bounces[i];
        char tooltip[128];
        text_format(tooltip, sizeof tooltip, "%s, bounce %d: %s at tick %d, %.2f m high",
                    sim_mode_name((sim_mode)mode), i + 1, outcome_name(bounce->outcome),
                    bounce->tick, bounce->height);
        v3 flat = project(view, bounce->position);
        chart_mark(c, mode, flat.x, flat.y, tooltip);
    }
}

static void plot_view(chart c, projection view, const comparison *result, aabb extent) {
    aabb room = aabb_grow(extent, 1);
    c.range = aabb_around(project(view, room.min), project(view, room.max));
    c.width = 1040;
    c.height = 560;
    c.same_scale = true;
    chart_begin(&c);
    draw_level(&c, view, result, extent);
    draw_props(&c, view, result, extent);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        draw_track(&c, view, &result->tracks[mode], mode);
    }
    chart_end(&c);
}

void plot_paths(text_builder *page, const comparison *result) {
    aabb extent = extent_of(result->tracks);
    bool along_x = extent.max.x - extent.min.x >= extent.max.y - extent.min.y;
    plot_view((chart){.page = page,
                      .title = "From the side",
                      .x_label = along_x ? "x (m)" : "y (m)",
                      .y_label = "z (m)"},
              (projection){along_x ? V3(1, 0, 0) : V3(0, 1, 0), V3_UP}, result, extent);
    plot_view((chart){.page = page, .title = "From above", .x_label = "x (m)", .y_label = "y (m)"},
              (projection){V3(1, 0, 0), V3(0, 1, 0)}, result, extent);
}
