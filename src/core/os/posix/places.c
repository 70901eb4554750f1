// How paths are spelt and resolved, and where the user's files are.
#include <stdlib.h>
#include <string.h>

#include "core/os/back_end.h"

const char system_separator = '/';

size_t system_root_length(const char *path) {
    return path[0] == '/';
}

bool system_same_name(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

os_path os_path_resolve(const char *path) {
    os_path resolved;
    return realpath(path, resolved.text) ? resolved : os_path_from("");
}

static os_path user_folder(const char *variable, const char *under_home) {
    const char *base = getenv(variable);
    if (base && base[0] == '/') { // the XDG specification says to ignore a relative path
        return os_path_join(base, "pogocrypt");
    }
    const char *home = getenv("HOME");
    return os_path_join(os_path_join(home ? home : "", under_home).text, "pogocrypt");
}

os_path os_config_folder(void) {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

os_path os_data_folder(void) {
    return user_folder("XDG_DATA_HOME", ".local/share");
}
