// What is drawn over the world, whichever screen is showing it. Each takes only what it draws.
#ifndef GAME_OVERLAYS_OVERLAYS_H
#define GAME_OVERLAYS_OVERLAYS_H

#include "game/presenter.h"
#include "game/ui/context.h"
#include "render/renderer.h"

// The timer, splits, carrots, charge meter, timing feedback and ghosts' names.
void draw_hud(const ui_context *ui, const game_presenter *presenter);

// Of text on a dark plate.
uint32_t tone_colour(hud_tone tone);

typedef struct {
    char label[32], value[32];
    char note[32]; // small, beside the label
    hud_tone tone; // of the note
} hud_gauge;

void draw_gauges(const ui_context *ui, const hud_gauge *gauges, int count);

typedef struct {
    bool hints;
    const char *banner;     // a prompt that takes the place of the level's hints; may be NULL
    const char *rival_name; // NULL in a replay, which shows neither a rival nor marks
    int marks;
} coaching_info;

// What only a live player needs: hints, the grab prompt, the crosshair and the attempt's marks.
void draw_coaching(const ui_context *ui, const game_presenter *presenter,
                   const coaching_info *coaching);

typedef struct {
    const pogo_sim *twin; // NULL when there is none
    const graph_history *twin_graphs;
    double drift; // metres
    bool graphs, legend;
} lab_readout;

// The lab's graphs, the legend of its lines and its twin's drift.
void draw_lab(const ui_context *ui, const game_presenter *presenter, const lab_readout *lab);

// Queues the lab's lines for geoms, contacts, sweeps and joints. Call it before the world is drawn.
void draw_physics(renderer *target, const pogo_sim *sim);

typedef enum { TOAST_NEWS, TOAST_NOTICE, TOAST_PROBLEM } toast_kind;

typedef struct {
    char text[512]; // empty for none
    double seconds_left;
    toast_kind kind;
} game_toast;

// The messages in the corner.
void draw_toasts(const ui_context *ui, const game_toast *toasts, int count);

void draw_frame_rate(const ui_context *ui, double frame_seconds);

#endif
