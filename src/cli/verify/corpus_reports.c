// The results of `pogolab verify` for other programs: JSON and JUnit XML.
#include <stdlib.h>

#include "cli/markup.h"
#include "cli/report.h"
#include "cli/verify/corpus.h"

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
        json_add_expectations(object, &verdict->expectations);
        json_add_number(object, "ticks", verdict->ticks);
        cJSON_AddBoolToObject(object, "updated", result->updated);
        passed += result_is_ok(result);
    }
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddBoolToObject(answer, "ok", passed == corpus->count);
    json_add_number(answer, "passed", passed);
    json_add_number(answer, "failed", corpus->count - passed);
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
