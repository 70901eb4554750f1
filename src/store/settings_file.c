// settings.ini. A file with a bad line stays where it is, for the player to mend, until a save
// would lose that line.
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "core/text_builder.h"
#include "store/ini_file.h"
#include "store/settings.h"

enum { SETTINGS_VERSION = 1 };

static const char *const device_sections[BINDINGS_DEVICE_COUNT] = {"keyboard", "pad"};

static bool take_entry(void *context, const char *section, const char *key, const char *value,
                       pogo_error *error) {
    player_settings *settings = context;
    setting_id id = 0;
    if (settings_find(key, &id)) { // in any section, since people add to the end of the file
        return settings_parse(settings, id, value, error);
    }
    for (bindings_device device = 0; device < BINDINGS_DEVICE_COUNT; device++) {
        if (strcmp(section, device_sections[device]) == 0) {
            return settings_bind(settings, device, key, value) ||
                   error_set(error, "'%.64s' is not a binding that can be kept", key);
        }
    }
    nearest_word nearest = {0};
    for (id = 0; id < SETTING_COUNT; id++) {
        text_offer_word(&nearest, key, setting_table[id].key);
    }
    return error_set(error, "unknown setting '%.64s' in [%.64s]%s", key, section,
                     text_advice(&nearest).text);
}

os_path settings_path(const player_store *store) {
    return os_path_join(store->config.text, "settings.ini");
}

static file_condition read_file(const char *path, player_settings *settings, pogo_error *why) {
    settings_reset(settings);
    if (!store_may_open(path, why)) {
        return FILE_DAMAGED;
    }
    return os_inspect(path).exists
               ? ini_file_read(path, SETTINGS_VERSION, take_entry, settings, why)
               : FILE_SOUND;
}

static void add_setting(text_builder *text, const player_settings *settings, setting_id id) {
    const setting_info *info = &setting_table[id];
    text_add(text, "; %s: %s. ", info->label, info->help);
    if (info->kind == SETTING_TOGGLE || info->kind == SETTING_CHOICE) {
        text_add(text, "(%s)\n", info->kind == SETTING_TOGGLE ? "on off" : info->unit);
    } else {
        text_add(text, "(%g to %g)\n", info->lowest, info->highest);
    }
    setting_text value = settings_spell(settings, id);
    text_add(text, "%s = %s\n", info->key, value.text);
}

static char *file_text(const player_settings *settings) {
    text_builder text = {0};
    text_add(&text, "; Pogo Crypt's settings. A change in the game writes this file anew.\n");
    text_add(&text, "version = %d\n", SETTINGS_VERSION);
    const char *section = "";
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (strcmp(section, setting_table[id].section) != 0) {
            section = setting_table[id].section;
            text_add(&text, "\n[%s]\n", section);
        }
        add_setting(&text, settings, id);
    }
    for (bindings_device device = 0; device < BINDINGS_DEVICE_COUNT; device++) {
        text_add(&text, "\n[%s]\n", device_sections[device]);
        for (int i = 0; i < settings->binding_count[device]; i++) {
            const setting_binding *binding = &settings->bindings[device][i];
            text_add(&text, "%s = %s\n", binding->action, binding->controls);
        }
    }
    return text_finish(&text);
}

void settings_load(player_store *store, player_settings *settings) {
    os_path path = settings_path(store);
    pogo_error why;
    int claim = os_claim_folder(store->config.text);
    file_condition condition = read_file(path.text, settings, &why);
    if (condition == FILE_FLAWED) {
        store_notice(store, "%s. That line is ignored.", why.message);
    } else if (condition != FILE_SOUND) {
        settings_reset(settings);
        char *text = file_text(settings);
        store_replace(store, path.text, text, "Your settings", condition, &why);
        free(text);
    }
    os_release_folder(claim);
}

void settings_keep_copy(const player_store *store) {
    os_path path = settings_path(store);
    if (os_inspect(path.text).is_file) {
        os_copy_file(path.text, os_path_join(store->config.text, "settings.ini.old").text, NULL);
    }
}

static void take_changes(player_settings *merged, const player_settings *settings,
                         const player_settings *saved) {
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (settings_get(settings, id) != settings_get(saved, id)) {
            settings_set(merged, id, settings_get(settings, id));
        }
    }
    for (bindings_device device = 0; device < BINDINGS_DEVICE_COUNT; device++) {
        for (int i = 0; i < settings->binding_count[device]; i++) {
            const setting_binding *binding = &settings->bindings[device][i];
            const char *before = settings_binding(saved, device, binding->action);
            if (!before || strcmp(before, binding->controls) != 0 ||
                !settings_binding(merged, device, binding->action)) {
                settings_bind(merged, device, binding->action, binding->controls);
            }
        }
    }
}

bool settings_save(player_store *store, const player_settings *settings, player_settings *saved) {
    os_path path = settings_path(store);
    os_make_private_folders(store->config.text, NULL); // it must be there to be claimed
    int claim = os_claim_folder(store->config.text);
    player_settings stored;
    pogo_error why;
    file_condition condition = read_file(path.text, &stored, &why);
    bool usable = os_inspect(path.text).exists && condition <= FILE_FLAWED;
    player_settings merged = usable ? stored : *settings;
    take_changes(&merged, settings, saved);
    char *text = file_text(&merged);
    char *stored_text = file_text(&stored);
    bool written = (usable && text && stored_text && strcmp(text, stored_text) == 0) ||
                   store_replace(store, path.text, text, "Your settings", condition, &why);
    os_release_folder(claim);
    free(text);
    free(stored_text);
    if (written) {
        *saved = *settings;
    }
    return written;
}
