#include "cli/bench/fields.h"

#include <stdlib.h>

#include "core/text.h"
#include "level/map_writer.h"

// Lengths in this file are map units, 32 to the metre.
static void add_box(text_builder *map, v3 min, v3 size) {
    map_write_box(map, (aabb){min, v3_add(min, size)}, "clip");
}

static void open_entity(text_builder *map, const char *classname, const char *keys) {
    text_add(map, "{\n\"classname\" \"%s\"\n%s", classname, keys);
}

static void add_point(text_builder *map, const char *classname, v3 origin, const char *keys) {
    open_entity(map, classname, keys);
    text_add(map, "\"origin\" \"%g %g %g\"\n}\n", origin.x, origin.y, origin.z);
}

static void add_volume(text_builder *map, const char *classname, const char *keys, v3 min,
                       v3 size) {
    open_entity(map, classname, keys);
    add_box(map, min, size);
    text_add(map, "}\n");
}

static void add_crate(text_builder *map, v3 origin) {
    add_point(map, "prop", origin, "\"size\" \"24 24 24\"\n\"mass\" \"10\"\n");
}

static pogo_level *finish(text_builder *map, pogo_error *error) {
    add_point(map, "info_player_start", V3_ZERO, "");
    size_t size = map->length;
    char *text = text_finish(map);
    if (!text) {
        error_set(error, "out of memory");
        return NULL;
    }
    pogo_level *level = pogo_level_parse_under(text, size, "field.map", EDITION_LATEST, error);
    free(text);
    return level;
}

pogo_level *field_of_brushes(int count, pogo_error *error) {
    const double tile = 96;
    int side = (int)ceil(sqrt(count * 0.8));
    text_builder map = {0};
    open_entity(&map, "worldspawn", "");
    for (int i = 0, made = 0; made < count; i++) {
        int row = i / side;
        v3 corner = V3((i % side - side / 2.0) * tile, (row - side / 2.0) * tile, -32);
        add_box(&map, corner, V3(tile, tile, 32));
        if (++made < count && i % 2 == 0 && row % 2 == 0) {
            add_box(&map, v3_add(corner, V3(32, 32, 32)), V3(32, 32, 128));
            made++;
        }
    }
    text_add(&map, "}\n");
    return finish(&map, error);
}

static void add_yard(text_builder *map) {
    open_entity(map, "worldspawn", "");
    add_box(map, V3(-1024, -1024, -32), V3(4096, 4096, 32));
    for (int i = 0; i < 2; i++) {
        add_box(map, V3(-288 + 544 * i, -288, 0), V3(32, 576, 1024));
        add_box(map, V3(-288, -288 + 544 * i, 0), V3(576, 32, 1024));
    }
    text_add(map, "}\n");
    add_volume(map, "trigger_key", "\"tag\" \"key\"\n", V3(64, 64, 0), V3(48, 48, 32));
    add_volume(map, "trigger_plate", "\"mass\" \"100\"\n", V3(-112, 64, 0), V3(48, 48, 8));
}

pogo_level *field_of_sleepers(int count, pogo_error *error) {
    text_builder map = {0};
    add_yard(&map);
    for (int i = 0; i < count; i++) {
        int row = i / 20;
        add_crate(&map, V3(-256 + i % 20 * 128, 304 + row * 128, 12));
    }
    return finish(&map, error);
}

pogo_level *field_of_awake_crates(int count, pogo_error *error) {
    text_builder map = {0};
    add_volume(&map, "worldspawn", "", V3(-2048, -2048, -96), V3(4096, 4096, 32));
    add_volume(&map, "func_mover", "\"offset\" \"64 0 32\"\n\"time\" \"1\"\n\"loop\" \"1\"\n",
               V3(-1536, -1536, -32), V3(3072, 3072, 32));
    for (int i = 0; i < count; i++) {
        int row = i / 20;
        int column = i % 20 / 2;
        add_crate(&map, V3(64 + column * 32, row * 32 - 160, 12 + i % 2 * 24));
    }
    return finish(&map, error);
}

// The body is named after its number. `other` is what holds it, or "" for the world.
static void add_hinged_body(text_builder *map, int number, aabb box, v3 hinge, const char *other) {
    char keys[256];
    text_format(keys, sizeof keys, "\"targetname\" \"body%d\"\n\"mass\" \"20\"\n", number);
    add_volume(map, "func_body", keys, box.min, v3_sub(box.max, box.min));
    text_format(keys, sizeof keys,
                "\"body\" \"body%d\"\n\"other\" \"%s\"\n\"type\" \"hinge\"\n\"axis\" \"0 1 0\"\n"
                "\"limits\" \"-45 45\"\n\"damping\" \"2\"\n",
                number, other);
    add_point(map, "info_joint", hinge, keys);
}

pogo_level *field_of_sleeping_machines(int count, pogo_error *error) {
    text_builder map = {0};
    add_yard(&map);
    for (int i = 0; i < count; i++) {
        int row = i / 10;
        v3 hinge = V3(-896 + i % 10 * 192, (row % 2 ? -1 : 1) * (384 + row * 64), 48);
        aabb plank = {v3_sub(hinge, V3(64, 16, 4)), v3_add(hinge, V3(64, 16, 4))};
        add_hinged_body(&map, i, plank, hinge, "");
    }
    return finish(&map, error);
}

pogo_level *field_of_awake_machines(int count, pogo_error *error) {
    enum { CHAIN = 10 };
    text_builder map = {0};
    add_yard(&map);
    add_volume(&map, "func_mover",
               "\"targetname\" \"beam\"\n\"offset\" \"64 0 0\"\n\"time\" \"2\"\n\"loop\" \"1\"\n",
               V3(-16, -224, 352), V3(32, 448, 16));
    for (int i = 0; i < count; i++) {
        int chain = i / CHAIN;
        v3 hinge = V3(0, -168 + chain * 96, 352 - i % CHAIN * 32);
        char above[16];
        text_format(above, sizeof above, "body%d", i - 1);
        aabb link = {v3_sub(hinge, V3(4, 8, 32)), v3_add(hinge, V3(4, 8, 0))};
        add_hinged_body(&map, i, link, hinge, i % CHAIN ? above : "beam");
    }
    return finish(&map, error);
}
