#include "game/marathon.h"

#include "core/hash.h"
#include "core/text.h"
#include "game/game.h"
#include "game/records.h"
#include "view/race_time.h"

static const struct {
    const char *name, *title;
} courses[COURSE_COUNT] = {
    [LOOK_GARDEN] = {"garden", "The Garden"},
    [LOOK_CRYPT] = {"crypt", "The Crypt"},
    [LOOK_CLOCKWORKS] = {"clockworks", "The Clockworks"},
    [LOOK_SKY] = {"sky", "The Sky Ruins"},
    [COURSE_CAMPAIGN] = {"campaign", "The whole campaign"},
};

const char *course_title(int course) {
    return courses[course].title;
}

static void take_key(const game_state *game, game_marathon *marathon, record_key key) {
    const progress_feat *best = progress_find_feat(&game->progress, FEAT_MARATHON, &key);
    marathon->run = (progress_feat){.kind = FEAT_MARATHON, .key = key};
    marathon->rival = best ? *best : (progress_feat){0};
    marathon->marks = 0;
}

game_marathon marathon_plan(game_state *game, int course) {
    game_marathon plan = {.course = course};
    level_version version = {.shipped = true, .edition = EDITION_LATEST};
    text_format(version.name, sizeof version.name, "%s", courses[course].name);
    for (int i = 0; i < game->catalogue.campaign_count && plan.count < FEAT_MAX_SPLITS; i++) {
        const catalogue_entry *entry = catalogue_describe(&game->catalogue, i);
        if (course == COURSE_CAMPAIGN || (int)entry->look == course) {
            plan.entries[plan.count++] = i;
            version.hash = hash_bytes(version.hash, &entry->version.hash, sizeof version.hash);
        }
    }
    take_key(game, &plan, records_key_now(game, version));
    return plan;
}

static void finish_level(game_state *game) {
    game_marathon *marathon = &game->marathon;
    marathon->run.splits[marathon->done++] = marathon->run.best;
    game_log(game, "split %d %s", marathon->done, time_from_ticks(marathon->run.best).text);
    if (marathon->done == marathon->count && marks_allow_records(marathon->marks)) {
        marathon->is_best =
            progress_submit_feat(&game->store, &game->progress, &marathon->run).best;
    }
}

void marathon_tick(game_state *game) {
    game_marathon *marathon = &game->marathon;
    if (!marathon->running || game->run.result.finished) {
        return;
    }
    const sim_state *state = sim_state_of(game->run.sim);
    record_key key = records_run_key(game);
    key.level = marathon->run.key.level;
    if (marathon->done == 0 && state->tick == 1) { // to restart the first level is to begin again
        take_key(game, marathon, key);
    }
    marathon->marks |= game->run.marks;
    marathon->marks |= same_record_key(&key, &marathon->run.key) ? 0 : MARK_REWOUND;
    marathon->run.best++;
    if (state->race.finish_tick) {
        finish_level(game);
    }
}

int marathon_next_entry(const game_marathon *marathon) {
    return marathon->done < marathon->count ? marathon->entries[marathon->done] : -1;
}
