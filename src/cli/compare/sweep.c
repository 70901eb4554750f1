#include "cli/compare/sweep.h"

#include <string.h>

#include "core/text.h"

// Without the spaces around it. False when it does not fit.
static bool copy_field(char field[64], const char *text, size_t length) {
    size_t start = strspn(text, " ");
    while (length > start && text[length - 1] == ' ') {
        length--;
    }
    return text_format(field, 64, "%.*s", (int)(length - start), text + start);
}

// Returns how many numbers there are, or 0 if there are too many or one is none.
static int read_numbers(const char *text, const char *joint, double numbers[SWEEP_MAX_STEPS]) {
    int count = 0;
    do {
        char field[64];
        size_t length = strcspn(text, joint);
        if (count == SWEEP_MAX_STEPS || !copy_field(field, text, length) ||
            !text_to_number(field, &numbers[count++])) {
            return 0;
        }
        text += length;
    } while (*text++);
    return count;
}

static bool space_evenly(tuning_sweep *sweep, pogo_error *error) {
    double from = sweep->values[0];
    double to = sweep->values[1];
    double steps = sweep->values[2];
    if (steps < 2 || steps > SWEEP_MAX_STEPS || steps != floor(steps) || from == to) {
        return error_set(error, "--sweep needs two different ends, and from 2 to %d whole steps",
                         SWEEP_MAX_STEPS);
    }
    sweep->steps = (int)steps;
    for (int step = 0; step < sweep->steps; step++) {
        char rounded[32]; // so that --set with the value as printed gives the same run
        text_format(rounded, sizeof rounded, "%.6g", lerp(from, to, step / (steps - 1)));
        text_to_number(rounded, &sweep->values[step]);
    }
    return true;
}

bool sweep_parse(const char *text, int edition, tuning_sweep *sweep, pogo_error *error) {
    char key[64];
    size_t length = strcspn(text, "=");
    copy_field(key, text, length);
    sweep->listed = !strchr(text, ':');
    sweep->steps = text[length]
                       ? read_numbers(text + length + 1, sweep->listed ? "," : ":", sweep->values)
                       : 0;
    if (sweep->listed ? sweep->steps < 2 : sweep->steps != 3) {
        return error_set(
            error,
            "--sweep needs KEY=FROM:TO:STEPS, such as gravity=10:30:5, or from 2 to %d "
            "values, such as tick_rate=30,60,120; not '%.64s'",
            SWEEP_MAX_STEPS, text);
    }
    int index = tuning_find(key, error);
    if (index < 0 || (!sweep->listed && !space_evenly(sweep, error))) {
        return false;
    }
    sweep->key = &tuning_table[index];
    for (int step = 0; step < sweep->steps; step++) {
        if (!tuning_set(&(sim_tuning){0}, key, sweep->values[step], error)) {
            return false;
        }
    }
    return tuning_is_read(index, edition) ||
           error_set(error, "edition %d of the rules has no %s to sweep; add --rules %d", edition,
                     sweep->key->key, EDITION_LATEST);
}

sim_tuning sweep_tuning(const tuning_sweep *sweep, int step, const sim_tuning *base) {
    sim_tuning tuning = *base;
    tuning_put(&tuning, sweep_index(sweep), sweep->values[step]);
    return tuning;
}

bool sweep_moves_row(const tuning_sweep *sweep, int row) {
    const score_info *info = sweep->scores[0].rows[row];
    for (int step = 1; step < sweep->steps; step++) {
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            score_text first = score_format(info, sweep->scores[0].values[row][mode]);
            score_text later = score_format(info, sweep->scores[step].values[row][mode]);
            if (strcmp(first.text, later.text) != 0) {
                return true;
            }
        }
    }
    return false;
}
