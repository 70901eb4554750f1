#include "render/passes/skyline.h"

#include "render/noise.h"

enum { DOME_SIDES = 24, PEAK_SIDES = 180 };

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

void skyline_build_dome(mesh *m, const daylight *light) {
    static const double pitches[] = {0, 2, 4.5, 8, 13, 21, 35, 60, 90};
    for (int c = 0; c < DOME_SIDES; c++) {
        for (int r = 0; r < COUNT_OF(pitches); r++) {
            v3 colour = v3_lerp(rgb(light->fog), rgb(light->low_sky), 1 - exp(-pitches[r] / 4));
            colour = v3_lerp(colour, rgb(light->zenith), 1 - exp(-greater(pitches[r] - 4, 0) / 17));
            add_sky_vertex(m, 360.0 * c / DOME_SIDES, pitches[r], colour);
        }
    }
    join_columns(m, 0, DOME_SIDES, COUNT_OF(pitches));
}

// A range of peaks that melts into the fog at its foot.
static void build_peaks(mesh *m, const daylight *light, uint32_t colour, int summits,
                        double height) {
    int first = m->vertex_count;
    for (int c = 0; c < PEAK_SIDES; c++) {
        double around = (double)c / PEAK_SIDES;
        double ridge = 0.75 * noise_smooth(around * summits, 0, summits, 5) +
                       0.25 * noise_smooth(around * summits * 3, 0, summits * 3, 6);
        double top = height * (0.08 + ridge * ridge);
        add_sky_vertex(m, 360 * around, -0.3, rgb(light->fog));
        add_sky_vertex(m, 360 * around, top,
                       v3_lerp(rgb(light->fog), rgb(colour), lesser(2.4 * top / height, 1)));
    }
    join_columns(m, first, PEAK_SIDES, 2);
}

// One range of a skyline.
typedef struct {
    mesh *m;
    const theme *theme;
    v3 colour;
    double height; // degrees
    int seed;
} range;

// An upright trapezium. Its widths are degrees either side of `yaw`.
static void add_slab(mesh *m, double yaw, const double pitches[2], const double widths[2],
                     const v3 colours[2]) {
    int first = m->vertex_count;
    for (int i = 0; i < 4; i++) {
        add_sky_vertex(m, yaw + (i < 2 ? -1 : 1) * widths[i % 2], pitches[i % 2], colours[i % 2]);
    }
    mesh_add_quad(m, first, first + 1, first + 3, first + 2);
}

static v3 colour_at(const range *r, double pitch) {
    return v3_lerp(rgb(r->theme->light.fog), r->colour, clamp(1.8 * pitch / r->height, 0, 1));
}

// It melts into the fog at its foot.
static void add_part(const range *r, double yaw, double low, double high, double low_width,
                     double high_width) {
    double clear = clamp(r->height / 1.8, low, high);
    double width = lerp(low_width, high_width, (clear - low) / (high - low));
    add_slab(r->m, yaw, (double[]){low, clear}, (double[]){low_width, width},
             (v3[]){colour_at(r, low), colour_at(r, clear)});
    add_slab(r->m, yaw, (double[]){clear, high}, (double[]){width, high_width},
             (v3[]){colour_at(r, clear), colour_at(r, high)});
}

static void add_window(const range *r, double yaw, double low, double high, double width, v3 glow) {
    add_slab(r->m, yaw, (double[]){low, high}, (double[]){width, width},
             (v3[]){v3_lerp(colour_at(r, low), glow, 0.6), glow});
}

static void add_fir(const range *r, double yaw, double luck) {
    double top = r->height * (0.45 + 0.4 * luck + 0.4 * noise_smooth(yaw / 20, 0, 18, r->seed));
    add_part(r, yaw, -0.3, 0.8 * top, 1.9, 0.15);
    add_part(r, yaw, 0.55 * top, top, 0.95, 0);
}

static void add_mesa(const range *r, double yaw, double luck) {
    double top = r->height * (0.35 + luck), width = 0.8 + 4 * fmod(7 * luck, 1);
    add_part(r, yaw, -0.3, 0.55 * top, width + 6, width + 0.4);
    add_part(r, yaw, 0.55 * top, top, width + 0.4, width);
}

static void add_building(const range *r, double yaw, double luck) {
    double kind = fmod(13 * luck, 1), top = r->height * (0.3 + 0.45 * luck);
    add_part(r, yaw, -0.3, top, 2.1, 2.1);
    if (kind < 0.4) {
        add_part(r, yaw, top, top + 1.2, 2.3, 0);
    } else if (kind < 0.8) {
        add_part(r, yaw + 1, top, top + r->height * kind, 0.42, 0.27);
    } else {
        add_part(r, yaw, top, 1.7 * top, 1, 1);
        add_part(r, yaw, 1.7 * top, 1.7 * top + 3, 1.3, 0);
    }
    for (int i = -1; i <= 1 && r->theme->light.lamp_strength > 1; i++) {
        if (fmod((31 + 9 * i) * luck, 1) < 0.55) {
            add_window(r, yaw + 1.2 * i, 0.65 * top, 0.65 * top + 0.5, 0.17, rgb(0xFFC868));
        }
    }
}

