// Fills in the gauges of a run or a replay. screens.h declares this.
#include "core/text.h"
#include "game/climb.h"
#include "game/screens/screens.h"
#include "view/race_time.h"

static hud_gauge marathon_gauge(const game_state *game) {
    const game_marathon *marathon = &game->marathon;
    hud_gauge gauge = {0};
    text_format(gauge.label, sizeof gauge.label, "Level %d of %d",
                marathon->done + !game->run.result.finished, marathon->count);
    text_format(gauge.value, sizeof gauge.value, "%s", time_from_ticks(marathon->run.best).text);
    if (!marks_allow_records(marathon->marks)) {
        text_format(gauge.note, sizeof gauge.note, "no record");
    } else if (marathon->done > 0 && marathon->rival.best) {
        int split = marathon->run.splits[marathon->done - 1];
        int rival = marathon->rival.splits[marathon->done - 1];
        text_format(gauge.note, sizeof gauge.note, "%s", time_difference(split, rival).text);
        gauge.tone = split <= rival ? TONE_GOOD : TONE_BAD;
    }
    return gauge;
}

static hud_gauge height_gauge(const game_state *game) {
    hud_gauge gauge = {.label = "Height"};
    text_format(gauge.value, sizeof gauge.value, "%.1f m", climb_height(game->presenter.sim));
    if (game->presenter.sim == game->run.sim) {
        double best = climb_best(game);
        text_format(gauge.note, sizeof gauge.note, "best %.1f m", best);
        gauge.tone = game->run.climbed / 100.0 >= best ? TONE_GOOD : TONE_PLAIN;
    }
    return gauge;
}

static hud_gauge speed_gauge(const sim_state *state) {
    hud_gauge gauge = {.label = "Speed"};
    text_format(gauge.value, sizeof gauge.value, "%.1f m/s",
                v3_length(v3_horizontal(state->rider.velocity)));
    return gauge;
}

void screen_draw_readouts(const game_state *game) {
    hud_gauge gauges[3];
    int count = 0;
    if (game->settings.hud && game->marathon.running) {
        gauges[count++] = marathon_gauge(game);
    }
    if (game->settings.hud && sim_level(game->presenter.sim)->tower) {
        gauges[count++] = height_gauge(game);
    }
    if (game->settings.show_speed) {
        gauges[count++] = speed_gauge(sim_state_of(game->presenter.sim));
    }
    draw_gauges(&game->ui, gauges, count);
}
