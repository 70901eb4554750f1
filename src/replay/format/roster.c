#include "replay/format/roster.h"

#include <string.h>

#include "core/text.h"

// The words are part of the format.
static const struct {
    const char *word;
    int most; // items in a level; 0 when there is always just one
} parts[PART_COUNT] = {
    [PART_INPUT] = {"input", 0},
    [PART_RIDER] = {"rider", 0},
    [PART_TIMING] = {"timing", 0},
    [PART_GRABBER] = {"grabber", 0},
    [PART_RACE] = {"race", 0},
    [PART_MOVERS] = {"mover", LEVEL_MAX_MOVERS},
    [PART_TRIGGERS] = {"trigger", LEVEL_MAX_TRIGGERS},
    [PART_PROPS] = {"prop", LEVEL_MAX_PROPS},
};

void thing_write(text_sink *sink, replay_thing thing) {
    sink_text(sink, parts[thing.part].word);
    if (parts[thing.part].most) {
        sink_format(sink, ":%d", thing.item);
    }
}

bool thing_read(line_words *words, replay_thing *thing, pogo_error *error) {
    const char *word = words_take(words, ":");
    *thing = (replay_thing){0};
    while (thing->part < PART_COUNT && !text_same_word(word, parts[thing->part].word)) {
        thing->part++;
    }
    if (thing->part == PART_COUNT || parts[thing->part].most == 0) {
        return true;
    }
    words_skip_sign(words, ":");
    return words_integer(words, parts[thing->part].word, 0, parts[thing->part].most - 1,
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
    const char *word = parts[thing.part].word;
    if (parts[thing.part].most == 0) {
        text_format(label.text, sizeof label.text, "%s", word);
    } else if (name[0]) {
        text_format(label.text, sizeof label.text, "%s '%.64s'", word, name);
    } else {
        text_format(label.text, sizeof label.text, "%s %d", word, thing.item);
    }
    return label;
}
