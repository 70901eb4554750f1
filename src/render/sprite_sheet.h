// The layout of assets/sky/sprites.png, which the art generator paints and the renderer reads.
#ifndef RENDER_SPRITE_SHEET_H
#define RENDER_SPRITE_SHEET_H

enum { SHEET_WIDTH = 1024, SHEET_HEIGHT = 512 };

typedef enum {
    SPRITE_PUFF,
    SPRITE_GLOW,
    SPRITE_SPARK,
    SPRITE_STAR,
    SPRITE_LEAF,
    SPRITE_CONFETTI,
    SPRITE_DISC, // solid in the middle, with a soft edge
    SPRITE_FLAME,
    SPRITE_TALL_CLOUD,
    SPRITE_WIDE_CLOUD,
    SPRITE_MOON,
    SPRITE_SHADOW,
    SPRITE_COUNT
} sprite_picture;

typedef struct {
    int x, y, width, height;
} sheet_cell;

static inline sheet_cell sheet_cell_of(sprite_picture which) {
    static const sheet_cell large[] = {
        {0, 128, 640, 384}, {640, 384, 384, 128}, {640, 128, 256, 256}, {896, 128, 128, 128}};
    return which < SPRITE_TALL_CLOUD ? (sheet_cell){128 * (int)which, 0, 128, 128}
                                     : large[which - SPRITE_TALL_CLOUD];
}

#endif
