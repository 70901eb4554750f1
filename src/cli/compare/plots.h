// The page's charts. Each call appends figures to it.
#ifndef CLI_COMPARE_PLOTS_H
#define CLI_COMPARE_PLOTS_H

#include "cli/compare/comparison.h"
#include "core/text_builder.h"

// The paths from the side and from above, over the level's outline.
void plot_paths(text_builder *page, const comparison *result);

// The watched subjects, height, speed, energy and the gap between the riders, against time.
void plot_time_series(text_builder *page, const comparison *result);

void plot_swept_row(text_builder *page, const tuning_sweep *sweep, int row);

// A chart for each row that the sweep moves.
void plot_sweep(text_builder *page, const tuning_sweep *sweep);

#endif
