// What drawing in two dimensions needs to know. Positions are in the canvas's units.
#ifndef GAME_UI_CONTEXT_H
#define GAME_UI_CONTEXT_H

#include "render/canvas.h"
#include "view/input/bindings.h"

typedef struct {
    canvas *canvas; // NULL while there is no display
    int pixel_width, pixel_height;
    double width, height; // at least 1280 by 720, divided by the screen's zoom
    double scale;         // pixels to a unit
    double time;          // seconds since the game began
    bool reduced_motion;
    const input_bindings *bindings; // these two name the controls in prompts
    const input_devices *devices;
} ui_context;

#endif
