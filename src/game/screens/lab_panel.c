#include <stdlib.h>

#include "core/array.h"
#include "core/text.h"
#include "game/lab.h"
#include "game/run.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"
#include "store/folders.h"
#include "store/tuning_file.h"

#define ROW_HEIGHT 33.0

typedef struct {
    int next_set; // of the saved tuning sets
} lab_state;

static lab_state *state_of(const game_state *game) {
    return screen_state(game, &lab_screen);
}

static menu_box card_of(const game_state *game) {
    return (menu_box){game->ui.width - 456, 100, 440, game->ui.height - 160};
}

static menu_result add_row(game_state *game, menu_item item, const char *label, const char *value) {
    menu_box list = game->menu.list;
    item.box = (menu_box){list.x, game->menu.count * (ROW_HEIGHT + 3), list.width, ROW_HEIGHT};
    return menu_add(&game->menu, item, label, value);
}

static void add_tools(game_state *game) {
    const game_lab *lab = &game->lab;
    const struct {
        input_action action;
        const char *label;
        menu_item_kind kind;
        bool on;
        const char *choice;
    } tools[] = {
        {INPUT_LAB_MODE, "Movement mode", ITEM_CHOICE,
         .choice = sim_mode_name(sim_mode_of(game->run.sim))},
        {INPUT_LAB_TWIN, "Twin", ITEM_CHOICE,
         .choice = lab->wants_twin ? sim_mode_name(lab->twin_mode) : "off"},
        {INPUT_LAB_RECALL, "Recall the twin", ITEM_ROW, .on = false},
        {INPUT_LAB_DRAWING, "Debug drawing", ITEM_TOGGLE, .on = lab->displays.drawing},
        {INPUT_LAB_GRAPHS, "Graphs", ITEM_TOGGLE, .on = lab->displays.graphs},
        {INPUT_LAB_FREEZE, "Freeze time", ITEM_TOGGLE, .on = lab->frozen},
        {INPUT_LAB_STEP, "Step one tick", ITEM_ROW, .on = false},
    };
    for (int i = 0; i < COUNT_OF(tools); i++) {
        menu_item item = {
            .kind = tools[i].kind, .fraction = tools[i].on, .tag = -1 - (int)tools[i].action};
        menu_result result =
            add_row(game, item, tools[i].label, tools[i].choice ? tools[i].choice : "");
        if (result.chosen || result.step) {
            lab_do(game, tools[i].action, result.step < 0 ? -1 : 1);
        }
    }
}

// Each press loads the next of the saved sets.
static void load_set(game_state *game) {
    folder_item *sets = NULL;
    int count = folder_list(&game->store, FOLDER_TUNING, &sets);
    pogo_error error;
    if (count == 0) {
        game_say(game, "No tuning set has been saved yet");
    } else {
        const folder_item *set = &sets[state_of(game)->next_set++ % count];
        if (tuning_file_read(set->path.text, &game->tuning, &error)) {
            game->tuning.tick_rate = POGO_TICKS_PER_SECOND; // whatever pogolab ran the set at
            lab_retune(game);
            game_say(game, "Loaded %s", set->name);
        } else {
            game_report(game, error.message);
        }
    }
    free(sets);
}

static void add_sets(game_state *game) {
    menu_item row = {.kind = ITEM_ROW};
    if (add_row(game, row, "Save this tuning set", NULL).chosen) {
        os_path path = tuning_file_add(&game->store, "tuning", &game->tuning);
        if (path.text[0]) {
            game_say(game, "Saved %s", path.text);
        }
    }
    if (add_row(game, row, "Load a saved set", NULL).chosen) {
        load_set(game);
    }
    if (add_row(game, row, "Reset every value", NULL).chosen) {
        game->tuning = tuning_defaults();
        lab_retune(game);
    }
}

// A round step of about a twentieth of the default, which for a count is one.
static double step_of(const tuning_info *info) {
    double size = info->initial > 0 ? info->initial : (info->highest - info->lowest) / 5;
    double unit = pow(10, floor(log10(size / 10) + 1e-9));
    return size / unit < 20 ? unit / 2 : size / unit < 50 ? unit : unit * 2;
}

// Ranges span a thousandfold, so the default sits in the middle of the groove.
static double value_at(const tuning_info *info, double fraction) {
    double beyond = fraction * 2 - 1;
    return beyond < 0 ? lerp(info->initial, info->lowest, -beyond)
                      : lerp(info->initial, info->highest, beyond * beyond);
}

