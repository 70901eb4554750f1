// Joining paths and taking them apart.
#include <string.h>

#include "core/os/back_end.h"
#include "core/text.h"

static bool is_separator(char c) {
    return c == '/' || c == system_separator;
}

static os_path concatenate(const char *first, const char *second, const char *third) {
    os_path path;
    if (snprintf(path.text, sizeof path.text, "%s%s%s", first, second, third) >=
        (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    for (char *c = path.text; system_separator != '/' && (c = strchr(c, system_separator));) {
        *c = '/';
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
    return concatenate(folder, os_path_name(folder)[0] ? "/" : "", name);
}

os_path os_path_folder(const char *path) {
    os_path folder = os_path_from(path);
    size_t name = (size_t)(os_path_name(folder.text) - folder.text);
    if (name == 0) {
        return os_path_from(".");
    }
    folder.text[name > system_root_length(folder.text) ? name - 1 : name] = '\0';
    return folder;
}

const char *os_path_name(const char *path) {
    const char *name = path + system_root_length(path);
    for (const char *c = name; *c; c++) {
        name = is_separator(*c) ? c + 1 : name;
    }
    return name;
}

bool os_path_has_folder(const char *path) {
    return os_path_name(path) != path;
}

bool os_path_is_absolute(const char *path) {
    return system_root_length(path) > 0;
}

bool os_path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(os_path_name(path), '.');
    return dot && text_same_word(dot, extension);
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
    if (shared <= system_root_length(target)) {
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

bool os_may_be_read(const os_path *path) {
    os_file_info info = os_inspect(path->text);
    return info.exists && !info.is_folder;
}
