// All that the running game holds. It needs no window: with no renderer, canvas or audio it still
// takes input, runs its screens and saves, which is how most of it is tested.
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "audio/audio.h"
#include "game/catalogue.h"
#include "game/kept_replay.h"
#include "game/options.h"
#include "game/overlays/overlays.h"
#include "game/presenter.h"
#include "game/saving.h"
#include "game/upcoming.h"
#include "render/adjusted.h"
#include "replay/recording/recorder.h"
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

    // May be NULL. It gives a frame and a lens in place of the simulation's, or else returns NULL.
    const scene_frame *(*compose)(game_state *game, const scene_view *seen, render_camera *lens);

    // Its own memory, which screen_state gives: zeroed when the game starts, and kept to the end.
    size_t state_size;
    void (*release)(game_state *game); // frees what that points to; may be NULL

    // How far the text size may enlarge it, by shrinking the canvas from 1280 by 720. 0 is as 1.
    double zoom;

    bool captures_mouse;
    bool beside_play;  // its menu leaves the steering keys alone
    double look_aside; // degrees that the view turns left, to put the rider beside the menu
    bool shows_guides; // the landing marker, the highlight and the ghosts' names
} game_screen;

#define MENU_ZOOM 1.25
#define HUD_ZOOM 1.5

// What opens trials and outfits.
typedef struct {
    int carrots;
    int medals[MEDAL_COUNT]; // the levels that have each, or a better
} winnings;

typedef struct {
    bool finished;
    race_state race;
    int marks;
    bool counted;          // toward the records
    bool has_earlier_best; // under other rules, or on another version of the level
    run_standing standing;
    run_standing all_carrots; // zeros unless it has them all
    winnings won_before;
    char *recording; // the replay's text; NULL when the run could not be recorded
    os_path saved;   // where that has been kept; empty until it is
    bool announced;
} run_result;

// A replay that the player has asked to race.
typedef struct {
    kept_replay file;
    bool is_best; // it stands for the best run, whichever that is by now
} chosen_ghost;

typedef struct {
    bool drawing, graphs;
} lab_displays;

// A level being played.
typedef struct {
    pogo_level *level; // NULL when none is
    pogo_sim *sim;
    replay_recorder *recorder; // NULL after the finish, and after a change that it cannot follow
    int marks;
    double speed; // these two are the assists as they were when the attempt began
    setting_text assists;
    input_latch latch;
    double click_guard; // seconds left in which a click may be the rest of a menu's double click
    int look_ticks;     // for which a look key has been held
    double ready;       // seconds until the clock starts by itself
    bool rewinding;
    int climbed; // the most centimetres up a tower that are still to be saved
    run_result result;
    chosen_ghost rival;                 // from a menu; may be empty
    chosen_ghost requested[GHOSTS_MAX]; // by --ghost
    char rival_name[48];                // whose times the splits are measured against
    bool from_command_line;             // it is the level that the game was started with
    bool ghosts_stale;
    head_start early;         // of this level, until it is first drawn
    upcoming_level *upcoming; // NULL until the results have been shown
    int64_t modified;         // the level's file, when it was last looked at; 0 until then
    double next_check;
} game_run;

// A replay being watched, or a level idling behind a menu. A finished run stays open beneath its
// own replay, whose player borrows the run's level.
typedef struct {
    replay_player *player;
    pogo_level *level; // of an idling simulation, or one that outlasts its script's players
    pogo_sim *idle_sim;
    kept_replay source;    // of an idling level, only its path
    lab_displays displays; // its own, so that they mark no later run
    bool paused, first_person;
    int speed;            // an index into the viewer's speeds
    uint64_t files_stamp; // of the replay's files when they were last read
    uint64_t level_stamp;
    double next_check;
    pogo_error complaint; // about its files as they are now; "" while they are sound
} game_playback;

typedef struct {
    pogo_sim *twin; // in another mode; NULL when it is off
    sim_mode twin_mode;
    scene_ghost *twin_figure;
    graph_history twin_graphs;
    lab_displays displays;
    bool wants_twin, frozen;
} game_lab;

// A timed run through several levels. It outlasts its end, for its splits to be shown.
typedef struct {
    bool running;
    int course;
    int entries[FEAT_MAX_SPLITS]; // in the catalogue
    int count, done;
    progress_feat run;   // its `best` is the clock
    progress_feat rival; // the best when it began; zeros for none
    int marks;
    bool is_best;
} game_marathon;

enum { GAME_MAX_SCREENS = 6, GAME_MAX_TOASTS = 4 };

struct game_state {
    game_options options;
    player_store store;
    player_settings settings;
    player_progress progress;
    level_catalogue catalogue;
    input_bindings bindings;
    struct {
        bool untold;
        input_bindings before;
    } new_controls; // that were found for actions which the settings lacked
    input_devices devices;
    sim_mode mode;     // of the next attempt
    sim_tuning tuning; // the same, before the assists
    int chosen_level;  // in the catalogue: the last one played or pointed at

    game_presenter presenter;
    game_run run;
    game_playback playback;
    game_lab lab;
    game_marathon marathon;
    outfit_id outfit; // the one that is worn, or tried on

    struct {
        const game_screen *screen;
        menu_place place;
    } stack[GAME_MAX_SCREENS];
    int depth;
    bool screen_changed;
    double screen_time; // seconds since the top screen appeared
    menu_state menu;
    menu_repeat repeat;
    void **screen_states; // one for each screen; see screen_state
    game_toast toasts[GAME_MAX_TOASTS];
    char logged_focus[96];

    ui_context ui;
    double frame_time;
    double idle_time; // spent with the world standing, while its flames and clouds go on
    bool quit;
    game_saving saving;

    renderer *renderer;
    adjusted_picture picture;
    audio_player *audio;
    unsigned drawn_level; // the presenter's level_serial when the renderer took its level
    render_quality drawn_quality;
};

#endif
