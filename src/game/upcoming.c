#include "game/upcoming.h"

#include <stdlib.h>
#include <string.h>

#include "core/os.h"

struct upcoming_level {
    os_path source;
    os_thread *reader;
    // These belong to the reader until it has been joined.
    pogo_level *level;
    head_start early;
};

static void read_level(void *context) {
    upcoming_level *self = context;
    self->level = pogo_level_load_under(self->source.text, EDITION_LATEST, NULL);
    if (self->level) {
        self->early.prepared = prepared_level_start(self->level, self->early.quality, NULL);
    }
}

upcoming_level *upcoming_start(const char *source, render_quality quality) {
    upcoming_level *self = malloc(sizeof *self);
    if (!self) {
        return NULL;
    }
    *self = (upcoming_level){.source = os_path_from(source), .early.quality = quality};
    self->reader = os_thread_start(read_level, self);
    if (!self->reader) {
        free(self);
        return NULL;
    }
    return self;
}

pogo_level *upcoming_take(upcoming_level *self, const char *source, head_start *early) {
    if (!self) {
        return NULL;
    }
    os_thread_join(self->reader);
    pogo_level *level = NULL;
    if (source && strcmp(source, self->source.text) == 0) {
        level = self->level;
        *early = self->early;
    } else {
        prepared_level_free(self->early.prepared);
        pogo_level_free(self->level);
    }
    free(self);
    return level;
}

void upcoming_free(upcoming_level *self) {
    upcoming_take(self, NULL, NULL);
}
