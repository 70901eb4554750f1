// Icons are drawn in a square from -1 to 1, with y downward.
#include "core/angle.h"
#include "core/array.h"
#include "render/canvas_batch.h"

typedef struct {
    canvas *canvas;
    double x, y, unit;
    uint32_t colour;
} icon_pen;

// A fixed colour, as opaque as the icon.
static uint32_t accent(const icon_pen *pen, uint32_t rgb) {
    return rgb << 8 | (pen->colour & 0xFF);
}

// The icon's colour, darker.
static uint32_t shade(const icon_pen *pen, double keep) {
    rgba8 c = rgba8_from(pen->colour);
    return accent(pen, (uint32_t)(c.r * keep) << 16 | (uint32_t)(c.g * keep * keep) << 8 |
                           (uint32_t)(c.b * keep * keep));
}

static void line(const icon_pen *pen, double x0, double y0, double x1, double y1, double width,
                 uint32_t colour) {
    canvas_line(pen->canvas, pen->x + x0 * pen->unit, pen->y + y0 * pen->unit,
                pen->x + x1 * pen->unit, pen->y + y1 * pen->unit, width * pen->unit, colour);
}

static void disc(const icon_pen *pen, double x, double y, double radius, uint32_t colour) {
    canvas_disc(pen->canvas, pen->x + x * pen->unit, pen->y + y * pen->unit, radius * pen->unit,
                colour);
}

static void arc(const icon_pen *pen, double y, double radius, double width, double from,
                double sweep) {
    canvas_arc(pen->canvas, pen->x, pen->y + y * pen->unit, radius * pen->unit, width * pen->unit,
               from, sweep, pen->colour);
}

static void polygon(const icon_pen *pen, const canvas_point *points, int count, uint32_t colour) {
    canvas_point placed[20];
    for (int i = 0; i < count; i++) {
        placed[i] =
            (canvas_point){pen->x + points[i].x * pen->unit, pen->y + points[i].y * pen->unit};
    }
    canvas_polygon(pen->canvas, placed, count, colour);
}

static void star_at(const icon_pen *pen, double y, double radius, uint32_t colour) {
    canvas_point points[10];
    for (int i = 0; i < 10; i++) {
        double reach = radius * (i % 2 ? 0.48 : 1);
        points[i] = (canvas_point){reach * sin_degrees(36 * i), y - reach * cos_degrees(36 * i)};
    }
    polygon(pen, points, 10, colour);
}

static void carrot(const icon_pen *pen) {
    rgba8 c = rgba8_from(pen->colour);
    bool ripe = c.r > c.b + 60; // a greyed-out carrot has grey leaves
    uint32_t leaf = ripe ? accent(pen, 0x62C04A) : pen->colour;
    line(pen, 0.42, -0.42, 0.38, -0.86, 0.24, leaf);
    line(pen, 0.42, -0.42, 0.86, -0.38, 0.24, leaf);
    line(pen, 0.42, -0.42, 0.80, -0.80, 0.26, leaf);
    static const canvas_point root[] = {
        {-0.92, 0.92}, {-0.93, 0.80}, {-0.62, 0.18}, {-0.18, -0.40}, {-0.02, -0.51}, {0.16, -0.52},
        {0.38, -0.38}, {0.52, -0.16}, {0.51, 0.02},  {0.40, 0.18},   {-0.18, 0.62},  {-0.80, 0.93}};
    polygon(pen, root, COUNT_OF(root), pen->colour);
    line(pen, -0.26, -0.18, -0.06, 0.02, 0.09, shade(pen, 0.82));
    line(pen, 0.06, 0.34, -0.08, 0.20, 0.09, shade(pen, 0.82));
    line(pen, -0.56, 0.26, -0.42, 0.40, 0.09, shade(pen, 0.82));
}

static void medal(const icon_pen *pen) {
    static const canvas_point left[] = {{-0.66, -1}, {-0.18, -1}, {0.24, -0.2}, {-0.24, -0.2}};
    static const canvas_point right[] = {{0.18, -1}, {0.66, -1}, {0.24, -0.2}, {-0.24, -0.2}};
    polygon(pen, left, 4, accent(pen, 0xB93A44));
    polygon(pen, right, 4, accent(pen, 0xE4565A));
    disc(pen, 0, 0.3, 0.7, shade(pen, 0.84));
    disc(pen, 0, 0.3, 0.57, pen->colour);
    star_at(pen, 0.32, 0.42, shade(pen, 0.84));
}

