#include "support/check.h"

#include <stdlib.h>
#include <string.h>

void check_failed(const char *why, const char *file, int line) {
    print_error("%s\n", why);
    _fail(file, line);
    abort();
}

void check_between(double actual, double low, double high, const char *what, const char *file,
                   int line) {
    if (!(actual >= low && actual <= high)) {
        print_error("%s is %.12g, outside %.12g to %.12g\n", what, actual, low, high);
        _fail(file, line);
    }
}

void check_v3_near(v3 actual, v3 expected, double tolerance, const char *what, const char *file,
                   int line) {
    if (!(v3_distance(actual, expected) <= tolerance)) {
        print_error("%s is (%.12g, %.12g, %.12g), not within %g of (%.12g, %.12g, %.12g)\n", what,
                    actual.x, actual.y, actual.z, tolerance, expected.x, expected.y, expected.z);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("\"%s\" is not in:\n%s\n", part, text);
        _fail(file, line);
    }
}

os_path scratch_folder(void) {
    pogo_error error;
    require(os_make_folders(TEST_SCRATCH_DIR, &error), error.message);
    os_path unique = os_temporary_file(&error); // its name is taken while it lasts
    require(unique.text[0], error.message);
    os_path path = os_unused_path(os_path_join(TEST_SCRATCH_DIR, os_path_name(unique.text)).text);
    require(os_make_private_folders(path.text, &error) && os_remove(unique.text, &error),
            error.message);
    return path;
}

os_path scratch_file(const os_path *folder, const char *name, const char *text) {
    pogo_error error;
    os_path path = os_path_join(folder->text, name);
    require(os_write_file(path.text, text, strlen(text), &error), error.message);
    return path;
}

static bool count_entry(void *count, const char *path) {
    (void)path;
    ++*(int *)count;
    return true;
}

int count_entries(const char *folder) {
    int count = 0;
    assert_true(os_list_folder(folder, count_entry, &count, NULL));
    return count;
}
