#include "cli/soak/shrink.h"

#include <stdlib.h>

#include "core/array.h"

enum { TICK_BUDGET = 4000000, TICKS_FOR_A_START = 100, SIMPLIFICATIONS = 11 };

// A run of one input, or a teleport when it has no ticks.
typedef struct {
    int ticks;
    pogo_input input;
    v3 position, velocity;
} script_line;

typedef struct {
    const trial_terms *terms;
    trial_failure *failure;
    script_line *lines, *attempt; // the shortest script that fails so far, and room for the next
    int count;
    int64_t budget; // ticks
    soak_trial trial;
} shrinker;

static pogo_replay *build(const trial_terms *terms, const script_line *lines, int count,
                          pogo_error *error) {
    pogo_replay *script = trial_script(terms, error);
    for (const script_line *line = lines; script && line < lines + count; line++) {
        if (line->ticks ? !replay_add_input(script, line->input, line->ticks, error)
                        : !replay_add_teleport(script, line->position, line->velocity, error)) {
            pogo_replay_free(script);
            return NULL;
        }
    }
    return script;
}

// Plays the first `count` lines. The trial is left where it stopped, for the caller to end.
static bool play(shrinker *job, const script_line *lines, int count) {
    pogo_replay *script = build(job->terms, lines, count, NULL);
    bool started = script && trial_start(&job->trial, job->terms, script, NULL);
    job->budget -= TICKS_FOR_A_START;
    for (int tick = 0; started && tick < script->summary.ticks && trial_step(&job->trial); tick++) {
        job->budget--;
    }
    pogo_replay_free(script);
    return started;
}

// Keeps the attempt, up to its failing tick, if it fails in the same way.
static bool try_attempt(shrinker *job, int count) {
    bool fails = job->budget > 0 && play(job, job->attempt, count) &&
                 failures_alike(job->failure, &job->trial.failure);
    trial_end(&job->trial);
    if (!fails) {
        return false;
    }
    *job->failure = job->trial.failure;
    job->count = 0;
    for (int left = job->failure->tick; left > 0; job->count++) {
        script_line line = job->attempt[job->count];
        line.ticks = line.ticks < left ? line.ticks : left;
        left -= line.ticks;
        job->lines[job->count] = line;
    }
    return true;
}

// Tries the script with `length` lines from `first` on taken out, and `put` there if it is given.
static bool try_replacing(shrinker *job, int first, int length, const script_line *put) {
    int after = job->count - first - length;
    memcpy(job->attempt, job->lines, first * sizeof *job->lines);
    if (put) {
        job->attempt[first] = *put;
    }
    memcpy(job->attempt + first + (put != NULL), job->lines + first + length,
           after * sizeof *job->lines);
    return try_attempt(job, first + (put != NULL) + after);
}

// Most faults need only the last moments, so the rest is replaced by a teleport to where it led.
static void cut_the_start(shrinker *job) {
    for (int kept = 1; kept < job->count && job->budget > TICK_BUDGET / 2; kept *= 4) {
        int cut = job->count - kept;
        script_line jump = {0};
        if (play(job, job->lines, cut)) {
            jump.position = sim_state_of(job->trial.sim)->rider.position;
            jump.velocity = v3_limit(sim_state_of(job->trial.sim)->rider.velocity, 100);
        }
        trial_end(&job->trial);
        if (try_replacing(job, 0, cut, NULL) || try_replacing(job, 0, cut, &jump)) {
            return;
        }
    }
}

// A prop has to be fetched first, so those faults are tried from the last few teleports and
// respawns.
static void start_from_a_landmark(shrinker *job) {
    for (int first = job->count - 1, seen = 0; first > 0; first--) {
        if (job->lines[first].ticks == 0 || (job->lines[first].input.buttons & POGO_RESPAWN)) {
            seen++;
            if ((seen & (seen - 1)) == 0 && try_replacing(job, 0, first, NULL)) {
                return;
            }
        }
    }
}

static bool drop_lines(shrinker *job) {
    bool shrank = false;
    for (int length = job->count / 2; length > 0 && job->budget > 0; length /= 2) {
        for (int first = 0; first + length <= job->count && job->budget > 0;) {
            if (try_replacing(job, first, length, NULL)) {
                shrank = true;
            } else {
                first += length;
            }
        }
    }
    return shrank;
}

