// `pogolab bench`: the speed of the simulation and of replays.
#include <string.h>

#include "cli/bench/measures.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "core/array.h"
#include "core/text.h"

typedef struct {
    const char *key, *meaning, *unit;
    int decimals;
    bench_measure *measure;
    sim_mode mode;
} bench_row;

#define TICK_ROW(constant, word)                 \
    {"tick_" #word,                              \
     "Whole ticks in the level, " #word " mode", \
     "ticks/s",                                  \
     0,                                          \
     bench_ticks_per_second,                     \
     constant},

static const bench_row rows[] = {
    {"load", "Loading the level and making a simulation", "s", 3, .measure = bench_load_seconds},
    MODE_LIST(TICK_ROW) // one for each
    {"seek", "Slowest seek in ten minutes of the level", "ms", 2, .measure = bench_slowest_seek_ms},
    {"brushes", "A tick among 5,000 brushes against 500", "x", 2, .measure = bench_brush_growth},
    {"sleepers", "A tick beside 200 sleeping crates against 20", "x", 2,
     .measure = bench_sleeper_growth},
    {"awake_crates", "200 awake crates", "x real time", 1, .measure = bench_awake_crates_speed},
    {"sleeping_machines", "A tick beside 100 sleeping bodies against none", "x", 2,
     .measure = bench_sleeping_machines_cost},
    {"awake_machines", "50 awake jointed bodies", "x real time", 1,
     .measure = bench_awake_machines_speed},
    {"verify", "Verifying the campaign's ghosts, one job", "x real time", 0,
     .measure = bench_verify_speed},
    {"verify_two_jobs", "The same with two jobs", "x real time", 0,
     .measure = bench_verify_two_jobs_speed},
};

static bool is_a_key(const char *key, pogo_error *error) {
    nearest_word nearest = {0};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (strcmp(key, rows[i].key) == 0) {
            return true;
        }
        text_offer_word(&nearest, key, rows[i].key);
    }
    return error_set(error, "no benchmark is called '%.64s'%s", key, text_advice(&nearest).text);
}

static cli_status bench(const cli_arguments *arguments, pogo_error *error) {
    const char *level = cli_text(arguments, "level");
    const char *only = cli_text(arguments, "only");
    // A level that is never rebuilt keeps the figures of different releases comparable.
    os_path steady = os_shipped_path("assets/levels/released/1/last_gate.map");
    bench_terms terms = {level ? level : steady.text, .repeats = 5};
    if (!cli_integer(arguments, "repeats", 1, 1000, &terms.repeats, error) ||
        (only && !is_a_key(only, error))) {
        return CLI_BAD_INPUT;
    }
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddTrueToObject(answer, "ok");
    cJSON_AddStringToObject(answer, "level", level ? level : "last_gate");
    cJSON *results = cJSON_AddObjectToObject(answer, "results");
    bool as_json = cli_flag(arguments, "json");
    for (const bench_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (only && strcmp(only, row->key) != 0) {
            continue;
        }
        double value = 0;
        terms.mode = row->mode;
        if (!row->measure(&terms, &value, error)) {
            cJSON_Delete(answer);
            return CLI_BAD_INPUT;
        }
        cJSON *result = cJSON_AddObjectToObject(results, row->key);
        json_add_number(result, "value", value);
        cJSON_AddStringToObject(result, "unit", row->unit);
        cJSON_AddStringToObject(result, "meaning", row->meaning);
        if (!as_json) {
            cli_print("%-17s %-46s %9.*f %s", row->key, row->meaning, row->decimals, value,
                      row->unit);
        }
    }
    if (as_json) {
        json_print(answer);
    } else {
        cJSON_Delete(answer);
    }
    return CLI_OK;
}

const cli_command bench_command = {
    .name = "bench",
    .operands = "",
    .summary = "Measure the speed of ticks, verifying and seeking",
    .options = {{"level", "LEVEL",
                 "the level for load, tick_* and seek; last_gate as first released by default"},
                {"only", "KEY", "measure one row"},
                {"repeats", "N", "keep the best of this many; 5 by default"},
                CLI_OPTION_JSON},
    .examples = "  pogolab bench\n  pogolab bench --level big.map --only tick_custom --json\n",
    .run = bench,
};
