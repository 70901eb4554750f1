#include "cli/watched.h"

#include <string.h>

#include "core/array.h"
#include "core/text.h"

// Up to the first comma that is not in a quoted name.
static size_t subject_length(const char *list) {
    bool quoted = false;
    const char *c = list;
    for (; *c && (quoted || *c != ','); c++) {
        if (quoted && *c == '\\' && c[1]) {
            c++;
        } else if (*c == '"') {
            quoted = !quoted;
        }
    }
    return (size_t)(c - list);
}

static bool read_subject(watched_subject *watched, const char *text, size_t length,
                         const pogo_sim *sim, pogo_error *error) {
    line_words words;
    if (!subject_parse(&words, text, length, &watched->subject, watched->entity, error)) {
        return false;
    }
    if (!words_ended(&words)) {
        return error_set(error, "unexpected '%.64s'; subjects are separated by commas", words.at);
    }
    text_format(watched->heading, sizeof watched->heading, "%s", words.text);
    text_make_printable(watched->heading);
    return subject_exists(&watched->subject, sim, error);
}

static bool add_subjects(watched_list *list, const char *text, const pogo_sim *sim,
                         pogo_error *error) {
    do {
        size_t length = subject_length(text);
        watched_subject added = {0};
        pogo_error why;
        if (!read_subject(&added, text, length, sim, &why)) {
            return error_set(error, "--watch '%.*s': %s", length < 80 ? (int)length : 80, text,
                             why.message);
        }
        list->needs_invariants |= subject_is_always_true(&added.subject);
        added.subject.entity = NULL;
        if (!ARRAY_PUSH(list->subjects, list->count, added)) {
            return error_set(error, "out of memory");
        }
        text += length;
    } while (*text++);
    return true;
}

bool watched_read(watched_list *list, const cli_arguments *arguments, const pogo_sim *sim,
                  pogo_error *error) {
    for (int i = 0; i < arguments->option_count; i++) {
        const cli_given_option *option = &arguments->options[i];
        if (strcmp(option->name, "watch") == 0 && !add_subjects(list, option->value, sim, error)) {
            return false;
        }
    }
    return true;
}

double watched_value(const watched_subject *watched, const run_watch *watch) {
    expect_subject subject = watched->subject;
    subject.entity = watched->entity;
    return subject_value(&subject, watch);
}
