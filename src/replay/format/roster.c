#include "replay/format/roster.h"

#include <string.h>

#include "core/text.h"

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

const char *roster_name(const replay_roster *roster, replay_thing thing) {
    for (int i = 0; i < roster->count; i++) {
        if (thing_same(roster->entries[i].thing, thing)) {
            return roster->entries[i].name;
        }
    }
    return "";
}

int roster_locate(const replay_roster *roster, replay_thing thing, const pogo_level *level) {
    const char *name = roster_name(roster, thing);
    int count = state_item_count(level, thing.part);
    if (thing.item < count && strcmp(state_item_name(level, thing.part, thing.item), name) == 0) {
        return thing.item;
    }
    for (int item = 0; name[0] && item < count; item++) {
        if (strcmp(state_item_name(level, thing.part, item), name) == 0) {
            return item;
        }
    }
    return LEVEL_NONE;
}

thing_label thing_describe(replay_thing thing, const char *name) {
    thing_label label;
    const char *word = state_part_word(thing.part);
    if (state_part_most(thing.part) == 0) {
        text_format(label.text, sizeof label.text, "%s", word);
    } else if (name[0]) {
        text_format(label.text, sizeof label.text, "%s '%.64s'", word, name);
    } else {
        text_format(label.text, sizeof label.text, "%s %d", word, thing.item);
    }
    return label;
}
