// What a texture's name says: what it is made of, and whether it is drawn or solid.
#include <string.h>

#include "core/hash.h"
#include "core/os.h"
#include "core/text.h"
#include "level/loader.h"

// A name that holds one of these words is made of that, or of the last of several. The rest
// are stone.
static const struct {
    const char *word;
    level_surface surface;
} materials[] = {
    {"brass", SURFACE_METAL},  {"copper", SURFACE_METAL},   {"verdigris", SURFACE_METAL},
    {"iron", SURFACE_METAL},   {"grating", SURFACE_METAL},  {"gear", SURFACE_METAL},
    {"hazard", SURFACE_METAL}, {"parquet", SURFACE_WOOD},   {"boards", SURFACE_WOOD},
    {"bark", SURFACE_WOOD},    {"panelling", SURFACE_WOOD}, {"thatch", SURFACE_GRASS},
    {"leaves", SURFACE_GRASS}, {"snow", SURFACE_EARTH},     {"carpet", SURFACE_EARTH},
    {"grass", SURFACE_GRASS},  {"hedge", SURFACE_GRASS},    {"moss", SURFACE_GRASS},
    {"turf", SURFACE_GRASS},   {"dirt", SURFACE_EARTH},     {"path", SURFACE_EARTH},
    {"sand", SURFACE_EARTH},   {"wood", SURFACE_WOOD},      {"plank", SURFACE_WOOD},
    {"door", SURFACE_WOOD},    {"bounce", SURFACE_WOOD},    {"metal", SURFACE_METAL},
    {"gold", SURFACE_METAL},   {"plate", SURFACE_METAL},    {"sandstone", SURFACE_STONE},
};

// The names that the Quake games and their tools give to faces that are never drawn.
static const char *const solid_tools[] = {"clip", "playerclip", "weapclip", "caulk",     "nodraw",
                                          "skip", "trigger",    "null",     "invisible", "sky"};
static const char *const compiler_tools[] = {"hint",       "hintskip",    "origin",
                                             "areaportal", "monsterclip", "clusterportal"};

static bool is_one_of(const char *name, const char *const *list, int count) {
    const char *plain = os_path_name(name);
    for (int i = 0; i < count; i++) {
        if (text_same_word(plain, list[i])) {
            return true;
        }
    }
    return false;
}

bool texture_is_tool(const char *name) {
    return is_one_of(name, solid_tools, COUNT_OF(solid_tools)) ||
           is_one_of(name, compiler_tools, COUNT_OF(compiler_tools));
}

bool texture_is_intangible(const char *name) {
    return name[0] == '*' || is_one_of(name, compiler_tools, COUNT_OF(compiler_tools));
}

// Returns the path to draw from: "" for a file that is broken.
static const char *checked_file(level_loader *loader, const char *name, const os_path *file,
                                int line) {
    pogo_error reason;
    if (!texture_check_file(loader, file->text, &reason)) {
        warn(&loader->log, WARNING_broken_texture, line, name,
             "broken texture '%.60s': %.60s %.80s; a plain one stands in", name,
             os_path_name(file->text), reason.message);
        return "";
    }
    return loader_keep_bytes(loader, file->text);
}

static level_texture describe(level_loader *loader, const char *name, int line) {
    const char *plain = loader_keep_lower_case(loader, os_path_name(name));
    level_texture texture = {.name = loader_keep(loader, name), .path = ""};
    for (int i = 0; i < COUNT_OF(materials); i++) {
        if (strstr(plain, materials[i].word)) {
            texture.surface = materials[i].surface;
        }
    }
    bool is_tool = texture_is_tool(plain);
    // Quake shows the sky through any face whose texture starts so.
    bool may_be_sky = strncmp(plain, "sky", 3) == 0;
    // A stand-in start is in recordings, so finding a file in more places must not move it.
    loader->is_backdrop[loader->level->texture_count] =
        is_tool || (may_be_sky && !texture_has_plain_file(loader, plain));
    os_path file = is_tool ? os_path_from("") : texture_find_file(loader, name, plain);
    texture.invisible = is_tool || (may_be_sky && !file.text[0]);
    if (file.text[0]) {
        texture.path = checked_file(loader, name, &file, line);
    } else if (!texture.invisible) {
        warn(&loader->log, WARNING_missing_texture, line, name,
             "missing texture '%.60s'; a plain one stands in", name);
    }
    return texture;
}

int find_texture(level_loader *loader, const char *name, int line) {
    pogo_level *level = loader->level;
    uint64_t hash = hash_bytes(0, name, strlen(name));
    for (int i = 0; i < level->texture_count; i++) {
        if (loader->texture_hashes[i] == hash) {
            return i;
        }
    }
    if (level->texture_count == LEVEL_MAX_TEXTURES) {
        error_at(loader->error, level->path, line, "more than the limit of %d textures",
                 LEVEL_MAX_TEXTURES);
        return LEVEL_NONE;
    }
    level_texture texture = describe(loader, name, line);
    loader->texture_hashes[level->texture_count] = hash;
    return LOADER_PUSH(loader, level->textures, level->texture_count, texture)
               ? level->texture_count - 1
               : LEVEL_NONE;
}
