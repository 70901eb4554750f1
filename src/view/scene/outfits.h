// What the rabbit can wear. It changes only the picture.
#ifndef VIEW_SCENE_OUTFITS_H
#define VIEW_SCENE_OUTFITS_H

// X(constant, the name in a settings file, the name on screen), from the plainest to the grandest.
#define OUTFITS(X)                         \
    X(DUNGAREES, "dungarees", "Dungarees") \
    X(GARDENER, "gardener", "Gardener")    \
    X(BEE, "bee", "Bumblebunny")           \
    X(SKELETON, "skeleton", "Bare Bones")  \
    X(PIRATE, "pirate", "Buccanear")       \
    X(WIND_UP, "wind_up", "Wind-up Toy")   \
    X(WIZARD, "wizard", "Stargazer")       \
    X(ROCKET, "rocket", "Moon Hopper")     \
    X(ROYAL, "royal", "24 Carrot")

typedef enum {
#define X(constant, ...) OUTFIT_##constant,
    OUTFITS(X)
#undef X
        OUTFIT_COUNT
} outfit_id;

// Each ends with NULL.
extern const char *const outfit_names[OUTFIT_COUNT + 1], *const outfit_titles[OUTFIT_COUNT + 1];

#endif
