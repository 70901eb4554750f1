// The sounds that the game has, and a request to play one. One list gives their files, which the
// synthesiser in scripts/sound writes to assets/sounds, and their place in the mix.
#ifndef VIEW_SOUND_CUES_H
#define VIEW_SOUND_CUES_H

#include "core/vec.h"
#include "view/sound/music_list.h"

// X(name, gain). The landings are in the order of level_surface, the bounces in that of
// bounce_outcome, and the idols in that of level_power.
#define EFFECT_CUES(X)      \
    X(land_stone, 0.30)     \
    X(land_grass, 0.30)     \
    X(land_earth, 0.30)     \
    X(land_wood, 0.30)      \
    X(land_metal, 0.30)     \
    X(bounce_default, 0.30) \
    X(bounce_power, 0.60)   \
    X(bounce_penalty, 0.50) \
    X(bounce_air, 0.45)     \
    X(toadstool, 0.45)      \
    X(drum, 0.50)           \
    X(stomp, 0.40)          \
    X(slam, 0.65)           \
    X(combo, 0.30)          \
    X(miss, 0.30)           \
    X(plant, 0.30)          \
    X(charge, 0.20)         \
    X(charge_full, 0.25)    \
    X(wind, 0.30)           \
    X(grab, 0.40)           \
    X(release, 0.35)        \
    X(throw, 0.45)          \
    X(idol_heavy, 0.50)     \
    X(idol_float, 0.35)     \
    X(idol_air, 0.35)       \
    X(idol_lantern, 0.40)   \
    X(catch, 0.45)          \
    X(timer, 0.40)          \
    X(prop_returned, 0.45)  \
    X(trigger_on, 0.55)     \
    X(trigger_off, 0.45)    \
    X(rewired, 0.50)        \
    X(door_start, 0.55)     \
    X(door_moving, 0.45)    \
    X(door_stop, 0.60)      \
    X(creak, 0.30)          \
    X(turning, 0.45)        \
    X(belt, 0.25)           \
    X(gust, 0.40)           \
    X(crack, 0.50)          \
    X(shatter, 0.60)        \
    X(rebuild, 0.35)        \
    X(phantom_appear, 0.25) \
    X(phantom_fade, 0.22)   \
    X(checkpoint, 0.50)     \
    X(carrot, 0.50)         \
    X(fall, 0.45)           \
    X(respawn, 0.45)        \
    X(finish, 0.65)         \
    X(record, 0.55)         \
    X(menu_move, 0.22)      \
    X(menu_select, 0.32)    \
    X(menu_back, 0.30)      \
    X(menu_refuse, 0.32)

// A bell, and what falls into a liquid.
#define STRUCK_CUES(X) \
    X(chime, 0.60)     \
    X(splash, 0.55)    \
    X(plop, 0.45)      \
    X(sizzle, 0.50)

// What calls out of the ambience now and then.
#define CALL_CUES(X)     \
    X(blackbird, 0.11)   \
    X(finch, 0.10)       \
    X(owl, 0.13)         \
    X(frog, 0.11)        \
    X(cave_drip, 0.14)   \
    X(chains, 0.12)      \
    X(valve, 0.12)       \
    X(winding, 0.13)     \
    X(hawk, 0.10)        \
    X(wind_chimes, 0.12) \
    X(thunder, 0.65)

// The rabbit. The takes of one word stand together.
#define VOICE_CUES(X) \
    X(hup_1, 0.22)    \
    X(hup_2, 0.22)    \
    X(hup_3, 0.22)    \
    X(effort_1, 0.26) \
    X(effort_2, 0.26) \
    X(whee_1, 0.22)   \
    X(whee_2, 0.20)   \
    X(oof_1, 0.28)    \
    X(oof_2, 0.26)    \
    X(wail_1, 0.28)   \
    X(wail_2, 0.28)   \
    X(cheer_1, 0.30)  \
    X(cheer_2, 0.30)

#define CUE_LIST(X) EFFECT_CUES(X) STRUCK_CUES(X) CALL_CUES(X) VOICE_CUES(X)

typedef enum {
#define X(name, gain) CUE_##name,
    CUE_LIST(X)
#undef X
        CUE_COUNT
} cue_id;

// Each has a volume of its own.
typedef enum { GROUP_EFFECTS, GROUP_AMBIENCE, GROUP_VOICE, GROUP_COUNT } cue_group;

typedef struct {
    const char *name;
    double gain; // every file peaks at the same level; this sets its loudness in the mix
    cue_group group;
} cue_info;

extern const cue_info cue_table[CUE_COUNT];
extern const cue_info bed_table[BED_COUNT];

typedef struct {
    cue_id id;
    double gain;  // 0 to 1, times the table's
    double pitch; // a ratio; 1 plays the file as it is
    bool placed;  // it comes from `position`; otherwise it is the rider's or the menu's own
    v3 position;
} sound_cue;

// Slots for the sounds that last. Each only ever has one cue, and those of a level's parts go to
// the loudest of their kind.
enum {
    LOOP_CHARGE,
    LOOP_WIND,
    LOOP_FIRST_DOOR,
    LOOP_FIRST_CREAK = LOOP_FIRST_DOOR + 4,
    LOOP_FIRST_TURNING = LOOP_FIRST_CREAK + 3,
    LOOP_BELT = LOOP_FIRST_TURNING + 2,
    LOOP_GUST,
    LOOP_COUNT
};

// What one drawn frame should sound like. A zeroed frame starts nothing and stops every loop.
typedef struct {
    sound_cue shots[CUE_COUNT]; // to start now; each cue but a bell at most once
    int shot_count;
    sound_cue loops[LOOP_COUNT]; // a gain of 0 leaves a slot silent
    double beds[BED_COUNT];      // gains, 0 to 1
    int streak;                  // Power bounces in a row, on which the music builds
    v3 ear, facing;              // the listener
    bool still;                  // the world stands, as in a pause
} sound_frame;

// Adds a shot, unless its gain is 0.
void sound_frame_add(sound_frame *frame, sound_cue cue);

// Leaves only the ambience, which goes on while the world stands.
void sound_frame_hush(sound_frame *frame);

#endif
