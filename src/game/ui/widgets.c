#include "game/ui/widgets.h"

#include "view/input/prompts.h"

void ui_box(const game_state *game, menu_box box, canvas_paint paint) {
    canvas_rectangle(game->canvas, (canvas_box){box.x, box.y, box.width, box.height}, paint);
}

void ui_fill(const game_state *game, menu_box box, double radius, uint32_t colour) {
    ui_box(game, box, (canvas_paint){.colour = colour, .radius = radius});
}

static menu_box lowered(menu_box box, double by) {
    return box_in(box, 0, by, box.width, box.height);
}

void ui_dim(const game_state *game) {
    ui_box(game, (menu_box){-2, -2, game->width + 4, game->height + 4},
           (canvas_paint){.colour = faded(DUSK, 0.35), .fade_to = faded(DUSK, 0.65)});
}

void ui_dim_left(const game_state *game, double width) {
    ui_box(
        game, (menu_box){-2, -2, width, game->height + 4},
        (canvas_paint){.colour = faded(DUSK, 0.72), .fade_to = faded(DUSK, 0), .sideways = true});
}

// A carrot lying on its side: a round shoulder, and a root that tapers to the right.
static void draw_root(const game_state *game, menu_box root, uint32_t colour) {
    double y = box_middle(root);
    double shoulder = root.x + 27;
    double waist = root.x + root.width - 30;
    double tip = root.x + root.width + 46;
    const double stations[][2] = {{shoulder, 27}, {waist, 21}, {tip, 5}};
    for (int i = 0; i < 3; i++) {
        double x = stations[i][0];
        double half = stations[i][1];
        canvas_disc(game->canvas, x, y, half, colour);
        if (i < 2) {
            double next_x = stations[i + 1][0];
            double next_half = stations[i + 1][1];
            for (int side = -1; side <= 1; side += 2) {
                canvas_line(game->canvas, x, y + side * (half - next_half), next_x, y,
                            2 * next_half, colour);
            }
            canvas_triangle(game->canvas, x, y - half + next_half, x, y + half - next_half, next_x,
                            y, colour);
        }
    }
}

static void draw_heading(const game_state *game, menu_box card, const char *title) {
    static const double leaves[][3] = {{30, -21, 13}, {29, 19, 13}, {42, -2, 15}};
    canvas_font font = font_bold(28, CREAM, CANVAS_CENTRE);
    font.shadow = 0x7A2A00A0;
    double width = lesser(canvas_measure(game->canvas, title, font) + 64, card.width - 130);
    menu_box root = box_in(card, (card.width - width) / 2, -27, width, 54);
    double y = box_middle(root);
    for (int i = 0; i < 3; i++) {
        double x = root.x + 6;
        canvas_line(game->canvas, x, y, x - leaves[i][0], y + leaves[i][1], leaves[i][2],
                    i == 2 ? LEAF : LEAF_DEEP);
    }
    draw_root(game, lowered(root, 4), 0xA63E08FF);
    draw_root(game, root, 0xEC7014FF);
    for (int i = 0; i < 3; i++) {
        double x = root.x + width - 16 + 17 * i;
        double edge = (i % 2 ? 1 : -1) * (16 - 3.5 * i);
        canvas_line(game->canvas, x, y + edge, x, y + edge * 0.25, 3, 0xA63E0890);
    }
    ui_text_fit(game, root.x + width / 2, y, width - 56, title, font);
}

void ui_card(const game_state *game, menu_box box, const char *title) {
    ui_box(game, lowered(box, 10),
           (canvas_paint){.colour = faded(DUSK, 0.5), .radius = 26, .blur = 28});
    ui_box(game, box,
           (canvas_paint){.colour = PAPER,
                          .fade_to = PAPER_SHADE,
                          .radius = 24,
                          .border = 3,
                          .border_colour = PAPER_EDGE});
    if (title) {
        draw_heading(game, box, title);
    }
}

void ui_plate(const game_state *game, menu_box box) {
    ui_fill(game, box, lesser(box.height / 2, 20), faded(DUSK, 0.7));
}

void ui_row(const game_state *game, menu_box box, bool focused) {
    canvas_paint lit = {.colour = 0xFFFFFFFF,
                        .fade_to = 0xFFEFD2FF,
                        .radius = 12,
                        .border = 3,
                        .border_colour = CARROT};
    ui_box(game, box, focused ? lit : (canvas_paint){.colour = 0xB9834A1E, .radius = 12});
}

