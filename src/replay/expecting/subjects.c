#include "replay/expecting/subjects.h"

#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "sim/fields.h"

#define OR_NONE(exists, value) ((exists) ? (double)(value) : NAN)

// X(name, is a flag, value)
#define RUN_FIELDS(X)                                                                       \
    X("player.x", false, player.position.x)                                                 \
    X("player.y", false, player.position.y)                                                 \
    X("player.z", false, player.position.z)                                                 \
    X("player.vx", false, player.velocity.x)                                                \
    X("player.vy", false, player.velocity.y)                                                \
    X("player.vz", false, player.velocity.z)                                                \
    X("player.speed", false, v3_length(player.velocity))                                    \
    X("player.ground_speed", false, v3_length(v3_horizontal(player.velocity)))              \
    X("player.apex", false, watch->apex)                                                    \
    X("player.highest", false, watch->highest)                                              \
    X("player.yaw", false, player.yaw)                                                      \
    X("player.charge", false, player.charge)                                                \
    X("player.planted", true, player.planted)                                               \
    X("player.stomping", true, sim_state_of(watch->sim)->rider.diving)                      \
    X("player.air_spent", true, sim_state_of(watch->sim)->rider.air_spent)                  \
    X("bounce.tick", false, OR_NONE(bounced, watch->bounce_tick))                           \
    X("bounce.charge", false, OR_NONE(bounced, bounce->charge))                             \
    X("bounce.combo", false, OR_NONE(bounced, bounce->combo))                               \
    X("bounce.vx", false, OR_NONE(bounced, bounce->velocity.x))                             \
    X("bounce.vy", false, OR_NONE(bounced, bounce->velocity.y))                             \
    X("bounce.vz", false, OR_NONE(bounced, bounce->velocity.z))                             \
    X("finished", true, player.finish_tick != 0)                                            \
    X("finish.tick", false, OR_NONE(player.finish_tick, player.finish_tick))                \
    X("finish.time", false, OR_NONE(player.finish_tick, (double)player.finish_tick / rate)) \
    X("always_true", true, watch->broken_tick == 0)                                         \
    X("carrots", false, sim_state_of(watch->sim)->race.carrots)

// FIELD(name, is a flag, the traits that give it, value)
#define COMPONENTS(member, prefix, traits)               \
    FIELD(prefix "x", false, traits, entity.is.member.x) \
    FIELD(prefix "y", false, traits, entity.is.member.y) \
    FIELD(prefix "z", false, traits, entity.is.member.z)
#define SCALAR(name, member, flag, traits) FIELD(name, flag, traits, entity.member)
#define ENTITY_FIELDS                                               \
    ENTITY_VECTORS(COMPONENTS)                                      \
    FIELD("speed", false, IS_MOBILE, v3_length(entity.is.velocity)) \
    ENTITY_VALUES(SCALAR)

#define NAME(name, ...) name,
#define IS_FLAG(name, flag, ...) flag,
static const char *const run_names[] = {RUN_FIELDS(NAME)};
static const bool run_flags[] = {RUN_FIELDS(IS_FLAG)};
#define FIELD NAME
static const char *const entity_names[] = {ENTITY_FIELDS};
#undef FIELD
#define FIELD(name, flag, traits, value) {flag, traits},
static const struct {
    bool flag;
    int traits;
} entity_fields[] = {ENTITY_FIELDS};
#undef FIELD

static bool starts_with(const char *text, const char *word) {
    char start[16];
    text_format(start, sizeof start, "%.*s", (int)strlen(word), text);
    return text_same_word(start, word);
}

// The JSON's spelling is accepted too: position.z is z, and velocity.z is vz.
static void shorten_vector_field(char *text) {
    size_t length = strlen(text);
    size_t tail = strlen(".position.z");
    char *field = length >= tail ? text + length - tail : text;
    bool velocity = starts_with(field, ".velocity.");
    if (length >= tail && (velocity || starts_with(field, ".position."))) {
        text_format(field, tail, ".%s%c", velocity ? "v" : "", text[length - 1]);
    }
}

bool subject_read_event(char *text, expect_subject *subject, pogo_error *error) {
    const char *types[EVENT_TYPE_COUNT];
    for (event_type i = 0; i < EVENT_TYPE_COUNT; i++) {
        types[i] = event_name(i);
    }
    char *dot = strchr(text, '.');
    if (dot) {
        *dot = '\0';
    }
    *subject = (expect_subject){.kind = ABOUT_EVENTS, .outcome = OUTCOME_COUNT};
    subject->field = words_choose(text, "event", types, EVENT_TYPE_COUNT, error);
    if (subject->field < 0 || !dot) {
        return subject->field >= 0;
    }
    if (subject->field != EVENT_bounce && subject->field != EVENT_post_coyote_bounce) {
        return error_set(error, "only a bounce has an outcome, and '%s' is not one", text);
    }
    subject->outcome = words_choose_outcome(dot + 1, error);
    return subject->outcome >= 0;
}

// `text` is the name, unless that stood in quotes and is in `name` already, and then the field.
static bool read_entity_field(const char *text, expect_subject *subject, char *name,
                              pogo_error *error) {
    size_t length = strlen(text);
    for (int i = COUNT_OF(entity_names) - 1; i >= 0; i--) { // "offset.x" before its ending "x"
        size_t tail = strlen(entity_names[i]) + 1;
        if (length >= tail && text[length - tail] == '.' &&
            text_same_word(text + length - tail + 1, entity_names[i]) &&
            (length == tail) == (name[0] != '\0')) {
            if (length > tail) {
                text_format(name, REPLAY_MAX_NAME, "%.*s", (int)(length - tail), text);
            }
            *subject = (expect_subject){.kind = ABOUT_ENTITY, .field = i, .entity = name};
            return true;
        }
    }
    const char *dot = strchr(text, '.');
    words_choose(dot ? dot + 1 : text, "field", entity_names, COUNT_OF(entity_names), error);
    return false;
}

