#include "render/environment/materials.h"

#include <ctype.h>
#include <string.h>

#include "core/array.h"
#include "core/hash.h"
#include "core/text.h"

static const material_info table[] = {
    {.name = "lava", .hint = "lava", .flow = 0.02, .glows = true, .lamp = {0.9, 0.34, 0.06}},
    {.name = "water", .hint = "*", .flow = 0.03}, // Quake's mark of a liquid
    {.name = "clouds", .flow = 0.003},
    {.name = "grass", .hint = "turf", .growth = GROWS_TURF},
    {.name = "moss", .growth = GROWS_MOSS},
    {.name = "hedge", .hint = "leaf", .growth = GROWS_LEAVES},
    {.name = "dirt", .hint = "ground", .growth = GROWS_PEBBLES},
    {.name = "path", .hint = "sand", .growth = GROWS_PEBBLES},
    {.name = "wood"},
    {.name = "planks", .hint = "plank"},
    {.name = "brick", .hint = "brk"},
    {.name = "stone"},
    {.name = "cobble"},
    {.name = "rock", .hint = "cliff"},
    {.name = "crypt_wall"},
    {.name = "crypt_floor"},
    {.name = "crypt_trim", .hint = "trim"},
    {.name = "marble"},
    {.name = "ruin_wall"},
    {.name = "ruin_floor"},
    {.name = "gold", .hint = "light"},
    {.name = "metal", .hint = "met"},
    {.name = "door"},
    {.name = "pedestal"},
    {.name = "plate"},
    {.name = "bounce"},
    {.name = "brass"},
    {.name = "copper"},
    {.name = "verdigris"},
    {.name = "iron"},
    {.name = "grating"},
    {.name = "hazard"},
    {.name = "belt"},
    {.name = "gearwork"},
    {.name = "enamel"},
    {.name = "furnace"},
    {.name = "coals", .glows = true, .lamp = {0.8, 0.26, 0.04}},
    {.name = "parquet"},
    {.name = "tiles"},
    {.name = "panelling"},
    {.name = "slates"},
    {.name = "windows", .glows = true},
    {.name = "boards_red"},
    {.name = "boards_blue"},
    {.name = "boards_white"},
    {.name = "plaster"},
    {.name = "thatch"},
    {.name = "leaves"},
    {.name = "bark"},
    {.name = "spots"},
    {.name = "sand"},
    {.name = "snow"},
    {.name = "ice"},
    {.name = "sandstone"},
    {.name = "basalt"},
    {.name = "mosaic"},
    {.name = "carpet"},
    {.name = "stained_glass", .glows = true},
    {.name = "bone_wall"},
    {.name = "lapis"},
};
_Static_assert(COUNT_OF(table) == MATERIAL_COUNT, "MATERIAL_COUNT must match the table");

const material_info *material_info_of(int material) {
    static const material_info plain = {.name = ""};
    return material < MATERIAL_COUNT ? &table[material] : &plain;
}

int material_named(const char *name) {
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        if (text_same_word(name, table[i].name)) {
            return i;
        }
    }
    return LEVEL_NONE;
}

int material_stand_in(const char *name, bool is_floor) {
    static const char *const floors[] = {"cobble", "ruin_floor", "crypt_floor", "marble"};
    static const char *const walls[] = {"stone", "ruin_wall", "crypt_wall", "brick"};
    if (material_named(name) != LEVEL_NONE) {
        return material_named(name);
    }
    char lower[128];
    text_format(lower, sizeof lower, "%s", name);
    for (char *c = lower; *c; c++) {
        *c = (char)tolower((unsigned char)*c);
    }
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        if (strstr(lower, table[i].name) || (table[i].hint && strstr(lower, table[i].hint))) {
            return i;
        }
    }
    return material_named((is_floor ? floors : walls)[hash_bytes(0, lower, strlen(lower)) % 4]);
}
