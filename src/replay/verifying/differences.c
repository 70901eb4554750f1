#include "replay/verifying/differences.h"

#include <string.h>

#include "sim/entities.h"

static void add_fact(difference_list *list, state_difference fact, const char *name, double a,
                     double b) {
    if (a != b) {
        text_format(fact.field, sizeof fact.field, "%s", name);
        fact.a = a;
        fact.b = b;
        state_list_add(list, fact);
    }
}

// The state keeps a turning thing's pose about the map's origin, which tells a person nothing.
// False when the entity is no such thing, or differs only in what cannot be seen.
static bool add_facts(difference_list *list, const pogo_sim *a, const pogo_sim *b, state_part part,
                      int item) {
    int traits = entity_traits(sim_level(a), part, item);
    if (!(traits & (IS_BODY | HAS_AXIS | IS_BREAKABLE))) {
        return false;
    }
    entity_facts was = sim_entity_facts(a, part, item);
    entity_facts now = sim_entity_facts(b, part, item);
    state_difference fact = {.part = part, .item = item};
    int before = list->count;
#define X(name, member, flag, needed)                       \
    if (traits & (needed)) {                                \
        add_fact(list, fact, name, was.member, now.member); \
    }
#define COMPONENTS(member, needed)              \
    X(#member ".x", is.member.x, false, needed) \
    X(#member ".y", is.member.y, false, needed) \
    X(#member ".z", is.member.z, false, needed)
    ENTITY_VALUES(X)
    COMPONENTS(position, IS_MOBILE)
    COMPONENTS(velocity, IS_MOBILE)
#undef COMPONENTS
#undef X
    return list->count > before;
}

void differences_list(difference_list *list, const pogo_sim *a, const pogo_sim *b) {
    field_set fields = fields_shared_by(sim_level(a)->edition, sim_level(b)->edition);
    for (state_part part = 0; part < PART_COUNT; part++) {
        for (int item = 0; item < state_item_count(sim_level(a), part) &&
                           item < state_item_count(sim_level(b), part);
             item++) {
            if (fields != ALL_FIELDS || !add_facts(list, a, b, part, item)) {
                state_compare_item(list, sim_state_of(a), sim_state_of(b), part, item, fields);
            }
        }
    }
}

number_text difference_spell(const state_difference *difference, double value) {
    number_text spelling = text_from_number(value);
    if (difference->part == PART_RIDER && strcmp(difference->field, "power") == 0) {
        text_format(spelling.text, sizeof spelling.text, "%s",
                    level_power_name((level_power)value));
    }
    return spelling;
}
