#include "cli/search/rounds.h"

#include <stdlib.h>
#include <string.h>

#include "cli/search/pass.h"
#include "core/array.h"
#include "core/os.h"

enum {
    WORK_OF_EFFORT = 1000000, // about a second
    EFFORT_OF_PAIR = 100,     // for each of which a round has two more passes
    MOST_PASSES = 16,
    LONGEST_PILOTING = 30 * 60 * POGO_TICKS_PER_SECOND,
    SPARE_ROOM = 5 * 60 * POGO_TICKS_PER_SECOND,
};

// A gain counts only if it is kept to the finish, so the later rounds leave the start of the run
// alone, and look harder at the rest.
static const struct {
    int sweep, roam; // hundredths of the effort
    double from[2];  // shares of the run, for passes in turn
} rounds[] = {
    {24, 16, {0, 0}},      {16, 6, {0, 0}},     {16, 0, {0, 0.25}},
    {13, 0, {0.35, 0.55}}, {9, 0, {0.6, 0.75}},
};

typedef struct {
    const search_request *request;
    search_result *result;
    stepper *self;
    input_tape piloted[ROUTE_CARROTS];
    random_source random;
    int64_t budget, spent;
} level_search;

typedef struct {
    level_search *search;
    const input_tape *guides[MOST_PASSES];
    const double *from;
    uint64_t seed;
    int64_t sweep_work, roam_work; // of each pass
    int room;
    size_t yield_size;
    char *yields;
} search_round;

static void note_work(void *context, int64_t work) {
    const level_search *search = context;
    if (search->request->show_progress) {
        search->request->show_progress(
            lesser((double)(search->spent + work) / (double)search->budget, 1),
            search->result->runs[0].tape.count);
    }
}

// Keeps the run if none that skips the same is as fast. It is taken over either way.
static void rank(search_result *result, judged_run run) {
    int place = 0;
    while (place < result->count && !runs_skip_alike(&result->runs[place], &run)) {
        place++;
    }
    place -= place == SEARCH_MOST_RUNS;
    if (!run.tape.finishes ||
        (place < result->count && result->runs[place].tape.count <= run.tape.count)) {
        run_free(&run);
        return;
    }
    run_free(&result->runs[place]);
    result->count += place == result->count;
    for (; place > 0 && result->runs[place - 1].tape.count > run.tape.count; place--) {
        result->runs[place] = result->runs[place - 1];
    }
    result->runs[place] = run;
}

static bool offer(level_search *search, const input_tape *tape) {
    judged_run run = {0};
    if (!tape_copy(&run.tape, tape, tape->count) ||
        !run_judge(&run, search->self, &search->result->usual)) {
        run_free(&run);
        return false;
    }
    rank(search->result, run);
    return true;
}

// A run that fails is kept up to the last waypoint that it reached.
static void fly_route(stepper *self, input_tape *tape, pogo_error *failure) {
    stepper_restart(self, tape->route);
    stepper_hand_over(self, 0);
    self->tape = tape;
    flight_status status = FLIGHT_UNDER_WAY;
    while (status == FLIGHT_UNDER_WAY && tape->count < LONGEST_PILOTING) {
        status = stepper_step_pilot(self, failure);
    }
    self->tape = NULL;
    tape->finishes = status == FLIGHT_FINISHED;
    while (!tape->finishes && tape->count > 1 && tape->ticks[tape->count - 2].step == self->step) {
        tape->count--;
    }
}

static bool fly_routes(level_search *search) {
    search_result *result = search->result;
    input_tape *plain = &search->piloted[ROUTE_MAIN];
    input_tape *expert = &search->piloted[ROUTE_EXPERT];
    plain->route = ROUTE_MAIN;
    expert->route = ROUTE_EXPERT;
    fly_route(search->self, expert, &result->failure);
    fly_route(search->self, plain, &result->failure);
    const input_tape *usual = expert->finishes ? expert : plain;
    return tape_copy(&result->usual.tape, usual, usual->count) &&
           run_judge(&result->usual, search->self, &result->usual) && offer(search, expert) &&
           offer(search, plain);
}

// Every other pass takes a second choice: the main route, or a break, which is slow when it is
// first found and may yet be the fastest.
static const input_tape *choose_guide(const level_search *search, int round, int pass) {
    const search_result *result = search->result;
    const input_tape *plain = &search->piloted[ROUTE_MAIN];
    const input_tape *expert = &search->piloted[ROUTE_EXPERT];
    if (round == 0 || result->count == 0) {
        return (plain->finishes == expert->finishes ? pass % 2 : plain->finishes) ? plain : expert;
    }
    for (int i = 1; i < result->count && round == 1 && pass % 2; i++) {
        if (run_breaks_sequence(&result->runs[i])) {
            return &result->runs[i].tape;
        }
    }
    return &result->runs[0].tape;
}