bool subject_read(line_words *words, expect_subject *subject, char name[REPLAY_MAX_NAME],
                  pogo_error *error) {
    static const char stops[] = "=!<>";
    *subject = (expect_subject){.outcome = OUTCOME_COUNT};
    name[0] = '\0';
    words_take(words, stops);
    if (words->word[0] == '\0') {
        return error_set(error, "expect needs a subject first, as in 'expect player.z > 0.5'");
    }
    if (strlen(words->word) >= REPLAY_MAX_NAME) {
        return error_set(error, "expect needs a subject of up to %d bytes", REPLAY_MAX_NAME - 1);
    }
    if (words->quoted) {
        text_format(name, REPLAY_MAX_NAME, "%s", words->word);
        words_take(words, stops);
    }
    char *text = words->word;
    shorten_vector_field(text);
    if (name[0] == '\0' && starts_with(text, "events.")) {
        return subject_read_event(text + strlen("events."), subject, error);
    }
    if (name[0] == '\0') {
        subject->field = words_choose(text, "subject", run_names, COUNT_OF(run_names), error);
        if (subject->field >= 0 || !strchr(text, '.') || starts_with(text, "player.") ||
            starts_with(text, "bounce.") || starts_with(text, "finish.")) {
            return subject->field >= 0;
        }
    }
    return read_entity_field(text, subject, name, error);
}

bool subject_parse(line_words *words, const char *text, size_t length, expect_subject *subject,
                   char name[REPLAY_MAX_NAME], pogo_error *error) {
    if (!words_start(words, text, length, error)) {
        return false;
    }
    if (words->comment[0]) {
        return error_set(error, "a name with a '#' goes in double quotes, as in \"key#2\".z");
    }
    if (words_ended(words)) {
        return error_set(error, "a subject is missing, such as player.z or door.on");
    }
    return subject_read(words, subject, name, error);
}

bool subject_is_flag(const expect_subject *subject) {
    return (subject->kind == ABOUT_RUN && run_flags[subject->field]) ||
           (subject->kind == ABOUT_ENTITY && entity_fields[subject->field].flag);
}

bool subject_is_always_true(const expect_subject *subject) {
    return subject->kind == ABOUT_RUN && strcmp(run_names[subject->field], "always_true") == 0;
}

bool subject_is_of_the_past(const expect_subject *subject) {
    const char *name = subject->kind == ABOUT_RUN ? run_names[subject->field] : "";
    return subject->kind == ABOUT_EVENTS || subject_is_always_true(subject) ||
           starts_with(name, "bounce.") || strcmp(name, "player.apex") == 0 ||
           strcmp(name, "player.highest") == 0;
}

static bool refuse_field(const expect_subject *subject, const char *noun, int traits,
                         pogo_error *error) {
    char fields[256] = "";
    for (int i = 0; i < COUNT_OF(entity_names); i++) {
        size_t used = strlen(fields);
        if (entity_fields[i].traits & traits) {
            text_format(fields + used, sizeof fields - used, " %s", entity_names[i]);
        }
    }
    int needed = entity_fields[subject->field].traits;
    const char *lack = needed == HAS_AXIS && traits & IS_DRIVEN     ? " that does not turn"
                       : needed == HAS_AXIS && traits & IS_BODY     ? " with no hinge"
                       : needed == HAS_TIMER && traits & IS_TRIGGER ? " that is not timed"
                                                                    : "";
    return error_set(error, "'%.64s' is a %s%s, which has no field '%s'; it has:%s",
                     subject->entity, noun, lack, entity_names[subject->field], fields);
}

bool subject_exists(const expect_subject *subject, const pogo_sim *sim, pogo_error *error) {
    if (subject->kind != ABOUT_ENTITY) {
        return true;
    }
    const pogo_level *level = sim_level(sim);
    const char *name = subject->entity;
    state_part part = PART_COUNT;
    int item = entity_find_any(level, name, &part, NULL);
    if (item == LEVEL_NONE) {
        nearest_word nearest = {0};
        text_offer_word(&nearest, name, "player");
        text_offer_word(&nearest, name, "bounce");
        entity_find_any(level, name, &part, &nearest);
        return error_set(error, "the level has no prop, mover or trigger named '%.64s'%s", name,
                         text_advice(&nearest).text);
    }
    int traits = entity_traits(level, part, item);
    return (entity_fields[subject->field].traits & traits) ||
           refuse_field(subject, entity_noun(level, part, item), traits, error);
}

double subject_value(const expect_subject *subject, const run_watch *watch) {
    if (subject->kind == ABOUT_EVENTS) {
        return watch->counts[subject->field][subject->outcome];
    }
    if (subject->kind == ABOUT_ENTITY) {
        const pogo_level *level = sim_level(watch->sim);
        state_part part = PART_COUNT;
        int item = entity_find_any(level, subject->entity, &part, NULL);
        if (item == LEVEL_NONE) {
            return NAN;
        }
        entity_facts entity = sim_entity_facts(watch->sim, part, item);
#define FIELD(name, flag, traits, value) value,
        return (double[]){ENTITY_FIELDS}[subject->field];
#undef FIELD
    }
    pogo_player player = pogo_sim_player(watch->sim);
    const bounce_event *bounce = &watch->bounce;
    double rate = sim_tuning_of(watch->sim)->tick_rate;
    bool bounced = watch->bounce_tick != 0;
#define VALUE(name, flag, value) value,
    return (double[]){RUN_FIELDS(VALUE)}[subject->field];
#undef VALUE
}
