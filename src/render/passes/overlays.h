// All that is blended over the solid picture. Each call needs the sprite pass begun.
#ifndef RENDER_PASSES_OVERLAYS_H
#define RENDER_PASSES_OVERLAYS_H

#include "render/environment/landmarks.h"
#include "render/passes/sprites.h"

// What lies on floors: shadows and the landing marker. A throw's arc comes with the ring at its
// end.
void overlays_draw_marks(sprite_pass *sprites, const environment *s, const scene_frame *frame);

// The rings of pedestals, plates and switches, with their funnels and clocks.
void overlays_draw_pads(sprite_pass *sprites, const pogo_level *level, const level_landmarks *marks,
                        const scene_frame *frame);

// Streaks and leaves that run along each wind's push.
void overlays_draw_wind(sprite_pass *sprites, const environment *s, const scene_frame *frame);

// Smoke, lightning, and specks in proportion to `motes`. overlays_draw_air calls it.
void overlays_draw_weather(sprite_pass *sprites, const environment *s, int motes);

// What hangs in the air: flames, glows, particles and up to `motes` drifting specks.
void overlays_draw_air(sprite_pass *sprites, const environment *s, const level_landmarks *marks,
                       const scene_frame *frame, int motes);

#endif
