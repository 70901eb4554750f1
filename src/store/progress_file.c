#include "store/progress_file.h"

#include <cJSON.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"

enum {
    PROGRESS_VERSION = 2,
    HASH_DIGITS = 16,
    MAX_RECORD_BYTES = 1 << 13, // twice the longest, with each split indented on a line of its own
    BAD_BYTE = 1,
};

static const char *const medal_words[MEDAL_COUNT + 1] = {"platinum", "gold", "silver", "bronze",
                                                         "none"};

static const char *const feat_words[FEAT_COUNT] = {"all_carrots", "height", "marathon"};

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

static bool read_splits(const cJSON *object, int32_t splits[LEVEL_MAX_CHECKPOINTS]) {
    const cJSON *list = cJSON_GetObjectItem(object, "splits");
    const cJSON *split = NULL;
    int count = 0;
    cJSON_ArrayForEach(split, list) {
        if (count == LEVEL_MAX_CHECKPOINTS || !read_count(split, &splits[count++])) {
            return false;
        }
    }
    return cJSON_IsArray(list);
}

static bool read_version_1_fields(const cJSON *object, progress_record *record) {
    record->has_replay = cJSON_IsTrue(cJSON_GetObjectItem(object, "replay"));
    return read_splits(object, record->splits) && read_key(object, &record->key) &&
           read_count(cJSON_GetObjectItem(object, "ticks"), &record->ticks) && record->ticks > 0 &&
           read_count(cJSON_GetObjectItem(object, "carrots"), &record->carrots) &&
           read_count(cJSON_GetObjectItem(object, "finishes"), &record->finishes);
}

static bool read_origin(const cJSON *object, level_version *level) {
    const cJSON *shipped = cJSON_GetObjectItem(object, "shipped");
    level->shipped = cJSON_IsTrue(shipped);
    return cJSON_IsBool(shipped) &&
           read_count(cJSON_GetObjectItem(object, "edition"), &level->edition) &&
           level->edition >= EDITION_FIRST;
}

// The member's place among `words`, or -1.
static int read_word(const cJSON *object, const char *name, const char *const *words, int count) {
    const char *word = cJSON_GetStringValue(cJSON_GetObjectItem(object, name));
    for (int i = 0; word && i < count; i++) {
        if (strcmp(word, words[i]) == 0) {
            return i;
        }
    }
    return -1;
}

static bool read_version_2_fields(const cJSON *object, progress_record *record) {
    int medal = read_word(object, "medal", medal_words, COUNT_OF(medal_words));
    record->medal = medal < 0 ? MEDAL_COUNT : (level_medal)medal;
    return medal >= 0 && read_origin(object, &record->key.level);
}

static bool take_feat(const cJSON *object, feat_kind kind, stored_progress *stored) {
    progress_feat feat = {.kind = kind};
    return read_key(object, &feat.key) && read_origin(object, &feat.key.level) &&
           read_count(cJSON_GetObjectItem(object, "best"), &feat.best) && feat.best > 0 &&
           read_splits(object, feat.splits) && ARRAY_PUSH(stored->feats, stored->feat_count, feat);
}

// A record shows its version by its fields, since the head of the file may be what was lost.
static bool take_record(const cJSON *object, stored_progress *stored) {
    int feat = read_word(object, "feat", feat_words, FEAT_COUNT);
    if (feat >= 0) {
        return take_feat(object, (feat_kind)feat, stored);
    }
    progress_record record = {0};
    bool is_version_2 = cJSON_HasObjectItem(object, "edition") ||
                        cJSON_HasObjectItem(object, "shipped") ||
                        cJSON_HasObjectItem(object, "medal");
    return read_version_1_fields(object, &record) &&
           (!is_version_2 || read_version_2_fields(object, &record)) &&
           ARRAY_PUSH(stored->records, stored->count, record);
}

// cJSON takes any control byte for a space, so a time whose last digits were zeroed would read as a
// faster one. They all become BAD_BYTE, which nothing that is taken may hold.
static void mark_bad_bytes(char *text, size_t size) {
    for (char *c = text; c < text + size; c++) {
        if ((unsigned char)*c < ' ' && *c != '\t' && *c != '\n' && *c != '\r') {
            *c = BAD_BYTE;
        }
    }
}

// The value that begins at `start`, and where it ends. NULL unless it is whole.
static cJSON *parse_piece(const char *start, const char **end) {
    const char *last = memchr(start, '\0', MAX_RECORD_BYTES);
    size_t length = last ? (size_t)(last - start) : MAX_RECORD_BYTES;
    cJSON *value = cJSON_ParseWithLengthOpts(start, length, end, false);
    if (value && memchr(start, BAD_BYTE, (size_t)(*end - start))) {
        cJSON_Delete(value);
        return NULL;
    }
    return value;
}

// The value after a key such as "\"version\"", wherever that stands.
static cJSON *parse_member(const char *text, const char *quoted_key) {
    const char *at = strstr(text, quoted_key);
    const char *end = NULL;
    at = at ? at + strlen(quoted_key) : "";
    return parse_piece(at + strspn(at, " \t\r\n:"), &end);
}

