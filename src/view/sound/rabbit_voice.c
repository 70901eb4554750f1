#include "view/sound/rabbit_voice.h"

#define BREATH_SECONDS 1.2 // between any two words
#define SOARING 17.0       // m/s upward, which takes more than a full charge on plain ground

static const struct {
    cue_id first, last;
    double pause; // the least seconds before it comes again
    bool urgent;  // it does not wait for a breath
} words[SAY_COUNT] = {
    [SAY_HUP] = {CUE_hup_1, CUE_hup_3, 3, false},
    [SAY_EFFORT] = {CUE_effort_1, CUE_effort_2, 2, false},
    [SAY_WHEE] = {CUE_whee_1, CUE_whee_2, 8, false},
    [SAY_OOF] = {CUE_oof_1, CUE_oof_2, 4, false},
    [SAY_WAIL] = {CUE_wail_1, CUE_wail_2, 3, true},
    [SAY_CHEER] = {CUE_cheer_1, CUE_cheer_2, 0, true},
};

static rabbit_word word_for_bounce(const bounce_event *bounce) {
    if (bounce->outcome == OUTCOME_PENALTY) {
        return SAY_OOF;
    }
    if (bounce->combo >= 3 || bounce->velocity.z > SOARING) {
        return SAY_WHEE;
    }
    return bounce->outcome == OUTCOME_POWER && bounce->charge > 0.5 ? SAY_HUP : SAY_COUNT;
}

static rabbit_word word_for(const bus_event *event) {
    switch (event->type) {
    case EVENT_bounce:
    case EVENT_post_coyote_bounce:
        return word_for_bounce(&event->as.bounce);
    case EVENT_stomp:
    case EVENT_throw:
        return SAY_EFFORT;
    case EVENT_killbox:
        return SAY_WAIL;
    case EVENT_finish:
        return SAY_CHEER;
    default:
        return SAY_COUNT;
    }
}

sound_cue rabbit_voice_answer(rabbit_voice *rabbit, const bus_event *event, double now) {
    if (now < rabbit->spoke_at) { // a replay was wound back
        *rabbit = (rabbit_voice){.chance = rabbit->chance};
    }
    rabbit_word word = word_for(event);
    if (word == SAY_COUNT || now < rabbit->words[word].ready_at ||
        (now < rabbit->quiet_until && !words[word].urgent)) {
        return (sound_cue){0};
    }
    // Each use lengthens the pause, up to four times, and each second without cause shortens it.
    double pause = words[word].pause;
    double rested = now - rabbit->words[word].ready_at;
    double weariness = greater(rabbit->words[word].weariness - rested / 2, 0);
    rabbit->words[word].ready_at =
        now + (pause + weariness) * random_between(&rabbit->chance, 1, 1.4);
    rabbit->words[word].weariness = lesser(weariness + pause, 3 * pause);
    rabbit->spoke_at = now;
    rabbit->quiet_until = now + BREATH_SECONDS;

    int takes = (int)(words[word].last - words[word].first) + 1;
    int *take = &rabbit->words[word].take;
    *take = (*take + 1 + random_below(&rabbit->chance, takes - 1)) % takes;
    sound_cue cue = {.id = words[word].first + *take};
    cue.gain = random_between(&rabbit->chance, 0.8, 1);
    cue.pitch = random_between(&rabbit->chance, 0.94, 1.06);
    return cue;
}
