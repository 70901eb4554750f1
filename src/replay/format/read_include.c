// `include FILE`: another file's lines, read as if they stood here.
#include "core/array.h"
#include "replay/format/reader.h"

enum { MOST_INCLUSIONS = 100000 }; // a few files that each include the next many times are a flood

// Each is loaded once, however often it is included. Returns its number, or 0 on failure.
static int load(replay_reader *reader, const char *path) {
    pogo_replay *replay = reader->replay;
    size_t room = REPLAY_MAX_BYTES;
    for (int i = 0; i < replay->include_count; i++) {
        if (strcmp(replay->includes[i], path) == 0) {
            return i + 1;
        }
        room -= reader->texts[i].size;
    }
    if (replay->include_count == REPLAY_MAX_INCLUDES) {
        return error_set(&reader->error, "more than the limit of %d included files",
                         REPLAY_MAX_INCLUDES);
    }
    os_file_info info = os_inspect(path);
    if (info.exists && !info.is_file) { // a pipe could keep its reader waiting for ever
        return error_set(&reader->error, "cannot include %.400s: it is not an ordinary file", path);
    }
    included_text *file = &reader->texts[replay->include_count];
    pogo_error why;
    file->text = os_read_file(path, room, &file->size, &why);
    if (!file->text) {
        return error_set(&reader->error, "cannot include %s", why.message);
    }
    const char *kept = replay_keep(replay, path);
    return kept && ARRAY_PUSH(replay->includes, replay->include_count, kept)
               ? replay->include_count
               : error_set(&reader->error, "out of memory");
}

// Resolving a path is slow, so that is done only for a file of the same size.
static bool may_enter(replay_reader *reader, int file) {
    const char *path = replay_file(reader->replay, file);
    if (++reader->inclusions > MOST_INCLUSIONS) {
        return error_set(&reader->error, "files are included more than the limit of %d times",
                         MOST_INCLUSIONS);
    }
    int depth = 0;
    for (const reading_place *place = &reader->at; place; place = place->outer, depth++) {
        if (place->size == reader->texts[file - 1].size &&
            strcmp(os_path_resolve(replay_file(reader->replay, place->file)).text,
                   os_path_resolve(path).text) == 0) {
            return error_set(&reader->error, "%.400s would include itself", path);
        }
    }
    return depth <= REPLAY_MAX_INCLUDE_DEPTH ||
           error_set(&reader->error, "'include' is nested deeper than the limit of %d",
                     REPLAY_MAX_INCLUDE_DEPTH);
}

bool read_include(replay_reader *reader) {
    pogo_replay *replay = reader->replay;
    const char *includer = replay_file(replay, reader->at.file);
    if (reader->at.recorded) {
        return error_set(&reader->error, "a recording holds all its inputs, and includes no file");
    }
    const char *name = words_take_rest(&reader->words);
    if (name[0] == '\0') {
        return error_set(&reader->error, "include needs a path from this file's folder");
    }
    os_path path = os_path_has_folder(includer) ? os_path_join(os_path_folder(includer).text, name)
                                                : os_path_from(name);
    int file = words_finish(&reader->words, &reader->error) ? load(reader, path.text) : 0;
    if (!file || !may_enter(reader, file)) {
        return false;
    }
    reading_place outer = reader->at;
    reader->at = (reading_place){.outer = &outer,
                                 .file = file,
                                 .version = outer.version,
                                 .first_block = reader->depth,
                                 .first_tick = replay->summary.ticks};
    const included_text *inner = &reader->texts[file - 1];
    bool read = reader_read_text(reader, inner->text, inner->size, false);
    reader->at = outer;
    if (!read && !outer.outer) { // the one line of the outermost file that led to the fault
        pogo_error cause = reader->error;
        error_set(&reader->error, "%s (included from %s:%d)", cause.message, includer, outer.line);
        reader->error.line = cause.line;
    }
    return read;
}
