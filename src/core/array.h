// Growing arrays: a pointer and a count that start as NULL and 0, and are released with free().
// The capacity is implied by the count, so only ARRAY_PUSH may allocate one.
#ifndef CORE_ARRAY_H
#define CORE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Appends `value`, which must not point into the array. False when memory runs out.
#define ARRAY_PUSH(items, count, value) \
    (array_make_room(&(items), count, sizeof *(items)) && ((items)[count] = (value), ++(count)))

bool array_make_room(void *address_of_items, int count, size_t item_size);

#endif
