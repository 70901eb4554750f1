// The player's settings, kept in settings.ini. One list gives the struct, the file, the defaults,
// the ranges and the rows of the settings screens. The struct is plain data.
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "sim/modes.h"
#include "sim/tuning.h"
#include "store/store.h"

typedef enum { SETTING_TOGGLE, SETTING_WHOLE, SETTING_NUMBER, SETTING_CHOICE } setting_kind;

// X(section, key, kind, default, lowest, highest, step, unit, label, help)
// A choice's unit lists its words. A setting in "%" holds a fraction, and is shown times 100.
#define SETTING_LIST(X)                                                                            \
    X(video, quality, CHOICE, 0, 0, 3, 1, "auto low medium high", "Quality",                       \
      "Shadows, smoothing and detail; Auto suits the graphics driver")                             \
    X(video, fullscreen, TOGGLE, 0, 0, 1, 1, "", "Fullscreen", "Fill the whole display")           \
    X(video, monitor, CHOICE, 0, 0, 6, 1, "auto 1 2 3 4 5 6", "Monitor",                           \
      "For fullscreen; Auto, or one that is missing, means the window's own")                      \
    X(video, render_scale, NUMBER, 1, 0.3, 2, 0.1, "%", "Render scale",                            \
      "Less is faster and more is smoother; text stays sharp")                                     \
    X(video, brightness, NUMBER, 1, 0.6, 1.8, 0.1, "%", "Brightness",                              \
      "Lifts or deepens the world's shadows")                                                      \
    X(video, text_size, CHOICE, 0, 0, 2, 1, "normal large largest", "Text size",                   \
      "Of hints and the HUD, and of menus as far as they fit")                                     \
    X(video, vsync, TOGGLE, 1, 0, 1, 1, "", "Vertical sync", "Draw in step with the display")      \
    X(video, frame_limit, WHOLE, 240, 15, 480, 15, "", "Frame limit", "Most frames a second")      \
    X(video, width, WHOLE, 1280, 320, 16384, 0, "px", "Window width", "When not fullscreen")       \
    X(video, height, WHOLE, 720, 180, 16384, 0, "px", "Window height", "When not fullscreen")      \
    X(video, field_of_view, WHOLE, 70, 50, 110, 5, "deg", "Field of view",                         \
      "From the top of the picture to the bottom")                                                 \
    X(video, show_fps, TOGGLE, 0, 0, 1, 1, "", "Frame rate", "Show frames a second")               \
    X(sound, master_volume, NUMBER, 0.9, 0, 1, 0.05, "%", "Volume", "Everything that you hear")    \
    X(sound, effects_volume, NUMBER, 1, 0, 1, 0.05, "%", "Effects", "Bounces, doors and menus")    \
    X(sound, music_volume, NUMBER, 0.8, 0, 1, 0.05, "%", "Music", "The tune of each setting")      \
    X(sound, ambience_volume, NUMBER, 1, 0, 1, 0.05, "%", "Ambience",                              \
      "Birds, wind and weather, as a share of the effects")                                        \
    X(sound, voice_volume, NUMBER, 1, 0, 1, 0.05, "%", "Voice",                                    \
      "The rabbit, as a share of the effects")                                                     \
    X(controls, mouse_sensitivity, NUMBER, 1, 0.1, 5, 0.1, "x", "Mouse sensitivity",               \
      "How far the mouse turns the view")                                                          \
    X(controls, raw_mouse, TOGGLE, 1, 0, 1, 1, "", "Raw mouse motion",                             \
      "Look without the desktop's pointer acceleration")                                           \
    X(controls, stick_sensitivity, NUMBER, 1, 0.1, 5, 0.1, "x", "Stick sensitivity",               \
      "How fast a stick or a key turns the view")                                                  \
    X(controls, invert_look, TOGGLE, 0, 0, 1, 1, "", "Invert look", "Push forward to look down")   \
    X(controls, dead_zone, NUMBER, 0.2, 0, 0.6, 0.05, "%", "Dead zone",                            \
      "How far a stick moves before it counts")                                                    \
    X(play, first_person, TOGGLE, 0, 0, 1, 1, "", "First person", "See through the rabbit's eyes") \
    X(play, camera_distance, NUMBER, 1, 0.7, 1.6, 0.1, "%", "Camera distance",                     \
      "How far behind the rabbit the camera rides")                                                \
    X(play, best_ghost, TOGGLE, 1, 0, 1, 1, "", "Your ghost", "Race against your best run")        \
    X(play, author_ghost, TOGGLE, 0, 0, 1, 1, "", "Author's ghost",                                \
      "Race against the run that comes with the level")                                            \
    X(play, platinum_ghost, TOGGLE, 1, 0, 1, 1, "", "Platinum ghost",                              \
      "Once you have a level's gold, race against its fastest known run")                          \
    X(play, hud, TOGGLE, 1, 0, 1, 1, "", "HUD",                                                    \
      "Show the clock, the carrots, the charge meter and prompts")                                 \
    X(play, show_speed, TOGGLE, 0, 0, 1, 1, "", "Speed readout",                                   \
      "Show your speed over the ground")                                                           \
    X(play, outfit, CHOICE, 0, 0, 8, 0,                                                            \
      "dungarees gardener bee skeleton pirate wind_up wizard rocket royal", "Outfit",              \
      "What the rabbit wears")                                                                     \
    X(play, hints, TOGGLE, 1, 0, 1, 1, "", "Hints", "Show the tips along the way")                 \
    X(play, mode, CHOICE, 0, 0, MODE_COUNT - 1, 1, &MODE_WORDS[1], "Movement",                     \
      "Which physics moves the pogo; each has its own records")                                    \
    X(assists, game_speed, NUMBER, 1, 0.5, 1, 0.1, "%", "Game speed",                              \
      "Slows everything down; keeps separate records")                                             \
    X(assists, timing_windows, NUMBER, 1, 1, 3, 0.5, "x", "Timing windows",                        \
      "More time to release for a Power bounce; keeps separate records")                           \
    X(assists, charge_toggle, TOGGLE, 0, 0, 1, 1, "", "Charge as a toggle",                        \
      "Press once to charge and again to release")                                                 \
    X(assists, plant_toggle, TOGGLE, 0, 0, 1, 1, "", "Plant as a toggle",                          \
      "Press once to stand and again to hop on")                                                   \
    X(assists, auto_turn, TOGGLE, 1, 0, 1, 1, "", "Camera auto-turn",                              \
      "While you charge, the camera turns to where you are going")                                 \
    X(assists, reduced_motion, TOGGLE, 0, 0, 1, 1, "", "Reduced motion",                           \
      "No squash, flashes or widening with speed, and still pictures behind menus")

