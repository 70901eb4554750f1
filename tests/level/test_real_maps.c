// Maps from other games, which are not part of the project. POGO_EXTRA_MAPS names a folder of them
// whose README.md has a table with a row for each: | FILE.map | ... | brushes | min | max |
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "level/level.h"
#include "support/check.h"

enum { SKIPPED = 77 };

static v3 vector_in(char *cell) {
    v3 vector;
    vector.x = os_parse_plain(cell, &cell);
    vector.y = os_parse_plain(cell, &cell);
    vector.z = os_parse_plain(cell, &cell);
    return vector;
}

// Each edge of a closed solid has two faces, and its corners, edges and faces obey Euler's formula.
static void assert_closed(const hull *solid) {
    int corners = 0;
    for (int i = 0; i < solid->face_count; i++) {
        corners += solid->faces[i].corner_count;
    }
    assert_int_equal(corners, 2 * solid->edge_count);
    assert_int_equal(solid->vertex_count - solid->edge_count + solid->face_count, 2);
}

// False when the line is not a map's row.
static bool check_row(const char *folder, char *row) {
    char *cells[16];
    int count = 0;
    char *rest = NULL;
    for (char *cell = strtok_r(row, "|", &rest); cell && count < COUNT_OF(cells);
         cell = strtok_r(NULL, "|", &rest)) {
        cells[count++] = cell + strspn(cell, " ");
    }
    if (count < 4 || !strstr(cells[0], ".map")) {
        return false;
    }
    cells[0][strcspn(cells[0], " ")] = '\0';
    os_path path = os_path_join(folder, cells[0]);
    pogo_error error;
    pogo_level *level = pogo_level_load_under(path.text, EDITION_LATEST, &error);
    require(level, error.message);
    assert_near(level->file_brush_count, os_parse_plain(cells[count - 3], NULL), 0);
    assert_v3_near(v3_scale(level->bounds.min, 32), vector_in(cells[count - 2]), 0.01);
    assert_v3_near(v3_scale(level->bounds.max, 32), vector_in(cells[count - 1]), 0.01);
    for (int i = 0; i < level->brush_count; i++) {
        assert_closed(&level->brushes[i].hull);
    }
    assert_between(level->warning_count, 1, 12);
    pogo_level_free(level);
    return true;
}

TEST(every_listed_map_loads_with_its_brush_count_and_bounds) {
    const char *folder = getenv("POGO_EXTRA_MAPS");
    os_path readme = os_path_join(folder, "README.md");
    pogo_error error;
    size_t size = 0;
    char *table = os_read_file(readme.text, 1 << 20, &size, &error);
    require(table, error.message);
    int checked = 0;
    char *rest = NULL;
    for (char *row = strtok_r(table, "\r\n", &rest); row; row = strtok_r(NULL, "\r\n", &rest)) {
        checked += check_row(folder, row);
    }
    assert_true(checked > 0);
    free(table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_listed_map_loads_with_its_brush_count_and_bounds),
    };
    return getenv("POGO_EXTRA_MAPS") ? cmocka_run_group_tests(tests, NULL, NULL) : SKIPPED;
}
