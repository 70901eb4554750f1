#include "cli/trace.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/os.h"
#include "core/text.h"
#include "replay/expecting/subjects.h"

struct trace_column {
    char heading[2 * REPLAY_MAX_NAME];
    char entity[REPLAY_MAX_NAME];
    expect_subject subject; // its `entity` is set at each use, since columns move as they are added
};

// Up to the first comma that is not in a quoted name.
static size_t subject_length(const char *list) {
    bool quoted = false;
    const char *c = list;
    for (; *c && (quoted || *c != ','); c++) {
        if (quoted && *c == '\\' && c[1]) {
            c++;
        } else if (*c == '"') {
            quoted = !quoted;
        }
    }
    return (size_t)(c - list);
}

static bool read_column(trace_column *column, const char *text, size_t length, const pogo_sim *sim,
                        pogo_error *error) {
    line_words words;
    if (!words_start(&words, text, length, error)) {
        return false;
    }
    if (words.comment[0]) {
        return error_set(error, "a name with a '#' goes in double quotes, as in \"key#2\".z");
    }
    if (words_ended(&words)) {
        return error_set(error, "a subject is missing; write them as in player.z,door.on");
    }
    text_format(column->heading, sizeof column->heading, "%s", words.text);
    text_make_printable(column->heading);
    if (!subject_read(&words, &column->subject, column->entity, error)) {
        return false;
    }
    if (!words_ended(&words)) {
        return error_set(error, "unexpected '%.64s'; subjects are separated by commas", words.at);
    }
    return subject_exists(&column->subject, sim, error);
}

static bool add_columns(run_trace *trace, const char *list, run_watch *watch, pogo_error *error) {
    do {
        size_t length = subject_length(list);
        trace_column column = {0};
        pogo_error why;
        if (!read_column(&column, list, length, watch->sim, &why)) {
            return error_set(error, "--watch '%.*s': %s", length < 80 ? (int)length : 80, list,
                             why.message);
        }
        watch->checks_invariants |= subject_is_always_true(&column.subject);
        column.subject.entity = NULL;
        if (!ARRAY_PUSH(trace->columns, trace->column_count, column)) {
            return error_set(error, "out of memory");
        }
        list += length;
    } while (*list++);
    return true;
}

bool trace_choose_columns(run_trace *trace, const cli_arguments *arguments, run_watch *watch,
                          pogo_error *error) {
    if (cli_flag(arguments, "watch") && !cli_flag(arguments, "trace")) {
        return error_set(error, "--watch adds columns to a trace, so it needs --trace OUT.csv");
    }
    for (int i = 0; i < arguments->option_count; i++) {
        const cli_given_option *option = &arguments->options[i];
        if (strcmp(option->name, "watch") == 0 &&
            !add_columns(trace, option->value, watch, error)) {
            return false;
        }
    }
    return true;
}

// A spreadsheet takes a cell that begins like a formula for one, unless an apostrophe goes first.
static void write_heading(FILE *file, const char *heading) {
    const char *quote = strpbrk(heading, ",;\"") ? "\"" : "";
    fprintf(file, ",%s%s", quote, strchr("=+-@", heading[0]) ? "'" : "");
    for (const char *c = heading; *c; c++) {
        if (*c == '"') {
            fputc('"', file);
        }
        fputc(*c, file);
    }
    fputs(quote, file);
}

bool trace_open(run_trace *trace, const char *path, pogo_error *error) {
    trace->file = os_open_stream(path, error);
    if (!trace->file) {
        return false;
    }
    fputs("tick,x,y,z,vx,vy,vz,charge,hash,yaw,planted", trace->file);
    for (int i = 0; i < trace->column_count; i++) {
        write_heading(trace->file, trace->columns[i].heading);
    }
    fputc('\n', trace->file);
    return true;
}

// A value that does not exist yet is an empty cell.
static void write_number(FILE *file, double value) {
    fprintf(file, ",%s", isnan(value) ? "" : text_from_number(value + 0.0).text);
}

void trace_write_row(const run_trace *trace, const run_watch *watch) {
    pogo_player player = pogo_sim_player(watch->sim);
    const double numbers[] = {player.position.x, player.position.y, player.position.z,
                              player.velocity.x, player.velocity.y, player.velocity.z,
                              player.charge};
    fprintf(trace->file, "%d", pogo_sim_tick(watch->sim));
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        write_number(trace->file, numbers[i]);
    }
    fprintf(trace->file, ",%016" PRIx64 ",%s,%d", pogo_sim_hash(watch->sim),
            text_from_number(player.yaw).text, player.planted);
    for (int i = 0; i < trace->column_count; i++) {
        expect_subject subject = trace->columns[i].subject;
        subject.entity = trace->columns[i].entity;
        write_number(trace->file, subject_value(&subject, watch));
    }
    fputc('\n', trace->file);
}

void trace_free(run_trace *trace) {
    if (trace->file) {
        fclose(trace->file);
    }
    free(trace->columns);
}
