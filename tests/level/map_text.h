// Small maps for the reader's tests, as string literals. A box takes 8 lines, with its braces.
#ifndef TESTS_MAP_TEXT_H
#define TESTS_MAP_TEXT_H

#include "level/level.h"
#include "support/check.h"

// The faces come in the order -x, +x, -y, +y, -z, +z. `tail` follows each one's three points.
// clang-format off
#define FACES(x0, y0, z0, x1, y1, z1, tail) \
    "( " #x0 " 0 0 ) ( " #x0 " 1 0 ) ( " #x0 " 0 1 ) " tail "\n" \
    "( " #x1 " 0 0 ) ( " #x1 " 0 1 ) ( " #x1 " 1 0 ) " tail "\n" \
    "( 0 " #y0 " 0 ) ( 0 " #y0 " 1 ) ( 1 " #y0 " 0 ) " tail "\n" \
    "( 0 " #y1 " 0 ) ( 1 " #y1 " 0 ) ( 0 " #y1 " 1 ) " tail "\n" \
    "( 0 0 " #z0 " ) ( 1 0 " #z0 " ) ( 0 1 " #z0 " ) " tail "\n" \
    "( 0 0 " #z1 " ) ( 0 1 " #z1 " ) ( 1 0 " #z1 " ) " tail "\n"
#define BOX(x0, y0, z0, x1, y1, z1) "{\n" FACES(x0, y0, z0, x1, y1, z1, "clip 0 0 0 1 1") "}\n"
#define CUBE_WITH(tail) "{\n" FACES(0, 0, 0, 32, 32, 32, tail) "}\n"
#define CUBE BOX(64, 64, 0, 96, 96, 32)
#define KEY(key, value) "\"" key "\" \"" value "\"\n"
#define ENTITY(name, body) "{\n" KEY("classname", name) body "}\n"
#define WORLD(body) ENTITY("worldspawn", body)

// A floor, a start and a finish: 25 lines that give no warning.
#define SOUND_MAP \
    WORLD(BOX(-256, -256, -32, 256, 256, 0)) \
    ENTITY("info_player_start", "") \
    ENTITY("trigger_finish", BOX(200, 0, 0, 232, 32, 32))
// clang-format on

// Each fails the test unless the map loads.
pogo_level *parsed(const char *text);
pogo_level *parsed_under(const char *text, int edition);
uint64_t hash_of(const char *text);
uint64_t hash_under(const char *text, int edition);

// Fails the test unless the map is refused, on that line and with `reason` in the message.
void assert_refused(const char *text, int line, const char *reason);

// The only warning of this kind; fails the test when there is none, or several.
const level_warning *only_warning(const pogo_level *level, const char *kind);

#endif
