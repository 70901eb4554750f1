// Values, their words and the bindings. settings_file.c has the file.
#include "store/settings.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "core/vec.h"

const setting_info setting_table[SETTING_COUNT] = {
#define X(section, key, kind, ...) {#section, #key, SETTING_##kind, __VA_ARGS__},
    SETTING_LIST(X)
#undef X
};

static const size_t offsets[SETTING_COUNT] = {
#define X(section, key, ...) offsetof(player_settings, key),
    SETTING_LIST(X)
#undef X
};

void settings_reset(player_settings *settings) {
    memset(settings, 0, sizeof *settings);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        settings_set(settings, id, setting_table[id].initial);
    }
}

bool settings_find(const char *key, setting_id *id) {
    for (*id = 0; *id < SETTING_COUNT; ++*id) {
        if (text_same_word(key, setting_table[*id].key)) {
            return true;
        }
    }
    return false;
}

double settings_get(const player_settings *settings, setting_id id) {
    const void *field = (const char *)settings + offsets[id];
    switch (setting_table[id].kind) {
    case SETTING_TOGGLE:
        return *(const bool *)field;
    case SETTING_NUMBER:
        return *(const double *)field;
    default:
        return *(const int *)field;
    }
}

void settings_set(player_settings *settings, setting_id id, double value) {
    const setting_info *info = &setting_table[id];
    void *field = (char *)settings + offsets[id];
    value = isnan(value) ? info->initial : clamp(value, info->lowest, info->highest);
    switch (info->kind) {
    case SETTING_TOGGLE:
        *(bool *)field = value != 0;
        break;
    case SETTING_NUMBER:
        // In hundredths, so that steps down and up again end on exactly 1, and the rules' name
        // says all that there is to say about an assist.
        *(double *)field = round(value * 100) / 100;
        break;
    default:
        *(int *)field = (int)round(value);
    }
}

void settings_step(player_settings *settings, setting_id id, int direction) {
    const setting_info *info = &setting_table[id];
    double value = settings_get(settings, id) + direction * info->step;
    if (info->kind == SETTING_TOGGLE || info->kind == SETTING_CHOICE) {
        value = fmod(value + info->highest + 1, info->highest + 1);
    }
    settings_set(settings, id, value);
}

static setting_text choice_word(const setting_info *info, int choice) {
    const char *word = info->unit;
    for (int i = 0; i < choice; i++) {
        word += strcspn(word, " ");
        word += strspn(word, " ");
    }
    setting_text found;
    text_format(found.text, sizeof found.text, "%.*s", (int)strcspn(word, " "), word);
    return found;
}

setting_text settings_spell(const player_settings *settings, setting_id id) {
    const setting_info *info = &setting_table[id];
    double value = settings_get(settings, id);
    setting_text spelt;
    if (info->kind == SETTING_CHOICE) {
        spelt = choice_word(info, (int)value);
    } else if (info->kind == SETTING_TOGGLE) {
        text_format(spelt.text, sizeof spelt.text, "%s", value != 0 ? "on" : "off");
    } else {
        text_format(spelt.text, sizeof spelt.text, "%g", value);
    }
    return spelt;
}

static bool in_unit(const setting_info *info, const char *unit) {
    return strcmp(info->unit, unit) == 0;
}

setting_text settings_show(const player_settings *settings, setting_id id) {
    const setting_info *info = &setting_table[id];
    setting_text shown = settings_spell(settings, id);
    if (info->kind == SETTING_TOGGLE || info->kind == SETTING_CHOICE) {
        shown.text[0] = (char)toupper((unsigned char)shown.text[0]);
    } else {
        text_format(shown.text, sizeof shown.text, "%g%s",
                    settings_get(settings, id) * (in_unit(info, "%") ? 100 : 1),
                    in_unit(info, "deg") ? "°" : info->unit);
    }
    return shown;
}

static bool parse_toggle(const char *text, double *value) {
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (text_same_word(text, words[i])) {
            *value = i % 2;
            return true;
        }
    }
    return false;
}

static bool parse_choice(const setting_info *info, const char *text, double *value) {
    for (int choice = 0; choice <= info->highest; choice++) {
        setting_text word = choice_word(info, choice);
        if (text_same_word(text, word.text)) {
            *value = choice;
            return true;
        }
    }
    return false;
}

