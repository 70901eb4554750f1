#include "cli/compare/scorecard.h"

#include <string.h>

#include "cli/compare/rows.h"
#include "core/os.h"
#include "core/text.h"

// A task is one mode under one tuning.
typedef struct {
    int edition;
    bool chosen[MAX_SCORES];
    sim_tuning tuning;
} task_request;

typedef struct {
    task_request shared; // but for the tuning
    const sim_tuning *tunings;
    score_table *tables;
    int first_failed; // of the tasks, or their count
    pogo_error *error;
} scorecard_job;

typedef struct {
    double values[MAX_SCORES];
    bool failed;
    pogo_error error;
} task_result;

// The first * in a pattern stands for any letters.
static bool matches(const char *key, const char *pattern) {
    size_t stem = strcspn(pattern, "*");
    if (pattern[stem] == '\0') {
        return strcmp(key, pattern) == 0;
    }
    const char *ending = pattern + stem + 1;
    size_t length = strlen(key);
    return length >= stem + strlen(ending) && strncmp(key, pattern, stem) == 0 &&
           strcmp(key + length - strlen(ending), ending) == 0;
}

static bool choose_rows(const char *only, bool chosen[MAX_SCORES], pogo_error *error) {
    for (const char *rest = only;; rest++) {
        char pattern[64];
        text_format(pattern, sizeof pattern, "%.*s", (int)strcspn(rest, ","), rest);
        nearest_word nearest = {0};
        bool found = false;
        for (int i = 0; i < scorecard_row_count; i++) {
            chosen[i] |= matches(scorecard_rows[i].info.key, pattern);
            found |= matches(scorecard_rows[i].info.key, pattern);
            text_offer_word(&nearest, pattern, scorecard_rows[i].info.key);
        }
        if (!found) {
            return error_set(error, "no row is called '%s'%s", pattern,
                             nearest.is_near ? text_advice(&nearest).text
                                             : "; 'pogolab compare' lists their keys");
        }
        rest += strcspn(rest, ",");
        if (*rest == '\0') {
            return true;
        }
    }
}

static void measure_level(test_rig *rig, row_level level, const bool *chosen, double *values) {
    int last_needed = -1; // the deepest penetration is over all the rows before it, shown or not
    for (int i = 0; i < scorecard_row_count; i++) {
        last_needed = chosen[i] && scorecard_rows[i].take == deepest_penetration ? i : last_needed;
    }
    for (int i = 0; i < scorecard_row_count && !rig->failed; i++) {
        const scorecard_row *row = &scorecard_rows[i];
        if (row->level == level && (chosen[i] || i < last_needed)) {
            rig_visit(rig, row->station);
            double value = rig->failed ? NAN : row->take(rig, row->given);
            values[i] = rig->log.lost ? NAN : value;
        }
    }
}

static bool measure_in(row_level place, const task_request *request, sim_mode mode,
                       task_result *result) {
    bool needed = false;
    for (int i = 0; i < scorecard_row_count; i++) {
        needed |= request->chosen[i] && scorecard_rows[i].level == place;
    }
    if (!needed || (place == ON_MACHINES && request->edition == EDITION_FIRST)) {
        return true;
    }
    pogo_level *level = pogo_level_load_under(place == IN_GROUND ? PROVING_GROUND : MACHINE_YARD,
                                              request->edition, &result->error);
    if (!level) {
        return false;
    }
    test_rig rig;
    rig_open(&rig, level, mode, &request->tuning);
    measure_level(&rig, place, request->chosen, result->values);
    result->error = rig.error;
    rig_close(&rig);
    pogo_level_free(level);
    return !rig.failed;
}

static void measure_task(void *request, int task, void *place) {
    task_result *result = place;
    for (int i = 0; i < scorecard_row_count; i++) {
        result->values[i] = NAN;
    }
    for (row_level level = 0; level < ROW_LEVEL_COUNT && !result->failed; level++) {
        result->failed = !measure_in(level, request, (sim_mode)(task % MODE_COUNT), result);
    }
}

static void describe_task(void *context, int task, void *place) {
    const scorecard_job *job = context;
    task_request *request = place;
    *request = job->shared;
    request->tuning = job->tunings[task / MODE_COUNT];
}

static void collect_task(void *context, int task, const void *place, const char *death) {
    scorecard_job *job = context;
    const task_result *result = place;
    sim_mode mode = (sim_mode)(task % MODE_COUNT);
    if (!result || result->failed) {
        if (task < job->first_failed) {
            job->first_failed = task;
            error_set(job->error, "%s mode: %s", sim_mode_name(mode),
                      result ? result->error.message : death);
        }
        return;
    }
    score_table *table = &job->tables[task / MODE_COUNT];
    table->count = 0;
    for (int i = 0; i < scorecard_row_count; i++) {
        if (job->shared.chosen[i]) {
            table->rows[table->count] = &scorecard_rows[i].info;
            table->values[table->count++][mode] = result->values[i];
        }
    }
}

bool scorecard_measure(const scorecard_terms *terms, const sim_tuning *tunings, int count,
                       score_table *tables, pogo_error *error) {
    scorecard_job job = {.shared.edition = terms->edition,
                         .tunings = tunings,
                         .tables = tables,
                         .first_failed = count * MODE_COUNT,
                         .error = error};
    os_tasks tasks = {.task_count = count * MODE_COUNT,
                      .worker_count = terms->jobs,
                      .result_size = sizeof(task_result),
                      .context = &job,
                      .work = measure_task,
                      .collect = collect_task,
                      .request_size = sizeof(task_request),
                      .describe = describe_task};
    return choose_rows(terms->only ? terms->only : "*", job.shared.chosen, error) &&
           os_run_tasks(&tasks, error) && job.first_failed == tasks.task_count;
}
