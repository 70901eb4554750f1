#include "store/fixture.h"

#include <stdlib.h>

#include "core/text.h"

player_store scratch_store(void) {
    os_path folder = scratch_folder();
    return (player_store){.config = folder, .data = folder};
}

file_contents contents_of(const char *path) {
    pogo_error error;
    size_t size = 0;
    file_contents contents;
    char *text = os_read_file(path, sizeof contents.text - 1, &size, &error);
    require(text, error.message);
    text_format(contents.text, sizeof contents.text, "%s", text);
    free(text);
    return contents;
}

file_contents stored_text(const player_store *store, const char *name) {
    return contents_of(os_path_join(store->data.text, name).text);
}

void assert_notice(player_store *store, const char *part) {
    pogo_error notice;
    require(store_take_notice(store, &notice), "the player was told nothing");
    assert_contains(notice.message, part);
}

bool save_settings(player_store *store, const player_settings *settings) {
    player_store unheard = *store;
    player_settings saved;
    settings_load(&unheard, &saved);
    return settings_save(store, settings, &saved);
}

record_key standard_key(const char *level) {
    level_version version = {.edition = EDITION_LATEST, .hash = UINT64_C(0xfedcba9876543211)};
    text_format(version.name, sizeof version.name, "%s", level);
    return record_key_make(version, MODE_CUSTOM, ASSISTS_NONE);
}

run_standing finish_garden(player_store *store, player_progress *progress, int ticks, int carrots,
                           const char *recording) {
    record_key key = standard_key("garden");
    race_state race = {
        .finish_tick = ticks, .carrots = carrots, .splits = {ticks / 4, 0, ticks / 2}};
    return progress_submit(store, progress, &key, &race, MEDAL_COUNT, recording);
}
