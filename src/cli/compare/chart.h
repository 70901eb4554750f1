// Charts as inline SVG, with numbered axes and a legend. Colours and dashes come from the page's
// style sheet, by the classes m0, m1 and so on: one for each mode.
#ifndef CLI_COMPARE_CHART_H
#define CLI_COMPARE_CHART_H

#include "core/text_builder.h"
#include "core/vec.h"

typedef struct {
    text_builder *page;
    const char *title, *x_label, *y_label;
    aabb range;            // of the data, in x and y; it may be empty
    double width, height;  // of the whole picture, in pixels
    bool same_scale;       // a metre is as long up as across; the height shrinks to fit
    const double *x_names; // if set, x counts from 0, and these are the numbers along that axis
    bool pen_down;
} chart;

// Widens the range to leave a margin, and draws the axes. What follows is clipped to them.
void chart_begin(chart *c);
void chart_end(chart *c);

// Pixels inside the axes, in x and y.
v3 chart_place(const chart *c, double x, double y);

// A mode's line. A point that is not finite breaks it.
void chart_line_begin(chart *c, int mode);
void chart_line_to(chart *c, double x, double y);
void chart_line_end(chart *c);

// A mode's mark, with a tooltip. It is left out unless it is finite.
void chart_mark(chart *c, int mode, double x, double y, const char *tooltip);

#endif
