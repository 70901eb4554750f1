#include "paint.h"

double clouds(double x, double y, int count, int seed) {
    double sum = 0;
    for (int octave = 0; octave < 3; octave++, count *= 2) {
        sum += noise_smooth(x * count + 0.37 * octave, y * count + 0.61 * octave, count,
                            seed + octave) *
               (4 >> octave);
    }
    return sum / 7;
}

double coverage(double inside) {
    return smooth_step(-0.8 * PIXEL, 0.8 * PIXEL, inside);
}

static int wrap(int value, int period) {
    return (value % period + period) % period;
}

static double joint_at(int column, int row, int columns, double jitter) {
    return column + jitter * (noise_at(wrap(column, columns), row, 11) - 0.5);
}

tile blocks(double x, double y, int columns, int rows, double stagger, double jitter,
            double corner) {
    int row = wrap((int)floor(y * rows), rows);
    double along = x * columns + stagger * row;
    int column = (int)floor(along);
    column += (along >= joint_at(column + 1, row, columns, jitter)) -
              (along < joint_at(column, row, columns, jitter));
    double left = joint_at(column, row, columns, jitter),
           right = joint_at(column + 1, row, columns, jitter);
    tile t = {.x = (along - (left + right) / 2) / columns,
              .y = (y * rows - floor(y * rows) - 0.5) / rows,
              .id = row * 64 + wrap(column, columns)};
    double across = fabs(t.x) - (right - left) / (2 * columns) + corner,
           down = fabs(t.y) - 0.5 / rows + corner;
    t.inside =
        corner - hypot(greater(across, 0), greater(down, 0)) - lesser(greater(across, down), 0);
    return t;
}

tile cells(double x, double y, int columns, int rows, double corner, int seed) {
    v3 offsets[25];
    tile t = {0};
    int nearest = 0;
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        int column = (int)floor(x * columns) + i % 5 - 2, row = (int)floor(y * rows) + i / 5 - 2;
        int id = wrap(row, rows) * 64 + wrap(column, columns);
        offsets[i] = V3(column + 0.5 * wrap(row, 2) + 0.62 * (noise_at(id, 0, seed) - 0.5) + 0.25 -
                            x * columns,
                        row + 0.5 + 0.62 * (noise_at(id, 1, seed) - 0.5) - y * rows, 0);
        if (i == 0 || v3_length(offsets[i]) < v3_length(offsets[nearest])) {
            nearest = i;
            t = (tile){.x = -offsets[i].x / columns, .y = -offsets[i].y / rows, .id = id};
        }
    }
    // A soft minimum of the distances to the borders rounds the corners.
    double sum = 0;
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        if (i != nearest) {
            v3 apart = v3_sub(offsets[i], offsets[nearest]);
            double distance = v3_dot(v3_lerp(offsets[i], offsets[nearest], 0.5), apart) /
                              hypot(apart.x * columns, apart.y * rows);
            sum += exp(-distance / corner);
        }
    }
    t.inside = -corner * log(sum);
    return t;
}

v3 paint_stones(tile (*pattern)(double x, double y), double x, double y, const stonework *style) {
    // Nothing is cut quite straight.
    double u = x + 0.005 * (clouds(x, y, 12, 20) - 0.5),
           v = y + 0.005 * (clouds(x, y, 12, 30) - 0.5);
    tile t = pattern(u, v);
    double upward = (pattern(u + 0.3 * PIXEL, v + PIXEL).inside - t.inside) / PIXEL;
    double inside = t.inside - style->joint_width * (0.6 + 0.8 * clouds(x, y, 20, t.id));
    v3 colour = v3_lerp(rgb(style->dark), rgb(style->light), noise_at(t.id, 0, 1));
    colour =
        tinted(colour, v3_add_scaled(WHITE, V3(1, 0.1, -1), 0.07 * (noise_at(t.id, 1, 1) - 0.5)));
    double patches = smooth_step(0.5, 0.53, clouds(x, y, 10, 40 + t.id)) -
                     smooth_step(0.62, 0.65, clouds(x, y, 18, 90 + t.id));
    double rim = smooth_step(style->bevel, 0.5 * style->bevel, inside);
    double shade = 1 + style->blotches * patches +
                   rim * style->relief * (clamp(upward, -1, 1) + 0.15) +
                   0.06 * smooth_step(0, 0.05, inside) - 0.03 - style->relief * 1.6 * t.y;
    return v3_lerp(rgb(style->joint), v3_scale(colour, shade), coverage(inside));
}

v3 colour_at(const picture *p, double x, double y) {
    return p->pixels[wrap((int)(y * TEXTURE_SIDE), TEXTURE_SIDE)]
                    [wrap((int)(x * TEXTURE_SIDE), TEXTURE_SIDE)];
}

void stamp(picture *p, double x, double y, double length, double width, double angle, bool round,
           v3 colour, double opacity) {
    int reach = (int)(greater(length, width) * TEXTURE_SIDE) + 2;
    int column = (int)(x * TEXTURE_SIDE), row = (int)(y * TEXTURE_SIDE);
    double c = cos_degrees(angle), s = sin_degrees(angle);
    for (int j = row - reach; j <= row + reach; j++) {
        for (int i = column - reach; i <= column + reach; i++) {
            double dx = i * PIXEL - x, dy = j * PIXEL - y;
            double along = (dx * c + dy * s) / length, across = (dy * c - dx * s) / width;
            double inside =
                width * (round ? 1 - hypot(along, across) : 1 - along * along - fabs(across));
            v3 *pixel = &p->pixels[wrap(j, TEXTURE_SIDE)][wrap(i, TEXTURE_SIDE)];
            *pixel = v3_lerp(*pixel, colour, opacity * coverage(inside));
        }
    }
}

v3 with_grain(v3 colour, double along, double across, int board) {
    double rings = 5 * noise_tiled(along * 3, across * 20, 3, 20, board) +
                   0.8 * noise_tiled(along * 6, across * 110, 6, 110, board);
    return v3_scale(colour, 1.02 - 0.075 * smooth_step(0.35, 0.75, sin_degrees(360 * rings)));
}

v3 with_stud(v3 colour, double x, double y, double radius, uint32_t metal) {
    colour = v3_scale(colour, 1 - 0.3 * coverage(1.15 * radius - hypot(x, y - 0.3 * radius)));
    return v3_lerp(colour, v3_scale(rgb(metal), 1 - 0.25 * y / radius),
                   coverage(radius - hypot(x, y)));
}

v3 inlay(v3 colour, uint32_t metal, double inside) {
    return v3_lerp(v3_scale(colour, 1 - 0.25 * coverage(inside + 0.003)), rgb(metal),
                   coverage(inside));
}

v3 between(uint32_t from, uint32_t to, double t) {
    return v3_lerp(rgb(from), rgb(to), clamp(t, 0, 1));
}
