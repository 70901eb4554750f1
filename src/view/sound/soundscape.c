#include "view/sound/soundscape.h"

#include "core/array.h"
#include "view/sound/machinery.h"
#include "view/surfaces.h"

_Static_assert(CUE_land_metal - CUE_land_stone == SURFACE_COUNT - 1, "a landing for each surface");
_Static_assert(CUE_bounce_penalty - CUE_bounce_default == OUTCOME_COUNT - 1,
               "one for each outcome");
_Static_assert(CUE_idol_lantern - CUE_idol_heavy == POWER_LANTERN - POWER_HEAVY, "and each power");

#define CARROT_RUN_TICKS (3 * POGO_TICKS_PER_SECOND)

// Semitones of the major pentatonic scale, so that a rising run stays in tune with the music.
static double rising_pitch(int step) {
    static const int semitones[] = {0, 2, 4, 7, 9, 12};
    return exp2(semitones[step < COUNT_OF(semitones) ? step : COUNT_OF(semitones) - 1] / 12.0);
}

static void add(soundscape *scape, sound_cue cue) {
    sound_frame_add(&scape->pending, cue);
}

static void add_own(soundscape *scape, cue_id id, double gain, double pitch) {
    add(scape, (sound_cue){.id = id, .gain = gain, .pitch = pitch});
}

static void add_placed(soundscape *scape, cue_id id, double gain, v3 position) {
    add(scape,
        (sound_cue){.id = id, .gain = gain, .pitch = 1, .placed = true, .position = position});
}

// No two are quite alike, or hopping would sound like a machine.
static void add_varied(soundscape *scape, cue_id id, double gain, double pitch, double spread) {
    gain *= random_between(&scape->variation, 0.85, 1);
    add_own(scape, id, gain, pitch * (1 + random_between(&scape->variation, -spread, spread)));
}

static void hear_impact(soundscape *scape, int brush, v3 normal, double speed, double gain) {
    if (speed > 0.5) {
        cue_id id = CUE_land_stone + surface_at(sim_level(scape->sim), brush, normal);
        add_varied(scape, id, gain * clamp(0.35 + speed / 20, 0, 1), 1, 0.1);
    }
}

// A surface that changes a bounce sounds higher the more it gives. A drum and a toadstool have the
// same skin, and differ in their sides.
static void hear_ground(soundscape *scape, const bounce_sound_event *bounce, double gain) {
    const pogo_level *level = sim_level(scape->sim);
    double spring = bounce->brush == LEVEL_NONE ? 1 : level->brushes[bounce->brush].bounce;
    if (scape->in_air) {
        add_own(scape, CUE_bounce_air, 1, 1);
    } else if (spring == 1) {
        hear_impact(scape, bounce->brush, bounce->normal, bounce->impact_speed, gain);
    } else {
        bool hooped = surface_at(level, bounce->brush, V3(1, 0, 0)) == SURFACE_METAL;
        add_varied(scape, hooped ? CUE_drum : CUE_toadstool, gain, 0.85 * pow(spring, 0.15), 0.04);
    }
}

static void hear_bounce(soundscape *scape, const bounce_sound_event *bounce) {
    // A long string of plain hops sinks into the background.
    scape->plain_hops = bounce->outcome == OUTCOME_DEFAULT ? scape->plain_hops + 1 : 0;
    double gain = lerp(1, 0.6, lesser(scape->plain_hops / 12.0, 1));
    if (!scape->replaying) { // a late release meets the ground no second time
        hear_ground(scape, bounce, gain);
    }
    double pitch = 1;
    if (bounce->outcome == OUTCOME_POWER) {
        gain = lerp(0.55, 1, bounce->charge);
        pitch = lerp(0.8, 1, bounce->charge);
    }
    add_varied(scape, CUE_bounce_default + bounce->outcome, gain, pitch, 0.04);
}

static void hear_combo(soundscape *scape, const bounce_event *bounce) {
    if (bounce->outcome == OUTCOME_POWER && bounce->combo > 0) {
        add_own(scape, CUE_combo, 1, rising_pitch(bounce->combo - 1));
    }
}

