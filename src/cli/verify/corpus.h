// The files that `pogolab verify` is asked about, and what it found in each.
#ifndef CLI_VERIFY_CORPUS_H
#define CLI_VERIFY_CORPUS_H

#include "cli/command.h"
#include "replay/verifying/verify.h"

// Plain data, so that a worker process can hand one back.
typedef struct {
    replay_verdict verdict;
    bool updated;
    double seconds;
} file_result;

typedef struct {
    char *path;
    bool in_folder;      // it was found, not named
    file_result *result; // NULL until it is in
} corpus_file;

typedef struct {
    corpus_file *files;
    int count;
} replay_corpus;

// Lists the operands that are files, and the .pogo files at any depth in those that are folders:
// each once, in byte order, and then only this shard's. Free the corpus even after a failure.
bool corpus_gather(replay_corpus *corpus, const cli_arguments *arguments, pogo_error *error);
void corpus_free(replay_corpus *corpus);

// Returns NULL on failure.
pogo_replay *corpus_load(const corpus_file *file, pogo_error *error);

static inline bool result_is_ok(const file_result *result) {
    return result->verdict.cause == CAUSE_NONE || result->updated;
}

// Reports on a corpus whose results are all in.
void corpus_print_json(const replay_corpus *corpus);
bool corpus_write_junit(const replay_corpus *corpus, const char *path, pogo_error *error);

#endif
