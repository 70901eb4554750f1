// The results of `pogolab verify` for other programs: JSON and JUnit XML.
#include <stdlib.h>

#include "cli/markup.h"
#include "cli/report.h"
#include "cli/verify/corpus.h"
#include "replay/verifying/differences.h"

field_line field_describe(const verdict_field *field) {
    const state_difference *values = &field->values;
    field_line line;
    text_format(line.text, sizeof line.text, "%s %s was %s and is now %s", field->thing.text,
                values->field, difference_spell(values, values->a).text,
                difference_spell(values, values->b).text);
    return line;
}

static void add_time(cJSON *object, const char *tick_key, const char *time_key, int tick,
                     double rate) {
    json_add_number(object, tick_key, tick ? (double)tick : NAN);
    json_add_number(object, time_key, tick ? tick / rate : NAN);
}

// All of it is from playing the inputs, and none from what the file claims.
static void add_run(cJSON *object, const replay_verdict *verdict) {
    const run_outcome *outcome = &verdict->outcome;
    cJSON_AddBoolToObject(object, "finished", outcome->finish_tick > 0);
    add_time(object, "finish_tick", "finish_time", outcome->finish_tick, outcome->tick_rate);
    cJSON *splits = cJSON_AddArrayToObject(object, "splits");
    for (int i = 0; i < LEVEL_MAX_CHECKPOINTS; i++) {
        if (outcome->splits[i]) {
            cJSON *split = json_append_object(splits);
            json_add_number(split, "checkpoint", i);
            add_time(split, "tick", "time", outcome->splits[i], outcome->tick_rate);
        }
    }
    json_add_number(object, "carrots", outcome->carrots);
    cJSON *marks = cJSON_AddArrayToObject(object, "marks");
    for (int i = 0; i < MARK_COUNT; i++) {
        if (verdict->marks & 1 << i) {
            cJSON_AddItemToArray(marks, cJSON_CreateString(replay_mark_words[i]));
        }
    }
    cJSON *tuned = cJSON_AddArrayToObject(object, "tuned_keys");
    for (int i = 0; i < TUNING_COUNT; i++) {
        if (verdict->tuned[i]) {
            cJSON_AddItemToArray(tuned, cJSON_CreateString(tuning_table[i].key));
        }
    }
    cJSON_AddStringToObject(object, "level", verdict->level);
    cJSON_AddStringToObject(object, "mode", sim_mode_name(verdict->mode));
    json_add_number(object, "rules", verdict->edition);
    cJSON_AddStringToObject(object, "outcome_change", verdict->change.text);
}

void corpus_print_json(const replay_corpus *corpus) {
    cJSON *results = cJSON_CreateArray();
    int passed = 0;
    for (int i = 0; i < corpus->count; i++) {
        const file_result *result = corpus->files[i].result;
        const replay_verdict *verdict = &result->verdict;
        cJSON *object = json_append_object(results);
        cJSON_AddStringToObject(object, "file", corpus->files[i].path);
        cJSON_AddBoolToObject(object, "ok", result_is_ok(result));
        json_add_number(object, "first_divergent_tick",
                        verdict->divergent_tick >= 0 ? (double)verdict->divergent_tick : NAN);
        cJSON_AddStringToObject(object, "cause", cause_name(verdict->cause));
        cJSON_AddStringToObject(object, "message", verdict->message.message);
        json_add_contrast(object, &verdict->contrast);
        cJSON *fields = cJSON_AddArrayToObject(object, "fields");
        for (int f = 0; f < fields_kept(verdict); f++) {
            json_append_field(fields, verdict->fields[f].thing.text, &verdict->fields[f].values);
        }
        add_run(object, verdict);
        json_add_expectations(object, &verdict->expectations);
        json_add_number(object, "ticks", verdict->ticks);
        cJSON_AddBoolToObject(object, "updated", result->updated);
        passed += result_is_ok(result);
    }
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddBoolToObject(answer, "ok", passed == corpus->count);
    json_add_number(answer, "passed", passed);
    json_add_number(answer, "failed", corpus->count - passed);
    corpus_add_groups(corpus, answer);
    cJSON_AddItemToObject(answer, "results", results);
    json_print(answer);
}

static void add_line(text_builder *xml, const char *text) {
    markup_add_text(xml, text);
    text_add(xml, "\n");
}

static bool is_error(const file_result *result) {
    return result->verdict.cause == CAUSE_UNREADABLE;
}

static void add_failure(text_builder *xml, const corpus_file *file) {
    const replay_verdict *verdict = &file->result->verdict;
    const char *element = is_error(file->result) ? "error" : "failure";
    text_add(xml, "      <%s type=\"%s\" message=\"", element, cause_name(verdict->cause));
    markup_add_text(xml, verdict->message.message);
    text_add(xml, "\">");
    if (verdict->cause != CAUSE_EXPECT) {
        add_line(xml, verdict->message.message);
    }
    for (int i = 0; i < fields_kept(verdict); i++) {
        add_line(xml, field_describe(&verdict->fields[i]).text);
    }
    for (int i = 0; i < verdict->contrast.sentence_count; i++) {
        add_line(xml, verdict->contrast.sentences[i]);
    }
    for (int i = 0; i < verdict->expectations.failed && i < EXPECT_MAX_FAILURES; i++) {
        pogo_error line = expect_describe(file->path, &verdict->expectations.failures[i]);
        add_line(xml, line.message);
    }
    text_add(xml, "</%s>\n", element);
}

bool corpus_write_junit(const replay_corpus *corpus, const char *path, pogo_error *error) {
    int failures = 0;
    int errors = 0;
    double seconds = 0;
    for (int i = 0; i < corpus->count; i++) {
        const file_result *result = corpus->files[i].result;
        errors += is_error(result);
        failures += !result_is_ok(result) && !is_error(result);
        seconds += result->seconds;
    }
    text_builder xml = {0};
    text_add(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    for (int depth = 0; depth < 2; depth++) {
        text_add(&xml,
                 "%s name=\"pogolab verify\" tests=\"%d\" failures=\"%d\" errors=\"%d\" "
                 "time=\"%.3f\">\n",
                 depth ? "  <testsuite" : "<testsuites", corpus->count, failures, errors, seconds);
    }
    for (int i = 0; i < corpus->count; i++) {
        const corpus_file *file = &corpus->files[i];
        bool ok = result_is_ok(file->result);
        text_add(&xml, "    <testcase classname=\"replay\" name=\"");
        markup_add_text(&xml, file->path);
        text_add(&xml, "\" time=\"%.3f\"%s>\n", file->result->seconds, ok ? "/" : "");
        if (!ok) {
            add_failure(&xml, file);
            text_add(&xml, "    </testcase>\n");
        }
    }
    text_add(&xml, "  </testsuite>\n</testsuites>\n");
    char *text = text_finish(&xml);
    if (!text) {
        return error_set(error, "out of memory");
    }
    bool written = os_write_file(path, text, strlen(text), error);
    free(text);
    return written;
}
