#include "core/text.h"
#include "game/display.h"
#include "game/lab.h"
#include "game/ui/debug_colours.h"
#include "game/ui/overlays.h"
#include "game/ui/widgets.h"

#define BOX_WIDTH 300.0
#define BOX_HEIGHT 78.0 // so that the graphs and the legend end above the replay viewer's bar
#define TICKS_A_SEGMENT 3

static void draw_curve(const game_state *game, const graph_history *history, graph_id graph,
                       menu_box plot, double low, double high, uint32_t colour) {
    double last_x = 0;
    double last_y = 0;
    // Segments end on the same ticks as they scroll, or sharp peaks would shimmer.
    int first = history->next % TICKS_A_SEGMENT;
    for (int age = first; age < history->count; age += TICKS_A_SEGMENT) {
        double x = plot.x + plot.width * (1 - (double)age / GRAPH_TICKS);
        double y = plot.y + plot.height * (high - graphs_value(history, graph, age)) / (high - low);
        if (age > first) {
            canvas_line(game->canvas, last_x, last_y, x, y, 1.8, colour);
        }
        last_x = x;
        last_y = y;
    }
}

static void draw_graph(const game_state *game, graph_id graph, menu_box box) {
    const graph_history *own = &game->presenter.graphs;
    const graph_history *twin = game->lab.twin ? &game->lab.twin_graphs : NULL;
    const graph_info *info = &graph_table[graph];
    double low = graph_reading(game->presenter.sim, graph);
    double high = low;
    char text[64];
    text_format(text, sizeof text, "%.2f %s", low, info->unit);
    graphs_include(own, graph, &low, &high);
    if (twin) {
        graphs_include(twin, graph, &low, &high);
    }
    low = floor(low / info->least_span + 0.02) * info->least_span + 0.0;
    high = greater(ceil(high / info->least_span) * info->least_span, low + info->least_span);

    ui_fill(game, box, 12, faded(DUSK, 0.8));
    canvas_text(game->canvas, box.x + 12, box.y + 15, info->label,
                font_bold(13, CREAM_SOFT, CANVAS_LEFT));
    canvas_text(game->canvas, box.x + box.width - 12, box.y + 15, text,
                font_time(13, CARROT_LIGHT, CANVAS_RIGHT));
    menu_box plot = box_in(box, 42, 32, box.width - 54, box.height - 44);
    for (int i = 0; i < 2; i++) {
        double y = plot.y + plot.height * i;
        text_format(text, sizeof text, "%g", i ? low : high);
        canvas_text(game->canvas, plot.x - 6, y, text, font_plain(11, CREAM_SOFT, CANVAS_RIGHT));
        canvas_line(game->canvas, plot.x, y, plot.x + plot.width, y, 1, faded(CREAM, 0.25));
    }
    for (int tick = 0; tick <= GRAPH_TICKS; tick += POGO_TICKS_PER_SECOND) {
        double x = plot.x + plot.width * tick / GRAPH_TICKS;
        canvas_line(game->canvas, x, plot.y, x, plot.y + plot.height, 1, faded(CREAM, 0.12));
    }
    if (twin) {
        draw_curve(game, twin, graph, plot, low, high, TWIN);
    }
    draw_curve(game, own, graph, plot, low, high, CARROT);
}

static double draw_key(const game_state *game, double x, double y, uint32_t colour,
                       const char *label) {
    canvas_line(game->canvas, x, y, x + 14, y, 4, colour);
    return 34 + canvas_text(game->canvas, x + 22, y, label, font_bold(13, CREAM, CANVAS_LEFT));
}

static double draw_graphs(const game_state *game, double y) {
    for (graph_id graph = 0; graph < GRAPH_COUNT; graph++) {
        draw_graph(game, graph, (menu_box){20, y, BOX_WIDTH, BOX_HEIGHT});
        y += BOX_HEIGHT + 5;
    }
    ui_fill(game, (menu_box){20, y, BOX_WIDTH, 26}, 12, faded(DUSK, 0.8));
    double x =
        34 + draw_key(game, 34, y + 13, CARROT, sim_mode_name(sim_mode_of(game->presenter.sim)));
    if (game->lab.twin) {
        draw_key(game, x, y + 13, TWIN, sim_mode_name(sim_mode_of(game->lab.twin)));
    }
    char text[32];
    text_format(text, sizeof text, "last %d s", GRAPH_TICKS / POGO_TICKS_PER_SECOND);
    canvas_text(game->canvas, 8 + BOX_WIDTH, y + 13, text,
                font_plain(13, CREAM_SOFT, CANVAS_RIGHT));
    return y + 31;
}

static void draw_legend(const game_state *game, double y) {
    int rows = (DEBUG_COUNT + 1) / 2;
    char text[32];
    ui_fill(game, (menu_box){20, y, BOX_WIDTH, rows * 19 + 12}, 12, faded(DUSK, 0.8));
    for (int i = 0; i < DEBUG_COUNT; i++) {
        int column = i / rows;
        draw_key(game, 34 + column * 144, y + 15 + i % rows * 19, debug_colours[i].colour,
                 debug_colours[i].label);
    }
    text_format(text, sizeof text, "tick %d", pogo_sim_tick(game->presenter.sim));
    canvas_text(game->canvas, 178, y + 15 + (rows - 1) * 19, text,
                font_time(13, CARROT_LIGHT, CANVAS_LEFT));
}

static double draw_drift(const game_state *game, double y) {
    const char *mode = sim_mode_name(sim_mode_of(game->lab.twin));
    char text[96];
    text_format(text, sizeof text, "Twin: %.2f m apart   {lab_recall} Recall", lab_drift(game));
    ui_fill(game, (menu_box){20, y, BOX_WIDTH, 36}, 12, faded(DUSK, 0.8));
    ui_prompt(game, 34, y + 18, 1000, text, font_time(15, TWIN, CANVAS_LEFT));
    double x = 0;
    double top = 0;
    v3 head = v3_add(sim_state_of(game->lab.twin)->rider.position, V3(0, 0, 2.4));
    if (lab_drift(game) > 1 && display_project(game, head, &x, &top)) {
        canvas_text(game->canvas, x, top, mode, font_over(15, TWIN, CANVAS_CENTRE));
    }
    return y + 41;
}

void draw_lab(game_state *game) {
    double y = 76;
    if (game->lab.twin) {
        y = draw_drift(game, y);
    }
    if (game->lab.graphs) {
        y = draw_graphs(game, y);
    }
    if (game->lab.drawing) {
        draw_legend(game, y);
    }
}
