// Runs the real pogolab, in a scratch folder that holds copies of the golden replays' maps.
#ifndef TESTS_CLI_CLI_H
#define TESTS_CLI_CLI_H

#include <cJSON.h>

#include "replay/runs.h"

// The outputs are those of the last run, and last until the next or until cli_close.
typedef struct {
    os_path folder;
    os_path program; // the one in the build, unless a test puts another here
    char *out, *err;
    cJSON *json; // NULL unless standard output is one JSON value and nothing else
} cli_desk;

cli_desk cli_open(void);
void cli_close(cli_desk *desk);

// Runs pogolab in the desk's folder, and fails the test unless it exits with `status`.
#define POGOLAB(desk, status, ...) \
    cli_run(desk, status, (const char *[]){"pogolab", __VA_ARGS__, NULL})
void cli_run(cli_desk *desk, int status, const char **arguments);

// Writing makes the folders too. Reading returns text for the caller to free.
void cli_write(const cli_desk *desk, const char *name, const char *text);
char *cli_read(const cli_desk *desk, const char *name);
void cli_edit(const cli_desk *desk, const char *from, const char *to, const char *old,
              const char *replacement);

// Writes a script and turns it into a recording.
void cli_record(cli_desk *desk, const char *name, const char *script);

// Follows a path such as "results/0/ok" into the JSON, and fails the test if nothing is there.
const cJSON *cli_item(const cli_desk *desk, const char *path);
double cli_number(const cli_desk *desk, const char *path);
const char *cli_text(const cli_desk *desk, const char *path);

#endif
