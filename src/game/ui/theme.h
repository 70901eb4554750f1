// The look of the menus and the HUD: ink on warm paper, carrot for what is chosen, and cream on
// dusk over the world. Colours are 0xRRGGBBAA.
#ifndef GAME_UI_THEME_H
#define GAME_UI_THEME_H

#include "game/ui/context.h"
#include "level/level.h"
#include "view/menu.h"

#define INK 0x4A2A1BFFU
#define INK_SOFT 0x84593CFFU
#define INK_FAINT 0x4A2A1B22U
#define PAPER 0xFFF8E8FFU
#define PAPER_SHADE 0xFAE6C0FFU
#define PAPER_EDGE 0xE2B87CFFU
#define PAPER_INSET 0xB9834A1EU
#define UNLIT 0xC9AE8EFFU
#define CREAM 0xFFF9ECFFU
#define CREAM_SOFT 0xF2DFC4FFU
#define CARROT 0xF98A21FFU
#define CARROT_DEEP 0xDF5B0EFFU
#define CARROT_LIGHT 0xFFC266FFU
#define CARROT_SIDE 0xA63E08FFU
#define CARROT_SHADOW 0x7A2A00A0U // of lettering on it
#define GOLD 0xFFD84AFFU
#define LEAF 0x57A83CFFU
#define LEAF_DEEP 0x2F7A26FFU
#define BERRY 0xB93A2EFFU
#define DUSK 0x2A1520FFU
#define GOOD 0xB4F58CFFU // these two are for text on dusk
#define BAD 0xFFA08CFFU
#define TWIN 0xCFA3FFFFU

static inline uint32_t faded(uint32_t colour, double opacity) {
    return (colour & 0xFFFFFF00U) | (uint32_t)((colour & 0xFFU) * clamp(opacity, 0, 1));
}

static inline uint32_t medal_colour(level_medal medal) {
    static const uint32_t colours[MEDAL_COUNT + 1] = {0x8FE8F0FF, 0xFFC528FF, 0xBCC6D6FF,
                                                      0xCB7C42FF, INK_FAINT};
    return colours[medal];
}

static inline canvas_font font_plain(double size, uint32_t colour, canvas_align align) {
    return (canvas_font){.size = size, .colour = colour, .align = align};
}

static inline canvas_font font_bold(double size, uint32_t colour, canvas_align align) {
    return (canvas_font){.size = size, .colour = colour, .align = align, .bold = true};
}

static inline canvas_font font_time(double size, uint32_t colour, canvas_align align) {
    return (canvas_font){
        .size = size, .colour = colour, .align = align, .bold = true, .even_digits = true};
}

// Legible over any part of the world.
static inline canvas_font font_over(double size, uint32_t colour, canvas_align align) {
    return (canvas_font){.size = size,
                         .colour = colour,
                         .align = align,
                         .bold = true,
                         .outline = faded(DUSK, 0.9),
                         .shadow = faded(DUSK, 0.45)};
}

// It is made shorter if its heading and the footer would have no room.
static inline menu_box box_centred(const ui_context *ui, double width, double height) {
    height = lesser(height, ui->height - 76);
    return (menu_box){(ui->width - width) / 2, (ui->height - height) / 2 - 10, width, height};
}

// A box placed within another.
static inline menu_box box_in(menu_box outer, double x, double y, double width, double height) {
    return (menu_box){outer.x + x, outer.y + y, width, height};
}

static inline menu_box box_lowered(menu_box box, double by) {
    return box_in(box, 0, by, box.width, box.height);
}

static inline double box_middle(menu_box box) {
    return box.y + box.height / 2;
}

#endif
