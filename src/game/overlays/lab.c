#include "core/text.h"
#include "game/overlays/debug_colours.h"
#include "game/overlays/overlays.h"
#include "game/overlays/projection.h"
#include "game/ui/widgets.h"

#define BOX_WIDTH 300.0
#define BOX_HEIGHT 78.0 // so that the graphs and the legend end above the replay viewer's bar
#define TICKS_A_SEGMENT 3

static void draw_curve(const ui_context *ui, const graph_history *history, graph_id graph,
                       menu_box plot, double low, double high, uint32_t colour) {
    double last_x = 0;
    double last_y = 0;
    // Segments end on the same ticks as they scroll, or sharp peaks would shimmer.
    int first = history->next % TICKS_A_SEGMENT;
    for (int age = first; age < history->count; age += TICKS_A_SEGMENT) {
        double x = plot.x + plot.width * (1 - (double)age / GRAPH_TICKS);
        double y = plot.y + plot.height * (high - graphs_value(history, graph, age)) / (high - low);
        if (age > first) {
            canvas_line(ui->canvas, last_x, last_y, x, y, 1.8, colour);
        }
        last_x = x;
        last_y = y;
    }
}

static void draw_graph(const ui_context *ui, const game_presenter *presenter,
                       const lab_readout *lab, graph_id graph, menu_box box) {
    const graph_history *own = &presenter->graphs;
    const graph_history *twin = lab->twin ? lab->twin_graphs : NULL;
    const graph_info *info = &graph_table[graph];
    double low = graph_reading(presenter->sim, graph);
    double high = low;
    char text[64];
    text_format(text, sizeof text, "%.2f %s", low, info->unit);
    graphs_include(own, graph, &low, &high);
    if (twin) {
        graphs_include(twin, graph, &low, &high);
    }
    low = floor(low / info->least_span + 0.02) * info->least_span + 0.0;
    high = greater(ceil(high / info->least_span) * info->least_span, low + info->least_span);

    ui_fill(ui, box, 12, faded(DUSK, 0.8));
    canvas_text(ui->canvas, box.x + 12, box.y + 15, info->label,
                font_bold(13, CREAM_SOFT, CANVAS_LEFT));
    canvas_text(ui->canvas, box.x + box.width - 12, box.y + 15, text,
                font_time(13, CARROT_LIGHT, CANVAS_RIGHT));
    menu_box plot = box_in(box, 42, 32, box.width - 54, box.height - 44);
    for (int i = 0; i < 2; i++) {
        double y = plot.y + plot.height * i;
        text_format(text, sizeof text, "%g", i ? low : high);
        canvas_text(ui->canvas, plot.x - 6, y, text, font_plain(11, CREAM_SOFT, CANVAS_RIGHT));
        canvas_line(ui->canvas, plot.x, y, plot.x + plot.width, y, 1, faded(CREAM, 0.25));
    }
    for (int tick = 0; tick <= GRAPH_TICKS; tick += POGO_TICKS_PER_SECOND) {
        double x = plot.x + plot.width * tick / GRAPH_TICKS;
        canvas_line(ui->canvas, x, plot.y, x, plot.y + plot.height, 1, faded(CREAM, 0.12));
    }
    if (twin) {
        draw_curve(ui, twin, graph, plot, low, high, TWIN);
    }
    draw_curve(ui, own, graph, plot, low, high, CARROT);
}

static double draw_key(const ui_context *ui, double x, double y, uint32_t colour,
                       const char *label) {
    canvas_line(ui->canvas, x, y, x + 14, y, 4, colour);
    return 34 + canvas_text(ui->canvas, x + 22, y, label, font_bold(13, CREAM, CANVAS_LEFT));
}

static double draw_graphs(const ui_context *ui, const game_presenter *presenter,
                          const lab_readout *lab, double y) {
    for (graph_id graph = 0; graph < GRAPH_COUNT; graph++) {
        draw_graph(ui, presenter, lab, graph, (menu_box){20, y, BOX_WIDTH, BOX_HEIGHT});
        y += BOX_HEIGHT + 5;
    }
    ui_fill(ui, (menu_box){20, y, BOX_WIDTH, 26}, 12, faded(DUSK, 0.8));
    double x = 34 + draw_key(ui, 34, y + 13, CARROT, sim_mode_name(sim_mode_of(presenter->sim)));
    if (lab->twin) {
        draw_key(ui, x, y + 13, TWIN, sim_mode_name(sim_mode_of(lab->twin)));
    }
    char text[32];
    text_format(text, sizeof text, "last %d s", GRAPH_TICKS / POGO_TICKS_PER_SECOND);
    canvas_text(ui->canvas, 8 + BOX_WIDTH, y + 13, text, font_plain(13, CREAM_SOFT, CANVAS_RIGHT));
    return y + 31;
}

static void draw_legend(const ui_context *ui, const game_presenter *presenter, double y) {
    int rows = DEBUG_COUNT / 2 + 1; // with room for the tick
    char text[32];
    ui_fill(ui, (menu_box){20, y, BOX_WIDTH, rows * 19 + 12}, 12, faded(DUSK, 0.8));
    for (int i = 0; i < DEBUG_COUNT; i++) {
        int column = i / rows;
        draw_key(ui, 34 + column * 144, y + 15 + i % rows * 19, debug_colours[i].colour,
                 debug_colours[i].label);
    }
    text_format(text, sizeof text, "tick %d", pogo_sim_tick(presenter->sim));
    canvas_text(ui->canvas, 178, y + 15 + (rows - 1) * 19, text,
                font_time(13, CARROT_LIGHT, CANVAS_LEFT));
}

static double draw_drift(const ui_context *ui, const game_presenter *presenter,
                         const lab_readout *lab, double y) {
    const char *mode = sim_mode_name(sim_mode_of(lab->twin));
    char text[96];
    text_format(text, sizeof text, "Twin: %.2f m apart   {lab_recall} Recall", lab->drift);
    ui_fill(ui, (menu_box){20, y, BOX_WIDTH, 36}, 12, faded(DUSK, 0.8));
    ui_prompt(ui, 34, y + 18, 1000, text, font_time(15, TWIN, CANVAS_LEFT));
    double x = 0;
    double top = 0;
    v3 head = v3_add(sim_state_of(lab->twin)->rider.position, V3(0, 0, 2.4));
    if (lab->drift > 1 && project_point(ui, &presenter->view, head, &x, &top)) {
        canvas_text(ui->canvas, x, top, mode, font_over(15, TWIN, CANVAS_CENTRE));
    }
    return y + 41;
}

void draw_lab(const ui_context *ui, const game_presenter *presenter, const lab_readout *lab) {
    double y = 76;
    if (lab->twin) {
        y = draw_drift(ui, presenter, lab, y);
    }
    if (lab->graphs) {
        y = draw_graphs(ui, presenter, lab, y);
    }
    if (lab->legend) {
        draw_legend(ui, presenter, y);
    }
}
