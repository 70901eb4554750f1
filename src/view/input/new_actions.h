// Finds controls for actions that are newer than a player's bindings, and takes none that the
// player chose.
#ifndef VIEW_INPUT_NEW_ACTIONS_H
#define VIEW_INPUT_NEW_ACTIONS_H

#include "view/input/prompts.h"

// Whether the first release lacked it.
bool action_is_new(input_action action);

// The defaults of the first release, which a settings file of that time departs from.
input_bindings bindings_first_release(void);

// Gives each `wanting` action those of its usual controls that are free, or that are still a second
// binding where the first release put them. One that cannot have its first gets another in its
// place, unless the device has none left.
void new_actions_bind(input_bindings *bindings, device_kind device,
                      const bool wanting[INPUT_COUNT]);

// Tells the player what the new actions are on, and what gave way to them.
prompt_text new_actions_notice(const input_bindings *before, const input_bindings *after,
                               const input_devices *devices);

#endif
