// Small levels for the game's tests.
#ifndef TESTS_GAME_COURSE_H
#define TESTS_GAME_COURSE_H

#include "level/map_text.h"

// clang-format off
#define COURSE_START \
    WORLD(KEY("title", "Caf\u00e9 Dash") KEY("gold", "3") KEY("silver", "6") KEY("bronze", "60") \
          BOX(-4096, -4096, -32, 4096, 4096, 0)) \
    ENTITY("info_player_start", KEY("origin", "0 0 0") KEY("angle", "0"))

// Straight ahead: a carrot at 2 m, a checkpoint at 4 m and the finish at 8 m.
#define DASH \
    COURSE_START \
    ENTITY("item_carrot", KEY("origin", "64 0 32")) \
    ENTITY("trigger_checkpoint", BOX(128, -256, 0, 160, 256, 256)) \
    ENTITY("trigger_finish", BOX(256, -256, 0, 320, 256, 256))

// A key at 3 m, its place from 6 to 12 m, and a door at 14 m. The finish is behind it, to the left.
#define PUZZLE \
    COURSE_START \
    ENTITY("prop", KEY("origin", "96 0 5") KEY("size", "10 10 10") KEY("tag", "gold")) \
    ENTITY("trigger_key", KEY("tag", "gold") KEY("target", "door") BOX(192, -96, 0, 384, 96, 32)) \
    ENTITY("func_mover", KEY("targetname", "door") KEY("offset", "0 0 -520") KEY("time", "1") \
           BOX(448, -4096, 0, 464, 4096, 512)) \
    ENTITY("trigger_finish", BOX(480, 160, 0, 4096, 4096, 256))
// clang-format on

#endif