static void stopwatch(const icon_pen *pen) {
    arc(pen, 0.14, 0.72, 0.2, 0, 360);
    line(pen, -0.2, -0.88, 0.2, -0.88, 0.2, pen->colour);
    line(pen, 0, 0.14, 0, -0.26, 0.17, pen->colour);
    line(pen, 0, 0.14, 0.28, 0.3, 0.17, pen->colour);
}

static void padlock(const icon_pen *pen) {
    arc(pen, -0.38, 0.42, 0.22, -120, 240);
    canvas_rectangle(pen->canvas,
                     (canvas_box){pen->x - 0.72 * pen->unit, pen->y - 0.2 * pen->unit,
                                  1.44 * pen->unit, 1.12 * pen->unit},
                     (canvas_paint){.colour = pen->colour, .radius = 0.22 * pen->unit});
    disc(pen, 0, 0.24, 0.17, shade(pen, 0.45));
    line(pen, 0, 0.3, 0, 0.58, 0.14, shade(pen, 0.45));
}

static void star(const icon_pen *pen) {
    star_at(pen, 0.08, 1.02, pen->colour);
}

static void flag(const icon_pen *pen) {
    static const canvas_point cloth[] = {{-0.6, -0.88}, {0.9, -0.36}, {-0.6, 0.18}};
    polygon(pen, cloth, 3, pen->colour);
    line(pen, -0.64, -0.86, -0.64, 0.88, 0.19, pen->colour);
}

static void ghost(const icon_pen *pen) {
    canvas_point sheet[20] = {{0.74, 0.92}, {0.37, 0.62}, {0, 0.92}, {-0.37, 0.62}, {-0.74, 0.92}};
    for (int i = 0; i <= 12; i++) {
        sheet[5 + i] =
            (canvas_point){-0.74 * cos_degrees(15 * i), -0.18 - 0.74 * sin_degrees(15 * i)};
    }
    polygon(pen, sheet, 18, pen->colour);
    disc(pen, -0.28, -0.16, 0.15, shade(pen, 0.3));
    disc(pen, 0.28, -0.16, 0.15, shade(pen, 0.3));
}

static void check(const icon_pen *pen) {
    line(pen, -0.7, 0.06, -0.22, 0.56, 0.32, pen->colour);
    line(pen, -0.22, 0.56, 0.72, -0.54, 0.32, pen->colour);
}

static void play(const icon_pen *pen) {
    static const canvas_point arrow[] = {{-0.56, -0.8}, {0.82, 0}, {-0.56, 0.8}};
    polygon(pen, arrow, 3, pen->colour);
}

static void pause_bars(const icon_pen *pen) {
    line(pen, -0.38, -0.58, -0.38, 0.58, 0.42, pen->colour);
    line(pen, 0.38, -0.58, 0.38, 0.58, 0.42, pen->colour);
}

static void chevron(const icon_pen *pen, double side) {
    line(pen, -0.28 * side, -0.64, 0.34 * side, 0, 0.3, pen->colour);
    line(pen, -0.28 * side, 0.64, 0.34 * side, 0, 0.3, pen->colour);
}

static void left_chevron(const icon_pen *pen) {
    chevron(pen, -1);
}

static void right_chevron(const icon_pen *pen) {
    chevron(pen, 1);
}

void canvas_draw_icon(canvas *self, canvas_icon icon, double x, double y, double size,
                      uint32_t colour) {
    static void (*const painters[ICON_COUNT])(const icon_pen *) = {
        [ICON_CARROT] = carrot,    [ICON_MEDAL] = medal,       [ICON_CLOCK] = stopwatch,
        [ICON_LOCK] = padlock,     [ICON_STAR] = star,         [ICON_FLAG] = flag,
        [ICON_GHOST] = ghost,      [ICON_CHECK] = check,       [ICON_PLAY] = play,
        [ICON_PAUSE] = pause_bars, [ICON_LEFT] = left_chevron, [ICON_RIGHT] = right_chevron,
    };
    painters[icon](&(icon_pen){self, x, y, size / 2, colour});
}
