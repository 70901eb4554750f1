// What one mode did with a script's inputs: its path, its bounces, and a summary of all the modes.
#ifndef CLI_COMPARE_TRACK_H
#define CLI_COMPARE_TRACK_H

#include "cli/compare/scores.h"
#include "cli/watched.h"

// A longer run is sampled every few ticks. Its bounces and its summary still come from every tick.
enum { TRACK_MAX_SAMPLES = 7200, TRACK_MAX_WATCHED = 8 };

// The rows that a watched subject adds to the summary.
enum { WATCH_LAST, WATCH_LEAST, WATCH_MOST, WATCH_ROWS };

// What is played, and what is watched in it. It must stay at one address, as tables point into it.
typedef struct {
    const pogo_replay *script; // as it was read, with its `until` lines still untimed
    const pogo_level *level;
    watched_list watched;
    struct {
        score_info info;
        char key[2 * REPLAY_MAX_NAME + 8];
    } rows[TRACK_MAX_WATCHED][WATCH_ROWS];
} track_plan;

// Reads --watch, once the script and the level are set. Free `watched.subjects` even if it fails.
bool track_plan_watch(track_plan *plan, const cli_arguments *arguments, pogo_error *error);

typedef struct {
    int tick;
    double seconds;
    v3 position;   // of the tip
    double speed;  // m/s
    double energy; // J/kg: kinetic, plus potential above the start. The spring's is left out.
    double gap;    // metres from the custom rider
    bool jumped;   // by a respawn or a teleport, so that no line joins it to the sample before
    double watched[TRACK_MAX_WATCHED];
} track_sample;

typedef struct {
    int tick;
    bounce_outcome outcome; // a late release counts for the bounce that it replays
    double charge;
    v3 position;
    double height; // reached above `position` before the next touchdown
} track_bounce;

typedef struct {
    track_sample *samples;
    track_bounce *bounces;
    int sample_count, bounce_count;
} track;

// Plays the script in every mode, whichever it names, and whatever its `expect` lines say. `tracks`
// must be zeroed, and freed even when this fails.
bool tracks_play(const track_plan *plan, const sim_tuning *tuning, track tracks[MODE_COUNT],
                 score_table *summary, pogo_error *error);
void tracks_free(track tracks[MODE_COUNT]);

// Bounces pair up by their number. NULL when this mode made fewer.
static inline const track_bounce *track_bounce_at(const track *run, int index) {
    return index < run->bounce_count ? &run->bounces[index] : NULL;
}

int tracks_most_bounces(const track tracks[MODE_COUNT]);

// How far from the custom mode's bounce the furthest other one is; NaN when some mode lacks it.
double tracks_bounce_gap(const track tracks[MODE_COUNT], int index);

#endif
