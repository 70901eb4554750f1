// One fault fails many files. This sorts them into those that share a cause.
#include <stdlib.h>

#include "cli/verify/corpus.h"
#include "core/array.h"
#include "core/text.h"

enum { FILES_SHOWN = 3, CHANGES_SHOWN = 20 };

typedef struct {
    bool changed; // the outcome, or an expectation
    verdict_cause cause;
    char where[256]; // the fields that differ first, or else the things
    int first, count;
} failure_group;

static failure_group group_of(const corpus_file *file) {
    const replay_verdict *verdict = &file->result->verdict;
    failure_group group = {.changed = verdict->change.shift || verdict->expectations.failed > 0,
                           .cause = verdict->cause};
    bool by_code = verdict->cause == CAUSE_DESYNC || verdict->cause == CAUSE_DUMP;
    if (by_code && verdict->field_count > 0) {
        text_format(group.where, sizeof group.where, "%s %s", verdict->fields[0].thing.text,
                    verdict->fields[0].values.field);
    } else if (by_code && verdict->contrast.thing_count > 0) {
        text_format(group.where, sizeof group.where, "%s", verdict->contrast.things[0].text);
    }
    return group;
}

static bool belongs(const corpus_file *file, const failure_group *group) {
    if (result_is_ok(file->result)) {
        return false;
    }
    failure_group own = group_of(file);
    return own.changed == group->changed && own.cause == group->cause &&
           strcmp(own.where, group->where) == 0;
}

static int by_gravity(const void *first, const void *second) {
    const failure_group *a = first;
    const failure_group *b = second;
    return a->changed != b->changed ? b->changed - a->changed
           : a->count != b->count   ? b->count - a->count
                                    : a->first - b->first;
}

// For the caller to free.
static failure_group *gather(const replay_corpus *corpus, int *count) {
    failure_group *groups = NULL;
    *count = 0;
    for (int i = 0; i < corpus->count; i++) {
        const corpus_file *file = &corpus->files[i];
        if (result_is_ok(file->result)) {
            continue;
        }
        int found = 0;
        while (found < *count && !belongs(file, &groups[found])) {
            found++;
        }
        failure_group fresh = group_of(file);
        fresh.first = i;
        if (found < *count || ARRAY_PUSH(groups, *count, fresh)) {
            groups[found].count++;
        }
    }
    if (*count > 1) {
        qsort(groups, *count, sizeof *groups, by_gravity);
    }
    return groups;
}

static void print_member(const corpus_file *file) {
    const replay_verdict *verdict = &file->result->verdict;
    const expect_failure *failure = &verdict->expectations.failures[0];
    if (verdict->change.shift) {
        cli_print("      %s: %s", file->path, verdict->change.text);
    } else if (verdict->expectations.failed > 0) {
        cli_print("      %s", expect_describe(file->path, failure).message);
    } else {
        cli_print("      %s", file->path);
    }
}

void corpus_print_groups(const replay_corpus *corpus) {
    int count = 0;
    failure_group *groups = gather(corpus, &count);
    for (const failure_group *group = groups; count > 0 && group < groups + count; group++) {
        if (group == groups || group->changed != group[-1].changed) {
            cli_print("%s", group->changed    ? "Failures with a changed outcome or expectation:"
                            : group == groups ? "Failures by cause:"
                                              : "Other failures:");
        }
        cli_print("  %s%s%s: %d file%s", cause_name(group->cause), group->where[0] ? " in " : "",
                  group->where, group->count, group->count == 1 ? "" : "s");
        int shown = 0;
        int most = group->changed ? CHANGES_SHOWN : FILES_SHOWN;
        for (int i = group->first; i < corpus->count && shown < most; i++) {
            if (belongs(&corpus->files[i], group)) {
                print_member(&corpus->files[i]);
                shown++;
            }
        }
        if (shown < group->count) {
            cli_print("      and %d more", group->count - shown);
        }
    }
    free(groups);
}

void corpus_add_groups(const replay_corpus *corpus, cJSON *answer) {
    int count = 0;
    failure_group *groups = gather(corpus, &count);
    cJSON *array = cJSON_AddArrayToObject(answer, "groups");
    for (int g = 0; g < count; g++) {
        cJSON *object = json_append_object(array);
        cJSON_AddStringToObject(object, "cause", cause_name(groups[g].cause));
        cJSON_AddStringToObject(object, "where", groups[g].where);
        cJSON_AddBoolToObject(object, "outcome_changed", groups[g].changed);
        cJSON *files = cJSON_AddArrayToObject(object, "files");
        for (int i = groups[g].first; i < corpus->count; i++) {
            if (belongs(&corpus->files[i], &groups[g])) {
                cJSON_AddItemToArray(files, cJSON_CreateString(corpus->files[i].path));
            }
        }
    }
    free(groups);
}
