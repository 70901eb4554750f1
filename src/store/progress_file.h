// progress.json: to and from a player_progress.
#ifndef STORE_PROGRESS_FILE_H
#define STORE_PROGRESS_FILE_H

#include "store/files.h"
#include "store/progress.h"

typedef struct {
    progress_record *records; // for the caller to free; those of version 1 have edition 0
    int count;
    progress_feat *feats; // the same
    int feat_count;
    bool campaign_finished;
} stored_progress;

// However the text is damaged, it gives every record that is whole. It changes the text, which must
// have a zero byte after it. `path` is for the message.
file_condition progress_file_parse(char *text, size_t size, const char *path,
                                   stored_progress *stored, pogo_error *error);

// The caller frees it. NULL when memory runs out.
char *progress_file_text(const player_progress *progress);

#endif