static void hear_carrot(soundscape *scape) {
    int tick = sim_state_of(scape->sim)->tick;
    int since = tick - scape->last_carrot_tick;
    scape->carrot_run = since >= 0 && since <= CARROT_RUN_TICKS ? scape->carrot_run : 0;
    scape->last_carrot_tick = tick;
    add_own(scape, CUE_carrot, 1, rising_pitch(scape->carrot_run++));
}

static void hear_mover(soundscape *scape, cue_id id, int mover) {
    double gain = machinery_gain(scape->sim, mover);
    if (gain > 0) {
        add_placed(scape, id, gain, sim_entity_centre(scape->sim, PART_MOVERS, mover));
    }
}

// The file is the middle one of the fifteen bells. A bell takes the place of the usual jingle.
static void hear_trigger(soundscape *scape, const level_trigger *trigger, v3 position) {
    static const int semitones[] = {0, 2, 4, 5, 7, 9, 11};
    int step = trigger->chime - 1;
    if (trigger->chime) {
        int above_middle = 12 * (step / 7 - 1) + semitones[step % 7];
        add(scape, (sound_cue){CUE_chime, 1, exp2(above_middle / 12.0), true, position});
    } else {
        add_placed(scape, CUE_trigger_on, 1, position);
    }
    if (trigger->catches) {
        add_placed(scape, CUE_catch, 1, position);
    }
}

static void hear_puzzle(soundscape *scape, const bus_event *event) {
    const pogo_level *level = sim_level(scape->sim);
    const entity_event *about = &event->as.entity;
    if (about->index == LEVEL_NONE) {
        return;
    }
    switch (event->type) {
    case EVENT_grab:
        if (level->props[about->index].power != POWER_NONE) {
            add_own(scape, CUE_idol_heavy + level->props[about->index].power - POWER_HEAVY, 1, 1);
        }
        break;
    case EVENT_trigger_on:
        hear_trigger(scape, &level->triggers[about->index], about->position);
        break;
    case EVENT_mover_started:
        hear_mover(scape, CUE_door_start, about->index);
        break;
    case EVENT_mover_arrived:
        hear_mover(scape, CUE_door_stop, about->index);
        break;
    case EVENT_appear:
        hear_mover(scape,
                   level->movers[about->index].kind == MOVER_PHANTOM ? CUE_phantom_appear
                                                                     : CUE_rebuild,
                   about->index);
        break;
    case EVENT_fade:
        hear_mover(scape, CUE_phantom_fade, about->index);
        break;
    default:
        break;
    }
}

// The events that need no more than one fixed cue. A placed one's payload is an entity_event.
static const struct {
    event_type event;
    cue_id cue;
    bool placed;
} plain_cues[] = {
    {EVENT_checkpoint, CUE_checkpoint, false},
    {EVENT_respawn_moved, CUE_checkpoint, false},
    {EVENT_killbox, CUE_fall, false},
    {EVENT_respawn, CUE_respawn, false},
    {EVENT_finish, CUE_finish, false},
    {EVENT_plant, CUE_plant, false},
    {EVENT_miss, CUE_miss, false},
    {EVENT_grab, CUE_grab, false},
    {EVENT_release, CUE_release, false},
    {EVENT_stomp, CUE_stomp, false},
    {EVENT_slam, CUE_slam, false},
    {EVENT_throw, CUE_throw, false},
    {EVENT_rewired, CUE_rewired, false},
    {EVENT_prop_returned, CUE_prop_returned, true},
    {EVENT_trigger_off, CUE_trigger_off, true},
    {EVENT_crack, CUE_crack, true},
    {EVENT_break_, CUE_shatter, true},
};