static void draw_button(const game_state *game, const menu_item *item, bool focused) {
    menu_box box = item->box;
    double radius = box.height / 2;
    double size = lesser(box.height * 0.45, 25);
    canvas_paint face = {.colour = focused ? CARROT : 0xFFFFFFFF,
                         .fade_to = focused ? CARROT_DEEP : 0xFDEBCBFF,
                         .radius = radius};
    canvas_font font = font_bold(size, focused ? CREAM : INK, CANVAS_CENTRE);
    font.shadow = focused ? 0x7A2A00A0 : 0;
    ui_fill(game, lowered(box, 4), radius, focused ? 0xA63E08FF : 0xCE9F62FF);
    ui_box(game, box, face);
    ui_text_fit(game, box.x + box.width / 2, box_middle(box), box.width - radius, item->label,
                font);
    double room = (box.width - canvas_measure(game->canvas, item->label, font)) / 2;
    if (focused && room > box.height) {
        double hop = game->settings.reduced_motion ? 0 : fabs(sin(game->time * 5)) * 5 - 2;
        canvas_draw_icon(game->canvas, ICON_CARROT, box.x + radius + 4, box_middle(box) - hop,
                         box.height * 0.62, CREAM);
    }
}

static void draw_toggle(const game_state *game, const menu_item *item) {
    bool on = item->fraction > 0;
    double height = lesser(item->box.height - 14, 26);
    menu_box track = box_in(item->box, item->box.width - 18 - height * 1.9,
                            (item->box.height - height) / 2, height * 1.9, height);
    ui_fill(game, track, height / 2, on ? LEAF : 0xC9AE8EFF);
    canvas_disc(game->canvas, on ? track.x + track.width - height / 2 : track.x + height / 2,
                box_middle(track), height / 2 - 3, 0xFFFFFFFF);
    canvas_text(game->canvas, track.x - 10, box_middle(track), on ? "On" : "Off",
                font_bold(height * 0.66, on ? LEAF_DEEP : INK_SOFT, CANVAS_RIGHT));
}

static void draw_value(const game_state *game, const menu_item *item, bool focused, double size) {
    menu_box control = menu_control_box(item);
    double y = box_middle(control);
    if (item->kind == ITEM_CHOICE) {
        uint32_t arrows = focused ? CARROT_DEEP : 0xC9AE8EFF;
        canvas_draw_icon(game->canvas, ICON_LEFT, control.x + 10, y, size, arrows);
        canvas_draw_icon(game->canvas, ICON_RIGHT, control.x + control.width - 10, y, size, arrows);
        ui_text_fit(game, control.x + control.width / 2, y, control.width - 40, item->value,
                    font_bold(size, INK, CANVAS_CENTRE));
        return;
    }
    double knob = control.x + control.width * item->fraction;
    canvas_line(game->canvas, control.x, y, control.x + control.width, y, 7, 0xDCC3A0FF);
    canvas_line(game->canvas, control.x, y, knob, y, 7, CARROT);
    canvas_disc(game->canvas, knob, y, size * 0.55, CARROT_DEEP);
    canvas_disc(game->canvas, knob, y, size * 0.55 - 3, 0xFFFFFFFF);
    canvas_text(game->canvas, item->box.x + item->box.width - 16, y, item->value,
                font_bold(size * 0.92, INK, CANVAS_RIGHT));
}

static void draw_setting(const game_state *game, const menu_item *item, bool focused) {
    double size = lesser(item->box.height * 0.46, 20);
    double room = item->kind == ITEM_SLIDER || item->kind == ITEM_CHOICE
                      ? menu_control_box(item).x - item->box.x - 26
                      : item->box.width - (item->kind == ITEM_ROW ? 32 : 120);
    ui_row(game, item->box, focused);
    ui_text_fit(game, item->box.x + 16, box_middle(item->box), room, item->label,
                font_bold(size, INK, CANVAS_LEFT));
    if (item->kind == ITEM_TOGGLE) {
        draw_toggle(game, item);
    } else if (item->kind == ITEM_ROW) {
        canvas_text(game->canvas, item->box.x + item->box.width - 16, box_middle(item->box),
                    item->value, font_plain(size, INK_SOFT, CANVAS_RIGHT));
    } else {
        draw_value(game, item, focused, size);
    }
}

