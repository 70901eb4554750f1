#include "pictures.h"
#include "render/adjusted.h"

// Draws a quarter-grey picture whose left half is white, and gives its width.
static int draw(adjusted_picture *picture, picture_adjustment adjustment) {
    int width = WIDTH;
    int height = HEIGHT;
    pogo_error error;
    require(adjusted_begin(picture, adjustment, &width, &height, &error), error.message);
    glClearColor(0.25f, 0.25f, 0.25f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, width / 2, height);
    glClearColor(1, 1, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    adjusted_end(picture, adjustment);
    return width;
}

TEST(a_picture_at_any_scale_fills_the_window_and_brightness_is_a_power) {
    const struct {
        picture_adjustment adjustment;
        int width;
        double grey;
    } cases[] = {
        {{0.5, 2}, 160, 0.5}, {{2, 1}, 640, 0.25}, {{1, 0.5}, 320, 0.0625}, {{1, 1}, 320, 0.25}};
    adjusted_picture picture = {0};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(draw(&picture, cases[i].adjustment), cases[i].width);
        assert_near(pixel_at(WIDTH / 2.0 - 3, 0).x, 1, 0.01);
        assert_near(pixel_at(WIDTH / 2.0 + 3, 0).x, cases[i].grey, 0.01);
        assert_near(pixel_at(WIDTH - 1, HEIGHT - 1).x, cases[i].grey, 0.01);
    }
    assert_int_equal(picture.program, 0);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_at_any_scale_fills_the_window_and_brightness_is_a_power),
    };
    return open_gl_context(WIDTH, HEIGHT) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