// Keeps the timing, which dropping a line does not.
static bool join_lines(shrinker *job) {
    bool shrank = false;
    for (int i = job->count - 2; i >= 0 && job->budget > 0; i--) {
        for (int kept = 0; kept < 2 && i + 1 < job->count; kept++) {
            script_line joined = job->lines[i + kept];
            joined.ticks = job->lines[i].ticks + job->lines[i + 1].ticks;
            if (job->lines[i].ticks && job->lines[i + 1].ticks &&
                try_replacing(job, i, 2, &joined)) {
                shrank = true;
                break;
            }
        }
    }
    return shrank;
}

static v3 rounded(v3 v) {
    return V3(round(v.x * 10) / 10 + 0.0, round(v.y * 10) / 10 + 0.0, round(v.z * 10) / 10 + 0.0);
}

// One of the ways to make a line plainer. False when it leaves the line as it is.
static bool simplify(script_line *line, const script_line *before, int way) {
    script_line old = *line;
    pogo_input *input = &line->input;
    if (line->ticks == 0) {
        line->position = way == 0 ? rounded(line->position) : line->position;
        v3 plainer[] = {line->velocity, V3_ZERO, V3(0, 0, line->velocity.z),
                        rounded(line->velocity)};
        line->velocity = plainer[way < COUNT_OF(plainer) ? way : 0];
        return v3_distance(old.position, line->position) +
                   v3_distance(old.velocity, line->velocity) >
               0;
    }
    int yaw_before = before && before->ticks ? before->input.yaw : 0;
    if (way < BUTTON_COUNT) {
        input->buttons &= ~(1 << way);
    } else if (way == BUTTON_COUNT) {
        input->right = input->forward = 0;
    } else if (way == BUTTON_COUNT + 1) {
        input->right = 0;
    } else if (way == BUTTON_COUNT + 2) {
        input->pitch = 0;
    } else if (way == BUTTON_COUNT + 3) {
        input->yaw = yaw_before;
    } else if (way == BUTTON_COUNT + 4) {
        input->yaw -=
            input->yaw == yaw_before ? 0 : input->yaw % 500; // or the two would take turns
    } else {
        line->ticks -= way == BUTTON_COUNT + 5 ? line->ticks / 2 : line->ticks / 8;
    }
    return old.ticks != line->ticks || memcmp(&old.input, input, sizeof *input) != 0;
}

static bool simplify_lines(shrinker *job) {
    bool simpler = false;
    for (int i = 0; i < job->count && job->budget > 0; i++) {
        for (int way = 0; way < SIMPLIFICATIONS && i < job->count; way++) {
            script_line line = job->lines[i];
            simpler |= simplify(&line, i ? &job->lines[i - 1] : NULL, way) &&
                       try_replacing(job, i, 1, &line);
        }
    }
    return simpler;
}

static void take_lines(shrinker *job, const pogo_replay *script) {
    for (int run = 0, note = 0, tick = 0; run < script->run_count;) {
        int next = note < script->note_count ? script->notes[note].tick : REPLAY_MAX_TICKS;
        const input_run *current = &script->runs[run];
        if (next == tick) {
            const replay_note *jump = &script->notes[note++];
            job->lines[job->count++] = (script_line){0, {0}, jump->position, jump->velocity};
            continue;
        }
        int end = next < current->last_tick ? next : current->last_tick;
        job->lines[job->count++] = (script_line){.ticks = end - tick, .input = current->input};
        run += end == current->last_tick;
        tick = end;
    }
}

pogo_replay *shrink_script(const trial_terms *terms, const pogo_replay *script,
                           trial_failure *failure, pogo_error *error) {
    size_t room = script->run_count + 2 * (size_t)script->note_count + 1;
    script_line *lines = calloc(2 * room, sizeof *lines);
    if (!lines) {
        error_set(error, "out of memory");
        return NULL;
    }
    shrinker job = {terms, failure, lines, lines + room, .budget = TICK_BUDGET};
    take_lines(&job, script);
    start_from_a_landmark(&job);
    cut_the_start(&job);
    for (bool shrank = true; shrank;) {
        shrank = drop_lines(&job);
        shrank |= join_lines(&job);
        shrank |= simplify_lines(&job);
    }
    pogo_replay *shortest = build(terms, lines, job.count, error);
    free(lines);
    return shortest;
}
