#include "view/input/latch.h"

#include <string.h>

enum { CHARGE, GRAB, PLANT, RESPAWN, STOMP, THROW };

static const struct {
    input_action action;
    int button;
} buttons[LATCH_BUTTONS] = {
    [CHARGE] = {INPUT_CHARGE, POGO_CHARGE}, [GRAB] = {INPUT_GRAB, POGO_GRAB},
    [PLANT] = {INPUT_PLANT, POGO_PLANT},    [RESPAWN] = {INPUT_RESPAWN, POGO_RESPAWN},
    [STOMP] = {INPUT_STOMP, POGO_STOMP},    [THROW] = {INPUT_THROW, POGO_THROW},
};

static void want(input_latch *latch, int index, bool down) {
    int button = buttons[index].button;
    latch->kept &= ~button;
    if (((latch->wanted & button) != 0) != down) {
        latch->wanted ^= button;
        latch->edges[index]++;
    }
}

void latch_sample(input_latch *latch, const input_bindings *bindings, const input_devices *devices,
                  int toggles) {
    latch->toggles = toggles;
    for (input_action action = INPUT_FORWARD; action <= INPUT_RIGHT; action++) {
        if (action_pressed(bindings, devices, action)) {
            latch->taps[action - INPUT_FORWARD] = devices->amount[devices->pressed];
        }
    }
    for (int i = 0; i < LATCH_BUTTONS; i++) {
        int button = buttons[i].button;
        bool toggled = toggles & button;
        if (action_pressed(bindings, devices, buttons[i].action)) {
            want(latch, i, !toggled || !(latch->wanted & button));
        } else if (!toggled && !(latch->kept & button) &&
                   !action_down(bindings, devices, buttons[i].action)) {
            want(latch, i, false);
        }
    }
}

v3 latch_stick(const input_latch *latch, const input_bindings *bindings,
               const input_devices *devices) {
    double push[4]; // forward, left, back, right
    for (int i = 0; i < 4; i++) {
        push[i] = greater(latch->taps[i], action_amount(bindings, devices, INPUT_FORWARD + i));
    }
    return V3(push[3] - push[1], push[0] - push[2], 0);
}

int latch_tick(input_latch *latch, const sim_state *state) {
    memset(latch->taps, 0, sizeof latch->taps);
    // A spent hold counts for nothing, so one that no finger is making can end. It waits a moment,
    // or a toggle's second press that came late would begin a new charge.
    latch->spent_ticks = state->charge.spent ? latch->spent_ticks + 1 : 0;
    bool ends = latch->spent_ticks > LATCH_SPENT_TICKS && latch->edges[CHARGE] == 0;
    if (ends && ((latch->toggles | latch->kept) & POGO_CHARGE)) {
        want(latch, CHARGE, false);
    }
    // A kept stand outlasts the charge by one tick, so that the launch is made from it.
    if ((latch->kept & POGO_PLANT) && !(latch->given & POGO_CHARGE)) {
        want(latch, PLANT, false);
    }
    for (int i = 0; i < LATCH_BUTTONS; i++) {
        if (latch->edges[i] > 0) {
            latch->edges[i]--;
            latch->given ^= buttons[i].button;
        }
    }
    return latch->given;
}

void latch_resume(input_latch *latch, const sim_state *state) {
    bool charging = (state->input.buttons & POGO_CHARGE) && !state->charge.spent;
    int kept = charging ? state->input.buttons & (POGO_CHARGE | POGO_PLANT) : 0;
    int standing = latch->toggles & state->input.buttons & POGO_PLANT;
    *latch = (input_latch){.wanted = kept | standing,
                           .given = kept | standing,
                           .kept = kept & ~standing,
                           .toggles = latch->toggles};
}
