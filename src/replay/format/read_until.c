// `until EVENT`, which holds its inputs up to and including the tick of the next such event. Only a
// simulation can tell how long that is, so one plays along while the script is read.
#include "core/text.h"
#include "replay/format/reader.h"

// The next change at `tick` from `*next` on, among those with an "at" or those without.
static const replay_note *change_due(const pogo_replay *replay, int *next, int tick, bool timed) {
    for (; *next < replay->note_count; ++*next) {
        const replay_note *note = &replay->notes[*next];
        if (note_changes_play(note) && !note->foreign && note->timed == timed) {
            return note->tick <= tick ? note : NULL;
        }
        if (timed && note->tick > tick) {
            break;
        }
    }
    return NULL;
}

// A change with an "at" may stand on a line that is still to be read, so those come from the plan.
static bool step(replay_reader *reader) {
    pogo_sim *sim = reader->watch.sim;
    int tick = pogo_sim_tick(sim);
    for (int planned = replay_first_note(reader->plan, tick);;) {
        const replay_note *placed = change_due(reader->replay, &reader->played_notes, tick, false);
        const replay_note *timed = change_due(reader->plan, &planned, tick, true);
        if (!placed && !timed) {
            return pogo_sim_step(sim, replay_input(reader->replay, sim_level(sim), tick + 1), NULL);
        }
        bool in_place = placed && (!timed || placed->order < timed->order);
        ++*(in_place ? &reader->played_notes : &planned);
        if (!note_apply(in_place ? placed : timed, sim, NULL)) {
            return false;
        }
    }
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

bool read_until(replay_reader *reader) {
    char name[64];
    text_format(name, sizeof name, "%s", words_take(&reader->words, ""));
    expect_subject event;
    int patience = (int)(REPLAY_UNTIL_SECONDS * reader_tick_rate(reader));
    if (!subject_read_event(reader->words.word, &event, &reader->error) ||
        !read_held_input(reader, &patience)) {
        return false;
    }
    reader->replay->waits = true;
    return reader->watch.sim ? wait_for(reader, &event, name, patience)
                             : replay_add_input(reader->replay, reader->held, 1, &reader->error);
}
