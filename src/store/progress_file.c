#include "store/progress_file.h"

#include <cJSON.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"

enum { MAX_FILE_BYTES = 16 << 20, HASH_DIGITS = 16 };

static const char *const medal_words[MEDAL_COUNT + 1] = {"gold", "silver", "bronze", "none"};

static bool read_count(const cJSON *item, int *count) {
    double value = cJSON_GetNumberValue(item);
    if (!(value >= 0 && value < INT_MAX && value == floor(value))) {
        return false;
    }
    *count = (int)value;
    return true;
}

static bool read_text(const cJSON *object, const char *name, char *text, size_t size) {
    const char *value = cJSON_GetStringValue(cJSON_GetObjectItem(object, name));
    return value && text_format(text, size, "%s", value);
}

static bool read_key(const cJSON *object, record_key *key) {
    char hash[HASH_DIGITS + 1];
    if (!read_text(object, "level_hash", hash, sizeof hash) ||
        strspn(hash, "0123456789abcdefABCDEF") != HASH_DIGITS) {
        return false;
    }
    key->level.hash = strtoull(hash, NULL, 16);
    return read_text(object, "level", key->level.name, sizeof key->level.name) &&
           read_text(object, "mode", key->mode, sizeof key->mode) &&
           read_text(object, "rules", key->assists, sizeof key->assists);
}

static bool read_record(const cJSON *object, progress_record *record) {
    const cJSON *splits = cJSON_GetObjectItem(object, "splits");
    const cJSON *split = NULL;
    int count = 0;
    cJSON_ArrayForEach(split, splits) {
        if (count == LEVEL_MAX_CHECKPOINTS || !read_count(split, &record->splits[count++])) {
            return false;
        }
    }
    record->has_replay = cJSON_IsTrue(cJSON_GetObjectItem(object, "replay"));
    return cJSON_IsArray(splits) && read_key(object, &record->key) &&
           read_count(cJSON_GetObjectItem(object, "ticks"), &record->ticks) && record->ticks > 0 &&
           read_count(cJSON_GetObjectItem(object, "carrots"), &record->carrots) &&
           read_count(cJSON_GetObjectItem(object, "finishes"), &record->finishes);
}

static bool read_version_2_fields(const cJSON *object, progress_record *record) {
    const cJSON *shipped = cJSON_GetObjectItem(object, "shipped");
    const char *medal = cJSON_GetStringValue(cJSON_GetObjectItem(object, "medal"));
    level_version *level = &record->key.level;
    level->shipped = cJSON_IsTrue(shipped);
    for (record->medal = MEDAL_GOLD; medal && record->medal <= MEDAL_COUNT; record->medal++) {
        if (strcmp(medal, medal_words[record->medal]) == 0) {
            return cJSON_IsBool(shipped) &&
                   read_count(cJSON_GetObjectItem(object, "edition"), &level->edition) &&
                   level->edition >= EDITION_FIRST;
        }
    }
    return false;
}

static file_condition read_root(const cJSON *root, const char *path, player_progress *progress,
                                int *version, pogo_error *error) {
    bool has_version = read_count(cJSON_GetObjectItem(root, "version"), version) && *version > 0;
    if (*version > PROGRESS_VERSION) {
        error_at(error, path, 0, "it is from a newer release (version %d; this one reads up to %d)",
                 *version, PROGRESS_VERSION);
        return FILE_NEWER;
    }
    const cJSON *records = cJSON_GetObjectItem(root, "records");
    if (!has_version || !cJSON_IsArray(records)) {
        error_at(error, path, 0, "it is damaged, and your records could not be read");
        return FILE_DAMAGED;
    }
    progress->campaign_finished = cJSON_IsTrue(cJSON_GetObjectItem(root, "campaign_finished"));
    int lost = 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, records) {
        progress_record record = {0};
        lost += !read_record(item, &record) ||
                (*version >= 2 && !read_version_2_fields(item, &record)) ||
                !ARRAY_PUSH(progress->records, progress->record_count, record);
    }
    if (lost > 0) {
        error_at(error, path, 0, "%d of its %d records could not be read", lost,
                 lost + progress->record_count);
    }
    return lost > 0 ? FILE_FLAWED : FILE_SOUND;
}

file_condition progress_file_read(const char *path, player_progress *progress, int *version,
                                  pogo_error *error) {
    if (!os_inspect(path).exists) {
        return FILE_SOUND;
    }
    size_t size = 0;
    char *text = os_read_file(path, MAX_FILE_BYTES, &size, error);
    if (!text) {
        return FILE_DAMAGED;
    }
    cJSON *root = strlen(text) == size ? cJSON_ParseWithOpts(text, NULL, true) : NULL;
    file_condition condition = read_root(root, path, progress, version, error);
    cJSON_Delete(root);
    free(text);
    return condition;
}

static bool add_record(cJSON *records, const progress_record *record) {
    char hash[HASH_DIGITS + 1];
    text_format(hash, sizeof hash, "%016" PRIx64, record->key.level.hash);
    int split_count = LEVEL_MAX_CHECKPOINTS;
    while (split_count > 0 && record->splits[split_count - 1] == 0) {
        split_count--;
    }
    cJSON *object = cJSON_CreateObject();
    return cJSON_AddItemToArray(records, object) &&
           cJSON_AddStringToObject(object, "level", record->key.level.name) &&
           cJSON_AddBoolToObject(object, "shipped", record->key.level.shipped) &&
           cJSON_AddNumberToObject(object, "edition", record->key.level.edition) &&
           cJSON_AddStringToObject(object, "level_hash", hash) &&
           cJSON_AddStringToObject(object, "mode", record->key.mode) &&
           cJSON_AddStringToObject(object, "rules", record->key.assists) &&
           cJSON_AddNumberToObject(object, "ticks", record->ticks) &&
           cJSON_AddItemToObjectCS(object, "splits",
                                   cJSON_CreateIntArray(record->splits, split_count)) &&
           cJSON_AddNumberToObject(object, "carrots", record->carrots) &&
           cJSON_AddStringToObject(object, "medal", medal_words[record->medal]) &&
           cJSON_AddNumberToObject(object, "finishes", record->finishes) &&
           cJSON_AddBoolToObject(object, "replay", record->has_replay);
}

char *progress_file_text(const player_progress *progress) {
    cJSON *root = cJSON_CreateObject();
    bool whole = cJSON_AddNumberToObject(root, "version", PROGRESS_VERSION) &&
                 cJSON_AddBoolToObject(root, "campaign_finished", progress->campaign_finished);
    cJSON *records = cJSON_AddArrayToObject(root, "records");
    for (int i = 0; whole && records && i < progress->record_count; i++) {
        whole = add_record(records, &progress->records[i]);
    }
    char *text = whole && records ? cJSON_Print(root) : NULL;
    cJSON_Delete(root);
    return text;
}
