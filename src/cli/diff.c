// `pogolab diff`: where two runs part, and what that means in the game.
#include "cli/commands.h"
#include "cli/report.h"
#include "core/text.h"
#include "replay/recording/rerun.h"
#include "replay/verifying/differences.h"

enum { MAX_FIELDS = 64, FIELDS_SHOWN = 12 };

typedef struct {
    pogo_replay *replay;
    pogo_level *level;
    replay_rerun rerun;

    // What it did: its rerun, or the file itself when that is a run which this build cannot repeat.
    const pogo_replay *run;
} diff_side;

typedef struct {
    diff_side sides[2];
    int tick; // -1 when the runs are the same
    run_contrast contrast;
    state_difference fields[MAX_FIELDS];
    int field_count, fields_kept;
} diff_job;

static bool load_side(diff_side *side, const char *path, const cli_arguments *arguments,
                      pogo_error *error) {
    pogo_replay *replay = side->replay = replay_read(path, error);
    if (!replay) {
        return false;
    }
    side->run = replay;
    side->level = cli_prepare_replay(arguments, replay, error);
    bool inputs_only = !replay->summary.recorded || replay_was_edited(replay) ||
                       cli_flag(arguments, "level") || cli_flag(arguments, "rules");
    if (side->level && rerun_replay(&side->rerun, replay, side->level, &replay->tuning, error)) {
        const pogo_replay *again = recorder_replay(side->rerun.recorder);
        if (inputs_only || checks_first_difference(&replay->checks, &again->checks) < 0) {
            side->run = again;
            return true;
        }
    } else if (inputs_only) {
        return false;
    }
    *error = (pogo_error){0};
    cli_warn("%s: note: it cannot be repeated here, so it is compared as it was recorded", path);
    return true;
}

// Plays it once more, if it is to be compared with a run under an edition that has other fields.
static bool check_shared_fields(diff_side *side, int other_edition, pogo_error *error) {
    field_set fields = fields_shared_by(side->replay->edition, other_edition);
    if (fields == ALL_FIELDS || side->run == side->replay) {
        return true;
    }
    rerun_free(&side->rerun);
    side->rerun.fields = fields;
    if (!rerun_replay(&side->rerun, side->replay, side->level, &side->replay->tuning, error)) {
        return false;
    }
    side->run = recorder_replay(side->rerun.recorder);
    return true;
}

static int fewer(int a, int b) {
    return a < b ? a : b;
}

// Exact values can be had only where both runs can be simulated.
static bool compare_fields(diff_job *job, pogo_error *error) {
    diff_side *a = &job->sides[0];
    diff_side *b = &job->sides[1];
    if (a->run == a->replay || b->run == b->replay ||
        job->tick > fewer(a->run->summary.ticks, b->run->summary.ticks)) {
        return true;
    }
    if (!recorder_rewind(a->rerun.recorder, job->tick, error) ||
        !recorder_rewind(b->rerun.recorder, job->tick, error)) {
        return false;
    }
    difference_list list = {job->fields, MAX_FIELDS, 0};
    differences_list(&list, a->rerun.sim, b->rerun.sim);
    job->field_count = list.count;
    job->fields_kept = fewer(job->field_count, MAX_FIELDS);
    return true;
}

static thing_label label_of(const diff_job *job, const state_difference *field) {
    return thing_describe_in(job->sides[0].level, (replay_thing){field->part, field->item});
}

// Calls `tell` for each way in which the two were set up differently.
static void list_setup(const diff_job *job, void (*tell)(void *context, const char *sentence),
                       void *context) {
    const pogo_replay *a = job->sides[0].run;
    const pogo_replay *b = job->sides[1].run;
    char sentence[600];
    const pogo_level *level = job->sides[0].level;
    bool one_file = level && level_has_hash(level, a->summary.level_hash) &&
                    level_has_hash(level, b->summary.level_hash);
    if (a->summary.level_hash != b->summary.level_hash && !one_file) {
        text_format(sentence, sizeof sentence, "the levels '%s' and '%s' are not the same",
                    a->summary.level_name, b->summary.level_name);
        tell(context, sentence);
    }
    if (a->summary.edition != b->summary.edition) {
        text_format(sentence, sizeof sentence, "the rules were edition %d and are now %d",
                    a->summary.edition, b->summary.edition);
        tell(context, sentence);
    }
    if (a->summary.mode != b->summary.mode) {
        text_format(sentence, sizeof sentence, "the mode was %s and is now %s",
                    sim_mode_name(a->summary.mode), sim_mode_name(b->summary.mode));
        tell(context, sentence);
    }
    for (int i = 0; i < TUNING_COUNT; i++) {
        if (tuning_get(&a->tuning, i) != tuning_get(&b->tuning, i)) {
            text_format(sentence, sizeof sentence, "%s was %s and is now %s", tuning_table[i].key,
                        text_from_number(tuning_get(&a->tuning, i)).text,
                        text_from_number(tuning_get(&b->tuning, i)).text);
            tell(context, sentence);
        }
    }
}

