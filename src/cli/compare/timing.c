#include "cli/compare/timing.h"

#include "replay/format/contents.h"

// A change of buttons lasts at least a tick, so that no press is lost at a slower rate.
static bool stretch(const pogo_replay *from, double ratio, pogo_replay *to, pogo_error *error) {
    bool going = true;
    for (int i = 0; going && i < from->run_count; i++) {
        const input_run *run = &from->runs[i];
        int ticks = (int)round(run->last_tick * ratio) - to->summary.ticks;
        bool pressed = i == 0 || run->input.buttons != run[-1].input.buttons;
        going = (ticks < 1 && !pressed) ||
                replay_add_input(to, run->input, ticks < 1 ? 1 : ticks, error);
    }
    for (int i = 0; going && i < from->note_count; i++) {
        replay_note note = from->notes[i];
        note.tick = (int)round(note.tick * ratio);
        going = note.kind == NOTE_COMMENT || replay_add_note(to, note, error);
    }
    return going;
}

static pogo_replay *settled(const pogo_replay *script, const pogo_level *level, sim_mode mode,
                            sim_tuning tuning, pogo_error *error) {
    pogo_replay *copy =
        replay_parse(script->unsettled, script->unsettled_size, script->path, error);
    if (!copy) {
        return NULL;
    }
    replay_use_edition(copy, level->edition);
    copy->summary.mode = mode;
    copy->tuning = tuning;
    copy->tuning.tick_rate = script->tuning.tick_rate;
    if (!replay_settle(copy, level, error)) {
        pogo_replay_free(copy);
        return NULL;
    }
    return copy;
}

pogo_replay *script_timed_for(const pogo_replay *script, const pogo_level *level, sim_mode mode,
                              const sim_tuning *tuning, pogo_error *error) {
    pogo_replay *own = script->unsettled ? settled(script, level, mode, *tuning, error) : NULL;
    pogo_replay *timed = own || !script->unsettled ? replay_create(script->path, error) : NULL;
    bool has_rate = tuning_is_read(tuning_find("tick_rate", NULL), level->edition);
    double ratio = has_rate ? tuning->tick_rate / script->tuning.tick_rate : 1;
    if (timed && !stretch(own ? own : script, ratio, timed, error)) {
        pogo_replay_free(timed);
        timed = NULL;
    }
    pogo_replay_free(own);
    return timed;
}