static double fraction_at(const tuning_info *info, double value) {
    if (value == info->initial) {
        return 0.5;
    }
    return value < info->initial
               ? 0.5 - 0.5 * (info->initial - value) / (info->initial - info->lowest)
               : 0.5 + 0.5 * sqrt((value - info->initial) / (info->highest - info->initial));
}

static void add_value(game_state *game, int index) {
    const tuning_info *info = &tuning_table[index];
    double value = tuning_get(&game->tuning, index);
    char text[32];
    text_format(text, sizeof text, "%.4g", value);
    menu_item item = {.kind = ITEM_SLIDER, .fraction = fraction_at(info, value), .tag = index + 1};
    menu_result result = add_row(game, item, info->key, text);
    bool reset = result.focused && game->menu.input.clear;
    if (result.step || result.dragged || reset) {
        double step = step_of(info);
        double wanted =
            result.dragged ? value_at(info, result.fraction) : value + step * result.step;
        // Through text, so that a saved set reads 0.3 and not 0.30000000000000004.
        text_format(text, sizeof text, "%.6g",
                    info->initial + round((wanted - info->initial) / step) * step);
        text_to_number(text, &wanted);
        wanted = fabs(wanted) < step / 100 ? 0 : wanted;
        tuning_set(&game->tuning, info->key,
                   reset ? info->initial : clamp(wanted, info->lowest, info->highest), NULL);
        lab_retune(game);
    }
}

static void update(game_state *game, double seconds) {
    menu_state *menu = &game->menu;
    menu_box card = card_of(game);
    bool interrupted = screen_over_run(game);
    if (interrupted || menu->input.cancel || screen_pause_pressed(game) ||
        game_pressed(game, INPUT_LAB)) {
        game_back(game);
        if (interrupted) {
            game_open(game, &pause_screen);
        }
        return;
    }
    menu_begin_list(menu, box_in(card, 16, 36, card.width - 38, card.height - 112));
    add_tools(game);
    add_sets(game);
    for (int i = 0; i < TUNING_COUNT; i++) {
        if (tuning_may_change(tuning_table[i].key, NULL)) {
            add_value(game, i);
        }
    }
    menu_end_list(menu);
    // The rider still answers to every control that the panel has no use for.
    bool taken = menu->input.accept || menu->input.click || menu->input.clear;
    if (!taken && game_pressed(game, INPUT_RESTART)) {
        go_again(game);
        game_open(game, &lab_screen);
        return;
    }
    if (!taken) {
        run_listen(game);
    }
    run_advance(game, seconds, game->devices.active == DEVICE_PAD);
}

static void draw_changed(game_state *game, const menu_item *item, bool focused) {
    (void)focused;
    if (item->tag > 0 && item->fraction != 0.5) {
        canvas_disc(game->ui.canvas, item->box.x + 9, box_middle(item->box), 3.5, CARROT_DEEP);
    }
}

static void draw(game_state *game) {
    const menu_state *menu = &game->menu;
    menu_box card = card_of(game);
    screen_draw_overlays(game, NULL);
    ui_card(&game->ui, card, "Physics lab");
    screen_draw_menu(game, draw_changed);
    int tag = menu->count ? menu->items[menu->place.focus].tag : 0;
    char text[300] = "Runs that use the lab are marked, and set no records.";
    if (tag > 0) {
        const tuning_info *info = &tuning_table[tag - 1];
        text_format(text, sizeof text, "%s. Default %g%s%s.", info->help, info->initial,
                    info->unit[0] ? " " : "", info->unit);
    } else if (tag < 0 && game->devices.active == DEVICE_KEYBOARD) {
        text_format(
            text, sizeof text,
            "Also {%s} while you ride. Runs that use the lab are marked, and set no records.",
            action_name(-1 - tag));
    }
    ui_prompt(&game->ui, card.x + 24, card.y + card.height - 54, card.width - 48, text,
              font_bold(15, INK_SOFT, CANVAS_LEFT));
    ui_footer(&game->ui, "{move} Ride    {clear} Default value    {cancel} Close");
}

const game_screen lab_screen = {.name = "lab",
                                .update = update,
                                .draw = draw,
                                .state_size = sizeof(lab_state),
                                .beside_play = true,
                                .shows_guides = true};
