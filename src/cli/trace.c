#include "cli/trace.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/os.h"
#include "core/text.h"

bool trace_choose_columns(run_trace *trace, const cli_arguments *arguments, run_watch *watch,
                          pogo_error *error) {
    if (cli_flag(arguments, "watch") && !cli_flag(arguments, "trace")) {
        return error_set(error, "--watch adds columns to a trace, so it needs --trace OUT.csv");
    }
    bool read = watched_read(&trace->columns, arguments, watch->sim, error);
    watch->checks_invariants |= trace->columns.needs_invariants;
    return read;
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
    for (int i = 0; i < trace->columns.count; i++) {
        write_heading(trace->file, trace->columns.subjects[i].heading);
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
    for (int i = 0; i < trace->columns.count; i++) {
        write_number(trace->file, watched_value(&trace->columns.subjects[i], watch));
    }
    fputc('\n', trace->file);
}

void trace_free(run_trace *trace) {
    if (trace->file) {
        fclose(trace->file);
    }
    free(trace->columns.subjects);
}
