// All that the running game holds. It needs no window: with no renderer, canvas or audio it still
// takes input, runs its screens and saves, which is how most of it is tested.
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "audio/audio.h"
#include "game/catalogue.h"
#include "game/options.h"
#include "game/presenter.h"
#include "render/canvas.h"
#include "replay/recording/recorder.h"
#include "store/folders.h"
#include "store/progress.h"
#include "store/settings.h"
#include "view/input/latch.h"
#include "view/menu.h"

typedef struct game_state game_state;

// A screen is a few functions. Only the top one of the stack is updated and drawn.
typedef struct {
    const char *name;
    void (*enter)(game_state *game); // when it is opened, and when one over it closes; may be NULL

    // Called once for each press and release with no time gone by, and then once for the frame.
    void (*update)(game_state *game, double seconds);
    void (*draw)(game_state *game);
    bool captures_mouse;
    bool beside_play;  // its menu leaves the steering keys alone
    double look_aside; // degrees that the view turns left, to put the rider beside the menu
    bool shows_guides; // the landing marker, the highlight and the ghosts' names
} game_screen;

typedef struct {
    bool finished;
    race_state race;
    int marks;
    bool counted; // toward the records
    run_standing standing;
    char *recording; // the replay's text; NULL when the run could not be recorded
    os_path saved;   // where that has been kept; empty until it is
} run_result;

// A level being played.
typedef struct {
    pogo_level *level; // NULL when none is
    pogo_sim *sim;
    replay_recorder *recorder; // NULL after the finish, and after a change that it cannot follow
    int marks;
    double speed; // these two are the assists as they were when the attempt began
    setting_text rules;
    input_latch latch;
    int look_ticks; // for which a look key has been held
    double ready;   // seconds until the clock starts by itself
    bool rewinding;
    run_result result;
    os_path rival;       // a replay chosen as a ghost; may be empty
    char rival_name[48]; // whose times the splits are measured against
    bool ghosts_stale;
    int64_t modified; // the level's file, when it was last read
    double next_check;
} game_run;

// A replay being watched, or a level idling behind a menu.
typedef struct {
    replay_player *player;
    pogo_level *idle_level;
    pogo_sim *idle_sim;
    os_path source;
    bool paused, first_person;
    int speed; // an index into the viewer's speeds
} game_playback;

typedef struct {
    pogo_sim *twin; // in the other mode; NULL when it is off
    scene_ghost *twin_figure;
    graph_history twin_graphs;
    bool wants_twin, drawing, graphs, frozen;
} game_lab;

enum { GAME_MAX_SCREENS = 6, GAME_MAX_TOASTS = 4 };

typedef struct {
    char text[512];
    double seconds_left;
    bool problem;
} game_toast;

typedef struct {
    folder_item file;
    replay_summary summary;
    bool readable;
} listed_replay;

// What the screens remember between updates.
typedef struct {
    int settings_page, replays_page;
    int listening; // the controls cell that waits for a press, plus 1
    double listening_time;
    int chosen_level; // in the catalogue
    double rested;    // seconds for which it has been
    listed_replay *replays;
    int replay_count;
    int tuning_set; // the saved set to load next
} screen_memory;

struct game_state {
    game_options options;
    player_store store;
    player_settings settings;
    player_progress progress;
    level_catalogue catalogue;
    input_bindings bindings;
    input_devices devices;
    sim_mode mode;     // of the next attempt
    sim_tuning tuning; // the same, before the assists

    game_presenter presenter;
    game_run run;
    game_playback playback;
    game_lab lab;

    struct {
        const game_screen *screen;
        menu_place place;
    } stack[GAME_MAX_SCREENS];
    int depth;
    bool screen_changed;
    double screen_time; // seconds since the top screen appeared
    menu_state menu;
    menu_repeat repeat;
    screen_memory memory;
    game_toast toasts[GAME_MAX_TOASTS];
    char logged_focus[96];

    int pixel_width, pixel_height;
    double width, height; // in canvas units: at least 1280 by 720
    double scale;         // pixels to a unit
    double time, frame_time;
    double idle_time; // spent with the world standing, while its flames and clouds go on
    bool quit;
    bool finish_recorded, record_failed; // what became of the --record file

    renderer *renderer;
    canvas *canvas;
    audio_player *audio;
    const pogo_level *drawn_level; // the renderer's; NULL once that level has been freed
    render_quality drawn_quality;
    camera_view view; // of the last picture
    int grabbable;    // the prop that is highlighted in it, or LEVEL_NONE
};

#endif
