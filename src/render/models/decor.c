#include "render/models/decor.h"

#include "core/text.h"

const decor_info decor_table[DECOR_COUNT] = {
#define X(model, ...) {.name = #model, .build = build_##model, .footing = __VA_ARGS__},
    DECOR_LIST(X)
#undef X
};

decor_model decor_find(const char *name) {
    for (int i = 0; i < DECOR_COUNT; i++) {
        if (text_same_word(name, decor_table[i].name)) {
            return (decor_model)i;
        }
    }
    return DECOR_bush;
}
