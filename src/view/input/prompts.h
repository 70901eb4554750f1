// Names the player's own controls in text, for the device that they are using.
#ifndef VIEW_INPUT_PROMPTS_H
#define VIEW_INPUT_PROMPTS_H

#include "view/input/bindings.h"

// A control's label stands between these, so that it can be drawn as a key cap.
#define CAP_OPEN "\x01"
#define CAP_CLOSE "\x02"

typedef struct {
    char text[512];
} prompt_text;

// Replaces {charge} and every other action's name, {move}, {look}, and the menus' {accept},
// {cancel}, {pause}, {tabs} and {clear}. Other braces stay as they are. Used as a noun, a name
// stays too: "half a {charge}" becomes "half a charge (Space)".
prompt_text prompt_expand(const input_bindings *bindings, const input_devices *devices,
                          const char *text);

#endif
