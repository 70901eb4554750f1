#include "replay/format/roster.h"

#include <string.h>

#include "core/text.h"
#include "sim/entities.h"

void thing_write(text_sink *sink, replay_thing thing) {
    sink_text(sink, state_part_word(thing.part));
    if (state_part_most(thing.part)) {
        sink_format(sink, ":%d", thing.item);
    }
}

bool thing_read(line_words *words, replay_thing *thing, pogo_error *error) {
    const char *word = words_take(words, ":");
    *thing = (replay_thing){0};
    while (thing->part < PART_COUNT && !text_same_word(word, state_part_word(thing->part))) {
        thing->part++;
    }
    if (thing->part == PART_COUNT || state_part_most(thing->part) == 0) {
        return true;
    }
    words_skip_sign(words, ":");
    return words_integer(words, state_part_word(thing->part), 0, state_part_most(thing->part) - 1,
                         &thing->item, error);
}

const roster_entry *roster_find(const replay_roster *roster, replay_thing thing) {
    for (int i = 0; i < roster->count; i++) {
        if (thing_same(roster->entries[i].thing, thing)) {
            return &roster->entries[i];
        }
    }
    return NULL;
}

// With a name and a noun, whether or not it is listed.
static roster_entry whole_entry(const replay_roster *roster, replay_thing thing) {
    const roster_entry *entry = roster_find(roster, thing);
    return (roster_entry){thing, entry ? entry->name : "",
                          entry && entry->noun ? entry->noun : state_part_word(thing.part)};
}

int roster_locate(const replay_roster *roster, replay_thing thing, const pogo_level *level) {
    roster_entry entry = whole_entry(roster, thing);
    if (thing.item < state_item_count(level, thing.part) &&
        strcmp(state_item_name(level, thing.part, thing.item), entry.name) == 0 &&
        strcmp(entity_noun(level, thing.part, thing.item), entry.noun) == 0) {
        return thing.item;
    }
    return entity_find(level, thing.part, entry.name, NULL);
}

static thing_label describe(roster_entry entry) {
    thing_label label;
    if (state_part_most(entry.thing.part) == 0) {
        text_format(label.text, sizeof label.text, "%s", entry.noun);
    } else if (entry.name[0]) {
        text_format(label.text, sizeof label.text, "%.20s '%.64s'", entry.noun, entry.name);
    } else {
        text_format(label.text, sizeof label.text, "%.20s %d", entry.noun, entry.thing.item);
    }
    return label;
}

thing_label roster_describe(const replay_roster *roster, replay_thing thing) {
    return describe(whole_entry(roster, thing));
}

thing_label thing_describe_in(const pogo_level *level, replay_thing thing) {
    return describe((roster_entry){thing, state_item_name(level, thing.part, thing.item),
                                   entity_noun(level, thing.part, thing.item)});
}
