#include "core/text.h"
#include "game/records.h"
#include "game/rewards.h"
#include "game/run.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"
#include "level/medals.h"
#include "view/marks.h"
#include "view/race_time.h"

enum { SPLIT_ROWS = 7 };

static menu_box card_of(const game_state *game) {
    return box_centred(&game->ui, 880, 480);
}

static int entry_of(const game_state *game) {
    return catalogue_find(&game->catalogue, game->run.level);
}

static bool in_campaign(const game_state *game) {
    return entry_of(game) >= 0 && entry_of(game) < game->catalogue.campaign_count;
}

// The campaign's first level after this one, going round, that is still to be finished; or -1.
static int unfinished_level(const game_state *game) {
    int count = game->catalogue.campaign_count;
    for (int step = 1; step <= count; step++) {
        int entry = (entry_of(game) + step) % count;
        if (!progress_level_finished(&game->progress, &game->catalogue.entries[entry].version)) {
            return entry;
        }
    }
    return -1;
}

// Or -1 for the ending, which follows the run that completes the campaign, and any later run of its
// last level.
static int next_entry(const game_state *game) {
    int next = entry_of(game) + 1;
    int unfinished = unfinished_level(game);
    bool last = next == game->catalogue.campaign_count;
    return last || (unfinished < 0 && !game->progress.campaign_finished) ? unfinished : next;
}

static void go_on(game_state *game) {
    if (next_entry(game) < 0) {
        progress_finish_campaign(&game->store, &game->progress);
        go_menu(game, &ending_screen);
    } else {
        go_play(game, next_entry(game));
    }
}

static void enter(game_state *game) {
    run_result *result = &game->run.result;
    if (result->announced) {
        return;
    }
    result->announced = true;
    game_log(game, "result %s%s", time_from_ticks(result->race.finish_tick).text,
             result->standing.best ? " best" : "");
    if (in_campaign(game) && next_entry(game) >= 0) {
        run_expect(game, game->catalogue.entries[next_entry(game)].source.text);
    }
    if (result->counted) {
        rewards_announce(game, &result->won_before);
    }
    if (result->standing.best || result->all_carrots.best) {
        audio_play(game->audio, CUE_record);
    }
}

static bool button(game_state *game, int count, const char *label) {
    menu_box card = card_of(game);
    double width = (card.width - 64 + 12) / count;
    return menu_button(
        &game->menu, box_in(card, 32 + width * game->menu.count, card.height - 80, width - 12, 48),
        label);
}

static void update(game_state *game, double seconds) {
    const run_result *result = &game->run.result;
    int count = 2 + in_campaign(game) + (result->recording ? 2 : 0);
    run_advance(game, seconds, false);
    // The accept control is also charge, which a player may still be pressing at the line.
    game->menu.input.accept &= game->screen_time > 0.4;
    if (in_campaign(game) && button(game, count, "Continue")) {
        go_on(game);
    } else if (button(game, count, "Try again") || game_pressed(game, INPUT_RESTART)) {
        go_again(game);
    } else if (result->recording && button(game, count, "Watch")) {
        go_review(game);
    } else if (result->recording &&
               button(game, count, result->saved.text[0] ? "Saved" : "Save replay")) {
        records_save_replay(game);
    } else if (button(game, count, "Levels") || game->menu.input.cancel) {
        go_menu(game, &levels_screen);
    }
}

static void draw_verdict(const game_state *game, double x, double y) {
    const run_result *result = &game->run.result;
    int previous = result->standing.previous_ticks;
    int ticks = result->race.finish_tick;
    char text[160];
    if (!result->counted) {
        text_format(text, sizeof text, "%s run: no record", marks_describe(result->marks).text);
    } else if (!previous) {
        text_format(text, sizeof text,
                    result->has_earlier_best ? "A fresh record!" : "First finish!");
    } else if (ticks == previous) {
        text_format(text, sizeof text, "Equal to your best");
    } else {
        text_format(text, sizeof text, "%s  %s",
                    result->standing.best ? "New best!" : "Behind your best",
                    time_difference(ticks, previous).text);
    }
    canvas_text(game->ui.canvas, x, y, text,
                font_bold(21, result->standing.best ? LEAF_DEEP : INK_SOFT, CANVAS_CENTRE));
    if (result->counted && (result->marks || result->has_earlier_best)) {
        canvas_text(game->ui.canvas, x, y + 24,
                    result->has_earlier_best ? "Your earlier best is kept under Replays"
                                             : "Assisted runs keep their own records",
                    font_plain(14, INK_SOFT, CANVAS_CENTRE));
    }
}