static void print_sentence(void *context, const char *sentence) {
    (void)context;
    cli_print("%s", sentence);
}

static void append_sentence(void *array, const char *sentence) {
    cJSON_AddItemToArray(array, cJSON_CreateString(sentence));
}

static void print_text(const diff_job *job) {
    list_setup(job, print_sentence, NULL);
    if (job->tick < 0) {
        cli_print("the runs are identical over all %d ticks", job->sides[0].run->summary.ticks);
        return;
    }
    cli_print("first difference at tick %d (%.3f s), in %s", job->tick,
              job->tick / job->sides[0].run->summary.tick_rate,
              contrast_list_things(&job->contrast).text);
    for (int i = 0; i < fewer(job->fields_kept, FIELDS_SHOWN); i++) {
        const state_difference *field = &job->fields[i];
        cli_print("    %s %s: %s -> %s", label_of(job, field).text, field->field,
                  difference_spell(field, field->a).text, difference_spell(field, field->b).text);
    }
    if (job->field_count > FIELDS_SHOWN) {
        cli_print("    and %d more fields", job->field_count - FIELDS_SHOWN);
    }
    for (int i = 0; i < job->contrast.sentence_count; i++) {
        cli_print("%s", job->contrast.sentences[i]);
    }
}

static void print_json(const diff_job *job) {
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddBoolToObject(answer, "ok", job->tick < 0);
    cJSON_AddBoolToObject(answer, "identical", job->tick < 0);
    json_add_number(answer, "first_divergent_tick", job->tick < 0 ? NAN : (double)job->tick);
    list_setup(job, append_sentence, cJSON_AddArrayToObject(answer, "setup"));
    json_add_contrast(answer, &job->contrast);
    cJSON *fields = cJSON_AddArrayToObject(answer, "fields");
    for (int i = 0; i < job->fields_kept; i++) {
        json_append_field(fields, label_of(job, &job->fields[i]).text, &job->fields[i]);
    }
    json_print(answer);
}

// The fields are exact, where the checks can miss a thing by chance.
static void name_things_from_fields(diff_job *job) {
    run_contrast *contrast = &job->contrast;
    contrast->thing_count = job->fields_kept ? 0 : contrast->thing_count;
    for (int i = 0; i < job->fields_kept && contrast->thing_count < CONTRAST_MAX_THINGS; i++) {
        const state_difference *field = &job->fields[i];
        if (i == 0 || field[-1].part != field->part || field[-1].item != field->item) {
            contrast->things[contrast->thing_count++] = label_of(job, field);
        }
    }
}

static bool compare(diff_job *job, const cli_arguments *arguments, pogo_error *error) {
    for (int i = 0; i < 2; i++) {
        if (!load_side(&job->sides[i], arguments->operands[i], arguments, error)) {
            return false;
        }
    }
    for (int i = 0; i < 2; i++) {
        if (!check_shared_fields(&job->sides[i], job->sides[!i].run->summary.edition, error)) {
            return false;
        }
    }
    job->tick = checks_first_difference(&job->sides[0].run->checks, &job->sides[1].run->checks);
    if (job->tick >= 0) {
        job->contrast = contrast_runs(job->sides[0].run, job->sides[1].run, job->tick);
        if (!compare_fields(job, error)) {
            return false;
        }
        name_things_from_fields(job);
    }
    (cli_flag(arguments, "json") ? print_json : print_text)(job);
    return true;
}

static cli_status diff(const cli_arguments *arguments, pogo_error *error) {
    diff_job job = {0};
    bool compared = compare(&job, arguments, error);
    for (int i = 0; i < 2; i++) {
        rerun_free(&job.sides[i].rerun);
        pogo_level_free(job.sides[i].level);
        pogo_replay_free(job.sides[i].replay);
    }
    return !compared ? CLI_BAD_INPUT : job.tick >= 0 ? CLI_FAILED : CLI_OK;
}

const cli_command diff_command = {
    .name = "diff",
    .operands = "A B",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Say where run B parts from run A, and how; the status is 1 if it does",
    .options = {{"level", "LEVEL", "play both in this level"}, CLI_OPTION_RULES, CLI_OPTION_JSON},
    .examples = "  pogolab diff before.pogo after.pogo\n"
                "  pogolab diff <(git show HEAD:tests/hop.pogo) tests/hop.pogo\n",
    .run = diff,
};
