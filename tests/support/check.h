// cmocka, with the assertions and scratch files that every test folder needs.
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/os.h"
#include "core/vec.h"

// Declares a test whose name is the rule that it checks.
#define TEST(rule) static void rule(void **unused __attribute__((unused)))

#define assert_near(actual, expected, tolerance)                                                 \
    check_between(actual, (expected) - (tolerance), (expected) + (tolerance), #actual, __FILE__, \
                  __LINE__)
#define assert_between(actual, low, high) \
    check_between(actual, low, high, #actual, __FILE__, __LINE__)
#define assert_v3_near(actual, expected, tolerance) \
    check_v3_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

// Fails the test with `why` unless the condition holds. Unlike cmocka's assertions it is known to
// the static analyser not to return, so use it on pointers that the test goes on to follow.
#define require(condition, why) ((condition) ? (void)0 : check_failed(why, __FILE__, __LINE__))

void check_between(double actual, double low, double high, const char *what, const char *file,
                   int line);
void check_v3_near(v3 actual, v3 expected, double tolerance, const char *what, const char *file,
                   int line);
void check_contains(const char *text, const char *part, const char *file, int line);
_Noreturn void check_failed(const char *why, const char *file, int line);

// Makes a new empty folder under the build tree.
os_path scratch_folder(void);

// Writes `text` to `name` in `folder` and returns the path.
os_path scratch_file(const os_path *folder, const char *name, const char *text);

int count_entries(const char *folder);

#endif
