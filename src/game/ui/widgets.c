#include "game/ui/widgets.h"

#include "core/text.h"
#include "view/input/prompts.h"
#include "view/race_time.h"

void ui_box(const ui_context *ui, menu_box box, canvas_paint paint) {
    canvas_rectangle(ui->canvas, (canvas_box){box.x, box.y, box.width, box.height}, paint);
}

void ui_fill(const ui_context *ui, menu_box box, double radius, uint32_t colour) {
    ui_box(ui, box, (canvas_paint){.colour = colour, .radius = radius});
}

void ui_dim(const ui_context *ui) {
    ui_box(ui, (menu_box){-2, -2, ui->width + 4, ui->height + 4},
           (canvas_paint){.colour = faded(DUSK, 0.35), .fade_to = faded(DUSK, 0.65)});
}

void ui_dim_left(const ui_context *ui, double width) {
    ui_box(
        ui, (menu_box){-2, -2, width, ui->height + 4},
        (canvas_paint){.colour = faded(DUSK, 0.72), .fade_to = faded(DUSK, 0), .sideways = true});
}

// A carrot lying on its side: a round shoulder, and a root that tapers to the right.
static void draw_root(const ui_context *ui, menu_box root, uint32_t colour) {
    double y = box_middle(root);
    double shoulder = root.x + 27;
    double waist = root.x + root.width - 30;
    double tip = root.x + root.width + 46;
    const double stations[][2] = {{shoulder, 27}, {waist, 21}, {tip, 5}};
    for (int i = 0; i < 3; i++) {
        double x = stations[i][0];
        double half = stations[i][1];
        canvas_disc(ui->canvas, x, y, half, colour);
        if (i < 2) {
            double next_x = stations[i + 1][0];
            double next_half = stations[i + 1][1];
            for (int side = -1; side <= 1; side += 2) {
                canvas_line(ui->canvas, x, y + side * (half - next_half), next_x, y, 2 * next_half,
                            colour);
            }
            canvas_triangle(ui->canvas, x, y - half + next_half, x, y + half - next_half, next_x, y,
                            colour);
        }
    }
}

static void draw_heading(const ui_context *ui, menu_box card, const char *title) {
    static const double leaves[][3] = {{30, -21, 13}, {29, 19, 13}, {42, -2, 15}};
    canvas_font font = font_bold(28, CREAM, CANVAS_CENTRE);
    font.shadow = CARROT_SHADOW;
    double width = lesser(canvas_measure(ui->canvas, title, font) + 64, card.width - 130);
    menu_box root = box_in(card, (card.width - width) / 2, -27, width, 54);
    double y = box_middle(root);
    for (int i = 0; i < 3; i++) {
        double x = root.x + 6;
        canvas_line(ui->canvas, x, y, x - leaves[i][0], y + leaves[i][1], leaves[i][2],
                    i == 2 ? LEAF : LEAF_DEEP);
    }
    draw_root(ui, box_lowered(root, 4), CARROT_SIDE);
    draw_root(ui, root, 0xEC7014FF);
    for (int i = 0; i < 3; i++) {
        double x = root.x + width - 16 + 17 * i;
        double edge = (i % 2 ? 1 : -1) * (16 - 3.5 * i);
        canvas_line(ui->canvas, x, y + edge, x, y + edge * 0.25, 3, 0xA63E0890);
    }
    ui_text_fit(ui, root.x + width / 2, y, width - 56, title, font);
}

void ui_card(const ui_context *ui, menu_box box, const char *title) {
    ui_box(ui, box_lowered(box, 10),
           (canvas_paint){.colour = faded(DUSK, 0.5), .radius = 26, .blur = 28});
    ui_box(ui, box,
           (canvas_paint){.colour = PAPER,
                          .fade_to = PAPER_SHADE,
                          .radius = 24,
                          .border = 3,
                          .border_colour = PAPER_EDGE});
    draw_heading(ui, box, title);
}

void ui_plate(const ui_context *ui, menu_box box) {
    ui_fill(ui, box, lesser(box.height / 2, 20), faded(DUSK, 0.7));
}

void ui_row(const ui_context *ui, menu_box box, bool focused) {
    canvas_paint lit = {.colour = 0xFFFFFFFF,
                        .fade_to = 0xFFEFD2FF,
                        .radius = 12,
                        .border = 3,
                        .border_colour = CARROT};
    ui_box(ui, box, focused ? lit : (canvas_paint){.colour = PAPER_INSET, .radius = 12});
}

void ui_split(const ui_context *ui, menu_box row, double size, const char *name, int ticks,
              int rival) {
    double y = box_middle(row);
    double right = row.x + row.width - (rival ? size * 4.6 : 0);
    ui_text_fit(ui, row.x, y, right - row.x - size * 5.4, name,
                font_bold(size, INK_SOFT, CANVAS_LEFT));
    canvas_text(ui->canvas, right, y, ticks ? time_from_ticks(ticks).text : "\u2013",
                font_time(size, INK, CANVAS_RIGHT));
    if (rival) {
        ui_text_shrunk(ui, row.x + row.width, y, size * 4.3, time_difference(ticks, rival).text,
                       font_time(size, ticks <= rival ? LEAF_DEEP : BERRY, CANVAS_RIGHT));
    }
}

void ui_carrots(const ui_context *ui, double x, double y, int found, int total) {
    char text[32];
    text_format(text, sizeof text, "%d/%d", found, total);
    canvas_draw_icon(ui->canvas, ICON_CARROT, x, y, 22, found ? CARROT : 0xD9C0A0FF);
    canvas_text(ui->canvas, x + 14, y, text,
                font_bold(15, found == total ? LEAF_DEEP : INK_SOFT, CANVAS_LEFT));
}

void ui_footer(const ui_context *ui, const char *prompts) {
    prompt_text text = prompt_expand(ui->bindings, ui->devices, prompts);
    canvas_font font = font_bold(16, CREAM, CANVAS_RIGHT);
    double width = ui_measure_paragraph(ui, ui->width, text.text, font).width + 26;
    ui_plate(ui, (menu_box){ui->width - 16 - width, ui->height - 48, width, 36});
    ui_paragraph(ui, ui->width - 30, ui->height - 30, ui->width, text.text, font);
}

static double draw_word(const ui_context *ui, double x, double y, const char *word, double size,
                        uint32_t colour, int first) {
    canvas_font font = font_bold(size, colour, CANVAS_LEFT);
    canvas_font side = font_bold(size, 0x4A1C10FF, CANVAS_LEFT);
    font.outline = side.outline = side.colour;
    side.shadow = faded(DUSK, 0.6);
    for (int i = 0; word[i]; i++) {
        char letter[2] = {word[i], 0};
        double phase = fmod(ui->time * 2.2 + 12 - (first + i) * 0.3, 8);
        double hop = ui->reduced_motion || phase > 1 ? 0 : 4 * phase * (1 - phase);
        canvas_text(ui->canvas, x, y + size * (0.06 - hop * 0.14), letter, side);
        x += canvas_text(ui->canvas, x, y - size * hop * 0.14, letter, font) + size * 0.015;
    }
    return x;
}

void ui_logo(const ui_context *ui, double x, double y, double size) {
    double end = draw_word(ui, x, y, "Pogo", size, 0xFF9A2EFF, 0);
    draw_word(ui, x + size * 0.42, y + size * 0.92, "Crypt", size, CREAM, 4);
    canvas_draw_icon(ui->canvas, ICON_CARROT, end + size * 0.42, y - size * 0.04, size * 0.92,
                     CARROT);
}
