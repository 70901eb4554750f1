// What a loaded replay can be asked, and how it drives a simulation.
#include "replay/format/contents.h"

const replay_summary *replay_summary_of(const pogo_replay *replay) {
    return &replay->summary;
}

const char *replay_path_of(const pogo_replay *replay) {
    return replay->path;
}

const char *replay_file(const pogo_replay *replay, int number) {
    return number == 0                       ? replay->path
           : number <= replay->include_count ? replay->includes[number - 1]
                                             : NULL;
}

const char *replay_warning(const pogo_replay *replay) {
    return replay->warning.message[0] ? replay->warning.message : NULL;
}

int replay_edition(const pogo_replay *replay) {
    return replay->edition;
}

const sim_tuning *replay_tuning(const pogo_replay *replay) {
    return &replay->tuning;
}

int pogo_replay_ticks(const pogo_replay *replay) {
    return replay ? replay->summary.ticks : 0;
}

pogo_input replay_input(const pogo_replay *replay, const pogo_level *level, int tick) {
    pogo_input input = {.yaw = replay->summary.recorded ? replay->origin.facing : YAW_OF_SPAWN};
    if (tick > 0 && replay->run_count > 0) {
        int run = count_before(replay->runs, replay->run_count - 1, sizeof *replay->runs,
                               offsetof(input_run, last_tick), tick);
        input = replay->runs[run].input;
    }
    if (tick > replay->summary.ticks) {
        input = (pogo_input){.yaw = input.yaw, .pitch = input.pitch};
    }
    if (input.yaw <= YAW_OF_SPAWN) {
        int spawn = pogo_input_make(0, 0, 0, level->start_yaw, 0).yaw;
        input.yaw = (spawn + YAW_OF_SPAWN - input.yaw) % YAW_FULL_TURN;
    }
    return input;
}

bool replay_teleports_at(const pogo_replay *replay, int tick) {
    for (int i = replay_first_note(replay, tick);
         i < replay->note_count && replay->notes[i].tick == tick; i++) {
        if (replay->notes[i].kind == NOTE_TELEPORT) {
            return true;
        }
    }
    return false;
}

int replay_split(const pogo_replay *replay, int checkpoint) {
    for (int i = 0; i < replay->history.count; i++) {
        const history_event *event = &replay->history.events[i];
        if (event->type == EVENT_checkpoint && event->index == checkpoint) {
            return event->tick;
        }
    }
    return 0;
}

pogo_sim *pogo_replay_create_sim(const pogo_replay *replay, const pogo_level *level,
                                 pogo_error *error) {
    if (!argument_given(replay, "the replay", error)) {
        return NULL;
    }
    return sim_create_under(level, replay->edition, replay->summary.mode, &replay->tuning, error);
}

bool note_apply(const replay_note *note, pogo_sim *sim, pogo_error *error) {
    if (note->kind == NOTE_TELEPORT) {
        sim_place_rider(sim, note->position, note->velocity);
        return true;
    }
    if (note->kind == NOTE_REWIRE) {
        return pogo_sim_rewire(sim, note->key, note->mover, error);
    }
    return pogo_sim_retune(sim, note->key, note->value, error);
}

bool replay_apply_changes(const pogo_replay *replay, pogo_sim *sim, pogo_error *error) {
    int tick = pogo_sim_tick(sim);
    for (int i = replay_first_note(replay, tick);
         i < replay->note_count && replay->notes[i].tick == tick; i++) {
        const replay_note *note = &replay->notes[i];
        pogo_error cause;
        if (note_changes_play(note) && !note->foreign && !note_apply(note, sim, &cause)) {
            return error_at(error, replay_file(replay, note->file), note->line, "%s",
                            cause.message);
        }
    }
    return true;
}

bool pogo_replay_step(const pogo_replay *replay, pogo_sim *sim, pogo_error *error) {
    if (!argument_given(replay, "the replay", error) || !sim_may_change(sim, "step", error)) {
        return false;
    }
    int tick = pogo_sim_tick(sim) + 1;
    if (tick > replay->summary.ticks) {
        return error_at(error, replay->path, 0, "there is no input for tick %d", tick);
    }
    return replay_apply_changes(replay, sim, error) &&
           pogo_sim_step(sim, replay_input(replay, sim_level(sim), tick), error);
}
