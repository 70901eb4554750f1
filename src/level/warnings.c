#include "level/warnings.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "core/os.h"
#include "core/text.h"

enum { MOST_LISTED = 5 };

static const struct {
    const char *name;
    int separate;
} kinds[] = {
#define X(kind, separate) {#kind, separate},
    WARNING_LIST(X)
#undef X
};

const char *warning_kind_name(warning_kind kind) {
    return kinds[kind].name;
}

static void add_case(warning_entry *entry, int line, const char *subject) {
    entry->more++;
    char label[sizeof entry->subject + 4] = "";
    if (strcmp(subject, entry->subject) != 0 && subject[0]) {
        text_format(label, sizeof label, "'%s' ", subject);
    }
    // One line is enough for each class or texture.
    bool is_listed = label[0] ? strstr(entry->others, label) != NULL
                              : subject[0] && kinds[entry->kind].separate == 1;
    if (entry->listed < MOST_LISTED && !is_listed) {
        size_t used = strlen(entry->others);
        text_format(entry->others + used, sizeof entry->others - used, "%s%son line %d",
                    used ? ", " : "", label, line);
        entry->listed++;
    }
}

// The warning that a new case joins, or NULL when it gets its own.
static warning_entry *entry_to_join(warning_log *log, warning_kind kind, const char *subject) {
    int seen = 0;
    for (int i = 0; i < log->count; i++) {
        warning_entry *entry = &log->entries[i];
        if (entry->kind == kind && (++seen == kinds[kind].separate ||
                                    (subject[0] && strcmp(subject, entry->subject) == 0))) {
            return entry;
        }
    }
    return NULL;
}

bool warning_has_room(const warning_log *log, warning_kind kind) {
    int seen = 0;
    for (int i = 0; i < log->count; i++) {
        seen += log->entries[i].kind == kind;
    }
    return seen < kinds[kind].separate;
}

void warn(warning_log *log, warning_kind kind, int line, const char *subject, const char *format,
          ...) {
    warning_entry fresh = {.kind = kind, .line = line};
    text_format(fresh.subject, sizeof fresh.subject, "%s", subject);
    warning_entry *joined = entry_to_join(log, kind, fresh.subject);
    if (joined) {
        add_case(joined, line, fresh.subject);
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    os_format_plain(fresh.text, sizeof fresh.text, format, arguments);
    va_end(arguments);
    log->entries[log->count++] = fresh;
}

static int by_line(const void *a, const void *b) {
    const warning_entry *first = a;
    const warning_entry *second = b;
    return first->line != second->line ? first->line - second->line
                                       : strcmp(first->text, second->text);
}

void warnings_sort(warning_log *log) {
    qsort(log->entries, log->count, sizeof *log->entries, by_line);
}

void warning_describe(const warning_entry *entry, char *text, size_t size) {
    if (entry->more == 0) {
        text_format(text, size, "%s", entry->text);
    } else if (entry->listed == 0) {
        text_format(text, size, "%s (%d more)", entry->text, entry->more);
    } else {
        text_format(text, size, "%s (%d more: %s%s)", entry->text, entry->more, entry->others,
                    entry->more > entry->listed ? ", ..." : "");
    }
}
