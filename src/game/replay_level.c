#include "game/replay_level.h"

#include <string.h>

#include "core/text.h"
#include "level/shipped.h"

// The `level` line gives a shipped level by its bare name, and any other by a path.
static bool has_bare_level_line(const char *path, const char *name) {
    char head[16 << 10];
    head[os_read_part(path, 0, head, sizeof head - 1)] = '\0';
    for (const char *line = head; *line; line += strcspn(line, "\r\n")) {
        line += strspn(line, " \t\r\n");
        if (strncmp(line, "level", strlen("level")) == 0) {
            line += strlen("level");
            line += strspn(line, " \t\"");
            size_t length = strcspn(line, " \t\r\n\"#");
            return length == strlen(name) && strncmp(line, name, length) == 0;
        }
    }
    return false;
}

level_version replay_level_version(const char *path, const replay_summary *summary) {
    level_version version = {.edition = summary->edition, .hash = summary->level_hash};
    text_format(version.name, sizeof version.name, "%s", summary->level_name);
    shipped_file file;
    version.shipped =
        shipped_find(version.name, EDITION_FIRST, &file) && has_bare_level_line(path, version.name);
    return version;
}
