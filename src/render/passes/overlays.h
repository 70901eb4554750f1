// All that is blended over the solid picture. Each call needs the sprite pass begun.
#ifndef RENDER_PASSES_OVERLAYS_H
#define RENDER_PASSES_OVERLAYS_H

#include "render/environment/landmarks.h"
#include "render/passes/sprites.h"

// What lies on floors: shadows, the landing marker, and the rings of pedestals and switches. A
// throw's arc comes with the ring at its end.
void overlays_draw_marks(sprite_pass *sprites, const environment *s, const level_landmarks *marks,
                         const scene_frame *frame);

// What hangs in the air: flames, glows, particles and up to `motes` drifting specks.
void overlays_draw_air(sprite_pass *sprites, const environment *s, const level_landmarks *marks,
                       const scene_frame *frame, int motes);

#endif
