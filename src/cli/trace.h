// The CSV file of `pogolab run --trace`: a row for each tick, with the rider's state and then the
// subjects that --watch names.
#ifndef CLI_TRACE_H
#define CLI_TRACE_H

#include <stdio.h>

#include "cli/watched.h"

// Starts zeroed.
typedef struct {
    FILE *file;
    watched_list columns;
} run_trace;

// Adds a column for each subject of every --watch, and has `watch` follow what they need. It fails
// for one that the level lacks.
bool trace_choose_columns(run_trace *trace, const cli_arguments *arguments, run_watch *watch,
                          pogo_error *error);

// Makes the file, with its header.
bool trace_open(run_trace *trace, const char *path, pogo_error *error);

void trace_write_row(const run_trace *trace, const run_watch *watch);
void trace_free(run_trace *trace);

#endif
