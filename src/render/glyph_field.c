#include "render/glyph_field.h"

#include <stddef.h>

#include "render/colour.h"

enum { CURVE_STEPS = 4 };

typedef struct {
    int width, height, reach;
    float squared[GLYPH_FIELD_MAX_SIDE][GLYPH_FIELD_MAX_SIDE];    // distances to the outline
    int8_t crossings[GLYPH_FIELD_MAX_SIDE][GLYPH_FIELD_MAX_SIDE]; // just left of each pixel
} tracing;

static void trace_line(tracing *t, v3 from, v3 to) {
    v3 along = v3_sub(to, from);
    aabb box = aabb_grow(aabb_around(from, to), t->reach);
    double inverse = 1 / greater(v3_dot(along, along), 1e-9);
    for (int y = (int)greater(box.min.y, 0); y < lesser(box.max.y, t->height); y++) {
        for (int x = (int)greater(box.min.x, 0); x < lesser(box.max.x, t->width); x++) {
            v3 offset = V3(x - from.x, y - from.y, 0);
            offset = v3_add_scaled(offset, along, -clamp(v3_dot(offset, along) * inverse, 0, 1));
            t->squared[y][x] = (float)lesser(t->squared[y][x], v3_dot(offset, offset));
        }
        if ((from.y <= y) != (to.y <= y)) {
            int x = (int)clamp(from.x + along.x * (y - from.y) / along.y + 1, 0, t->width - 1);
            t->crossings[y][x] = (int8_t)(t->crossings[y][x] + (along.y > 0 ? 1 : -1));
        }
    }
}

static void trace_outline(tracing *t, const stbtt_vertex *outline, int count, double scale,
                          v3 shift) {
    v3 pen = V3_ZERO;
    for (int i = 0; i < count; i++) {
        v3 start = pen, end = v3_add_scaled(shift, V3(outline[i].x, -outline[i].y, 0), scale);
        v3 control = v3_add_scaled(shift, V3(outline[i].cx, -outline[i].cy, 0), scale);
        for (int step = 1; step < CURVE_STEPS && outline[i].type == STBTT_vcurve; step++) {
            double share = (double)step / CURVE_STEPS;
            v3 next = v3_lerp(v3_lerp(start, control, share), v3_lerp(control, end, share), share);
            trace_line(t, pen, next);
            pen = next;
        }
        if (outline[i].type != STBTT_vmove) {
            trace_line(t, pen, end);
        }
        pen = end;
    }
}

bool glyph_field_make(glyph_field *field, const stbtt_fontinfo *font, int glyph, float scale,
                      int reach) {
    int left = 0, top = 0, right = 0, bottom = 0;
    stbtt_GetGlyphBitmapBox(font, glyph, scale, scale, &left, &top, &right, &bottom);
    *field = (glyph_field){
        left - reach, top - reach, right - left + 2 * reach, bottom - top + 2 * reach, {0}};
    if (left == right || field->width > GLYPH_FIELD_MAX_SIDE ||
        field->height > GLYPH_FIELD_MAX_SIDE) {
        return false;
    }
    tracing t = {.width = field->width, .height = field->height, .reach = reach};
    for (int i = 0; i < t.width * t.height; i++) {
        t.squared[i / t.width][i % t.width] = (float)(reach * reach);
    }
    stbtt_vertex *outline = NULL;
    int count = stbtt_GetGlyphShape(font, glyph, &outline);
    trace_outline(&t, outline, count, scale, V3(-field->x - 0.5, -field->y - 0.5, 0));
    stbtt_FreeShape(font, outline);
    for (int y = 0; y < t.height; y++) {
        int winding = 0;
        for (int x = 0; x < t.width; x++) {
            winding += t.crossings[y][x];
            double distance = sqrt((double)t.squared[y][x]) / reach;
            field->pixels[y * t.width + x] = unit_to_byte(0.5 + (winding ? 0.5 : -0.5) * distance);
        }
    }
    return true;
}
