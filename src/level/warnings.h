// Gathers warnings while a level loads. A map from another game would give thousands, so each kind
// becomes one warning that lists further cases; only an author's own slips are reported one by one.
#ifndef LEVEL_WARNINGS_H
#define LEVEL_WARNINGS_H

#include <stddef.h>

#include "core/error.h"

// X(kind, how many separate warnings it may give)
#define WARNING_LIST(X)    \
    X(unknown_class, 1)    \
    X(patch, 1)            \
    X(degenerate_brush, 1) \
    X(missing_texture, 1)  \
    X(no_start, 1)         \
    X(no_finish, 1)        \
    X(extra_start, 1)      \
    X(stray_waypoint, 1)   \
    X(unknown_key, 4)      \
    X(repeated_key, 16)    \
    X(bad_value, 16)       \
    X(broken_texture, 16)  \
    X(wrong_form, 16)      \
    X(duplicate_name, 16)  \
    X(broken_link, 16)     \
    X(no_matching_key, 16) \
    X(bad_joint, 16)       \
    X(bad_condition, 16)   \
    X(idle_part, 16)       \
    X(inside_solid, 16)

typedef enum {
#define X(kind, separate) WARNING_##kind,
    WARNING_LIST(X)
#undef X
        WARNING_KIND_COUNT
} warning_kind;

enum { WARNING_MAX_ENTRIES = 16 * WARNING_KIND_COUNT };

typedef struct {
    warning_kind kind;
    int line;
    char text[320];
    char subject[64]; // what it is about; a repeat of the same joins this warning
    int more;         // further cases
    int listed;       // those of them in `others`
    char others[400];
} warning_entry;

typedef struct {
    warning_entry entries[WARNING_MAX_ENTRIES];
    int count;
} warning_log;

// `subject` is the class, key or texture concerned, or "" when each case is its own.
void warn(warning_log *log, warning_kind kind, int line, const char *subject, const char *format,
          ...) PRINTF_LIKE(5);

// False once further cases of this kind are only counted, so that their advice need not be sought.
bool warning_has_room(const warning_log *log, warning_kind kind);

// Orders the warnings by line.
void warnings_sort(warning_log *log);

const char *warning_kind_name(warning_kind kind);

// The whole text, with the further cases.
void warning_describe(const warning_entry *entry, char *text, size_t size);

#endif
