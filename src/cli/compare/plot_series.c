#include "cli/compare/chart.h"
#include "cli/compare/plots.h"
#include "core/array.h"
#include "core/text.h"

typedef struct {
    const char *title, *label;
    size_t offset;  // of a double in a track_sample
    int first_mode; // that has a line
} quantity;

static const quantity quantities[] = {
    {"Height of the tip", "z (m)", offsetof(track_sample, position.z), 0},
    {"Speed", "speed (m/s)", offsetof(track_sample, speed), 0},
    {"Kinetic and potential energy, without the spring's", "energy (J/kg)",
     offsetof(track_sample, energy), 0},
    {"Distance from the custom rider", "gap (m)", offsetof(track_sample, gap), 1},
};

static v3 point_of(const track_sample *sample, size_t offset) {
    const void *field = (const char *)sample + offset;
    return V3(sample->seconds, *(const double *)field, 0);
}

static void plot_quantity(text_builder *page, const track tracks[MODE_COUNT], quantity shown) {
    chart c = {page,       shown.title,   "time (s)",   shown.label,
               AABB_EMPTY, .width = 1040, .height = 220};
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        for (int i = 0; i < tracks[mode].sample_count; i++) {
            v3 point = point_of(&tracks[mode].samples[i], shown.offset);
            c.range = v3_is_finite(point) ? aabb_include(c.range, point) : c.range;
        }
    }
    chart_begin(&c);
    for (int mode = shown.first_mode; mode < MODE_COUNT; mode++) {
        chart_line_begin(&c, mode);
        for (int i = 0; i < tracks[mode].sample_count; i++) {
            v3 point = point_of(&tracks[mode].samples[i], shown.offset);
            chart_line_to(&c, point.x, point.y);
        }
        chart_line_end(&c);
    }
    chart_end(&c);
}

void plot_time_series(text_builder *page, const comparison *result) {
    for (int i = 0; i < result->plan.watched.count; i++) {
        const char *heading = result->plan.watched.subjects[i].heading;
        plot_quantity(page, result->tracks,
                      (quantity){heading, heading,
                                 offsetof(track_sample, watched) + (size_t)i * sizeof(double), 0});
    }
    for (int i = 0; i < COUNT_OF(quantities); i++) {
        plot_quantity(page, result->tracks, quantities[i]);
    }
}

typedef struct {
    char text[128];
} caption;

static caption with_unit(const char *words, const char *unit) {
    caption made;
    text_format(made.text, sizeof made.text, unit[0] ? "%s (%s)" : "%s%s", words, unit);
    return made;
}

// Listed values stand evenly, whatever they are.
static double across(const tuning_sweep *sweep, int step) {
    return sweep->listed ? step : sweep->values[step];
}

void plot_swept_row(text_builder *page, const tuning_sweep *sweep, int row) {
    const score_info *info = sweep->scores[0].rows[row];
    caption title;
    text_format(title.text, sizeof title.text, "%s: %s", info->group, info->label);
    caption x_label = with_unit(sweep->key->key, sweep->key->unit);
    caption y_label = with_unit(info->key, info->unit);

    // It starts with zero and the row's margin in view, so that noise does not look like a trend.
    aabb range = aabb_around(V3(across(sweep, 0), 0, 0),
                             V3(across(sweep, sweep->steps - 1), info->margin, 0));
    for (int i = 0; i < sweep->steps * MODE_COUNT; i++) {
        double value = sweep->scores[i / MODE_COUNT].values[row][i % MODE_COUNT];
        range = isfinite(value) ? aabb_include(range, V3(across(sweep, 0), value, 0)) : range;
    }
    chart c = {page,  title.text,   x_label.text,  y_label.text,
               range, .width = 500, .height = 240, .x_names = sweep->listed ? sweep->values : NULL};
    chart_begin(&c);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        chart_line_begin(&c, mode);
        for (int step = 0; step < sweep->steps; step++) {
            chart_line_to(&c, across(sweep, step), sweep->scores[step].values[row][mode]);
        }
        chart_line_end(&c);
        for (int step = 0; step < sweep->steps; step++) {
            double value = sweep->scores[step].values[row][mode];
            caption tooltip;
            text_format(tooltip.text, sizeof tooltip.text, "%s at %g: %s %s",
                        sim_mode_name((sim_mode)mode), sweep->values[step],
                        score_format(info, value).text, info->unit);
            chart_mark(&c, mode, across(sweep, step), value, tooltip.text);
        }
    }
    chart_end(&c);
}

void plot_sweep(text_builder *page, const tuning_sweep *sweep) {
    for (int row = 0; row < sweep->scores[0].count; row++) {
        if (sweep_moves_row(sweep, row)) {
            plot_swept_row(page, sweep, row);
        }
    }
}
