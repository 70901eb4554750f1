// Every shape is a filled outline with a fringe, one pixel wide unless it is blurred, across which
// the coverage falls to nothing.
#include "core/angle.h"
#include "render/canvas_batch.h"

enum { MAX_CORNER_STEPS = 24, MAX_ARC_STEPS = 128, CAP_STEPS = 8 };

#define FRINGE_PIXELS 1.3 // smoothstep makes a fringe look narrower than it is

static void add_point(canvas *self, double x, double y, double coverage, rgba8 colour) {
    canvas_add_vertex(
        self,
        (canvas_vertex){.x = (float)x, .y = (float)y, .bias = (float)coverage, .colour = colour});
}

// Joins two closed loops of `count` vertices.
static void join_loops(canvas *self, int inner, int outer, int count) {
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        canvas_add_quad(self, inner + i, outer + i, outer + next, inner + next);
    }
}

static int steps_for(const canvas *self, double radius, double degrees, int most) {
    return (int)clamp(ceil(sqrt(greater(radius, 0) * self->scale) * degrees / 60), 1, most);
}

static uint8_t blend_byte(uint8_t from, uint8_t to, double t) {
    return (uint8_t)lround(lerp(from, to, clamp(t, 0, 1)));
}

static rgba8 paint_at(const canvas_paint *paint, canvas_box box, double x, double y) {
    rgba8 from = rgba8_from(paint->colour), to = rgba8_from(paint->fade_to);
    if (!paint->fade_to) {
        return from;
    }
    double t = paint->sideways ? (x - box.x) / box.width : (y - box.y) / box.height;
    return (rgba8){blend_byte(from.r, to.r, t), blend_byte(from.g, to.g, t),
                   blend_byte(from.b, to.b, t), blend_byte(from.a, to.a, t)};
}

// One loop of a rounded rectangle, `inset` inside its edge.
static void add_loop(canvas *self, canvas_box box, const canvas_paint *paint, int steps,
                     double inset, double coverage) {
    double half = lesser(box.width, box.height) / 2;
    inset = lesser(inset, half);
    double corner = clamp(paint->radius, greater(inset, 0), half);
    for (int quarter = 0; quarter < 4; quarter++) {
        double cx = quarter == 0 || quarter == 3 ? box.x + box.width - corner : box.x + corner;
        double cy = quarter < 2 ? box.y + box.height - corner : box.y + corner;
        for (int i = 0; i <= steps; i++) {
            double angle = 90 * (quarter + (double)i / steps);
            double x = cx + (corner - inset) * cos_degrees(angle);
            double y = cy + (corner - inset) * sin_degrees(angle);
            add_point(self, x, y, coverage, paint_at(paint, box, x, y));
        }
    }
}

void canvas_rectangle(canvas *self, canvas_box box, canvas_paint paint) {
    if (!(box.width > 0 && box.height > 0)) {
        return;
    }
    double fringe = greater(paint.blur, (paint.radius > 0 ? FRINGE_PIXELS : 1) / self->scale) / 2;
    double corner = lesser(paint.radius, lesser(box.width, box.height) / 2);
    int steps = steps_for(self, corner + fringe, 90, MAX_CORNER_STEPS);
    int count = 4 * (steps + 1);
    if ((paint.colour | paint.fade_to) & 0xFF) {
        int first = canvas_reserve(self, 2 * count);
        add_loop(self, box, &paint, steps, fringe, 1);
        add_loop(self, box, &paint, steps, -fringe, 0);
        join_loops(self, first, first + count, count);
        for (int i = 0; i + 1 < count / 2; i++) {
            canvas_add_quad(self, first + i, first + i + 1, first + count - 2 - i,
                            first + count - 1 - i);
        }
    }
    if (paint.border > 0) {
        canvas_paint band = {.colour = paint.border_colour, .radius = paint.radius};
        double solid = lesser(fringe, paint.border / 2);
        const double insets[] = {paint.border + fringe, paint.border - solid, solid, -fringe};
        int first = canvas_reserve(self, 4 * count);
        for (int i = 0; i < 4; i++) {
            add_loop(self, box, &band, steps, insets[i], i == 1 || i == 2);
        }
        for (int i = 0; i < 3; i++) {
            join_loops(self, first + i * count, first + (i + 1) * count, count);
        }
    }
}

void canvas_disc(canvas *self, double x, double y, double radius, uint32_t colour) {
    canvas_rectangle(self, (canvas_box){x - radius, y - radius, 2 * radius, 2 * radius},
                     (canvas_paint){.colour = colour, .radius = radius});
}

static v3 edge_normal(canvas_point from, canvas_point to) {
    return v3_unit_or(V3(to.y - from.y, from.x - to.x, 0), V3_ZERO);
}