static void draw_medal(const game_state *game, double x, double y) {
    const run_result *result = &game->run.result;
    const double *times = game->run.level->medal_times;
    level_medal medal =
        result->counted ? medal_earned(times, result->race.finish_tick) : MEDAL_COUNT;
    double grow = game->settings.reduced_motion ? 1 : lesser(game->screen_time * 3, 1);
    grow += sin(grow * 3.14159) * 0.45;
    if (medal < MEDAL_COUNT) {
        ui_box(
            &game->ui, (menu_box){x - 48, y - 42, 96, 96},
            (canvas_paint){.colour = faded(medal_colour(medal), 0.55), .radius = 48, .blur = 50});
    }
    canvas_draw_icon(game->ui.canvas, medal < MEDAL_COUNT ? ICON_MEDAL : ICON_FLAG, x, y,
                     112 * grow, medal < MEDAL_COUNT ? medal_colour(medal) : CARROT);
    char text[96] = "";
    level_medal next = medal_after(times, medal);
    if (result->counted && next < MEDAL_COUNT) {
        text_format(text, sizeof text, "%s at %s", medal_name(next),
                    time_from_ticks(medal_ticks(times, next)).text);
    }
    canvas_text(game->ui.canvas, x, y + 78, medal < MEDAL_COUNT ? medal_name(medal) : "Finished",
                font_bold(24, INK, CANVAS_CENTRE));
    canvas_text(game->ui.canvas, x, y + 104, text, font_bold(15, INK_SOFT, CANVAS_CENTRE));
}

// The checkpoints that were reached, in the order in which they were.
static int order_splits(const race_state *race, int order[LEVEL_MAX_CHECKPOINTS]) {
    int count = 0;
    for (int i = 0; i < LEVEL_MAX_CHECKPOINTS; i++) {
        if (race->splits[i] > 0) {
            int place = count++;
            for (; place > 0 && race->splits[order[place - 1]] > race->splits[i]; place--) {
                order[place] = order[place - 1];
            }
            order[place] = i;
        }
    }
    return count;
}

static void draw_splits(const game_state *game, menu_box box) {
    const race_state *race = &game->run.result.race;
    const rival_times *rival = &game->presenter.hud.rival;
    int order[LEVEL_MAX_CHECKPOINTS];
    int count = order_splits(race, order);
    char text[96];
    ui_row(&game->ui, box, false);
    menu_box row = box_in(box, 22, 12, box.width - 44, 32);
    text_format(text, sizeof text, "against %s", game->run.rival_name);
    canvas_text(game->ui.canvas, row.x, box_middle(row), "Splits", font_bold(21, INK, CANVAS_LEFT));
    ui_text_fit(&game->ui, row.x + row.width, box_middle(row), 240, rival->finish_tick ? text : "",
                font_bold(15, INK_SOFT, CANVAS_RIGHT));
    row.y += 8;
    for (int i = (int)greater(count - (SPLIT_ROWS - 1), 0); i < count; i++) {
        row.y += 31;
        text_format(text, sizeof text, "Checkpoint %d", i + 1);
        ui_split(&game->ui, row, 18, text, race->splits[order[i]], rival->splits[order[i]]);
    }
    row.y += 31;
    ui_split(&game->ui, row, 18, "Finish", race->finish_tick, rival->finish_tick);

    double y = box.y + box.height - 28;
    int carrots = game->run.level->carrot_count;
    canvas_line(game->ui.canvas, row.x, y - 26, row.x + row.width, y - 26, 2, INK_FAINT);
    if (carrots > 0) {
        const run_standing *all = &game->run.result.all_carrots;
        if (all->previous_ticks) {
            text_format(text, sizeof text, "All carrots: %s%s", all->best ? "best, " : "",
                        time_difference(race->finish_tick, all->previous_ticks).text);
        } else {
            text_format(text, sizeof text, "%d of %d carrots", race->carrots, carrots);
        }
        canvas_draw_icon(game->ui.canvas, ICON_CARROT, row.x + 12, y, 28, CARROT);
        canvas_text(game->ui.canvas, row.x + 34, y, text,
                    font_bold(18, race->carrots == carrots ? LEAF_DEEP : INK, CANVAS_LEFT));
    }
    text_format(text, sizeof text, "%d respawn%s", race->respawns, race->respawns == 1 ? "" : "s");
    canvas_text(game->ui.canvas, row.x + row.width, y, text, font_bold(18, INK_SOFT, CANVAS_RIGHT));
}

static void draw(game_state *game) {
    menu_box card = card_of(game);
    double x = card.x + 210;
    ui_dim(&game->ui);
    ui_card(&game->ui, card, game->run.level->title);
    draw_medal(game, x, card.y + 118);
    canvas_text(game->ui.canvas, x, card.y + 284,
                time_from_ticks(game->run.result.race.finish_tick).text,
                font_time(60, INK, CANVAS_CENTRE));
    draw_verdict(game, x, card.y + 338);
    draw_splits(game, box_in(card, 420, 50, 428, 330));
    ui_menu(&game->ui, &game->menu);
    ui_footer(&game->ui, "{accept} Select    {restart} Try again    {cancel} Levels");
}

const game_screen results_screen = {
    .name = "results", .enter = enter, .update = update, .draw = draw, .zoom = MENU_ZOOM};
