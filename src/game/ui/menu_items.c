// Draws each kind of item that a menu lists. widgets.h declares these.
#include "game/ui/widgets.h"

static void draw_button(const ui_context *ui, const menu_item *item, bool focused) {
    menu_box box = item->box;
    double radius = box.height / 2;
    double size = lesser(box.height * 0.45, 25);
    canvas_paint face = {.colour = focused ? CARROT : 0xFFFFFFFF,
                         .fade_to = focused ? CARROT_DEEP : 0xFDEBCBFF,
                         .radius = radius};
    canvas_font font = font_bold(size, focused ? CREAM : INK, CANVAS_CENTRE);
    font.shadow = focused ? CARROT_SHADOW : 0;
    ui_fill(ui, box_lowered(box, 4), radius, focused ? CARROT_SIDE : 0xCE9F62FF);
    ui_box(ui, box, face);
    ui_text_fit(ui, box.x + box.width / 2, box_middle(box), box.width - radius, item->label, font);
    double room = (box.width - canvas_measure(ui->canvas, item->label, font)) / 2;
    if (focused && room > box.height) {
        double hop = ui->reduced_motion ? 0 : fabs(sin(ui->time * 5)) * 5 - 2;
        canvas_draw_icon(ui->canvas, ICON_CARROT, box.x + radius + 4, box_middle(box) - hop,
                         box.height * 0.62, CREAM);
    }
}

static void draw_toggle(const ui_context *ui, const menu_item *item) {
    bool on = item->fraction > 0;
    double height = lesser(item->box.height - 14, 26);
    menu_box track = box_in(item->box, item->box.width - 18 - height * 1.9,
                            (item->box.height - height) / 2, height * 1.9, height);
    ui_fill(ui, track, height / 2, on ? LEAF : UNLIT);
    canvas_disc(ui->canvas, on ? track.x + track.width - height / 2 : track.x + height / 2,
                box_middle(track), height / 2 - 3, 0xFFFFFFFF);
    canvas_text(ui->canvas, track.x - 10, box_middle(track), on ? "On" : "Off",
                font_bold(height * 0.66, on ? LEAF_DEEP : INK_SOFT, CANVAS_RIGHT));
}

static void draw_value(const ui_context *ui, const menu_item *item, bool focused, double size) {
    menu_box control = menu_control_box(item);
    double y = box_middle(control);
    if (item->kind == ITEM_CHOICE) {
        uint32_t arrows = focused ? CARROT_DEEP : UNLIT;
        canvas_draw_icon(ui->canvas, ICON_LEFT, control.x + 10, y, size, arrows);
        canvas_draw_icon(ui->canvas, ICON_RIGHT, control.x + control.width - 10, y, size, arrows);
        ui_text_fit(ui, control.x + control.width / 2, y, control.width - 40, item->value,
                    font_bold(size, INK, CANVAS_CENTRE));
        return;
    }
    double knob = control.x + control.width * item->fraction;
    canvas_line(ui->canvas, control.x, y, control.x + control.width, y, 7, 0xDCC3A0FF);
    canvas_line(ui->canvas, control.x, y, knob, y, 7, CARROT);
    canvas_disc(ui->canvas, knob, y, size * 0.55, CARROT_DEEP);
    canvas_disc(ui->canvas, knob, y, size * 0.55 - 3, 0xFFFFFFFF);
    canvas_text(ui->canvas, item->box.x + item->box.width - 16, y, item->value,
                font_bold(size * 0.92, INK, CANVAS_RIGHT));
}

static void draw_setting(const ui_context *ui, const menu_item *item, bool focused) {
    double size = lesser(item->box.height * 0.46, 20);
    double room = item->kind == ITEM_SLIDER || item->kind == ITEM_CHOICE
                      ? menu_control_box(item).x - item->box.x - 26
                      : item->box.width - (item->kind == ITEM_ROW ? 32 : 120);
    ui_row(ui, item->box, focused);
    ui_text_fit(ui, item->box.x + 16, box_middle(item->box), room, item->label,
                font_bold(size, INK, CANVAS_LEFT));
    if (item->kind == ITEM_TOGGLE) {
        draw_toggle(ui, item);
    } else if (item->kind == ITEM_ROW) {
        canvas_text(ui->canvas, item->box.x + item->box.width - 16, box_middle(item->box),
                    item->value, font_plain(size, INK_SOFT, CANVAS_RIGHT));
    } else {
        draw_value(ui, item, focused, size);
    }
}

static void draw_tab(const ui_context *ui, const menu_item *item, bool focused) {
    bool shown = item->fraction > 0;
    ui_box(ui, item->box,
           (canvas_paint){.colour = shown ? INK : PAPER_INSET,
                          .radius = item->box.height / 2,
                          .border = focused ? 3 : 0,
                          .border_colour = CARROT});
    ui_text_shrunk(ui, item->box.x + item->box.width / 2, box_middle(item->box),
                   item->box.width - 20, item->label,
                   font_bold(19, shown ? CREAM : INK_SOFT, CANVAS_CENTRE));
}

static void draw_item(const ui_context *ui, const menu_item *item, bool focused) {
    if (item->kind == ITEM_BUTTON) {
        draw_button(ui, item, focused);
    } else if (item->kind == ITEM_TAB) {
        draw_tab(ui, item, focused);
    } else if (item->kind == ITEM_CELL) {
        ui_row(ui, item->box, focused);
        ui_text_fit(ui, item->box.x + item->box.width / 2, box_middle(item->box),
                    item->box.width - 12, item->value,
                    font_bold(16, item->fraction > 0 ? CARROT_DEEP : INK, CANVAS_CENTRE));
    } else {
        draw_setting(ui, item, focused);
    }
}

static void draw_scroll_bar(const ui_context *ui, const menu_state *menu) {
    menu_box list = menu->list;
    if (menu->list_height > list.height + 1) {
        double share = list.height / menu->list_height;
        menu_box track = box_in(list, list.width + 5, 0, 6, list.height);
        ui_fill(ui, track, 3, INK_FAINT);
        ui_fill(ui, box_in(track, 0, menu->place.scroll * share, 6, list.height * share), 3,
                CARROT);
    }
}

const menu_item *ui_next_item(const ui_context *ui, const menu_state *menu, const menu_item *last) {
    canvas_box list = {menu->list.x, menu->list.y, menu->list.width, menu->list.height};
    for (int i = last ? (int)(last - menu->items) + 1 : 0; i < menu->count; i++) {
        const menu_item *item = &menu->items[i];
        // A row may draw a heading just above itself.
        if (item->in_list &&
            (item->box.y + item->box.height < list.y || item->box.y - 40 > list.y + list.height)) {
            continue;
        }
        if (item->in_list != (last && last->in_list)) {
            canvas_clip(ui->canvas, item->in_list ? &list : NULL);
        }
        if (item->kind != ITEM_PLAIN && item->kind != ITEM_SCRUB) {
            draw_item(ui, item, i == menu->place.focus);
        }
        return item;
    }
    canvas_clip(ui->canvas, NULL);
    draw_scroll_bar(ui, menu);
    return NULL;
}

void ui_menu(const ui_context *ui, const menu_state *menu) {
    for (const menu_item *item = NULL; (item = ui_next_item(ui, menu, item));) {
    }
}
