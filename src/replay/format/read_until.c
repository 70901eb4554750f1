// `until EVENT`, which holds its inputs up to and including the tick of the next such event. Only a
// simulation can tell how long that is, so one plays along while the script is read.
#include "core/text.h"
#include "replay/format/reader.h"

static bool step(replay_reader *reader) {
    const pogo_replay *replay = reader->replay;
    pogo_sim *sim = reader->watch.sim;
    int tick = pogo_sim_tick(sim);
    for (; reader->played_notes < replay->note_count; reader->played_notes++) {
        const replay_note *note = &replay->notes[reader->played_notes];
        if (!note_changes_play(note) || note->foreign) {
            continue;
        }
        if (note->tick > tick) {
            break;
        }
        if (!note_apply(note, sim, NULL)) {
            return false;
        }
    }
    return pogo_sim_step(sim, replay_input(replay, sim_level(sim), tick + 1), NULL);
}

// A step that fails ends the inputs, and fails again, with its cause, when they are played.
static void catch_up(replay_reader *reader) {
    while (!reader->stopped && pogo_sim_tick(reader->watch.sim) < reader->replay->summary.ticks) {
        reader->stopped = !step(reader);
    }
}

static bool wait_for(replay_reader *reader, const expect_subject *event, const char *name,
                     int patience) {
    catch_up(reader);
    double before = subject_value(event, &reader->watch);
    for (int waited = 0; !reader->stopped && subject_value(event, &reader->watch) == before;
         waited++) {
        if (waited == patience) {
            reader->stopped = true;
            return reader_add_note(reader, (replay_note){.kind = NOTE_UNMET,
                                                         .tick = reader->replay->summary.ticks,
                                                         .text = name,
                                                         .comment = "",
                                                         .value = patience});
        }
        if (!replay_add_input(reader->replay, reader->held, 1, &reader->error)) {
            return false;
        }
        catch_up(reader);
    }
    return true;
}

static bool read_patience(replay_reader *reader, int *patience) {
    line_words *words = &reader->words;
    if (words_ended(words)) {
        return true;
    }
    words_take(words, "=");
    words_skip_sign(words, "=");
    return words_integer(words, "within", 1, REPLAY_MAX_TICKS, patience, &reader->error) &&
           words_finish(words, &reader->error);
}

bool read_until(replay_reader *reader) {
    char name[64];
    text_format(name, sizeof name, "%s", words_take(&reader->words, ""));
    expect_subject event;
    int patience = REPLAY_UNTIL_TICKS;
    if (!subject_read_event(reader->words.word, &event, &reader->error) ||
        !read_held_input(reader, "within") || !read_patience(reader, &patience)) {
        return false;
    }
    reader->until_line = reader->until_line ? reader->until_line : reader->line;
    return reader->watch.sim ? wait_for(reader, &event, name, patience)
                             : replay_add_input(reader->replay, reader->held, 1, &reader->error);
}
