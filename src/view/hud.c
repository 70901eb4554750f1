#include "view/hud.h"

#include <stdlib.h>

#include "core/text.h"
#include "view/race_time.h"

#define FADE_TICKS 30.0
#define LONGEST_LATE_TICKS 36

static void say(hud_message *message, hud_tone tone, double seconds, const char *text,
                const char *detail) {
    *message = (hud_message){.tone = tone, .life = ticks_from_seconds(seconds)};
    text_format(message->text, sizeof message->text, "%s", text);
    text_format(message->detail, sizeof message->detail, "%s", detail);
}

static void on_bounce(void *context, const bounce_event *event) {
    hud_model *hud = context;
    if (event->outcome == OUTCOME_POWER) {
        char combo[24];
        text_format(combo, sizeof combo, "combo \u00d7%d", event->combo + 1);
        say(&hud->timing, TONE_GOOD, 0.8, "Power!", event->combo > 0 ? combo : "");
    }
}

static void on_miss(void *context, const miss_event *event) {
    // Long after a hold was spent, letting go is no attempt at the window.
    if (event->charge == 1 && event->ticks > LONGEST_LATE_TICKS) {
        return;
    }
    char text[32];
    text_format(text, sizeof text, "%.0f ms %s", abs(event->ticks) * TICK_SECONDS * 1000,
                event->ticks < 0 ? "early" : "late");
    say(&((hud_model *)context)->timing, TONE_BAD, 1.4, text, "");
}

static void on_spent(void *context, const charge_event *event) {
    (void)event;
    say(&((hud_model *)context)->timing, TONE_BAD, 1.4, "Held too long", "let go as you land");
}

static void show_split(hud_model *hud, const char *name, int ticks, int rival_ticks) {
    char text[48];
    text_format(text, sizeof text, "%s  %s", name, time_from_ticks(ticks).text);
    hud_tone tone = rival_ticks == 0 ? TONE_PLAIN : ticks <= rival_ticks ? TONE_GOOD : TONE_BAD;
    say(&hud->split, tone, 3, text, rival_ticks ? time_difference(ticks, rival_ticks).text : "");
}

static void on_checkpoint(void *context, const entity_event *event) {
    hud_model *hud = context;
    if (event->index >= 0 && event->index < LEVEL_MAX_CHECKPOINTS) {
        const sim_state *state = sim_state_of(hud->sim);
        int ticks = state->race.splits[event->index];
        show_split(hud, "Checkpoint", ticks ? ticks : state->tick, hud->rival.splits[event->index]);
    }
}

static void on_finish(void *context, const entity_event *event) {
    (void)event;
    hud_model *hud = context;
    show_split(hud, "Finish", hud_race_ticks(sim_state_of(hud->sim)), hud->rival.finish_tick);
}

static void on_carrot(void *context, const entity_event *event) {
    (void)event;
    ((hud_model *)context)->carrot_age = 0;
}

// In the place of the last split, which would seem to be this checkpoint's.
static void on_respawn_moved(void *context, const entity_event *event) {
    (void)event;
    say(&((hud_model *)context)->split, TONE_PLAIN, 3, "You will respawn at this checkpoint", "");
}

static void on_prop_returned(void *context, const entity_event *event) {
    hud_model *hud = context;
    const level_prop *prop = &sim_level(hud->sim)->props[event->index];
    bool moved = v3_distance(sim_state_of(hud->sim)->props[event->index].home, prop->position) > 0;
    char text[sizeof hud->news.text];
    if (++hud->returned > 1) {
        text_format(text, sizeof text, "%d things are back in their places", hud->returned);
    } else {
        text_format(text, sizeof text, "%s is back %s", prop->tag[0] ? "The key" : "It",
                    moved ? "at its last checkpoint" : "where it began");
    }
    say(&hud->news, TONE_PLAIN, 3, text, "");
}

void hud_clear(hud_model *hud) {
    *hud = (hud_model){.sim = hud->sim, .rival = hud->rival, .carrot_age = POGO_TICKS_PER_SECOND};
}

void hud_attach(hud_model *hud, pogo_sim *sim) {
    event_bus *bus = sim_bus(sim);
    bus_forget(bus, hud);
    character_on_bounce(bus, on_bounce, hud);
    character_on_post_coyote_bounce(bus, on_bounce, hud);
    character_on_miss(bus, on_miss, hud);
    character_on_charge_spent(bus, on_spent, hud);
    race_on_checkpoint(bus, on_checkpoint, hud);
    race_on_respawn_moved(bus, on_respawn_moved, hud);
    race_on_finish(bus, on_finish, hud);
    race_on_carrot(bus, on_carrot, hud);
    puzzle_on_prop_returned(bus, on_prop_returned, hud);
    hud->sim = sim;
    hud_clear(hud);
}

static void age(hud_message *message) {
    if (++message->age >= message->life) {
        *message = (hud_message){0};
    }
}

void hud_tick(hud_model *hud) {
    age(&hud->timing);
    age(&hud->split);
    age(&hud->news);
    hud->returned = 0;
    hud->carrot_age += hud->carrot_age < POGO_TICKS_PER_SECOND;
}

int hud_race_ticks(const sim_state *state) {
    return state->race.finish_tick ? state->race.finish_tick : state->tick;
}

double hud_opacity(const hud_message *message) {
    return clamp((message->life - message->age) / FADE_TICKS, 0, 1);
}