static bool parse_number(const setting_info *info, const char *text, double *value) {
    size_t length = strspn(text, "0123456789+-.,eE");
    const char *unit = text + length + strspn(text + length, " ");
    char digits[64];
    if (!text_format(digits, sizeof digits, "%.*s", (int)length, text)) {
        return false;
    }
    // No fraction's range reaches a thousand, so a comma in one can only be its decimal point.
    char *comma = strchr(digits, ',');
    if (comma && info->kind == SETTING_NUMBER) {
        *comma = '.';
    }
    bool unit_fits = unit[0] == '\0' || text_same_word(unit, info->unit) ||
                     (in_unit(info, "deg") && strcmp(unit, "°") == 0);
    if (!unit_fits || !text_to_number(digits, value)) {
        return false;
    }
    *value /= unit[0] == '%' ? 100 : 1;
    return *value >= info->lowest && *value <= info->highest &&
           (info->kind == SETTING_NUMBER || *value == floor(*value));
}

bool settings_parse(player_settings *settings, setting_id id, const char *text, pogo_error *error) {
    const setting_info *info = &setting_table[id];
    double value = 0;
    if (info->kind == SETTING_TOGGLE) {
        if (!parse_toggle(text, &value)) {
            return error_set(error, "%s should be on or off, not '%.64s'", info->key, text);
        }
    } else if (info->kind == SETTING_CHOICE) {
        if (!parse_choice(info, text, &value)) {
            return error_set(error, "%s should be one of '%s', not '%.64s'", info->key, info->unit,
                             text);
        }
    } else if (!parse_number(info, text, &value)) {
        return error_set(error, "%s should be a %snumber from %g to %g, not '%.64s'", info->key,
                         info->kind == SETTING_WHOLE ? "whole " : "", info->lowest, info->highest,
                         text);
    }
    settings_set(settings, id, value);
    return true;
}

// The action's place among a device's bindings, or their count.
static int binding_index(const player_settings *settings, bindings_device device,
                         const char *action) {
    int i = 0;
    while (i < settings->binding_count[device] &&
           !text_same_word(settings->bindings[device][i].action, action)) {
        i++;
    }
    return i;
}

const char *settings_binding(const player_settings *settings, bindings_device device,
                             const char *action) {
    int i = binding_index(settings, device, action);
    return i < settings->binding_count[device] ? settings->bindings[device][i].controls : NULL;
}

bool settings_bind(player_settings *settings, bindings_device device, const char *action,
                   const char *controls) {
    int i = binding_index(settings, device, action);
    setting_binding binding = {0};
    setting_id namesake = 0;
    if (i == SETTINGS_MAX_BINDINGS || action[0] == '\0' || strcmp(action, "version") == 0 ||
        settings_find(action, &namesake) ||
        action[strspn(action, "abcdefghijklmnopqrstuvwxyz0123456789_")] != '\0' ||
        strpbrk(controls, ";#\r\n") ||
        !text_format(binding.action, sizeof binding.action, "%s", action) ||
        !text_format(binding.controls, sizeof binding.controls, "%s", controls)) {
        return false;
    }
    settings->bindings[device][i] = binding;
    settings->binding_count[device] += i == settings->binding_count[device];
    return true;
}

setting_text settings_assists(const player_settings *settings) {
    char speed[20] = "";
    char windows[20] = "";
    if (settings->game_speed != 1) {
        text_format(speed, sizeof speed, "speed-%.0f", settings->game_speed * 100);
    }
    if (settings->timing_windows != 1) {
        text_format(windows, sizeof windows, "windows-%.0f", settings->timing_windows * 100);
    }
    setting_text rules = {ASSISTS_NONE};
    if (speed[0] || windows[0]) {
        text_format(rules.text, sizeof rules.text, "%s%s%s", speed,
                    speed[0] && windows[0] ? "_" : "", windows);
    }
    return rules;
}

static double widen(const char *key, double seconds, double factor) {
    return lesser(seconds * factor, tuning_table[tuning_find(key, NULL)].highest);
}

void settings_apply_assists(const player_settings *settings, sim_tuning *tuning) {
    tuning->coyote_pre = widen("coyote_pre", tuning->coyote_pre, settings->timing_windows);
    tuning->coyote_post = widen("coyote_post", tuning->coyote_post, settings->timing_windows);
}
