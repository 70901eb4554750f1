#include "cli/compare/chart.h"

#include "cli/markup.h"
#include "sim/sim.h"

// The margins around the axes, in pixels.
enum { LEFT = 60, RIGHT = 14, TOP = 8, BOTTOM = 44, LEAST_HEIGHT = 130 };

static double inner_width(const chart *c) {
    return c->width - LEFT - RIGHT;
}

static double inner_height(const chart *c) {
    return c->height - TOP - BOTTOM;
}

v3 chart_place(const chart *c, double x, double y) {
    v3 size = v3_sub(c->range.max, c->range.min);
    return V3((x - c->range.min.x) / size.x * inner_width(c),
              (c->range.max.y - y) / size.y * inner_height(c), 0);
}

static void fit_range(chart *c) {
    aabb data = c->range.min.x <= c->range.max.x ? c->range : aabb_around(V3_ZERO, V3_ZERO);
    v3 size = v3_sub(data.max, data.min);
    size = V3(c->x_names      ? size.x + 0.4
              : size.x > 1e-9 ? size.x * 1.05
                              : 2,
              size.y > 1e-9 ? size.y * 1.14 : 2, 0);
    if (c->same_scale) {
        double scale = lesser(inner_width(c) / size.x, inner_height(c) / size.y);
        c->height = round(greater(size.y * scale, LEAST_HEIGHT)) + TOP + BOTTOM;
        size = V3(inner_width(c) / scale, inner_height(c) / scale, 0);
    }
    v3 middle = aabb_centre(data);
    c->range = (aabb){v3_add_scaled(middle, size, -0.5), v3_add_scaled(middle, size, 0.5)};
}

// 1, 2 or 5 times a power of ten, and at least `rough`.
static double round_step(double rough) {
    double power = pow(10, floor(log10(rough)));
    return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

static void add_grid(const chart *c, bool across) {
    double low = across ? c->range.min.x : c->range.min.y;
    double high = across ? c->range.max.x : c->range.max.y;
    double step = round_step((high - low) * (across ? 48 / inner_width(c) : 24 / inner_height(c)));
    bool named = across && c->x_names;
    step = named ? greater(step, 1) : step;
    for (int i = 0; (ceil(low / step) + i) * step <= high; i++) {
        double value = (ceil(low / step) + i) * step + 0.0; // adding zero turns -0 into 0
        v3 at = chart_place(c, value, value);
        if (across) {
            text_add(c->page,
                     "<path class=\"grid\" d=\"M%.1f %dv%g\"/>"
                     "<text x=\"%.1f\" y=\"%g\" text-anchor=\"middle\">%g</text>\n",
                     LEFT + at.x, TOP, inner_height(c), LEFT + at.x, c->height - BOTTOM + 17,
                     named ? c->x_names[(int)value] : value);
        } else {
            text_add(c->page,
                     "<path class=\"grid\" d=\"M%d %.1fh%g\"/>"
                     "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%g</text>\n",
                     LEFT, TOP + at.y, inner_width(c), LEFT - 7, TOP + at.y + 4, value);
        }
    }
}

// The modes' marks differ in shape as their lines do in dashes, so nothing rests on colour alone.
static void add_mark(text_builder *page, int mode, v3 at, const char *tooltip) {
    static const char *const shapes[] = {"m-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0",
                                         "m0-5l5 5-5 5-5-5z", "m0-5l5 9h-10z", "m-4-4h8v8h-8z"};
    _Static_assert(MODE_COUNT <= 4, "a shape here, and a class in the style sheet, for each mode");
    text_add(page, "<path class=\"mark m%d\" d=\"M%.1f %.1f%s\"><title>", mode, at.x, at.y,
             shapes[mode]);
    markup_add_text(page, tooltip);
    text_add(page, "</title></path>\n");
}

static void add_legend(text_builder *page) {
    text_add(page, "<span class=\"legend\">");
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        const char *name = sim_mode_name((sim_mode)mode);
        text_add(page,
                 "<span><svg width=\"28\" height=\"12\"><path class=\"line m%d\" d=\"M0 6h28\"/>",
                 mode);
        add_mark(page, mode, V3(14, 6, 0), name);
        text_add(page, "</svg>%s</span>", name);
    }
    text_add(page, "</span>");
}

void chart_begin(chart *c) {
    fit_range(c);
    text_add(c->page, "<figure><figcaption><b>");
    markup_add_text(c->page, c->title);
    text_add(c->page, "</b>");
    add_legend(c->page);
    text_add(c->page,
             "</figcaption>\n<div class=\"scroll\"><svg viewBox=\"0 0 %g %g\" "
             "style=\"min-width:%gpx\" role=\"img\" aria-label=\"",
             c->width, c->height, round(0.65 * c->width));
    markup_add_text(c->page, c->title);
    text_add(c->page, "\">\n");
    add_grid(c, true);
    add_grid(c, false);
    text_add(c->page,
             "<text class=\"axis\" x=\"%g\" y=\"%g\">%s</text>\n"
             "<text class=\"axis\" transform=\"translate(14 %g) rotate(-90)\">",
             LEFT + inner_width(c) / 2, c->height - 7, c->x_label, TOP + inner_height(c) / 2);
    markup_add_text(c->page, c->y_label);
    text_add(c->page, "</text>\n");
    text_add(c->page, "<svg x=\"%d\" y=\"%d\" width=\"%g\" height=\"%g\">\n", LEFT, TOP,
             inner_width(c), inner_height(c));
}

void chart_end(chart *c) {
    text_add(c->page, "</svg><path class=\"frame\" d=\"M%d %dv%gh%g\"/></svg></div></figure>\n",
             LEFT, TOP, inner_height(c), inner_width(c));
}

void chart_line_begin(chart *c, int mode) {
    text_add(c->page, "<path class=\"line m%d\" d=\"", mode);
    c->pen_down = false;
}

void chart_line_to(chart *c, double x, double y) {
    v3 at = chart_place(c, x, y);
    if (v3_is_finite(at)) {
        text_add(c->page, "%c%.1f %.1f", c->pen_down ? ' ' : 'M', at.x, at.y);
    }
    c->pen_down = v3_is_finite(at);
}

void chart_line_end(chart *c) {
    text_add(c->page, "\"/>\n");
}

void chart_mark(chart *c, int mode, double x, double y, const char *tooltip) {
    v3 at = chart_place(c, x, y);
    if (v3_is_finite(at)) {
        add_mark(c->page, mode, at, tooltip);
    }
}
