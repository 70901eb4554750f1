#include "cli/verify/corpus.h"

#include <stdlib.h>

#include "core/array.h"
#include "core/text.h"

// A folder that is being listed, inside its parent.
typedef struct folder_walk {
    replay_corpus *corpus;
    const struct folder_walk *parent;
    os_path real;
    pogo_error *error;
} folder_walk;

static bool add_file(replay_corpus *corpus, const char *path, bool in_folder, pogo_error *error) {
    size_t size = strlen(path) + 1;
    corpus_file file = {.path = malloc(size), .in_folder = in_folder};
    if (!file.path || !ARRAY_PUSH(corpus->files, corpus->count, file)) {
        free(file.path);
        return error_set(error, "out of memory");
    }
    memcpy(file.path, path, size);
    return true;
}

static bool visit(void *context, const char *path) {
    const folder_walk *walk = context;
    if (!os_inspect(path).is_folder) {
        bool wanted = !walk->parent || os_path_has_extension(path, ".pogo");
        return !wanted || add_file(walk->corpus, path, walk->parent != NULL, walk->error);
    }
    folder_walk inner = {walk->corpus, walk, os_path_resolve(path), walk->error};
    for (const folder_walk *outer = walk; outer->parent; outer = outer->parent) {
        if (strcmp(outer->real.text, inner.real.text) == 0) {
            return true; // a link back to a folder that holds it
        }
    }
    return os_list_folder(path, visit, &inner, walk->error);
}

static bool read_shard(const cli_arguments *arguments, int *index, int *count, pogo_error *error) {
    const char *text = cli_text(arguments, "shard");
    char first[16];
    double i = 1;
    double n = 1;
    if (text) {
        size_t length = strcspn(text, "/");
        bool read = text_format(first, sizeof first, "%.*s", (int)length, text) && text[length] &&
                    text_to_number(first, &i) && text_to_number(text + length + 1, &n);
        if (!read || i < 1 || i > n || n > 1e6 || i != floor(i) || n != floor(n)) {
            return error_set(
                error, "--shard needs I/N with I from 1 to N, such as 2/4, not '%.64s'", text);
        }
    }
    *index = (int)i - 1;
    *count = (int)n;
    return true;
}

static int by_path(const void *a, const void *b) {
    return strcmp(((const corpus_file *)a)->path, ((const corpus_file *)b)->path);
}

bool corpus_gather(replay_corpus *corpus, const cli_arguments *arguments, pogo_error *error) {
    int shard = 0;
    int shard_count = 1;
    if (!read_shard(arguments, &shard, &shard_count, error)) {
        return false;
    }
    folder_walk top = {.corpus = corpus, .error = error};
    for (int i = 0; i < arguments->operand_count; i++) {
        if (!visit(&top, arguments->operands[i])) {
            return false;
        }
    }
    if (corpus->count == 0) {
        return error_at(error, arguments->operands[0], 0, "there is no .pogo file in this folder");
    }
    qsort(corpus->files, corpus->count, sizeof *corpus->files, by_path);
    int kept = 0;
    for (int i = 0, distinct = 0; i < corpus->count; i++) {
        bool repeated =
            i + 1 < corpus->count && by_path(&corpus->files[i], &corpus->files[i + 1]) == 0;
        if (!repeated && distinct++ % shard_count == shard) {
            corpus->files[kept++] = corpus->files[i];
        } else {
            free(corpus->files[i].path);
        }
    }
    corpus->count = kept;
    return true;
}

// A pipe has no size. One that is named is meant to be read; one in a folder would never end.
pogo_replay *corpus_load(const corpus_file *file, pogo_error *error) {
    os_file_info info = os_inspect(file->path);
    if (file->in_folder && info.exists && info.size == 0) {
        error_at(error, file->path, 0, "this is empty, or is not a file");
        return NULL;
    }
    return replay_read(file->path, error);
}

void corpus_free(replay_corpus *corpus) {
    for (int i = 0; i < corpus->count; i++) {
        free(corpus->files[i].path);
        free(corpus->files[i].result);
    }
    free(corpus->files);
}