// Far bays have tall windows, and near ones are iron columns with braces.
static void add_bay(const range *r, double yaw, double luck) {
    (void)luck;
    if (r->seed > 0) {
        add_part(r, yaw, -0.3, 26, 1.1, 1.1);
        add_part(r, yaw, 26, 36, 1.1, 12);
        add_part(r, yaw, 9, 10, 1.6, 1.6);
        return;
    }
    for (int pane = 0; pane < 15; pane++) {
        int column = pane % 3 - 1, row = pane / 3;
        double low = 2.5 + 3.6 * row;
        add_window(r, yaw + 2.2 * column, low, low + (row == 4 && column ? 1.6 : 3.2), 0.95,
                   v3_lerp(r->colour, rgb(r->theme->outside), 0.45 + 0.12 * row));
    }
}

static void add_dripstone(const range *r, double yaw, double luck) {
    add_part(r, yaw, -0.3, r->height * (0.3 + 2 * luck * luck), 3.2, 0);
    add_part(r, yaw + 3 * luck, r->height * (0.9 + 2 * fmod(5 * luck, 1)), 45, 0, 6);
}

void skyline_build(mesh *m, const theme *t) {
    static const struct {
        void (*add)(const range *r, double yaw, double luck);
        int counts[2];
        double jitter;
    } styles[MOOD_horizon_count] = {
        [MOOD_horizon_forest] = {add_fir, {190, 150}, 1},
        [MOOD_horizon_mesas] = {add_mesa, {19, 13}, 1},
        [MOOD_horizon_town] = {add_building, {90, 70}, 0.6},
        [MOOD_horizon_works] = {add_bay, {24, 12}, 0},
        [MOOD_horizon_cavern] = {add_dripstone, {60, 36}, 1},
    };
    for (int near = 0; near < 2; near++) {
        uint32_t colour = near ? t->light.near_peaks : t->light.far_peaks;
        if (t->horizon == MOOD_horizon_peaks) {
            build_peaks(m, &t->light, colour, near ? 17 : 26, near ? 3.4 : 6);
        }
        range r = {m, t, rgb(colour), near ? 4.6 : 6.5, near};
        int count = styles[t->horizon].counts[near];
        for (int i = 0; i < count; i++) {
            double place = i + 0.25 * near + styles[t->horizon].jitter * noise_at(i, near, 15);
            styles[t->horizon].add(&r, 360 * place / count, noise_at(i, near, 16));
        }
    }
}

int skyline_cog_count(const theme *t) {
    return t->horizon == MOOD_horizon_town || t->horizon == MOOD_horizon_works ? SKYLINE_COGS : 0;
}

// They come in pairs that mesh: a large one, and one of half its teeth.
static v3 cog_direction(const theme *t, int index) {
    int pair = index / 2;
    double rise = t->indoors ? 5 + 7 * noise_at(pair, 0, 17) : 1 + 2 * noise_at(pair, 0, 17);
    return direction_from_angles(720.0 * pair / SKYLINE_COGS + 14 + (index % 2) * 12.4,
                                 rise + (index % 2) * 5);
}

void skyline_build_cog(mesh *m, const theme *t, int index) {
    v3 toward = cog_direction(t, index);
    placement at = place_aim(place_at(v3_scale(toward, SKY_DISTANCE)), toward);
    at = place_scale(at, SKY_DISTANCE * (index % 2 ? 0.075 : 0.15));
    int steps = index % 2 ? 40 : 80, first = m->vertex_count;
    v3 colour =
        v3_lerp(rgb(t->light.far_peaks), rgb(t->indoors ? t->light.near_peaks : t->light.low_sky),
                index % 2 ? 0.3 : 0.5);
    m->finish.low = v3_scale(colour, 1 / OVERBRIGHT);
    for (int i = 0; i < steps; i++) {
        double angle = 360.0 * i / steps, tooth = index % 2 ? 0.2 : 0.1;
        const double radii[] = {0, 0.28, 0.76, i % 4 < 2 ? 1 + tooth : 1 - 0.3 * tooth};
        for (int k = 0; k < COUNT_OF(radii); k++) {
            mesh_add_vertex(m, place_point(at, polar(radii[k], angle, 0)), V3_UP, 0);
        }
        int here = first + 4 * i, next = first + 4 * ((i + 1) % steps);
        for (int k = 0; k < 3; k++) {
            if (k != 1 || i % (steps / 5) < steps / 20) {
                mesh_add_quad(m, here + k, next + k, next + k + 1, here + k + 1);
            }
        }
    }
}

quat skyline_cog_turn(const theme *t, int index, double time) {
    return quat_about(cog_direction(t, index), fmod(time * (index % 2 ? -6 : 3), 360));
}