static void draw_tab(const game_state *game, const menu_item *item, bool focused) {
    bool shown = item->fraction > 0;
    ui_box(game, item->box,
           (canvas_paint){.colour = shown ? INK : 0xB9834A1E,
                          .radius = item->box.height / 2,
                          .border = focused ? 3 : 0,
                          .border_colour = CARROT});
    canvas_text(game->canvas, item->box.x + item->box.width / 2, box_middle(item->box), item->label,
                font_bold(19, shown ? CREAM : INK_SOFT, CANVAS_CENTRE));
}

static void draw_item(const game_state *game, const menu_item *item, bool focused) {
    if (item->kind == ITEM_BUTTON) {
        draw_button(game, item, focused);
    } else if (item->kind == ITEM_TAB) {
        draw_tab(game, item, focused);
    } else if (item->kind == ITEM_CELL) {
        ui_row(game, item->box, focused);
        ui_text_fit(game, item->box.x + item->box.width / 2, box_middle(item->box),
                    item->box.width - 12, item->value,
                    font_bold(16, item->fraction > 0 ? CARROT_DEEP : INK, CANVAS_CENTRE));
    } else {
        draw_setting(game, item, focused);
    }
}

static void draw_scroll_bar(const game_state *game) {
    const menu_state *menu = &game->menu;
    menu_box list = menu->list;
    if (menu->list_height > list.height + 1) {
        double share = list.height / menu->list_height;
        menu_box track = box_in(list, list.width + 5, 0, 6, list.height);
        ui_fill(game, track, 3, INK_FAINT);
        ui_fill(game, box_in(track, 0, menu->place.scroll * share, 6, list.height * share), 3,
                CARROT);
    }
}

void ui_menu(game_state *game, void (*draw_plain)(game_state *, const menu_item *, bool focused)) {
    const menu_state *menu = &game->menu;
    canvas_box list = {menu->list.x, menu->list.y, menu->list.width, menu->list.height};
    bool clipped = false;
    for (int i = 0; i < menu->count; i++) {
        const menu_item *item = &menu->items[i];
        // A row may draw a heading just above itself.
        if (item->in_list &&
            (item->box.y + item->box.height < list.y || item->box.y - 40 > list.y + list.height)) {
            continue;
        }
        if (item->in_list != clipped) {
            clipped = item->in_list;
            canvas_clip(game->canvas, clipped ? &list : NULL);
        }
        if (item->kind != ITEM_PLAIN && item->kind != ITEM_SCRUB) {
            draw_item(game, item, i == menu->place.focus);
        }
        if (draw_plain) {
            draw_plain(game, item, i == menu->place.focus);
        }
    }
    canvas_clip(game->canvas, NULL);
    draw_scroll_bar(game);
}

void ui_footer(const game_state *game, const char *prompts) {
    prompt_text text = prompt_expand(&game->bindings, &game->devices, prompts);
    canvas_font font = font_bold(16, CREAM, CANVAS_RIGHT);
    double width = ui_measure_paragraph(game, game->width, text.text, font).width + 26;
    ui_plate(game, (menu_box){game->width - 16 - width, game->height - 48, width, 36});
    ui_paragraph(game, game->width - 30, game->height - 30, game->width, text.text, font);
}

static double draw_word(const game_state *game, double x, double y, const char *word, double size,
                        uint32_t colour, int first) {
    canvas_font font = font_bold(size, colour, CANVAS_LEFT);
    canvas_font side = font_bold(size, 0x4A1C10FF, CANVAS_LEFT);
    font.outline = side.outline = side.colour;
    side.shadow = faded(DUSK, 0.6);
    for (int i = 0; word[i]; i++) {
        char letter[2] = {word[i], 0};
        double phase = fmod(game->time * 2.2 + 12 - (first + i) * 0.3, 8);
        double hop = game->settings.reduced_motion || phase > 1 ? 0 : 4 * phase * (1 - phase);
        canvas_text(game->canvas, x, y + size * (0.06 - hop * 0.14), letter, side);
        x += canvas_text(game->canvas, x, y - size * hop * 0.14, letter, font) + size * 0.015;
    }
    return x;
}

void ui_logo(const game_state *game, double x, double y, double size) {
    double end = draw_word(game, x, y, "Pogo", size, 0xFF9A2EFF, 0);
    draw_word(game, x + size * 0.42, y + size * 0.92, "Crypt", size, CREAM, 4);
    canvas_draw_icon(game->canvas, ICON_CARROT, end + size * 0.42, y - size * 0.04, size * 0.92,
                     CARROT);
}
