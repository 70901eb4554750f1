#include "level/conditions.h"

#include <string.h>

#include "core/text.h"
#include "level/loader.h"

#define BLANKS " \t"

typedef enum {
    TAKES_COUNT,
    TAKES_PROP,
    TAKES_TRIGGER,
    TAKES_MOVER,
    TAKES_BREAKABLE,
    TAKES_CHECKPOINT
} operand_kind;

static const char *const operand_nouns[] = {
    [TAKES_PROP] = "prop or tag",
    [TAKES_TRIGGER] = "trigger_key or trigger_plate",
    [TAKES_MOVER] = "func_mover",
    [TAKES_BREAKABLE] = "func_breakable",
    [TAKES_CHECKPOINT] = "trigger_checkpoint",
};

static const struct {
    const char *text;
    operand_kind takes;
} words[CONDITION_COUNT] = {
#define X(word, operand) {#word, TAKES_##operand},
    CONDITION_LIST(X)
#undef X
};

int condition_candidates(const pogo_level *level, condition_word word) {
    switch (words[word].takes) {
    case TAKES_COUNT:
        return 0;
    case TAKES_PROP:
        return level->prop_count;
    case TAKES_TRIGGER:
        return level->trigger_count;
    case TAKES_CHECKPOINT:
        return level->checkpoint_count;
    default:
        return level->mover_count;
    }
}

// NULL for a mover of the wrong kind.
static const char *name_of(const pogo_level *level, operand_kind takes, int index) {
    switch (takes) {
    case TAKES_PROP:
        return level->props[index].name;
    case TAKES_TRIGGER:
        return level->triggers[index].name;
    case TAKES_CHECKPOINT:
        return level->checkpoints[index].name;
    default:
        return level->movers[index].kind == (takes == TAKES_MOVER ? MOVER_DRIVEN : MOVER_BREAKABLE)
                   ? level->movers[index].name
                   : NULL;
    }
}

bool condition_names(const pogo_level *level, const condition_term *term, int index) {
    operand_kind takes = words[term->word].takes;
    const char *name = name_of(level, takes, index);
    return name && (!term->name[0] || strcmp(name, term->name) == 0 ||
                    (takes == TAKES_PROP && text_same_word(level->props[index].tag, term->name)));
}

typedef struct {
    const char *rest;
    char word[LEVEL_MAX_NAME + 1]; // empty at the end; a comma reads as "and"
} word_reader;

static void next_word(word_reader *reader) {
    const char *start = reader->rest + strspn(reader->rest, BLANKS);
    size_t length = strcspn(start, BLANKS ",");
    if (*start == ',') {
        text_format(reader->word, sizeof reader->word, "and");
        length = 1;
    } else {
        text_format(reader->word, sizeof reader->word, "%.*s", (int)length, start);
    }
    reader->rest = start + length;
}

static bool take_word(word_reader *reader, const char *word) {
    bool found = text_same_word(reader->word, word);
    if (found) {
        next_word(reader);
    }
    return found;
}

static bool at_end_of_term(const word_reader *reader) {
    return !reader->word[0] || text_same_word(reader->word, "and") ||
           text_same_word(reader->word, "or");
}

static bool read_count(const char *operand, condition_term *term, pogo_error *reason) {
    double count = term->word == CONDITION_chained ? 2 : 1;
    if (operand[0] &&
        !(text_to_number(operand, &count) && count >= 1 && count <= 1e6 && count == floor(count))) {
        return error_set(reason, "'%s' takes a count from 1 up, not '%.60s'",
                         words[term->word].text, operand);
    }
    term->count = (int)count;
    return true;
}

static bool check_name(const pogo_level *level, const condition_term *term, pogo_error *reason) {
    operand_kind takes = words[term->word].takes;
    int count = condition_candidates(level, term->word);
    for (int i = 0; i < count; i++) {
        if (condition_names(level, term, i)) {
            return true;
        }
    }
    nearest_word nearest = {0};
    for (int i = 0; i < count; i++) {
        const char *known[] = {name_of(level, takes, i),
                               takes == TAKES_PROP ? level->props[i].tag : NULL};
        for (int j = 0; j < COUNT_OF(known); j++) {
            if (known[j] && known[j][0]) {
                text_offer_word(&nearest, term->name, known[j]);
            }
        }
    }
    return error_set(reason, "'%s%s%.60s' names no %s%s", words[term->word].text,
                     term->name[0] ? " " : "", term->name, operand_nouns[takes],
                     text_advice(&nearest).text);
}

static bool read_term(level_loader *loader, word_reader *reader, condition_term *term,
                      pogo_error *reason) {
    term->negated = take_word(reader, "not");
    nearest_word nearest = {0};
    while (!take_word(reader, words[term->word].text)) {
        text_offer_word(&nearest, reader->word, words[term->word].text);
        if (++term->word == CONDITION_COUNT) {
            return reader->word[0] ? error_set(reason, "'%.60s' is no condition%s", reader->word,
                                               text_advice(&nearest).text)
                                   : error_set(reason, "a condition is missing at the end");
        }
    }
    term->name = "";
    if (!at_end_of_term(reader)) {
        term->name = loader_keep(loader, reader->word);
        next_word(reader);
    }
    if (!at_end_of_term(reader)) {
        return error_set(reason, "'and' or 'or' must come before '%.60s'", reader->word);
    }
    return term->word < (condition_word)DEED_COUNT ? read_count(term->name, term, reason)
                                                   : check_name(loader->level, term, reason);
}

static bool read_terms(level_loader *loader, level_condition *condition, pogo_error *reason) {
    word_reader reader = {.rest = condition->text};
    next_word(&reader);
    while (reader.word[0]) {
        if (condition->term_count == CONDITION_MAX_TERMS) {
            return error_set(reason, "it has more than the limit of %d terms", CONDITION_MAX_TERMS);
        }
        condition_term *term = &condition->terms[condition->term_count];
        if (condition->term_count++ > 0) {
            while (take_word(&reader, "and")) { // as in ", and"
            }
            term->alternative = take_word(&reader, "or");
        }
        if (!read_term(loader, &reader, term, reason)) {
            return false;
        }
    }
    return true;
}

static void read_condition(level_loader *loader, const char *key, level_condition *condition) {
    pogo_error reason;
    if (!read_terms(loader, condition, &reason)) {
        condition->term_count = 0;
        warn(&loader->log, WARNING_bad_condition, condition->line, "", "%s is ignored: %.250s", key,
             reason.message);
    }
}

void read_conditions(level_loader *loader) {
    for (int i = 0; i < loader->level->hint_rule_count; i++) {
        read_condition(loader, "when", &loader->level->hint_rules[i].when);
        read_condition(loader, "until", &loader->level->hint_rules[i].until);
    }
}
