#include "replay/format/write.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/text.h"
#include "replay/format/marks.h"

// Quoted, a byte may take four.
static bool fits_a_line(const char *path) {
    size_t length = strlen("level \"\"");
    for (const unsigned char *c = (const unsigned char *)path; *c; c++) {
        length += *c < ' ' || *c == 0x7f ? 4 : *c == '"' || *c == '\\' ? 2 : 1;
    }
    return length <= REPLAY_MAX_LINE;
}

os_path level_reference(const pogo_level *level, const char *path) {
    if (level->shipped) {
        return os_path_from(level->name);
    }
    os_path file = os_path_resolve(level->path);
    os_path named = file.text[0] ? os_path_seen_from(file.text, path) : os_path_from(level->path);
    return named.text[0] && fits_a_line(named.text) ? named
                                                    : os_path_from(os_path_name(level->path));
}

static size_t note_length(const replay_note *note) {
    return strlen(note->text) + strlen(" at 5184000 ") + strlen(note->comment);
}

// One that is near the limit of a line has its comment above it, and is never given an "at".
static void write_note(const replay_note *note, int position, text_sink *sink) {
    bool apart =
        note->kind != NOTE_COMMENT && note->comment[0] && note_length(note) > REPLAY_MAX_LINE;
    if (apart) {
        sink_text(sink, note->comment);
        sink_char(sink, '\n');
    }
    sink_text(sink, note->text);
    if (note->kind != NOTE_COMMENT && note->tick != position) {
        sink_text(sink, " at ");
        sink_decimal(sink, note->tick, 1);
    }
    if (note->kind != NOTE_COMMENT && note->comment[0] && !apart) {
        sink_char(sink, ' ');
    }
    sink_text(sink, apart ? "" : note->comment);
    sink_char(sink, '\n');
}

static void write_recording_line(const pogo_replay *replay, text_sink *sink) {
    const replay_summary *summary = &replay->summary;
    sink_format(sink, "recording rules=%d ticks=%d finish=%d carrots=%d facing=", summary->edition,
                summary->ticks, summary->finish_tick, summary->carrots);
    sink_decimal(sink, replay->origin.facing, 100);
    const char *before = " marks=";
    for (int i = 0, marks = replay_marks(replay); i < MARK_COUNT; i++) {
        if (marks & 1 << i) {
            sink_format(sink, "%s%s", before, replay_mark_words[i]);
            before = ",";
        }
    }
    sink_char(sink, '\n');
}

static void write_identity_line(const pogo_replay *replay, text_sink *sink) {
    uint64_t tuning_hash = replay_setting_hash(sim_mode_name(replay->summary.mode), 0);
    for (int i = 0; i < TUNING_COUNT; i++) {
        if (tuning_is_read(i, replay->edition)) {
            tuning_hash += replay_setting_hash(tuning_table[i].key, tuning_get(&replay->tuning, i));
        }
    }
    sink_text(sink, "identity name=");
    sink_word(sink, replay->summary.level_name);
    sink_format(sink,
                " map=%016" PRIx64 " tuning=%016" PRIx64 " inputs=%016" PRIx64 " ode=%016" PRIx64,
                replay->summary.level_hash, tuning_hash, replay_input_hash(replay),
                replay->origin.solver_hash);
    uint64_t seal = replay_seal(replay);
    if (seal && replay->edition != EDITION_FIRST) { // which is written as its release wrote it
        sink_format(sink, " seal=%016" PRIx64, seal);
    }
    sink_char(sink, '\n');
}

// The first release can still read such a file.
static bool fits_format_1(const pogo_replay *replay) {
    bool fits = replay->edition == EDITION_FIRST;
    for (int i = 0; fits && i < replay->note_count; i++) {
        fits = !replay->notes[i].needs_format_2;
    }
    return fits;
}

