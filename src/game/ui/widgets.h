// The pieces that screens are drawn from.
#ifndef GAME_UI_WIDGETS_H
#define GAME_UI_WIDGETS_H

#include "game/ui/text.h"

void ui_box(const ui_context *ui, menu_box box, canvas_paint paint);
void ui_fill(const ui_context *ui, menu_box box, double radius, uint32_t colour);

// Darkens the world: all over, or from the left edge to `width`.
void ui_dim(const ui_context *ui);
void ui_dim_left(const ui_context *ui, double width);

// A sheet of paper, with a carrot for a heading across its top edge.
void ui_card(const ui_context *ui, menu_box box, const char *title);

// A dark plate for the HUD.
void ui_plate(const ui_context *ui, menu_box box);

// The background of a row, lit when it has the focus.
void ui_row(const ui_context *ui, menu_box box, bool focused);

// Draws the items of a menu that are in view. A screen that adds to them, or has kinds of its own,
// loops over ui_next_item instead: it draws one, and gives NULL when the menu is complete.
void ui_menu(const ui_context *ui, const menu_state *menu);
const menu_item *ui_next_item(const ui_context *ui, const menu_state *menu, const menu_item *last);

// A name, a time, and how that compares with a rival's. A time of 0 is none.
void ui_split(const ui_context *ui, menu_box row, double size, const char *name, int ticks,
              int rival);

// A carrot, and "3/5" to its right.
void ui_carrots(const ui_context *ui, double x, double y, int found, int total);

// The controls that work here, in the bottom right corner.
void ui_footer(const ui_context *ui, const char *prompts);

// The game's name, with its left edge at `x`. Its letters hop in turn.
void ui_logo(const ui_context *ui, double x, double y, double size);

#endif
