#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/array.h"
#include "core/text.h"

cli_desk cli_open(void) {
    static const char *const maps[] = {MAP("yard"), MAP("course"), MAP("vault")};
    cli_desk desk = {.folder = scratch_folder(), .program = {TEST_BIN_DIR "/pogolab"}};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        char *text = text_of_file(maps[i]);
        cli_write(&desk, os_path_name(maps[i]), text);
        free(text);
    }
    return desk;
}

void cli_close(cli_desk *desk) {
    free(desk->out);
    free(desk->err);
    cJSON_Delete(desk->json);
    *desk = (cli_desk){.folder = desk->folder, .program = desk->program};
}

void cli_run(cli_desk *desk, int status, const char **arguments) {
    cli_close(desk);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        if (chdir(desk->folder.text) == 0 && freopen(".out", "w", stdout) &&
            freopen(".err", "w", stderr)) {
            execv(desk->program.text, (char *const *)arguments);
        }
        _exit(127);
    }
    int ended = 0;
    waitpid(child, &ended, 0);
    desk->out = cli_read(desk, ".out");
    desk->err = cli_read(desk, ".err");
    desk->json = cJSON_ParseWithOpts(desk->out, NULL, true);
    if (!WIFEXITED(ended) || WEXITSTATUS(ended) != status) {
        print_error("%s%s", desk->out, desk->err);
        assert_int_equal(WIFEXITED(ended) ? WEXITSTATUS(ended) : -1, status);
    }
}

void cli_write(const cli_desk *desk, const char *name, const char *text) {
    os_path path = os_path_join(desk->folder.text, name);
    os_path folder = os_path_folder(path.text);
    assert_true(os_make_folders(folder.text, NULL));
    scratch_file(&desk->folder, name, text);
}

char *cli_read(const cli_desk *desk, const char *name) {
    os_path path = os_path_join(desk->folder.text, name);
    return text_of_file(path.text);
}

void cli_edit(const cli_desk *desk, const char *from, const char *to, const char *old,
              const char *replacement) {
    char *text = cli_read(desk, from);
    char *edited = with_replaced(text, old, replacement);
    cli_write(desk, to, edited);
    free(text);
    free(edited);
}

void cli_record(cli_desk *desk, const char *name, const char *script) {
    cli_write(desk, name, script);
    POGOLAB(desk, 0, "run", name, "--record", name);
}

const cJSON *cli_item(const cli_desk *desk, const char *path) {
    const cJSON *item = desk->json;
    for (const char *step = path; item && *step; step += *step == '/') {
        char key[64];
        size_t length = strcspn(step, "/");
        text_format(key, sizeof key, "%.*s", (int)length, step);
        item = cJSON_IsArray(item) ? cJSON_GetArrayItem(item, (int)strtol(key, NULL, 10))
                                   : cJSON_GetObjectItemCaseSensitive(item, key);
        step += length;
    }
    require(item, path);
    return item;
}

double cli_number(const cli_desk *desk, const char *path) {
    require(cJSON_IsNumber(cli_item(desk, path)), path);
    return cli_item(desk, path)->valuedouble;
}

const char *cli_text(const cli_desk *desk, const char *path) {
    require(cJSON_IsString(cli_item(desk, path)), path);
    return cli_item(desk, path)->valuestring;
}
