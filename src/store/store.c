#include "store/store.h"

#include <string.h>

#include "core/text.h"
#include "core/utf8.h"
#include "store/files.h"

void store_open(player_store *store) {
    *store = (player_store){.config = os_config_folder(), .data = os_data_folder()};
}

bool store_take_notice(player_store *store, pogo_error *notice) {
    if (store->notice_count == 0) {
        return false;
    }
    *notice = store->notices[0];
    store->notice_count--;
    memmove(store->notices, store->notices + 1, store->notice_count * sizeof store->notices[0]);
    return true;
}

void store_notice(player_store *store, const char *format, ...) {
    pogo_error notice = {0};
    va_list arguments;
    va_start(arguments, format);
    os_format_plain(notice.message, sizeof notice.message, format, arguments);
    va_end(arguments);
    text_make_printable(notice.message);

    int count = store->notice_count;
    if (count > 0 && strcmp(store->notices[count - 1].message, notice.message) == 0) {
        return;
    }
    if (count == STORE_MAX_NOTICES) {
        store_take_notice(store, &(pogo_error){0});
    }
    store->notices[store->notice_count++] = notice;
}

static bool not_saved(player_store *store, const char *what, const pogo_error *error) {
    if (!store->retrying) {
        store_notice(store, "%s could not be saved: %s. Earlier saves are unharmed.", what,
                     error->message);
    }
    return false;
}

bool store_may_open(const char *path, pogo_error *why) {
    os_file_info info = os_inspect(path);
    return !info.exists || info.is_file || info.is_folder ||
           error_at(why, path, 0, "it is not an ordinary file");
}

bool store_write(player_store *store, const char *path, const char *text, const char *what) {
    pogo_error error;
    os_path folder = os_path_folder(path);
    if (path[0] == '\0') {
        error_set(&error, "there is no home folder");
    } else if (!text) {
        error_set(&error, "out of memory");
    } else if (os_make_private_folders(folder.text, &error) &&
               os_write_file(path, text, strlen(text), &error)) {
        return true;
    }
    return not_saved(store, what, &error);
}

static os_path aside_path(const char *path, file_condition condition) {
    os_path aside;
    int number = 0;
    do {
        text_format(aside.text, sizeof aside.text, "%.4000s.%s-%d", path,
                    condition == FILE_NEWER ? "newer" : "damaged", ++number);
    } while (os_inspect(aside.text).exists);
    return aside;
}

// A copy leaves the file with its links, and in place until the new text is written. Only one that
// cannot be read has to be moved.
bool store_replace(player_store *store, const char *path, const char *text, const char *what,
                   file_condition condition, const pogo_error *why) {
    if (condition == FILE_SOUND) {
        return store_write(store, path, text, what);
    }
    if (!store_may_open(path, NULL)) {
        if (!store->retrying) {
            store_notice(store, "%s. It is left as it is, and nothing is saved there.",
                         why->message);
        }
        return false;
    }
    os_path aside = aside_path(path, condition);
    bool moves = os_inspect(path).size > 0 && os_read_part(path, 0, &(char){0}, 1) == 0;
    pogo_error error;
    if (!(moves ? os_rename(os_path_resolve(path).text, aside.text, &error)
                : os_copy_file(path, aside.text, &error))) {
        if (!store->retrying) {
            store_notice(store, "%s. It is left as it is, and nothing is saved over it (%s).",
                         why->message, error.message);
        }
        return false;
    }
    bool written = store_write(store, path, text, what);
    if (written || moves) {
        store_notice(store, "%s. The file is kept as %s.", why->message, os_path_name(aside.text));
    } else {
        os_remove(aside.text, NULL);
    }
    return written;
}

safe_name store_safe_name(const char *name) {
    safe_name safe;
    if (!text_format(safe.text, sizeof safe.text, "%s", name[0] ? name : "unnamed")) {
        safe.text[utf8_start(name, sizeof safe.text - 1)] = '\0';
    }
    text_make_printable(safe.text);
    for (char *c = safe.text; *c; c++) {
        if (strchr("/\\:*?\"<>|", *c) || (c == safe.text && strchr(".- ", *c))) {
            *c = '_';
        }
    }
    return safe;
}