static void hear(void *context, const bus_event *event) {
    soundscape *scape = context;
    for (int i = 0; i < COUNT_OF(plain_cues); i++) {
        if (plain_cues[i].event == event->type && plain_cues[i].placed) {
            add_placed(scape, plain_cues[i].cue, 1, event->as.entity.position);
        } else if (plain_cues[i].event == event->type) {
            add_own(scape, plain_cues[i].cue, 1, 1);
        }
    }
    add(scape,
        rabbit_voice_answer(&scape->rabbit, event, sim_state_of(scape->sim)->tick * TICK_SECONDS));
    surroundings_hear(&scape->around, scape->sim, event, &scape->pending);
    if (event_topic_of(event->type) >= TOPIC_mover) {
        hear_puzzle(scape, event);
    }
    switch (event->type) {
    case EVENT_bounce_sound:
        hear_bounce(scape, &event->as.bounce_sound);
        break;
    case EVENT_bounce:
    case EVENT_post_coyote_bounce:
        scape->replaying = event->type == EVENT_post_coyote_bounce;
        scape->in_air = event->as.bounce.in_air;
        hear_combo(scape, &event->as.bounce);
        break;
    case EVENT_plant:
        hear_impact(scape, event->as.plant.brush, event->as.plant.normal,
                    -v3_dot(event->as.plant.velocity, event->as.plant.normal), 1);
        break;
    case EVENT_charge_changed:
        if (event->as.charge_changed.charge >= 1 && scape->charge < 1) {
            add_own(scape, CUE_charge_full, 1, 1);
        }
        scape->charge = event->as.charge_changed.charge;
        break;
    case EVENT_carrot:
        hear_carrot(scape);
        break;
    default:
        break;
    }
}

void soundscape_attach(soundscape *scape, pogo_sim *sim) {
    uint64_t seed = scape->seed + 1;
    *scape = (soundscape){.sim = sim, .seed = seed, .rabbit.chance.seed = seed};
    surroundings_start(&scape->around, sim, seed);
    bus_observe(sim_bus(sim), hear, scape);
}

void soundscape_detach(soundscape *scape) {
    if (scape->sim) {
        bus_forget(sim_bus(scape->sim), scape);
    }
    *scape = (soundscape){.seed = scape->seed};
}

// Two beats a second, then four in the last three seconds and eight in the last one.
static int beats_in(int ticks) {
    double seconds = ticks / (double)POGO_TICKS_PER_SECOND;
    return (int)ceil(2 * seconds + 2 * lesser(seconds, 3) + 4 * lesser(seconds, 1) - 1e-9);
}

// The player is racing away from the plate, so its ticking does not fade with distance.
static void hear_timers(soundscape *scape) {
    for (int i = 0; i < sim_level(scape->sim)->trigger_count; i++) {
        int ticks = sim_state_of(scape->sim)->triggers[i].hold_ticks;
        int beats = beats_in(ticks);
        if (beats > 0 && beats != scape->beats_left[i]) {
            double urgency = greater(1 - ticks * TICK_SECONDS / 3, 0);
            add_own(scape, CUE_timer, lerp(0.7, 1, urgency),
                    (beats % 2 ? 1 : 0.89) * lerp(1, 1.5, urgency));
        }
        scape->beats_left[i] = beats;
    }
}

// The loops are read from the state and not from events, so that they are right after a seek.
sound_frame soundscape_frame(soundscape *scape, v3 ear, v3 facing) {
    if (scape->sim) {
        hear_timers(scape);
        surroundings_add(&scape->around, scape->sim, ear, &scape->pending);
    }
    sound_frame frame = scape->pending;
    scape->pending.shot_count = 0;
    frame.ear = ear;
    frame.facing = facing;
    if (!scape->sim) {
        return frame;
    }
    const sim_state *state = sim_state_of(scape->sim);
    frame.streak = state->detector.streak;
    double charge = scape->charge = state->charge.level;
    if (charge > 0 && !state->charge.spent) { // it climbs an octave, then waits more quietly
        frame.loops[LOOP_CHARGE] = (sound_cue){
            .id = CUE_charge, .gain = charge < 1 ? 0.5 + charge / 2 : 0.5, .pitch = exp2(charge)};
    }
    double rush = clamp((v3_length(state->rider.velocity) - 9) / 16, 0, 1);
    frame.loops[LOOP_WIND] = (sound_cue){.id = CUE_wind, .gain = rush, .pitch = 0.8 + rush};
    machinery_add_loops(scape->sim, &frame);
    return frame;
}
