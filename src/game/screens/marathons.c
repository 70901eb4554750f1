// The timed runs, each beside the splits of its best, or of the run that has just ended.
#include "core/text.h"
#include "game/marathon.h"
#include "game/playback.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"
#include "view/race_time.h"

enum { COLUMN_ROWS = 12 };

typedef struct {
    game_marathon plans[COURSE_COUNT];
    int course; // whose splits are shown
} marathons_state;

static marathons_state *state_of(const game_state *game) {
    return screen_state(game, &marathons_screen);
}

static menu_box card_of(const game_state *game) {
    return box_centred(&game->ui, 984, 484);
}

// NULL unless this is the course that has just been completed.
static const game_marathon *completed(const game_state *game, int course) {
    const game_marathon *last = &game->marathon;
    return last->count > 0 && last->done == last->count && last->course == course ? last : NULL;
}

static void enter(game_state *game) {
    marathons_state *state = state_of(game);
    for (int course = 0, row = 0; course < COURSE_COUNT; course++) {
        state->plans[course] = marathon_plan(game, course);
        game->menu.place.focus = course == state->course ? row : game->menu.place.focus;
        row += state->plans[course].count > 0;
    }
    if (completed(game, state->course) && game->marathon.is_best) {
        audio_play(game->audio, CUE_record);
    }
}

static void update(game_state *game, double seconds) {
    marathons_state *state = state_of(game);
    menu_item row = {.kind = ITEM_PLAIN, .box = box_in(card_of(game), 28, 50, 270, 62)};
    playback_loop(game, seconds);
    // The accept control is also charge, which a player may still be pressing at the line.
    game->menu.input.accept &= !completed(game, state->course) || game->screen_time > 0.4;
    for (row.tag = 0; row.tag < COURSE_COUNT; row.tag++) {
        if (state->plans[row.tag].count > 0) {
            menu_result result = menu_add(&game->menu, row, course_title(row.tag), NULL);
            state->course = result.focused ? row.tag : state->course;
            if (result.chosen) {
                go_marathon(game, &state->plans[row.tag]);
                return;
            }
            row.box.y += row.box.height + 8;
        }
    }
    if (screen_back(game, card_of(game))) {
        game->marathon = (game_marathon){0};
        game_back(game);
    }
}

static void draw_row(game_state *game, const menu_item *item, bool focused) {
    if (item->kind != ITEM_PLAIN) {
        return;
    }
    const game_marathon *plan = &state_of(game)->plans[item->tag];
    menu_box box = item->box;
    char text[32];
    text_format(text, sizeof text, "%d level%s", plan->count, plan->count == 1 ? "" : "s");
    ui_row(&game->ui, box, focused);
    canvas_text(game->ui.canvas, box.x + 16, box.y + 21, item->label,
                font_bold(20, INK, CANVAS_LEFT));
    canvas_text(game->ui.canvas, box.x + 16, box.y + 44, text,
                font_bold(15, INK_SOFT, CANVAS_LEFT));
    canvas_text(game->ui.canvas, box.x + box.width - 16, box.y + 44,
                plan->rival.best ? time_from_ticks(plan->rival.best).text : "\u2013",
                font_time(17, CARROT_DEEP, CANVAS_RIGHT));
}

static void draw_splits(const game_state *game, menu_box box, const game_marathon *plan,
                        const progress_feat *run, const progress_feat *rival) {
    int columns = (plan->count + COLUMN_ROWS - 1) / COLUMN_ROWS;
    int rows = (plan->count + columns - 1) / columns;
    double width = (box.width + 20) / columns;
    double height = lesser(box.height / rows, 44);
    for (int i = 0; i < plan->count; i++) {
        int column = i / rows;
        ui_split(&game->ui, box_in(box, width * column, height * (i % rows), width - 20, height),
                 columns > 1 ? 14 : 19, game->catalogue.entries[plan->entries[i]].title,
                 run->splits[i], rival ? rival->splits[i] : 0);
    }
}

static void draw_heading(const game_state *game, menu_box box, const game_marathon *last,
                         const progress_feat *run) {
    const char *words = !last ? (run->best ? "Your best" : "Not finished yet")
                        : !marks_allow_records(last->marks) ? "Practice run: no record"
                        : !last->rival.best                 ? "First finish!"
                        : last->is_best                     ? "New best!"
                        : run->best == last->rival.best     ? "Equal to your best"
                                                            : "Behind your best";
    double y = box.y + 32;
    canvas_text(game->ui.canvas, box.x + 20, y, words,
                font_bold(23, last && last->is_best ? LEAF_DEEP : INK, CANVAS_LEFT));
    canvas_text(game->ui.canvas, box.x + box.width - 20, y,
                run->best ? time_from_ticks(run->best).text : "", font_time(32, INK, CANVAS_RIGHT));
    canvas_line(game->ui.canvas, box.x + 20, y + 28, box.x + box.width - 20, y + 28, 2, INK_FAINT);
}

static void draw(game_state *game) {
    const marathons_state *state = state_of(game);
    const game_marathon *plan = &state->plans[state->course];
    const game_marathon *last = completed(game, state->course);
    const progress_feat *run = last ? &last->run : &plan->rival;
    menu_box card = card_of(game);
    menu_box side = box_in(card, 314, 50, card.width - 342, card.height - 96);
    ui_dim(&game->ui);
    ui_card(&game->ui, card, "Timed runs");
    screen_draw_menu(game, draw_row);
    if (plan->count > 0) {
        ui_row(&game->ui, side, false);
        draw_heading(game, side, last, run);
        draw_splits(game, box_in(side, 20, 68, side.width - 40, side.height - 78), plan, run,
                    last ? &last->rival : NULL);
    }
    canvas_text(game->ui.canvas, side.x + side.width, card.y + card.height - 25,
                "The clock stops between levels, and runs on through a restart",
                font_bold(15, INK_SOFT, CANVAS_RIGHT));
    ui_footer(&game->ui, "{accept} Start    {cancel} Back");
}

const game_screen marathons_screen = {.name = "marathons",
                                      .enter = enter,
                                      .update = update,
                                      .draw = draw,
                                      .state_size = sizeof(marathons_state),
                                      .zoom = MENU_ZOOM};
