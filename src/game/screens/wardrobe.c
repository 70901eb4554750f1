// The outfits, won or not, each tried on by the rabbit beside the list.
#include "core/angle.h"
#include "core/text.h"
#include "game/playback.h"
#include "game/preferences.h"
#include "game/rewards.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"
#include "level/medals.h"

#define MIRROR_DISTANCE 3.4 // metres

static menu_box card_of(const game_state *game) {
    double height = lesser(game->ui.height - 76, 596);
    return (menu_box){32, (game->ui.height - height) / 2 + 12, 440, height};
}

static void enter(game_state *game) {
    playback_open_backdrop(game, 0);
    if (game->playback.player) {
        playback_seek(game, 1); // at tick 0 the rabbit looks over its shoulder
    }
    game->menu.place.focus = game->settings.outfit;
}

static void look_in_mirror(game_state *game) {
    game_presenter *presenter = &game->presenter;
    double sway = game->settings.reduced_motion ? 0 : 55 * sin_degrees(game->screen_time * 30);
    double yaw = sim_state_of(presenter->sim)->input.yaw / 100.0 + 165 + sway;
    v3 chest = v3_add_scaled(sim_state_of(presenter->sim)->rider.position, V3_UP, 1.15);
    presenter->flying = true;
    presenter->free_view =
        (camera_view){.eye = v3_add_scaled(chest, direction_from_angles(yaw, -4), -MIRROR_DISTANCE),
                      .yaw = yaw,
                      .pitch = -4,
                      .field_of_view = 50};
}

static void wear(game_state *game, outfit_id outfit) {
    winnings won = rewards_winnings(game);
    if (rewards_has_outfit(&won, outfit)) {
        settings_set(&game->settings, SETTING_outfit, outfit);
        preferences_chosen(game, SETTING_outfit);
    } else {
        screen_refuse(game);
    }
}

static void update(game_state *game, double seconds) {
    (void)seconds;
    menu_box card = card_of(game);
    menu_box list = box_in(card, 24, 44, card.width - 52, card.height - 124);
    menu_begin_list(&game->menu, list);
    for (outfit_id outfit = 0; outfit < OUTFIT_COUNT; outfit++) {
        menu_item row = {
            .kind = ITEM_PLAIN, .box = {list.x, 51.0 * outfit, list.width, 46}, .tag = (int)outfit};
        menu_result result = menu_add(&game->menu, row, outfit_titles[outfit], NULL);
        game->outfit = result.focused ? outfit : game->outfit;
        if (result.chosen) {
            wear(game, outfit);
        }
    }
    menu_end_list(&game->menu);
    if (screen_back(game, card)) {
        game->presenter.flying = false;
        preferences_apply(game);
        game_back(game);
    } else if (game->presenter.sim) {
        look_in_mirror(game);
    }
}

static void draw_row(game_state *game, const menu_item *item, bool focused) {
    if (item->kind != ITEM_PLAIN) {
        return;
    }
    winnings won = rewards_winnings(game);
    outfit_price price = rewards_price((outfit_id)item->tag);
    bool owned = rewards_has_outfit(&won, (outfit_id)item->tag);
    bool worn = game->settings.outfit == item->tag;
    double y = box_middle(item->box);
    double right = item->box.x + item->box.width;
    ui_row(&game->ui, item->box, focused);
    if (worn || !owned) {
        canvas_draw_icon(game->ui.canvas, worn ? ICON_CHECK : ICON_LOCK, item->box.x + 26, y, 22,
                         worn ? LEAF : UNLIT);
    }
    canvas_text(game->ui.canvas, item->box.x + 52, y, item->label,
                font_bold(19, owned ? INK : INK_SOFT, CANVAS_LEFT));
    if (price.count > 0) {
        char text[32];
        text_format(text, sizeof text, "%d/%d", (int)lesser(won.medals[price.medal], price.count),
                    price.count);
        canvas_text(game->ui.canvas, right - 46, y, text,
                    font_bold(17, owned ? LEAF_DEEP : INK_SOFT, CANVAS_RIGHT));
        canvas_draw_icon(game->ui.canvas, ICON_MEDAL, right - 24, y, 30, medal_colour(price.medal));
    }
}

static void draw(game_state *game) {
    menu_box card = card_of(game);
    winnings won = rewards_winnings(game);
    outfit_price price = rewards_price(game->outfit);
    bool owned = rewards_has_outfit(&won, game->outfit);
    ui_card(&game->ui, card, "Wardrobe");
    screen_draw_menu(game, draw_row);
    if (!owned) {
        char text[96];
        text_format(text, sizeof text, "%s%s in %d levels", medal_name(price.medal),
                    price.medal == MEDAL_PLATINUM ? "" : " or better", price.count);
        canvas_text(game->ui.canvas, card.x + card.width - 28, card.y + card.height - 46, text,
                    font_bold(16, INK_SOFT, CANVAS_RIGHT));
    }
    ui_footer(&game->ui, owned ? "{accept} Wear    {cancel} Back" : "{cancel} Back");
}

const game_screen wardrobe_screen = {.name = "wardrobe",
                                     .enter = enter,
                                     .update = update,
                                     .draw = draw,
                                     .look_aside = 18,
                                     .zoom = MENU_ZOOM};
