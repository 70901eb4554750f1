#include "game/kept_replay.h"

#include <stdlib.h>
#include <string.h>

static pogo_replay *read_again(kept_replay *kept, bool may_wait, pogo_error *error) {
    const char *path = kept->path.text;
    os_file_info file = os_inspect(path);
    if (file.exists && !file.is_file && !may_wait) {
        error_at(error, path, 0, "this is not an ordinary file");
        return NULL;
    }
    size_t size = 0;
    char *text = os_read_file(path, REPLAY_MAX_BYTES, &size, error);
    pogo_replay *replay = text ? replay_parse(text, size, path, error) : NULL;
    free(replay ? kept->text : text);
    if (replay) {
        kept->text = text;
        kept->size = size;
    }
    return replay;
}

pogo_replay *kept_replay_open(kept_replay *kept, bool may_wait, pogo_error *error) {
    pogo_replay *replay = kept->unsaved ? NULL : read_again(kept, may_wait, error);
    return replay || !kept->text ? replay
                                 : replay_parse(kept->text, kept->size, kept->path.text, error);
}

bool kept_replay_fill(kept_replay *kept, const char *text, pogo_error *error) {
    free(kept->text);
    kept->size = strlen(text);
    kept->text = malloc(kept->size + 1);
    if (!kept->text) {
        return error_set(error, "out of memory");
    }
    memcpy(kept->text, text, kept->size + 1);
    return true;
}

kept_replay kept_replay_take(kept_replay *kept) {
    kept_replay taken = *kept;
    *kept = (kept_replay){0};
    return taken;
}

void kept_replay_free(kept_replay *kept) {
    free(kept_replay_take(kept).text);
}