void canvas_polygon(canvas *self, const canvas_point *points, int count, uint32_t colour) {
    canvas_point mean = {0, 0};
    double area = 0;
    for (int i = 0; i < count; i++) {
        canvas_point a = points[i], b = points[(i + 1) % count];
        mean = (canvas_point){mean.x + a.x / count, mean.y + a.y / count};
        area += a.x * b.y - b.x * a.y;
    }
    double fringe = (area < 0 ? -0.5 : 0.5) * FRINGE_PIXELS / self->scale;
    int centre = canvas_reserve(self, 2 * count + 1);
    add_point(self, mean.x, mean.y, 1, rgba8_from(colour));
    for (int outer = 0; outer < 2; outer++) {
        for (int i = 0; i < count; i++) {
            v3 mitre = v3_lerp(edge_normal(points[(i + count - 1) % count], points[i]),
                               edge_normal(points[i], points[(i + 1) % count]), 0.5);
            mitre =
                v3_scale(mitre, (outer ? fringe : -fringe) / greater(v3_dot(mitre, mitre), 0.2));
            add_point(self, points[i].x + mitre.x, points[i].y + mitre.y, !outer,
                      rgba8_from(colour));
        }
    }
    for (int i = 0; i < count; i++) {
        int next = centre + 1 + (i + 1) % count;
        canvas_add_quad(self, centre, centre + 1 + i, next, next);
    }
    join_loops(self, centre + 1, centre + 1 + count, count);
}

void canvas_triangle(canvas *self, double x0, double y0, double x1, double y1, double x2, double y2,
                     uint32_t colour) {
    canvas_polygon(self, (const canvas_point[]){{x0, y0}, {x1, y1}, {x2, y2}}, 3, colour);
}

// A stroke is a row of ribs, each of three vertices. Coverage peaks above 1 on the spine, so that
// it crosses one half exactly at the stroke's edge.
typedef struct {
    canvas *canvas;
    double reach, peak;
    rgba8 colour;
    int ribs;
} stroke;

static stroke begin_stroke(canvas *self, double width, uint32_t colour, int ribs) {
    double fringe = FRINGE_PIXELS / self->scale;
    canvas_reserve(self, 3 * (ribs + 2 * CAP_STEPS));
    return (stroke){self, (width + fringe) / 2, (width / fringe + 1) / 2, rgba8_from(colour), 0};
}

// The rib's ends sweep `bend` degrees from square across toward `heading`, which makes a cap.
static void add_rib(stroke *pen, double x, double y, v3 heading, double bend) {
    v3 along = v3_scale(heading, pen->reach * sin_degrees(bend));
    v3 across = v3_scale(V3(-heading.y, heading.x, 0), pen->reach * cos_degrees(bend));
    int first = pen->canvas->vertex_count;
    add_point(pen->canvas, x + along.x - across.x, y + along.y - across.y, 0, pen->colour);
    add_point(pen->canvas, x, y, pen->peak, pen->colour);
    add_point(pen->canvas, x + along.x + across.x, y + along.y + across.y, 0, pen->colour);
    if (pen->ribs++ > 0) {
        canvas_add_quad(pen->canvas, first - 3, first, first + 1, first - 2);
        canvas_add_quad(pen->canvas, first - 2, first + 1, first + 2, first - 1);
    }
}

static void add_cap(stroke *pen, double x, double y, v3 heading, bool is_end) {
    int steps = steps_for(pen->canvas, pen->reach, 90, CAP_STEPS);
    for (int i = 0; i < steps; i++) {
        add_rib(pen, x, y, heading, 90.0 * (is_end ? i + 1 : i - steps) / steps);
    }
}

void canvas_line(canvas *self, double x0, double y0, double x1, double y1, double width,
                 uint32_t colour) {
    v3 heading = v3_unit_or(V3(x1 - x0, y1 - y0, 0), V3(1, 0, 0));
    stroke pen = begin_stroke(self, width, colour, 2);
    add_cap(&pen, x0, y0, heading, false);
    add_rib(&pen, x0, y0, heading, 0);
    add_rib(&pen, x1, y1, heading, 0);
    add_cap(&pen, x1, y1, heading, true);
}

void canvas_arc(canvas *self, double x, double y, double radius, double width, double from,
                double sweep, uint32_t colour) {
    if (!(fabs(sweep) > 0)) {
        return;
    }
    from += lesser(sweep, 0);
    sweep = lesser(fabs(sweep), 360);
    int steps = steps_for(self, radius + width / 2, sweep, MAX_ARC_STEPS);
    stroke pen = begin_stroke(self, width, colour, steps + 1);
    for (int i = 0; i <= steps; i++) {
        double angle = from + sweep * i / steps;
        v3 heading = V3(cos_degrees(angle), sin_degrees(angle), 0);
        double px = x + radius * heading.y, py = y - radius * heading.x;
        if (i == 0 && sweep < 360) {
            add_cap(&pen, px, py, heading, false);
        }
        add_rib(&pen, px, py, heading, 0);
        if (i == steps && sweep < 360) {
            add_cap(&pen, px, py, heading, true);
        }
    }
}
