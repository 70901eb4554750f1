#include "replay/format/history.h"

#include "core/array.h"
#include "core/text.h"
#include "replay/format/tick_search.h"

typedef enum { LEFT_OUT, BARE, BOUNCE, MISS, NUMBERED, OF_ENTITY } event_form;

static event_form form_of(event_type type) {
    event_topic topic = event_topic_of(type);
    if (topic == TOPIC_private || type == EVENT_post_coyote_release) { // its bounce says it all
        return LEFT_OUT;
    }
    if (type == EVENT_bounce || type == EVENT_post_coyote_bounce || type == EVENT_miss) {
        return type == EVENT_miss ? MISS : BOUNCE;
    }
    if (topic == TOPIC_checkpoint || topic == TOPIC_carrot) {
        return NUMBERED;
    }
    return entity_kind_of_event(type) == PART_COUNT ? BARE : OF_ENTITY;
}

static int hundredths(double value) {
    return (int)floor(value * 100 + 0.5);
}

bool history_add(replay_history *history, int tick, const bus_event *event) {
    history_event kept = {.tick = tick, .type = event->type, .index = LEVEL_NONE};
    event_form form = form_of(event->type);
    if (form == LEFT_OUT) {
        return true;
    }
    if (form == BOUNCE) {
        kept.outcome = event->as.bounce.outcome;
        kept.charge = hundredths(event->as.bounce.charge);
        kept.offset = event->as.bounce.release_offset;
        kept.combo = event->as.bounce.combo;
    } else if (form == MISS) {
        kept.charge = hundredths(event->as.miss.charge);
        kept.offset = event->as.miss.ticks;
    } else if (form != BARE) {
        kept.index = event->as.entity.index;
    }
    return ARRAY_PUSH(history->events, history->count, kept);
}

int history_before(const replay_history *history, int tick) {
    return count_before(history->events, history->count, sizeof *history->events,
                        offsetof(history_event, tick), tick);
}

replay_thing history_thing(const history_event *event) {
    return (replay_thing){entity_kind_of_event(event->type), event->index};
}

static void write_value(text_sink *sink, const char *key, int value, int scale) {
    if (value != 0) {
        sink_format(sink, " %s=", key);
        sink_decimal(sink, value, scale);
    }
}

void history_write_event(const history_event *event, text_sink *sink) {
    event_form form = form_of(event->type);
    sink_format(sink, "%d %s", event->tick, event_name(event->type));
    if (form == BOUNCE) {
        sink_format(sink, " %s", outcome_name(event->outcome));
    } else if (form == NUMBERED) {
        sink_format(sink, " %d", event->index);
    } else if (form == OF_ENTITY) {
        sink_char(sink, ' ');
        thing_write(sink, history_thing(event));
    }
    write_value(sink, "meter", event->charge, 100);
    write_value(sink, form == MISS ? "by" : "released", event->offset, 1);
    write_value(sink, "combo", event->combo, 1);
}

void history_write(const replay_history *history, text_sink *sink) {
    for (int i = 0; i < history->count; i++) {
        sink_text(sink, "event ");
        history_write_event(&history->events[i], sink);
        sink_char(sink, '\n');
    }
}

static bool read_subject(history_event *event, line_words *words, pogo_error *error) {
    event_form form = form_of(event->type);
    if (form == BOUNCE) {
        int outcome = words_choose_outcome(words_take(words, ""), error);
        event->outcome = outcome < 0 ? OUTCOME_DEFAULT : (bounce_outcome)outcome;
        return outcome >= 0;
    }
    if (form == NUMBERED) {
        return words_integer(words, event_name(event->type), 0, LEVEL_MAX_CARROTS - 1,
                             &event->index, error);
    }
    replay_thing thing = history_thing(event);
    if (form == OF_ENTITY && !thing_read(words, &thing, error)) {
        return false;
    }
    event->index = thing.item;
    return thing.part == history_thing(event).part ||
           error_set(error, "this event is about another kind of thing");
}

static bool read_value(history_event *event, line_words *words, pogo_error *error) {
    static const char *const keys[] = {"meter", "combo", "released", "by"};
    int key = words_choose(words_take(words, "="), "value", keys, COUNT_OF(keys), NULL);
    double charge = 0;
    words_skip_sign(words, "=");
    if (key < 0) {
        words_take(words, "");
        return true;
    }
    if (key > 0) {
        return words_integer(words, keys[key], key == 1 ? 0 : -REPLAY_MAX_TICKS, REPLAY_MAX_TICKS,
                             key == 1 ? &event->combo : &event->offset, error);
    }
    if (!words_number(words, keys[key], 0, 1, &charge, error)) {
        return false;
    }
    event->charge = hundredths(charge);
    return true;
}

bool history_read(replay_history *history, line_words *words, pogo_error *error) {
    history_event event = {.index = LEVEL_NONE};
    int earliest = history->count ? history->events[history->count - 1].tick : 0;
    if (!words_integer(words, "an event's tick", earliest, REPLAY_MAX_TICKS, &event.tick, error)) {
        return false;
    }
    const char *word = words_take(words, "");
    while (event.type < EVENT_TYPE_COUNT && !text_same_word(word, event_name(event.type))) {
        event.type++;
    }
    if (event.type == EVENT_TYPE_COUNT || form_of(event.type) == LEFT_OUT) {
        return true; // one that only another release keeps
    }
    bool ok = read_subject(&event, words, error);
    while (ok && !words_ended(words)) {
        ok = read_value(&event, words, error);
    }
    return ok && (ARRAY_PUSH(history->events, history->count, event) ||
                  error_set(error, "out of memory"));
}
