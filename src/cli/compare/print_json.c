// A comparison as JSON, unrounded. A score is a number, null where the rider never did what the row
// measures, or "never" where no speed that was tried tunnelled.
#include "cli/compare/comparison.h"
#include "cli/json.h"

// JSON has no infinity, so a search that found no limit gives a word.
static cJSON *json_score(double value) {
    return isinf(value) ? cJSON_CreateString("never") : json_number(value);
}

static void add_ranks(cJSON *object, const score_info *info, const double values[MODE_COUNT]) {
    cJSON_AddStringToObject(object, "better", score_better(info, values));
    json_add_number(object, "margin", info->margin);
    cJSON *ranks = cJSON_AddObjectToObject(object, "ranks");
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        json_add_number(ranks, sim_mode_name(mode), score_rank(info, values, (int)mode));
    }
}

static void add_suits(cJSON *object, const suitability *suits) {
    cJSON_AddStringToObject(object, "name", suits->kind->name);
    cJSON *rows = cJSON_AddArrayToObject(object, "rows");
    for (int row = 0; row < suits->scores.count; row++) {
        cJSON_AddItemToArray(rows, cJSON_CreateString(suits->scores.rows[row]->key));
    }
    cJSON *best = cJSON_AddArrayToObject(object, "best");
    cJSON *ranks = cJSON_AddObjectToObject(object, "mean_ranks");
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        json_add_number(ranks, sim_mode_name(mode), suits->mean_ranks[mode]);
        if (suits->picked[mode]) {
            cJSON_AddItemToArray(best, cJSON_CreateString(sim_mode_name(mode)));
        }
    }
}

static void add_scores(cJSON *parent, const score_table *scores) {
    cJSON *rows = cJSON_AddObjectToObject(parent, "scores");
    for (int row = 0; row < scores->count; row++) {
        const score_info *info = scores->rows[row];
        cJSON *object = cJSON_AddObjectToObject(rows, info->key);
        cJSON_AddStringToObject(object, "group", info->group);
        cJSON_AddStringToObject(object, "label", info->label);
        cJSON_AddStringToObject(object, "unit", info->unit);
        for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
            cJSON_AddItemToObject(object, sim_mode_name(mode),
                                  json_score(scores->values[row][mode]));
        }
        if (info->goal != GOAL_NONE) {
            add_ranks(object, info, scores->values[row]);
        }
        json_add_number(object, "decimals", info->decimals);
        cJSON_AddBoolToObject(object, "clocked", info->goal == GOAL_QUICK);
        cJSON_AddStringToObject(object, "method", info->method);
    }
}

static void add_track(cJSON *object, const track *run, const watched_list *watched) {
    cJSON *bounces = cJSON_AddArrayToObject(object, "bounces");
    for (int i = 0; i < run->bounce_count; i++) {
        const track_bounce *b = &run->bounces[i];
        cJSON *bounce = json_append_object(bounces);
        json_add_number(bounce, "tick", b->tick);
        cJSON_AddStringToObject(bounce, "outcome", outcome_name(b->outcome));
        json_add_number(bounce, "charge", b->charge);
        json_add_vector(bounce, "position", b->position);
        json_add_number(bounce, "height", b->height);
    }
    cJSON *samples = cJSON_AddArrayToObject(object, "samples");
    for (int i = 0; i < run->sample_count; i++) {
        cJSON *sample = json_append_object(samples);
        json_add_number(sample, "tick", run->samples[i].tick);
        json_add_vector(sample, "position", run->samples[i].position);
        json_add_number(sample, "speed", run->samples[i].speed);
        json_add_number(sample, "energy", run->samples[i].energy);
        for (int k = 0; k < watched->count; k++) {
            json_add_number(sample, watched->subjects[k].heading, run->samples[i].watched[k]);
        }
    }
}

static void add_sweep(cJSON *object, const tuning_sweep *sweep) {
    cJSON_AddStringToObject(object, "key", sweep->key->key);
    cJSON *values = cJSON_AddArrayToObject(object, "values");
    for (int step = 0; step < sweep->steps; step++) {
        cJSON_AddItemToArray(values, json_number(sweep->values[step]));
    }
    cJSON *rows = cJSON_AddObjectToObject(object, "scores");
    for (int row = 0; row < sweep->scores[0].count; row++) {
        cJSON *modes = cJSON_AddObjectToObject(rows, sweep->scores[0].rows[row]->key);
        for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
            cJSON *series = cJSON_AddArrayToObject(modes, sim_mode_name(mode));
            for (int step = 0; step < sweep->steps; step++) {
                cJSON_AddItemToArray(series, json_score(sweep->scores[step].values[row][mode]));
            }
        }
    }
}

void comparison_print_json(const comparison *result) {
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddTrueToObject(answer, "ok");
    cJSON_AddStringToObject(answer, "level", result->plan.level->name);
    if (result->script_path) {
        cJSON_AddStringToObject(answer, "script", result->script_path);
    }
    json_add_number(answer, "rules", result->plan.level->edition);
    cJSON *modes = cJSON_AddArrayToObject(answer, "modes");
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        cJSON_AddItemToArray(modes, cJSON_CreateString(sim_mode_name(mode)));
    }
    cJSON *suits = cJSON_AddObjectToObject(answer, "suits");
    for (int i = 0; i < result->suit_count; i++) {
        add_suits(cJSON_AddObjectToObject(suits, result->suits[i].kind->key), &result->suits[i]);
    }
    add_scores(answer, &result->scores);
    if (result->rates.steps > 0) {
        add_sweep(cJSON_AddObjectToObject(answer, "tick_rates"), &result->rates);
    }
    if (result->sweep.steps > 0) {
        add_sweep(cJSON_AddObjectToObject(answer, "sweep"), &result->sweep);
    }
    cJSON *tuning = cJSON_AddObjectToObject(answer, "tuning");
    for (int i = 0; i < TUNING_COUNT; i++) {
        json_add_number(tuning, tuning_table[i].key, tuning_get(&result->tuning, i));
    }
    cJSON *runs = cJSON_AddObjectToObject(answer, "runs");
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        add_track(cJSON_AddObjectToObject(runs, sim_mode_name(mode)), &result->tracks[mode],
                  &result->plan.watched);
    }
    json_print(answer);
}
