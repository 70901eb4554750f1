// Joining and resolving paths, and where the shipped files and the user's are.
#include <dlfcn.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/os.h"
#include "core/text.h"

static os_path concatenate(const char *first, const char *second, const char *third) {
    os_path path;
    if (snprintf(path.text, sizeof path.text, "%s%s%s", first, second, third) >=
        (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

os_path os_path_from(const char *text) {
    return concatenate(text, "", "");
}

os_path os_path_join(const char *folder, const char *name) {
    if (os_path_is_absolute(name)) {
        return os_path_from(name);
    }
    if (folder[0] == '\0') {
        return os_path_from("");
    }
    return concatenate(folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
}

os_path os_path_folder(const char *path) {
    os_path folder = os_path_from(path);
    char *last = strrchr(folder.text, '/');
    if (!last) {
        return os_path_from(".");
    }
    last[last == folder.text] = '\0';
    return folder;
}

const char *os_path_name(const char *path) {
    const char *last = strrchr(path, '/');
    return last ? last + 1 : path;
}

bool os_path_has_folder(const char *path) {
    return os_path_name(path) != path;
}

bool os_path_is_absolute(const char *path) {
    return path[0] == '/';
}

bool os_path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(os_path_name(path), '.');
    return dot && text_same_word(dot, extension);
}

os_path os_path_resolve(const char *path) {
    os_path resolved;
    return realpath(path, resolved.text) ? resolved : os_path_from("");
}

os_path os_path_seen_from(const char *target, const char *from) {
    os_path real = os_path_resolve(from);
    os_path named = os_path_folder(real.text[0] ? real.text : from);
    os_path resolved = os_path_resolve(named.text);
    os_path folder = os_path_join(resolved.text, "");
    size_t shared = 0;
    for (size_t i = 0; folder.text[i] && folder.text[i] == target[i]; i++) {
        shared = target[i] == '/' ? i + 1 : shared;
    }
    if (shared <= 1) {
        return os_path_from(target);
    }
    os_path path = os_path_from(target + shared);
    for (const char *c = folder.text + shared; *c; c++) {
        if (*c == '/') {
            path = concatenate("../", path.text, "");
        }
    }
    return strpbrk(path.text, "/.") ? path : concatenate("./", path.text, "");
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
    return concatenate(prefix.text, "/share/pogocrypt/", name);
}

static os_path user_folder(const char *variable, const char *under_home) {
    const char *base = getenv(variable);
    if (base && base[0] == '/') { // the XDG specification says to ignore a relative path
        return os_path_join(base, "pogocrypt");
    }
    const char *home = getenv("HOME");
    return home && home[0] ? concatenate(home, under_home, "/pogocrypt") : os_path_from("");
}

os_path os_config_folder(void) {
    return user_folder("XDG_CONFIG_HOME", "/.config");
}

os_path os_data_folder(void) {
    return user_folder("XDG_DATA_HOME", "/.local/share");
}