static void rescue_records(const char *text, stored_progress *stored) {
    for (const char *at = text; (at = strchr(at, '{'));) {
        const char *end = NULL;
        cJSON *object = parse_piece(at, &end);
        at = take_record(object, stored) ? end : at + 1;
        cJSON_Delete(object);
    }
}

static file_condition read_records(const char *text, const cJSON *list, const char *path,
                                   stored_progress *stored, pogo_error *error) {
    if (!cJSON_IsArray(list)) {
        rescue_records(text, stored);
        int rescued = stored->count + stored->feat_count;
        error_at(error, path, 0, "it is damaged, and %d record%s could be rescued", rescued,
                 rescued == 1 ? "" : "s");
        return rescued > 0 ? FILE_FLAWED : FILE_DAMAGED;
    }
    int lost = 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, list) {
        lost += !take_record(item, stored);
    }
    if (lost > 0) {
        error_at(error, path, 0, "%d of its %d records could not be read", lost,
                 lost + stored->count + stored->feat_count);
    }
    return lost > 0 ? FILE_FLAWED : FILE_SOUND;
}

file_condition progress_file_parse(char *text, size_t size, const char *path,
                                   stored_progress *stored, pogo_error *error) {
    *stored = (stored_progress){0};
    mark_bad_bytes(text, size);
    cJSON *root = strchr(text, BAD_BYTE) ? NULL : cJSON_ParseWithOpts(text, NULL, true);
    cJSON *loose_version = root ? NULL : parse_member(text, "\"version\"");
    cJSON *loose_finished = root ? NULL : parse_member(text, "\"campaign_finished\"");
    int version = 0;
    read_count(root ? cJSON_GetObjectItem(root, "version") : loose_version, &version);
    file_condition condition = FILE_NEWER;
    if (version > PROGRESS_VERSION) {
        error_at(error, path, 0, "it is from a newer release (version %d; this one reads up to %d)",
                 version, PROGRESS_VERSION);
    } else {
        stored->campaign_finished =
            cJSON_IsTrue(root ? cJSON_GetObjectItem(root, "campaign_finished") : loose_finished);
        condition = read_records(text, version > 0 ? cJSON_GetObjectItem(root, "records") : NULL,
                                 path, stored, error);
    }
    cJSON_Delete(loose_finished);
    cJSON_Delete(loose_version);
    cJSON_Delete(root);
    return condition;
}

// Adds an object with what every kind of record has. NULL when memory runs out.
static cJSON *add_keyed(cJSON *records, const record_key *key,
                        const int32_t splits[LEVEL_MAX_CHECKPOINTS]) {
    char hash[HASH_DIGITS + 1];
    text_format(hash, sizeof hash, "%016" PRIx64, key->level.hash);
    int split_count = LEVEL_MAX_CHECKPOINTS;
    while (split_count > 0 && splits[split_count - 1] == 0) {
        split_count--;
    }
    cJSON *object = cJSON_CreateObject();
    bool whole =
        cJSON_AddItemToArray(records, object) &&
        cJSON_AddStringToObject(object, "level", key->level.name) &&
        cJSON_AddBoolToObject(object, "shipped", key->level.shipped) &&
        cJSON_AddNumberToObject(object, "edition", key->level.edition) &&
        cJSON_AddStringToObject(object, "level_hash", hash) &&
        cJSON_AddStringToObject(object, "mode", key->mode) &&
        cJSON_AddStringToObject(object, "rules", key->assists) &&
        cJSON_AddItemToObjectCS(object, "splits", cJSON_CreateIntArray(splits, split_count));
    return whole ? object : NULL;
}

static bool add_record(cJSON *records, const progress_record *record) {
    cJSON *object = add_keyed(records, &record->key, record->splits);
    return object && cJSON_AddNumberToObject(object, "ticks", record->ticks) &&
           cJSON_AddNumberToObject(object, "carrots", record->carrots) &&
           cJSON_AddStringToObject(object, "medal", medal_words[record->medal]) &&
           cJSON_AddNumberToObject(object, "finishes", record->finishes) &&
           cJSON_AddBoolToObject(object, "replay", record->has_replay);
}

static bool add_feat(cJSON *records, const progress_feat *feat) {
    cJSON *object = add_keyed(records, &feat->key, feat->splits);
    return object && cJSON_AddStringToObject(object, "feat", feat_words[feat->kind]) &&
           cJSON_AddNumberToObject(object, "best", feat->best);
}

char *progress_file_text(const player_progress *progress) {
    cJSON *root = cJSON_CreateObject();
    bool whole = cJSON_AddNumberToObject(root, "version", PROGRESS_VERSION) &&
                 cJSON_AddBoolToObject(root, "campaign_finished", progress->campaign_finished);
    cJSON *records = cJSON_AddArrayToObject(root, "records");
    for (int i = 0; whole && records && i < progress->record_count; i++) {
        whole = add_record(records, &progress->records[i]);
    }
    for (int i = 0; whole && records && i < progress->feat_count; i++) {
        whole = add_feat(records, &progress->feats[i]);
    }
    char *text = whole && records ? cJSON_Print(root) : NULL;
    cJSON_Delete(root);
    return text;
}
