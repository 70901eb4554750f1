// What the head-up display has to say, worked out from the bus and the state. Its messages age in
// ticks, so a replay shows the same ones at the same moments.
#ifndef VIEW_HUD_H
#define VIEW_HUD_H

#include "sim/sim.h"

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD } hud_tone;

typedef struct {
    char text[48];   // empty when there is nothing to show
    char detail[48]; // a smaller second part
    hud_tone tone;
    int age, life; // ticks
} hud_message;

// The times that splits are measured against. All zeros is no rival.
typedef struct {
    int finish_tick;
    int32_t splits[LEVEL_MAX_CHECKPOINTS]; // by this level's checkpoints; 0 where it has no time
} rival_times;

typedef struct {
    const pogo_sim *sim;
    rival_times rival;
    hud_message timing; // about the last release
    hud_message split;  // about the last checkpoint, or the finish
    hud_message news;   // about something out of sight
    int returned;       // props that have gone home in this tick
    int carrot_age;     // ticks since one was taken
} hud_model;

// Subscribes, and clears all but the rival. The model must then stay where it is in memory.
void hud_attach(hud_model *hud, pogo_sim *sim);

// Forgets the messages, after a restore or a seek.
void hud_clear(hud_model *hud);

// Call it after each tick.
void hud_tick(hud_model *hud);

// The race clock, which stops at the finish.
int hud_race_ticks(const sim_state *state);

// 0 to 1: a message appears at once and fades at the end of its life.
double hud_opacity(const hud_message *message);

#endif
