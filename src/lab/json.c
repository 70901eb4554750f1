#include "lab/json.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/text.h"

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
        mend_utf8(text);
    }
    puts(text ? text : "{\"ok\":false,\"error\":\"out of memory\"}");
    cJSON_free(text);
    cJSON_Delete(value);
}

// The length of the character that starts with a byte above 127, or 0 when it is not a good one.
static int character_length(const unsigned char *bytes) {
    static const uint32_t lowest[] = {0, 0, 0xa0, 0x800, 0x10000};
    int length = bytes[0] >= 0xf8 ? 0 : (bytes[0] >= 0xf0) + (bytes[0] >= 0xe0) + 2;
    if (bytes[0] < 0xc0 || length == 0) {
        return 0;
    }
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool forbidden = (code >= 0xd800 && code <= 0xdfff) || code == 0xfffe || code == 0xffff;
    return code >= lowest[length] && code <= 0x10ffff && !forbidden ? length : 0;
}

void mend_utf8(char *text) {
    for (unsigned char *c = (unsigned char *)text; *c;) {
        int length = *c < 0x80 ? 1 : character_length(c);
        if (length == 0) {
            *c = '?';
        }
        c += length;
    }
}
