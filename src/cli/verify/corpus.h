// The files that `pogolab verify` is asked about, and what it found in each.
#ifndef CLI_VERIFY_CORPUS_H
#define CLI_VERIFY_CORPUS_H

#include "cli/command.h"
#include "cli/json.h"
#include "replay/verifying/verify.h"

// Plain data, so that a worker process can hand one back.
typedef struct {
    replay_verdict verdict;
    bool updated;
    pogo_error spared;  // why --update left it alone; its message is "" if it had no reason to
    pogo_error warning; // about one of its lines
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

// Records a file again if its verdict calls for that, and verifies the text before it is written.
// One whose expectations fail is spared, as is one that has lost something unless it is `forced`.
void update_file(const pogo_replay *replay, const pogo_level *level, verify_options options,
                 bool forced, file_result *result);

typedef struct {
    char text[256];
} field_line;

// "timing coyote.post_ticks was 12 and is now 11"
field_line field_describe(const verdict_field *field);

static inline int fields_kept(const replay_verdict *verdict) {
    return verdict->field_count < VERDICT_MAX_FIELDS ? verdict->field_count : VERDICT_MAX_FIELDS;
}

// The failures by cause: those with changed outcomes first, and then the commonest.
void corpus_print_groups(const replay_corpus *corpus);
void corpus_add_groups(const replay_corpus *corpus, cJSON *answer);

// Reports on a corpus whose results are all in.
void corpus_print_json(const replay_corpus *corpus);
bool corpus_write_junit(const replay_corpus *corpus, const char *path, pogo_error *error);

#endif
