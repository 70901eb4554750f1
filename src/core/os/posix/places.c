// How paths are spelt and resolved, and where the shipped files and the user's are.
#include <dlfcn.h>
#include <link.h>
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

// The program that holds this code, or the shared library if it is in one.
static os_path own_file(void) {
    static const char here = 0;
    Dl_info info;
    struct link_map *object = NULL;
    bool in_library = dladdr1(&here, &info, (void **)&object, RTLD_DL_LINKMAP) && object->l_name[0];
    return os_path_resolve(in_library ? object->l_name : "/proc/self/exe");
}

os_path os_shipped_path(const char *name) {
    os_path program = own_file();
    os_path bin = os_path_folder(program.text);
    os_path prefix = os_path_folder(bin.text);
    os_path data = os_path_join(prefix.text, "share/pogocrypt");
    return os_path_join(data.text, name);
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
