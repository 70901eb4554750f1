#include <stdlib.h>

#include "core/array.h"
#include "core/text.h"
#include "game/playback.h"
#include "game/rewards.h"
#include "game/screens/screens.h"
#include "game/ui/widgets.h"
#include "store/folders.h"
#include "view/marks.h"
#include "view/race_time.h"

enum { PAGE_BEST, PAGE_SAVED, PAGE_AUTHOR, PAGE_COUNT };
enum { MOST_LISTED = 500 };

static const char *const pages[PAGE_COUNT] = {"Your best runs", "Saved", "The author's"};

typedef struct {
    folder_item file;
    replay_summary summary;
    level_version level;
    run_age age;
    bool readable;
} listed_replay;

typedef struct {
    int page;
    listed_replay *replays; // of that page
    int replay_count;
} replays_state;

static replays_state *state_of(const game_state *game) {
    return screen_state(game, &replays_screen);
}

static menu_box card_of(const game_state *game) {
    return box_centred(&game->ui, 900, 570);
}

static void list_file(game_state *game, const folder_item *file) {
    replays_state *state = state_of(game);
    if (state->replay_count < MOST_LISTED) {
        listed_replay replay = {.file = *file};
        replay.readable = replay_read_summary(file->path.text, &replay.summary, NULL);
        if (replay.readable) {
            replay.level = replay_level_version(&replay.summary);
            replay.age = catalogue_age_of(&game->catalogue, &replay.level);
        }
        (void)ARRAY_PUSH(state->replays, state->replay_count, replay);
    }
}

static player_folder folder_of(int page) {
    return page == PAGE_BEST ? FOLDER_BEST_RUNS : FOLDER_REPLAYS;
}

static void forget_list(game_state *game) {
    replays_state *state = state_of(game);
    free(state->replays);
    state->replays = NULL;
    state->replay_count = 0;
}

static void enter(game_state *game) {
    replays_state *state = state_of(game);
    forget_list(game);
    catalogue_scan(&game->catalogue, &game->store); // an edit makes a level's runs earlier ones
    if (state->page == PAGE_AUTHOR) {
        for (int i = 0; i < game->catalogue.count; i++) {
            folder_item file = {.path = author_ghost_path(game->catalogue.entries[i].version.name)};
            if (file.path.text[0] && game->catalogue.entries[i].group != GROUP_PLAYER &&
                !rewards_carrots_lacking(game, catalogue_describe(&game->catalogue, i))) {
                list_file(game, &file);
            }
        }
    } else {
        folder_item *files = NULL;
        int count = state->page == PAGE_BEST
                        ? progress_list_replays(&game->store, &game->progress, MOST_LISTED, &files)
                        : folder_list_some(&game->store, FOLDER_REPLAYS,
                                           (folder_choice){.most = MOST_LISTED}, &files);
        for (int i = 0; i < count; i++) {
            list_file(game, &files[i]);
        }
        free(files);
    }
    if (game->screen_changed) {
        game->menu.place.focus = state->replay_count ? PAGE_COUNT : state->page;
    }
}

static const char *level_title(game_state *game, const listed_replay *replay) {
    int entry = replay->readable ? catalogue_find_version(&game->catalogue, &replay->level) : -1;
    if (entry >= 0) {
        return catalogue_describe(&game->catalogue, entry)->title;
    }
    return replay->readable ? replay->summary.level_name : replay->file.name;
}

static void update(game_state *game, double seconds) {
    menu_state *menu = &game->menu;
    replays_state *state = state_of(game);
    menu_box card = card_of(game);
    menu_box list = box_in(card, 32, 104, card.width - 64, card.height - 186);
    playback_loop(game, seconds);
    if (screen_tabs(game, card, pages, PAGE_COUNT, &state->page)) {
        enter(game);
    }
    const char *watch = NULL;
    const char *race = NULL;
    menu_begin_list(menu, list);
    for (int i = 0; i < state->replay_count; i++) {
        const listed_replay *replay = &state->replays[i];
        menu_item row = {
            .kind = ITEM_PLAIN, .box = {list.x, i * 58.0, list.width - 126, 52}, .tag = i};
        menu_item cell = {.kind = ITEM_CELL,
                          .box = {list.x + list.width - 120, row.box.y, 120, 52}};
        watch = menu_add(menu, row, level_title(game, replay), NULL).chosen ? replay->file.path.text
                                                                            : watch;
        race = menu_add(menu, cell, "Race", "Race it").chosen ? replay->file.path.text : race;
    }
    menu_end_list(menu);
    if (screen_back(game, card)) {
        game_back(game);
    } else if (watch) {
        go_watch(game, watch);
    } else if (race) {
        go_race(game, race);
    }
}

