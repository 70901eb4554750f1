#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/quat.h"
#include "core/random.h"
#include "core/text.h"
#include "core/utf8.h"
#include "support/check.h"

TEST(sine_and_cosine_match_libm_and_are_exact_on_the_axes) {
    for (int hundredths = -72000; hundredths <= 72000; hundredths += 7) {
        long double radians = hundredths / 100.0 * 3.14159265358979323846L / 180;
        assert_near(sin_degrees(hundredths / 100.0), (double)sinl(radians), 4e-16);
        assert_near(cos_degrees(hundredths / 100.0), (double)cosl(radians), 4e-16);
    }
    assert_v3_near(direction_from_angles(270, 0), V3(0, -1, 0), 0);
    assert_v3_near(direction_from_angles(33, 90), V3_UP, 0);
}

TEST(quaternions_turn_anticlockwise_and_compose) {
    quat turn = quat_multiply(quat_from_yaw(60), quat_from_yaw(30));
    assert_v3_near(quat_rotate(turn, V3(1, 0, 2)), V3(0, 1, 2), 1e-15);
    assert_v3_near(quat_turn_between(quat_from_yaw(350), quat_from_yaw(50)), V3_UP,
                   1e-15); // 2 sin 30
    assert_v3_near(quat_rotate(quat_blend(quat_from_yaw(350), quat_from_yaw(10), 0.5), V3(1, 0, 0)),
                   V3(1, 0, 0), 1e-15);
}

TEST(numbers_read_back_exactly_and_only_plain_ones_are_accepted) {
    assert_string_equal(text_from_number(0.1).text, "0.1");
    assert_string_equal(text_from_number(0.1 + 0.2).text, "0.30000000000000004");
    double value = 0;
    assert_true(text_to_number("-1.5e-002", &value));
    assert_near(value, -0.015, 0);
    assert_true(text_to_number("-999999999", &value) && value == -999999999);
    assert_true(text_to_number("99999999999", &value) && value == 99999999999);
    const char *const refused[] = {"",   "nan",   "inf", "1e999", "0x10", "1,5",
                                   "1 ", "1.2.3", "-",   ".",     "-."};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(text_to_number(refused[i], &value));
    }
}

TEST(the_quick_way_of_reading_a_number_gives_the_bits_that_strtod_does) {
    random_source random = {.seed = 1};
    for (int round = 0; round < 100000; round++) {
        char text[24] = "-";
        int digits = 1 + random_below(&random, 18);
        int point = random_below(&random, digits + 2);
        for (int i = 0; i < digits + (point <= digits); i++) {
            text[1 + i] = (char)(i == point ? '.' : '0' + random_below(&random, 10));
        }
        const char *number = text + random_below(&random, 2);
        double expected = strtod(number, NULL);
        double value = 0;
        assert_true(text_to_number(number, &value));
        assert_memory_equal(&value, &expected, sizeof value);
    }
}

TEST(swapped_letters_are_one_typo) {
    nearest_word nearest = {0};
    text_offer_word(&nearest, "GRBA", "grip");
    text_offer_word(&nearest, "GRBA", "grab");
    text_offer_word(&nearest, "GRBA", "plant");
    assert_string_equal(nearest.word, "grab");
    assert_string_equal(text_advice(&nearest).text, "; did you mean 'grab'?");
    assert_int_equal(nearest.distance, 1);
}

TEST(a_word_that_is_like_no_other_gets_no_advice) {
    nearest_word nearest = {0};
    assert_string_equal(text_advice(&nearest).text, "");
    text_offer_word(&nearest, "foo", "drag");
    assert_string_equal(text_advice(&nearest).text, "");
}

TEST(an_error_gives_its_place_and_cannot_drive_a_terminal) {
    pogo_error error;
    error_set(&error, "bad '%s'", "\x1b[2J\xc2\x9b\xc3\xa9");
    error_at(&error, "a.map", 7, "%s", error.message);
    assert_string_equal(error.message, "a.map:7: bad '?[2J??\xc3\xa9'");
    assert_int_equal(error.line, 7);
}

TEST(broken_utf8_is_mended_and_never_cut_inside_a_character) {
    // Good ones of two, three and four bytes, then overlong, a surrogate, a control and a cut one.
    char text[] = "\xc3\xa9\xe2\x82\xac\xf0\x9f\xa5\x95 \xc0\xaf \xed\xa0\x80 \xc2\x9b \xe2\x82";
    utf8_mend(text);
    assert_string_equal(text, "\xc3\xa9\xe2\x82\xac\xf0\x9f\xa5\x95 ?? ??? ?? ??");
    const char *at = text + 2;
    assert_int_equal(utf8_next(&at), 0x20ac);
    assert_int_equal(utf8_next(&at), 0x1f955);
    assert_int_equal(utf8_start(text, 8), 5);
    assert_int_equal(utf8_start("a\x80\x80\x80\x80\x80", 5), 5);
}

TEST(a_file_past_its_limit_is_refused) {
    os_path folder = scratch_folder();
    os_path path = scratch_file(&folder, "five", "12345");
    pogo_error error;
    size_t size = 0;
    char *text = os_read_file(path.text, 5, &size, &error);
    require(text, error.message);
    assert_string_equal(text, "12345");
    free(text);
    assert_null(os_read_file(path.text, 4, &size, &error));
    assert_contains(error.message, "limit of 4 bytes");
    assert_null(os_read_file(folder.text, 1 << 20, &size, &error));
    assert_contains(error.message, "cannot read");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_match_libm_and_are_exact_on_the_axes),
        cmocka_unit_test(quaternions_turn_anticlockwise_and_compose),
        cmocka_unit_test(numbers_read_back_exactly_and_only_plain_ones_are_accepted),
        cmocka_unit_test(the_quick_way_of_reading_a_number_gives_the_bits_that_strtod_does),
        cmocka_unit_test(swapped_letters_are_one_typo),
        cmocka_unit_test(a_word_that_is_like_no_other_gets_no_advice),
        cmocka_unit_test(an_error_gives_its_place_and_cannot_drive_a_terminal),
        cmocka_unit_test(broken_utf8_is_mended_and_never_cut_inside_a_character),
        cmocka_unit_test(a_file_past_its_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
