#include "sim/tuning.h"

#include <math.h>
#include <string.h>

#include "core/text.h"

const tuning_info tuning_table[TUNING_COUNT] = {
#define X(key, initial, lowest, highest, unit, help) {#key, initial, lowest, highest, unit, help},
    TUNING_LIST(X)
#undef X
};

static const size_t offsets[TUNING_COUNT] = {
#define X(key, initial, lowest, highest, unit, help) offsetof(sim_tuning, key),
    TUNING_LIST(X)
#undef X
};

#define ADDED(key, edition) \
    { offsetof(sim_tuning, key), (edition)-1, NAN }

// Up to and including an edition, a key had another default, or with NAN did not exist. Later
// editions come later in the list, which ends with edition 0.
static const struct {
    size_t offset;
    int until;
    double initial;
} earlier[] = {
    ADDED(hold_push, 2),
    ADDED(hold_hidden, 2),
    ADDED(stomp_speed, 2),
    ADDED(stomp_return, 2),
    ADDED(stomp_return_plain, 2),
    ADDED(surplus_keep, 2),
    ADDED(throw_speed, 2),
    ADDED(heavy_height, 2),
    ADDED(heavy_weight, 2),
    ADDED(heavy_throw, 2),
    ADDED(float_fall, 2),
    ADDED(float_wind, 2),
    ADDED(lantern_radius, 2),
    ADDED(tick_rate, 2),
    ADDED(iterations, 2),
    ADDED(friction, 2),
    ADDED(contact_softness, 2),
    ADDED(contact_recovery, 2),
    {0, 0, 0},
};

static double earlier_default(int index, int edition) {
    for (int i = 0; earlier[i].until; i++) {
        if (earlier[i].offset == offsets[index] && edition <= earlier[i].until) {
            return earlier[i].initial;
        }
    }
    return tuning_table[index].initial;
}

bool tuning_is_read(int index, int edition) {
    return !isnan(earlier_default(index, edition));
}

double tuning_default(int index, int edition) {
    return earlier_default(index, tuning_is_read(index, edition) ? edition : EDITION_LATEST);
}

sim_tuning tuning_defaults_under(int edition) {
    sim_tuning tuning;
    for (int i = 0; i < TUNING_COUNT; i++) {
        tuning_put(&tuning, i, tuning_default(i, edition));
    }
    return tuning;
}

sim_tuning tuning_defaults(void) {
    return tuning_defaults_under(EDITION_LATEST);
}

int tuning_find(const char *key, pogo_error *error) {
    for (int i = 0; i < TUNING_COUNT; i++) {
        if (text_same_word(key, tuning_table[i].key)) {
            return i;
        }
    }
    nearest_word nearest = {0};
    for (int i = 0; i < TUNING_COUNT; i++) {
        text_offer_word(&nearest, key, tuning_table[i].key);
    }
    error_set(error, "unknown tuning key '%.64s'%s", key,
              nearest.is_near ? text_advice(&nearest).text : "; `pogolab tuning` lists them");
    return -1;
}

double tuning_get(const sim_tuning *tuning, int index) {
    double value = 0;
    memcpy(&value, (const char *)tuning + offsets[index], sizeof value);
    return value;
}

void tuning_put(sim_tuning *tuning, int index, double value) {
    memcpy((char *)tuning + offsets[index], &value, sizeof value);
}

bool tuning_set(sim_tuning *tuning, const char *key, double value, pogo_error *error) {
    int index = tuning_find(key, error);
    if (index < 0) {
        return false;
    }
    const tuning_info *info = &tuning_table[index];
    if (!(value >= info->lowest && value <= info->highest)) {
        return error_set(error, "%s is %g, outside its range of %g to %g", info->key, value,
                         info->lowest, info->highest);
    }
    tuning_put(tuning, index, value);
    return true;
}

bool tuning_assign(sim_tuning *tuning, const char *assignment, pogo_error *error) {
    const char *equals = strchr(assignment, '=');
    if (!equals) {
        return error_set(error, "'%.64s' is not of the form KEY=VALUE", assignment);
    }
    char key[64];
    text_format(key, sizeof key, "%.*s", (int)(equals - assignment), assignment);
    double value = 0;
    if (!text_to_number(equals + 1, &value)) {
        return error_set(error, "%s needs a finite number such as 0.5, not '%.64s'", key,
                         equals + 1);
    }
    return tuning_set(tuning, key, value, error);
}

bool tuning_may_change(const char *key, pogo_error *error) {
    return !text_same_word(key, "tick_rate") ||
           error_set(error, "tick_rate cannot change once a run has begun");
}

int tuning_ticks(const sim_tuning *tuning, double seconds) {
    return (int)floor(seconds * tuning->tick_rate + 0.5);
}

int ticks_from_seconds(double seconds) {
    return (int)floor(seconds * POGO_TICKS_PER_SECOND + 0.5);
}
