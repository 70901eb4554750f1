#include "core/array.h"

#include <stdlib.h>
#include <string.h>

bool array_make_room(void *address_of_items, int count, size_t item_size) {
    bool is_full = (count & (count - 1)) == 0;
    if (!is_full) {
        return true;
    }
    void *items = NULL;
    memcpy(&items, address_of_items, sizeof items);
    items = realloc(items, (count ? (size_t)count * 2 : 1) * item_size);
    if (items) {
        memcpy(address_of_items, &items, sizeof items);
    }
    return items != NULL;
}