// The `recording` line comes first, so that a file cut off anywhere after it is known to be.
void write_head(const pogo_replay *replay, const char *level, replay_form form, text_sink *sink) {
    bool first = fits_format_1(replay);
    sink_format(sink, "pogo-replay %d\n", first ? 1 : REPLAY_FORMAT_VERSION);
    if (form == AS_RECORDING) {
        write_recording_line(replay, sink);
        write_identity_line(replay, sink);
    }
    if (!first) {
        sink_format(sink, "rules %d\n", replay->edition);
    }
    for (int i = 0; i < replay_first_note(replay, 0); i++) {
        write_note(&replay->notes[i], NOTE_IN_HEAD, sink);
    }
    sink_text(sink, "level ");
    sink_word(sink, level);
    sink_format(sink, "\nmode %s\n", sim_mode_name(replay->summary.mode));
    for (int i = 0; i < TUNING_COUNT; i++) {
        double value = tuning_get(&replay->tuning, i);
        if (tuning_is_read(i, replay->edition) &&
            (form != AS_SHORT_SCRIPT || value != tuning_default(i, replay->edition))) {
            sink_format(sink, "set %s %s%s\n", tuning_table[i].key, text_from_number(value).text,
                        replay->kept[i] ? " keep" : "");
        }
    }
    sink_char(sink, '\n');
}

static void write_input(pogo_input input, pogo_input before, int ticks, text_sink *sink) {
    sink_decimal(sink, ticks, 1);
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (input.buttons & 1 << i) {
            sink_char(sink, ' ');
            sink_text(sink, input_words[i]);
        }
    }
    if (input.right || input.forward) {
        sink_text(sink, " move=");
        sink_decimal(sink, input.right, 100);
        sink_char(sink, ',');
        sink_decimal(sink, input.forward, 100);
    }
    if (input.yaw != before.yaw) {
        sink_text(sink, " yaw=");
        sink_decimal(sink, input.yaw, 100);
    }
    if (input.pitch != before.pitch) {
        sink_text(sink, " pitch=");
        sink_decimal(sink, input.pitch, 100);
    }
    sink_char(sink, '\n');
}

// A run of inputs is cut short at a note that has no room for an "at".
static int end_of_line(const pogo_replay *replay, int note, int last_tick) {
    for (; note < replay->note_count && replay->notes[note].tick < last_tick; note++) {
        if (note_length(&replay->notes[note]) > REPLAY_MAX_LINE) {
            return replay->notes[note].tick;
        }
    }
    return last_tick;
}

void write_inputs(const pogo_replay *replay, text_sink *sink) {
    input_run before = {.input.yaw = replay->origin.facing};
    int note = replay_first_note(replay, 0);
    for (int run = 0;;) {
        for (; note < replay->note_count && replay->notes[note].tick <= before.last_tick; note++) {
            write_note(&replay->notes[note], before.last_tick, sink);
        }
        if (run == replay->run_count) {
            return;
        }
        input_run next = replay->runs[run];
        next.last_tick = end_of_line(replay, note, next.last_tick);
        run += next.last_tick == replay->runs[run].last_tick;
        write_input(next.input, before.input, next.last_tick - before.last_tick, sink);
        before = next;
    }
}

static void write_results(const pogo_replay *replay, text_sink *sink) {
    sink_char(sink, '\n');
    for (int i = 0; i < replay->roster.count; i++) {
        sink_text(sink, "entity ");
        thing_write(sink, replay->roster.entries[i].thing);
        sink_char(sink, ' ');
        if (replay->roster.entries[i].noun) { // with no quotes, the name is the rest of the line
            sink_quoted(sink, replay->roster.entries[i].name);
            sink_format(sink, " kind=%s", replay->roster.entries[i].noun);
        } else {
            sink_word(sink, replay->roster.entries[i].name);
        }
        sink_char(sink, '\n');
    }
    history_write(&replay->history, sink);
    poses_write(&replay->poses, sink);
    checks_write(&replay->checks, sink);
    sink_format(sink, "end %016" PRIx64 "\n", replay->checks.chain);
}

char *replay_to_text(const pogo_replay *replay, const char *level, replay_form form, size_t *size,
                     pogo_error *error) {
    if (replay->note_count > REPLAY_MAX_NOTES) {
        error_set(
            error,
            "the replay would have more than the limit of %d comments, expectations and changes",
            REPLAY_MAX_NOTES);
        return NULL;
    }
    text_sink sink = {0};
    write_head(replay, level, form, &sink);
    write_inputs(replay, &sink);
    if (form == AS_RECORDING) {
        write_results(replay, &sink);
    }
    char *text = sink_finish(&sink);
    if (!text || sink.size > REPLAY_MAX_BYTES) {
        free(text);
        error_set(error, "the replay would be larger than memory or the limit of %d bytes allows",
                  REPLAY_MAX_BYTES);
        return NULL;
    }
    *size = sink.size;
    return text;
}
