#include "view/scene/emblems.h"

#include <string.h>

#include "core/text.h"

enum { KEY_EMBLEMS = EMBLEM_WEIGHT };

static const struct {
    const char *tag;
    uint32_t colour;
} emblem_table[EMBLEM_COUNT + 1] = {
    [EMBLEM_SUN] = {"sun", 0xFFC226},         [EMBLEM_MOON] = {"moon", 0x6FC3FF},
    [EMBLEM_STAR] = {"star", 0x6BF0A0},       [EMBLEM_HEART] = {"heart", 0xFF5C86},
    [EMBLEM_DIAMOND] = {"diamond", 0xB478FF}, [EMBLEM_CLOVER] = {"clover", 0xB8E030},
    [EMBLEM_RING] = {"ring", 0xF04838},       [EMBLEM_COG] = {"cog", 0xE4ECF4},
    [EMBLEM_WEIGHT] = {"", 0xFF9A4A},         [EMBLEM_NONE] = {"", 0xFFF2D0},
};

uint32_t emblem_colour(emblem which) {
    return emblem_table[which].colour;
}

static emblem named_by(const char *tag) {
    for (int i = 0; i < KEY_EMBLEMS; i++) {
        if (text_same_word(tag, emblem_table[i].tag)) {
            return (emblem)i;
        }
    }
    return EMBLEM_NONE;
}

// Looks among the first `count` triggers.
static emblem of_tag(const pogo_level *level, const level_emblems *emblems, int count,
                     const char *tag) {
    for (int i = 0; i < count && tag[0]; i++) {
        if (level->triggers[i].kind == TRIGGER_KEY && strcmp(level->triggers[i].tag, tag) == 0) {
            return emblems->triggers[i];
        }
    }
    return named_by(tag);
}

void emblems_assign(const pogo_level *level, level_emblems *emblems) {
    int uses[EMBLEM_COUNT + 1] = {0};
    for (int i = 0; i < level->prop_count; i++) {
        uses[named_by(level->props[i].tag)] = 1;
    }
    for (int i = 0; i < level->trigger_count; i++) {
        uses[named_by(level->triggers[i].tag)] = 1;
    }
    for (int i = 0; i < level->trigger_count; i++) {
        const level_trigger *trigger = &level->triggers[i];
        bool wants_tag = trigger->kind == TRIGGER_KEY && trigger->tag[0];
        emblem chosen = wants_tag ? of_tag(level, emblems, i, trigger->tag) : EMBLEM_WEIGHT;
        if (chosen == EMBLEM_NONE) {
            chosen = EMBLEM_DIAMOND;
            for (int other = EMBLEM_DIAMOND; other < KEY_EMBLEMS; other++) {
                chosen = uses[other] < uses[chosen] ? (emblem)other : chosen;
            }
            uses[chosen]++;
        }
        emblems->triggers[i] = chosen;
    }
    for (int i = 0; i < level->prop_count; i++) {
        emblems->props[i] = of_tag(level, emblems, level->trigger_count, level->props[i].tag);
    }
}
