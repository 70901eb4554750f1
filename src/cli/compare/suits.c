#include "cli/compare/suits.h"

#include <string.h>

#include "core/array.h"
#include "core/text.h"

// Many rows read the same launch again in another place, so no kind takes more than two of those.
static const game_kind kinds[] = {
    {"precision", "A precision platformer", "Jumps that come at once, and go where they promise.",
     "delay_landing,delay_stand,apex_late,slope_60,stop_braking,ledge_overhang,ledge_running",
     false},
    {"platforms", "Lifts, belts and turntables", "Ground that moves, and carries the rider along.",
     "lift_standing,ferry_standing,ferry_hopping,turntable,turntable_hopping,belt,rope_bridge",
     false},
    {"puzzles", "Physics puzzles", "A world that feels the rider, and pushes back.",
     "recoil,hit_by_heavy,see_saw,see_saw_weight,crate_knock,crate_push_light", false},
    {"terrain", "Rough ground at speed",
     "Steps, slopes and walls that neither snag nor let through.",
     "stairs_time,slope_climb,seam_floor,wedge_corner,tunnel_wall,penetration_play,penetration_"
     "impact",
     false},
    {"low_rate", "A tick of 30 Hz", "The same game on a server or a phone.", TICK_RATE_ROWS, true},
    {"smooth", "A camera or a load on the rider", "No sudden change of velocity.",
     "jolt,door_throw", false},
    {"crowds", "Crowds, or rollback", "Many ticks in each frame.", "cost_flat,cost_rubble", false},
};

_Static_assert(COUNT_OF(kinds) == KIND_COUNT, "a comparison has room for each kind");

static void gather_rows(const char *keys, const score_table *from, score_table *to) {
    do {
        char key[64];
        size_t length = strcspn(keys, ",");
        text_format(key, sizeof key, "%.*s", (int)length, keys);
        int row = score_find(from, key);
        if (row >= 0 && score_is_ranked(from->rows[row], from->values[row])) {
            to->rows[to->count] = from->rows[row];
            memcpy(to->values[to->count++], from->values[row], sizeof from->values[row]);
        }
        keys += length;
    } while (*keys++);
}

static void rank_modes(suitability *suits) {
    const score_table *scores = &suits->scores;
    double best = INFINITY;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        double total = 0;
        for (int row = 0; row < scores->count; row++) {
            total += score_rank(scores->rows[row], scores->values[row], mode);
        }
        suits->mean_ranks[mode] = total / scores->count;
        best = lesser(best, suits->mean_ranks[mode]);
    }
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        suits->picked[mode] = suits->mean_ranks[mode] == best;
    }
}

int suits_judge(const score_table *scores, const score_table *at_low_rate,
                suitability suits[KIND_COUNT]) {
    int count = 0;
    for (const game_kind *kind = kinds; kind < kinds + KIND_COUNT; kind++) {
        const score_table *from = kind->at_low_rate ? at_low_rate : scores;
        suits[count] = (suitability){.kind = kind};
        if (from) {
            gather_rows(kind->rows, from, &suits[count].scores);
        }
        if (suits[count].scores.count > 0) {
            rank_modes(&suits[count++]);
        }
    }
    return count;
}

mode_names suits_describe(const suitability *suits) {
    int left = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        left += suits->picked[mode];
    }
    if (left == MODE_COUNT) {
        return (mode_names){"any"};
    }
    mode_names names = {""};
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        if (suits->picked[mode]) {
            size_t used = strlen(names.text);
            left--;
            text_format(names.text + used, sizeof names.text - used, "%s%s", sim_mode_name(mode),
                        left > 1    ? ", "
                        : left == 1 ? " or "
                                    : "");
        }
    }
    return names;
}
