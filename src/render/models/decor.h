// Scenery: the models that a level can name, and those that the renderer scatters by itself.
#ifndef RENDER_MODELS_DECOR_H
#define RENDER_MODELS_DECOR_H

#include "level/level.h"
#include "render/models/mesh.h"

// X(name, footing, light colour, light height, light reach, flame size). The footing is the radius
// of the shade around its base. Small things, with none, cast no shadow and vanish with distance.
#define DECOR_LIST(X)                       \
    X(bush, 1.1, 0, 0, 0, 0)                \
    X(tree, 1.1, 0, 0, 0, 0)                \
    X(pine, 1.4, 0, 0, 0, 0)                \
    X(flowers, 0, 0, 0, 0, 0)               \
    X(grass, 0, 0, 0, 0, 0)                 \
    X(mushroom, 0.5, 0, 0, 0, 0)            \
    X(rock, 1.1, 0, 0, 0, 0)                \
    X(fence, 0.1, 0, 0, 0, 0)               \
    X(scarecrow, 0.4, 0, 0, 0, 0)           \
    X(windmill, 3.2, 0, 0, 0, 0)            \
    X(gravestone, 0.8, 0, 0, 0, 0)          \
    X(urn, 0.7, 0, 0, 0, 0)                 \
    X(bones, 0.5, 0, 0, 0, 0)               \
    X(candles, 0.3, 0xD88430, 0.7, 3.5, 0)  \
    X(banner, 0.1, 0, 0, 0, 0)              \
    X(column, 1.1, 0, 0, 0, 0)              \
    X(broken_column, 1.1, 0, 0, 0, 0)       \
    X(crystal, 0.6, 0x48B8E0, 0.9, 5, 0)    \
    X(statue, 1.2, 0, 0, 0, 0)              \
    X(brazier, 0.7, 0xFF9838, 1.5, 8, 0.62) \
    X(tuft, 0, 0, 0, 0, 0)                  \
    X(daisy, 0, 0, 0, 0, 0)                 \
    X(poppy, 0, 0, 0, 0, 0)                 \
    X(pebbles, 0, 0, 0, 0, 0)               \
    X(sprig, 0, 0, 0, 0, 0)                 \
    X(torch_arm, 0.1, 0, 0, 0, 0)           \
    X(torch_bowl, 0.1, 0, 0, 0, 0)          \
    X(torch_post, 0.1, 0, 0, 0, 0)          \
    X(far_tree, 0.1, 0, 0, 0, 0)            \
    X(far_pine, 0.1, 0, 0, 0, 0)            \
    X(far_arch, 0.1, 0, 0, 0, 0)

typedef enum {
#define X(name, ...) DECOR_##name,
    DECOR_LIST(X)
#undef X
        DECOR_COUNT
} decor_model;

// The setting picks the colours of leaves and stone.
typedef void decor_builder(mesh *m, level_look look);

typedef struct {
    const char *name;
    decor_builder *build;
    double footing;
    uint32_t light;
    double light_height, light_reach, flame;
} decor_info;

extern const decor_info decor_table[DECOR_COUNT];

// A bush stands in for a name that is not known.
decor_model decor_find(const char *name);

// Where a windmill's sails turn.
#define WINDMILL_HUB V3(1.9, 0, 6.3)

#define X(name, ...) decor_builder build_##name;
DECOR_LIST(X)
#undef X

#endif