static void describe(void *context, int pass, void *request) {
    const search_round *round = context;
    const pogo_level *level = round->search->self->level;
    const input_tape *guide = round->guides[pass];
    pass_order *order = request;
    *order = (pass_order){round->search->request->mode,
                          level->edition,
                          round->seed + (uint64_t)pass,
                          round->sweep_work,
                          round->roam_work,
                          guide->route,
                          guide->finishes,
                          guide != &round->search->piloted[guide->route],
                          guide->finishes ? (int)(round->from[pass % 2] * guide->count) : 0,
                          guide->count,
                          round->room,
                          level->source_size};
    for (int i = 0; i < guide->count; i++) {
        order->ticks[i] = guide->ticks[i];
    }
    memcpy(order->ticks + guide->count, level->source, level->source_size);
}

static void work(void *request, int pass, void *yield) {
    (void)pass;
    pass_make(request, yield, NULL, NULL);
}

static pass_yield *yield_of(const search_round *round, int pass) {
    return (pass_yield *)(round->yields + (size_t)pass * round->yield_size);
}

static void collect(void *context, int pass, const void *yield, const char *death) {
    search_round *round = context;
    if (yield) {
        memmove(yield_of(round, pass), yield, round->yield_size);
    } else {
        error_set(&yield_of(round, pass)->error, "a worker died: %s", death);
    }
    round->search->spent += yield_of(round, pass)->work;
    note_work(round->search, 0);
}

// One job needs no worker, and can show its progress within a pass.
static bool run_passes(const os_tasks *tasks, pogo_error *error) {
    if (tasks->worker_count > 1) {
        return os_run_tasks(tasks, error);
    }
    search_round *round = tasks->context;
    pass_order *order = malloc(tasks->request_size);
    if (!order) {
        return error_set(error, "out of memory");
    }
    for (int i = 0; i < tasks->task_count; i++) {
        describe(round, i, order);
        pass_make(order, yield_of(round, i), note_work, round->search);
        collect(round, i, yield_of(round, i), NULL);
    }
    free(order);
    return true;
}

static bool offer_yield(level_search *search, pass_yield *yield, level_route which,
                        pogo_error *error) {
    bool ok = yield->ok || error_set(error, "%s", yield->error.message);
    input_tape tape = {.ticks = yield->ticks, .route = which};
    for (int i = 0; i < yield->count && ok; i++) {
        tape.count = yield->lengths[i];
        ok = offer(search, &tape) || error_set(error, "out of memory");
        tape.ticks += tape.count;
    }
    return ok;
}

static bool play_round(level_search *search, int index, int64_t share, pogo_error *error) {
    int pairs = 1 + search->request->effort / EFFORT_OF_PAIR;
    int passes = (int)lesser(2 * pairs, MOST_PASSES);
    search_round round = {.search = search,
                          .from = rounds[index].from,
                          .seed = random_bits(&search->random),
                          .sweep_work = share * rounds[index].sweep / passes,
                          .roam_work = share * rounds[index].roam / passes};
    if (search->result->count == 0 && index > 0) { // there is nothing yet to make faster
        round.roam_work += round.sweep_work * 3 / 4;
        round.sweep_work /= 4;
    }
    int longest = 0;
    level_route routes[MOST_PASSES];
    for (int i = 0; i < passes; i++) {
        round.guides[i] = choose_guide(search, index, i);
        routes[i] = round.guides[i]->route;
        longest = round.guides[i]->count > longest ? round.guides[i]->count : longest;
    }
    round.room = 2 * longest + SPARE_ROOM;
    round.yield_size = sizeof(pass_yield) + (size_t)round.room * sizeof(tape_tick);
    round.yields = calloc((size_t)passes, round.yield_size);
    os_tasks tasks = {.task_count = passes,
                      .worker_count = search->request->jobs,
                      .result_size = round.yield_size,
                      .context = &round,
                      .work = work,
                      .collect = collect,
                      .request_size = sizeof(pass_order) + (size_t)longest * sizeof(tape_tick) +
                                      search->self->level->source_size,
                      .describe = describe};
    bool ok = round.yields ? run_passes(&tasks, error) : error_set(error, "out of memory");
    for (int i = 0; i < passes && ok; i++) {
        ok = offer_yield(search, yield_of(&round, i), routes[i], error);
    }
    free(round.yields);
    return ok;
}

// What a round leaves unspent goes to the rest.
static bool play_rounds(level_search *search, pogo_error *error) {
    int shares = 100;
    bool ok = true;
    for (int i = 0; i < COUNT_OF(rounds) && ok && search->spent < search->budget; i++) {
        ok = play_round(search, i, (search->budget - search->spent) / shares, error);
        shares -= rounds[i].sweep + rounds[i].roam;
    }
    return ok;
}

bool search_level(const pogo_level *level, const search_request *request, search_result *result,
                  pogo_error *error) {
    *result = (search_result){0};
    level_search search = {.request = request,
                           .result = result,
                           .self = stepper_create(level, request->mode, error),
                           .random.seed = (uint64_t)request->seed,
                           .budget = (int64_t)request->effort * WORK_OF_EFFORT};
    bool ok = search.self && (fly_routes(&search) || error_set(error, "out of memory")) &&
              play_rounds(&search, error);
    for (int i = 0; i < COUNT_OF(search.piloted); i++) {
        free(search.piloted[i].ticks);
    }
    stepper_free(search.self);
    return ok;
}

void search_result_free(search_result *result) {
    for (int i = 0; i < result->count; i++) {
        run_free(&result->runs[i]);
    }
    run_free(&result->usual);
}