#define SETTING_TYPE_TOGGLE bool
#define SETTING_TYPE_WHOLE int
#define SETTING_TYPE_NUMBER double
#define SETTING_TYPE_CHOICE int

typedef enum {
#define X(section, key, ...) SETTING_##key,
    SETTING_LIST(X)
#undef X
        SETTING_COUNT
} setting_id;

typedef struct {
    const char *section, *key;
    setting_kind kind;
    double initial, lowest, highest;
    double step; // of one press in a menu; 0 for a setting that has no row there
    const char *unit, *label, *help;
} setting_info;

extern const setting_info setting_table[SETTING_COUNT];

// The sections [keyboard], which has the mouse too, and [pad].
typedef enum { BINDINGS_KEYBOARD, BINDINGS_PAD, BINDINGS_DEVICE_COUNT } bindings_device;

enum { SETTINGS_MAX_BINDINGS = 64 /* for each device */ };

// One line such as "charge = space, mouse_left". The game owns the actions, the names of controls
// and the defaults; the store only keeps the words.
typedef struct {
    char action[32]; // lower case
    char controls[128];
} setting_binding;

typedef struct {
#define X(section, key, kind, ...) SETTING_TYPE_##kind key;
    SETTING_LIST(X)
#undef X
    setting_binding bindings[BINDINGS_DEVICE_COUNT][SETTINGS_MAX_BINDINGS];
    int binding_count[BINDINGS_DEVICE_COUNT];
} player_settings;

void settings_reset(player_settings *settings);
os_path settings_path(const player_store *store);
void settings_load(player_store *store, player_settings *settings);

// Copies the file to settings.ini.old, unless there is one. A save that the player did not ask for
// would otherwise cost them their comments.
void settings_keep_copy(const player_store *store);

// Writes each value and binding that differs from `saved`, which is what this copy of the game last
// loaded or saved, and then brings that up to date. The rest stays as the file has it, since
// another copy may have changed it. A file that already says the same is left alone, with its
// comments.
bool settings_save(player_store *store, const player_settings *settings, player_settings *saved);

double settings_get(const player_settings *settings, setting_id id);

// Whether the key names a setting, in any letter case.
bool settings_find(const char *key, setting_id *id);

// Reads a value as people type it: "yes", "High", "0.8", "0,8", "80%". Refuses one out of range.
bool settings_parse(player_settings *settings, setting_id id, const char *text, pogo_error *error);

// Clamps to the range.
void settings_set(player_settings *settings, setting_id id, double value);

// One press in a menu, with `direction` 1 or -1. Toggles and choices wrap around.
void settings_step(player_settings *settings, setting_id id, int direction);

typedef struct {
    char text[48];
} setting_text;

// As a menu shows it: "On", "Medium", "80%", "1.5x", "60°".
setting_text settings_show(const player_settings *settings, setting_id id);

// As the file holds it: "on", "medium", "0.8".
setting_text settings_spell(const player_settings *settings, setting_id id);

// NULL when the action has no line, and so keeps its default; "" when it is bound to nothing.
const char *settings_binding(const player_settings *settings, bindings_device device,
                             const char *action);

// False when there is no room, or when the words would not survive a trip through the file: an
// action named like a setting, or a ';' or '#'.
bool settings_bind(player_settings *settings, bindings_device device, const char *action,
                   const char *controls);

#define ASSISTS_NONE "standard"

// Names the assists that make a race easier, for a record's key: ASSISTS_NONE, or such as
// "speed-80_windows-150".
setting_text settings_assists(const player_settings *settings);

// Widens the coyote windows as the assists ask.
void settings_apply_assists(const player_settings *settings, sim_tuning *tuning);

#endif
