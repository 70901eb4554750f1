// Scenery: the models that a level can name, and those that the renderer places by itself.
#ifndef RENDER_MODELS_DECOR_H
#define RENDER_MODELS_DECOR_H

#include "level/level.h"
#include "render/models/mesh.h"

// X(name, footing, any other members of decor_info).
// clang-format off
#define DECOR_LIST(X) \
    X(bush, 1.1, .leafy = true) X(tree, 1.1, .leafy = true) X(pine, 1.4) X(flowers, 0) X(grass, 0) \
    X(mushroom, 0.5) X(rock, 1.1) X(fence, 0.1) X(scarecrow, 0.4) \
    X(windmill, 3.2, .rotor = {DECOR_sails, {1.9, 0, 6.3}, 24}) \
    X(gravestone, 0.8) X(urn, 0.7) X(bones, 0.5) X(candles, 0.3, .light = {0xD88430, 0.7, 3.5}) \
    X(banner, 0.1) X(column, 1.1) X(broken_column, 1.1) \
    X(crystal, 0.6, .light = {0x48B8E0, 0.9, 5}) X(statue, 1.2) \
    X(brazier, 0.7, .light = {0xFF9838, 1.5, 8}, .flame = 0.62) \
    X(reeds, 0) X(sunflower, 0.4) X(fern, 0.5, .leafy = true) X(lily, 0.1) X(dead_tree, 0.9) \
    X(palm, 0.7, .leafy = true) X(stump, 0.9) X(haystack, 1.7) \
    X(glowcap, 0.5, .light = {0x40D8B8, 1.1, 5}) X(cottage, 3.4, .smoke = 5.4) X(signpost, 0.2) \
    X(lantern, 0.1, .light = {0xFF8848, -0.75, 6}) X(balloon, 0.1) X(carrot, 0.2) X(coil, 0.3) \
    X(coffin, 1.3) X(chain, 0.1) X(cobweb, 0) X(obelisk, 1.3) X(stalagmite, 1) \
    X(chandelier, 0.1, .light = {0xFFA850, -1.9, 11}) X(flag, 0.2) \
    X(orb, 0.6, .light = {0xB070FF, 1.6, 6}) \
    X(armillary, 0.9, .rotor = {DECOR_hoops, {0, 0, 2.3}, 25, .upright = true}) \
    X(telescope, 0.7) X(cloud, 0.1) \
    X(cog, 0.1, .rotor = {DECOR_cogwheel, {0.2, 0, 0}, 20}) X(pipe, 0.1) X(pipe_bend, 0.1) \
    X(valve, 0.4) X(gauge, 0.1, .rotor = {DECOR_needle, {0.16, 0, 0}, 170, .swing = 35}) \
    X(lamp, 0.4, .light = {0xFFC070, 3.2, 8}) \
    X(bell, 0.1, .rotor = {DECOR_bell_body, {0, 0, 0}, 130, .swing = 9}) \
    X(clock, 0.1, .rotor = {DECOR_hand, {0.2, 0, 0}, -6}) \
    X(pendulum, 0.1, .rotor = {DECOR_bob, {0.2, 0, 0}, 120, .swing = 16}) \
    X(chimney, 1.5, .smoke = 9) X(boiler, 1.8, .light = {0xFF7828, 0.7, 5}, .smoke = 4.6) \
    X(sails, 0.1) X(hoops, 0.1) X(cogwheel, 0.1) X(needle, 0.1) X(bell_body, 0.1) X(hand, 0.1) \
    X(bob, 0.1) X(torch_arm, 0.1) X(torch_bowl, 0.1) X(torch_post, 0.1) \
    /* From here on they are built for every level. */ \
    X(tuft, 0) X(daisy, 0) X(poppy, 0) X(pebbles, 0) X(sprig, 0, .leafy = true) \
    X(far_tree, 0.1, .leafy = true) X(far_pine, 0.1) X(far_arch, 0.1) X(far_works, 0.1) \
    X(far_tower, 0.1) X(far_crag, 0.1)
// clang-format on

typedef enum {
#define X(name, ...) DECOR_##name,
    DECOR_LIST(X)
#undef X
        DECOR_COUNT,
    DECOR_FIRST_SCATTERED = DECOR_tuft
} decor_model;

// The setting picks the colours of leaves and stone.
typedef void decor_builder(mesh *m, level_look look);

typedef struct {
    const char *name;
    decor_builder *build;
    // The radius of the shade around its base. Small things, with none, cast no shadow and vanish
    // with distance.
    double footing;
    bool leafy; // it takes the level's colour of foliage
    struct {
        uint32_t colour; // 0 for none
        double height, reach;
    } light;
    double flame; // its size
    double smoke; // the height from which it rises; 0 for none
    struct {      // a second model, which turns about x
        decor_model model;
        v3 hub;
        double spin;  // degrees a second; 0 when there is no rotor
        double swing; // degrees either way, for one that goes to and fro once in a turn
        bool upright; // it turns about z
    } rotor;
} decor_info;

extern const decor_info decor_table[DECOR_COUNT];

// A bush stands in for a name that is not known.
decor_model decor_find(const char *name);

#define X(name, ...) decor_builder build_##name;
DECOR_LIST(X)
#undef X

#endif
