// The JSON that pogolab prints, built with cJSON.
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <stdint.h>

#include <cJSON.h>

#include "core/vec.h"

// A number that reads back with the same bits, which cJSON's own may not; null when it is not
// finite. It is a raw item, so it can be printed but not read from the tree.
cJSON *json_number(double value);

void json_add_number(cJSON *object, const char *key, double value);
void json_add_vector(cJSON *object, const char *key, v3 vector);

// As 16 hexadecimal digits.
void json_add_hash(cJSON *object, const char *key, uint64_t hash);

// Appends a new empty object to an array, and returns it.
cJSON *json_append_object(cJSON *array);

// Prints a value to standard output as valid UTF-8, whatever bytes its strings hold, and frees it.
void json_print(cJSON *value);

#endif