// After it comes what the run was made under, if that is not what is played today.
static void draw_title(const ui_context *ui, double x, double y, const char *title,
                       const listed_replay *replay) {
    marks_text age = replay->readable ? marks_describe_age(replay->age) : (marks_text){""};
    canvas_font font = font_bold(19, INK, CANVAS_LEFT);
    canvas_font small = font_bold(13, CARROT_SIDE, CANVAS_LEFT);
    double room = 440 - (age.text[0] ? canvas_measure(ui->canvas, age.text, small) + 10 : 0);
    ui_text_fit(ui, x, y, room, title, font);
    canvas_text(ui->canvas, x + lesser(canvas_measure(ui->canvas, title, font), room) + 10, y + 2,
                age.text, small);
}

static void draw_row(game_state *game, const menu_item *item, bool focused) {
    if (item->kind != ITEM_PLAIN) {
        return;
    }
    const listed_replay *replay = &state_of(game)->replays[item->tag];
    const replay_summary *summary = &replay->summary;
    menu_box box = item->box;
    double y = box_middle(box);
    double right = box.x + box.width - 18;
    ui_row(&game->ui, box, focused);
    canvas_draw_icon(game->ui.canvas, ICON_PLAY, box.x + 26, y, 20, focused ? CARROT_DEEP : UNLIT);
    draw_title(&game->ui, box.x + 50, y - 9, item->label, replay);
    if (!replay->readable) {
        canvas_text(game->ui.canvas, box.x + 50, y + 13, "Cannot be read; choose it to see why",
                    font_bold(14, BERRY, CANVAS_LEFT));
        return;
    }
    char text[400];
    bool named = state_of(game)->page == PAGE_SAVED;
    text_format(text, sizeof text, "%s%s%s%s", named ? replay->file.name : "",
                named ? MARKS_SEPARATOR : "", marks_with_mode(summary).text,
                replay->level.shipped ? "" : MARKS_SEPARATOR "a player's level");
    ui_text_fit(&game->ui, box.x + 50, y + 13, 440, text, font_bold(14, INK_SOFT, CANVAS_LEFT));
    if (named && summary->finish_tick) { // anyone's file may lie in that folder
        canvas_text(game->ui.canvas, right, y + 17, "as claimed",
                    font_bold(11, INK_SOFT, CANVAS_RIGHT));
    }
    canvas_text(game->ui.canvas, right, y,
                time_from_ticks(summary->finish_tick ? summary->finish_tick : summary->ticks).text,
                font_time(20, summary->finish_tick ? INK : INK_SOFT, CANVAS_RIGHT));
    if (summary->finish_tick) {
        canvas_draw_icon(game->ui.canvas, ICON_FLAG, right - 116, y, 22, LEAF);
    }
    text_format(text, sizeof text, "%d", summary->carrots);
    canvas_draw_icon(game->ui.canvas, ICON_CARROT, right - 180, y, 22, CARROT);
    canvas_text(game->ui.canvas, right - 166, y, text, font_bold(16, INK_SOFT, CANVAS_LEFT));
}

static void draw(game_state *game) {
    static const char *const when_empty[PAGE_COUNT] = {
        "Finish a level, and your best run of it is kept here.",
        "Choose Save replay in the pause menu or the results, or put anyone's .pogo file in the "
        "folder below.",
        "No level has an author's run."};
    menu_box card = card_of(game);
    int page = state_of(game)->page;
    ui_dim(&game->ui);
    ui_card(&game->ui, card, "Replays");
    screen_draw_menu(game, draw_row);
    if (state_of(game)->replay_count == 0) {
        double x = card.x + card.width / 2;
        canvas_draw_icon(game->ui.canvas, ICON_GHOST, x, card.y + 240, 96, PAPER_EDGE);
        ui_paragraph(&game->ui, x, card.y + 330, 540, when_empty[page],
                     font_bold(20, INK_SOFT, CANVAS_CENTRE));
    }
    if (page != PAGE_AUTHOR) {
        ui_text_fit(&game->ui, card.x + card.width - 36, card.y + card.height - 46,
                    card.width - 220, folder_path(&game->store, folder_of(page)).text,
                    font_plain(15, INK_SOFT, CANVAS_RIGHT));
    }
    ui_footer(&game->ui, "{accept} Select    {tabs} Next page    {cancel} Back");
}

const game_screen replays_screen = {.name = "replays",
                                    .enter = enter,
                                    .update = update,
                                    .draw = draw,
                                    .zoom = MENU_ZOOM,
                                    .state_size = sizeof(replays_state),
                                    .release = forget_list};
