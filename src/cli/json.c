#include "cli/json.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/text.h"
#include "core/utf8.h"

cJSON *json_number(double value) {
    // Adding zero turns -0 into 0.
    return isfinite(value) ? cJSON_CreateRaw(text_from_number(value + 0.0).text)
                           : cJSON_CreateNull();
}

void json_add_number(cJSON *object, const char *key, double value) {
    cJSON_AddItemToObject(object, key, json_number(value));
}

void json_add_vector(cJSON *object, const char *key, v3 vector) {
    cJSON *array = cJSON_AddArrayToObject(object, key);
    cJSON_AddItemToArray(array, json_number(vector.x));
    cJSON_AddItemToArray(array, json_number(vector.y));
    cJSON_AddItemToArray(array, json_number(vector.z));
}

void json_add_hash(cJSON *object, const char *key, uint64_t hash) {
    char text[17];
    text_format(text, sizeof text, "%016" PRIx64, hash);
    cJSON_AddStringToObject(object, key, text);
}

cJSON *json_append_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

void json_print(cJSON *value) {
    char *text = cJSON_PrintUnformatted(value);
    if (text) {
        utf8_mend(text);
    }
    puts(text ? text : "{\"ok\":false,\"error\":\"out of memory\"}");
    cJSON_free(text);
    cJSON_Delete(value);
}
