// What the renderer works out with no OpenGL: faces, edges, baked light and occlusion.
#include <stdlib.h>
#include <string.h>

#include "render/environment/images.h"
#include "render/environment/lightmap.h"
#include "render/noise.h"
#include "render/passes/occlusion.h"
#include "stone_arena.h"

typedef struct {
    environment environment;
    lightmap map;
    background_job workers;
    bool baked;
} lit_environment;

static lit_environment light_up(arena *a) {
    static const bool no_own_textures[LEVEL_MAX_TEXTURES];
    start_in_stone(a, V3(-7, -7, 1));
    lit_environment lit = {0};
    require(environment_build(&lit.environment, a->level, no_own_textures) &&
                lightmap_lay_out(&lit.environment, 0.125, 1000000, &lit.map) &&
                lightmap_bake(&lit.environment, &lit.map, NULL),
            "the environment was not built");
    return lit;
}

static void put_out(lit_environment *lit) {
    environment_free(&lit->environment);
    lightmap_free(&lit->map);
}

static const surface *top_of(const environment *s, int brush) {
    for (int i = 0; i < s->surface_count; i++) {
        if (s->surfaces[i].brush == brush && s->surfaces[i].plane.normal.z > 0.9) {
            return &s->surfaces[i];
        }
    }
    check_failed("the brush has no top", __FILE__, __LINE__);
}

// The red of the light on the first brush's top.
static double warmth(const lit_environment *lit, double x, double y) {
    return lightmap_sample(&lit->map, top_of(&lit->environment, 0), V3(x, y, 0)).x;
}

static double top_area(const environment *s, int brush) {
    const surface *top = top_of(s, brush);
    double area = 0;
    for (int p = 0; p < top->polygon_count; p++) {
        polygon outline = s->polygons[top->first_polygon + p];
        const v3 *points = &s->points[outline.first_point];
        for (int i = 0; i < outline.point_count; i++) {
            area += v3_cross(points[i], points[(i + 1) % outline.point_count]).z / 2;
        }
    }
    return area;
}

ARENA_TEST(flush_brushes_lose_the_faces_and_the_edge_between_them) {
    add_box(a, BOX(0, 0, -1, 4, 4, 0));
    add_box(a, BOX(4, 0, -1, 8, 4, 0));
    lit_environment lit = light_up(a);
    assert_int_equal(lit.environment.surface_count, 12 - 2 + 1); // and the sea
    double perimeter = 0;
    for (int i = 0; i < lit.environment.edge_count; i++) {
        perimeter += v3_distance(lit.environment.edges[i].from, lit.environment.edges[i].to);
    }
    assert_near(perimeter, 2 * (8 + 4), 1e-6);
    assert_near(lightmap_sample(&lit.map, top_of(&lit.environment, 1), V3(4, 2, 0)).x,
                warmth(&lit, 4, 2), 0.01);
    put_out(&lit);
}

ARENA_TEST(where_two_faces_overlap_only_the_later_is_drawn) {
    add_box(a, BOX(0, 0, -1, 4, 4, 0));
    add_box(a, BOX(1, 1, -1, 3, 2, 0));
    lit_environment lit = light_up(a);
    assert_near(top_area(&lit.environment, 0), 16 - 2, 1e-6);
    assert_near(top_area(&lit.environment, 1), 2, 1e-6);
    put_out(&lit);
}

// The gap under its edge showed the sea.
ARENA_TEST(a_path_cuts_no_hole_in_the_ground_that_it_lies_on) {
    add_box(a, BOX(0, 0, -1, 4, 4, 0));
    add_box(a, BOX(0, 0, -1, 1, 4, 0));
    add_volume(a, "func_illusionary", BOX(2, -1, -0.1, 5, 5, 0.03), "");
    lit_environment lit = light_up(a);
    assert_near(top_area(&lit.environment, 0), 16 - 4, 1e-6);
    put_out(&lit);
}

ARENA_TEST(a_roof_shades_the_floor_along_the_suns_rays) {
    add_box(a, BOX(-8, -8, -1, 12, 12, 0));
    add_box(a, BOX(-1, -1, 8, 1, 1, 8.125));
    lit_environment lit = light_up(a);
    v3 sun = lit.environment.theme->light.sun_direction, middle = v3_scale(sun, -8 / sun.z);
    double sunny = warmth(&lit, 0, 0);
    for (int side = -1; side <= 1; side += 2) {
        assert_between(warmth(&lit, middle.x + 0.75 * side, middle.y) / sunny, 0.3, 0.7);
        assert_between(warmth(&lit, middle.x + 1.25 * side, middle.y) / sunny, 0.85, 1.15);
    }
    put_out(&lit);
}

ARENA_TEST(a_floor_of_many_tiles_is_lit_like_one_slab) {
    for (int i = 0; i < 64; i++) {
        int x = i % 8, y = i / 8;
        add_box(a, BOX(x, y, -1, x + 1, y + 1, 0));
    }
    add_box(a, BOX(-1, -1, 8, 1, 1, 8.125));
    lit_environment lit = light_up(a);
    assert_true(lit.map.patch_count < lit.environment.surface_count / 2);
    // The roof's shadow spans 2.6 to 4.6 in x, and 3.8 to 5.8 in y.
    double sunny = warmth(&lit, 0.5, 0.5);
    for (int i = 0; i < 64; i++) {
        int x = i % 8, y = i / 8;
        v3 point = V3(x + 0.3, y + 0.3, 0);
        bool shaded = point.x > 2.6 && point.x < 4.6 && point.y > 3.8 && point.y < 5.8;
        double light = lightmap_sample(&lit.map, top_of(&lit.environment, i), point).x;
        assert_int_equal(light < 0.7 * sunny, shaded);
    }
    put_out(&lit);
}

ARENA_TEST(a_lamp_stops_at_a_wall_and_corners_are_darker) {
    add_box(a, BOX(-8, -8, -1, 8, 8, 0));
    add_box(a, BOX(-20, -20, 6, 20, 20, 7));
    add_box(a, BOX(1, -8, 0, 1.5, 8, 6));
    add_point(a, "light", V3(0, 0, 2), "radius=224;color=255 0 0");
    lit_environment lit = light_up(a);
    double unlit = warmth(&lit, 7, 0);
    assert_true(warmth(&lit, -3.5, 0) > 1.2 * unlit);
    assert_between(warmth(&lit, 3.5, 0) / unlit, 0.85, 1.15);
    assert_true(warmth(&lit, 1.6, 0) < 0.75 * unlit);
    put_out(&lit);
}

ARENA_TEST(a_vast_level_is_lit_within_the_budget) {
    static const bool no_own_textures[LEVEL_MAX_TEXTURES];
    for (int i = 0; i < 8; i++) {
        add_box(a, BOX(-400, -400, -20.0 * i - 1, 400, 400, -20.0 * i));
    }
    start_in_stone(a, V3(0, 0, 1));
    lit_environment lit = {0};
    assert_true(environment_build(&lit.environment, a->level, no_own_textures));
    assert_true(lightmap_lay_out(&lit.environment, 0.25, 100000, &lit.map));
    assert_between(lit.map.width * lit.map.height, 20000, 3 * 100000);
    put_out(&lit);
}

static void bake_job(void *context) {
    lit_environment *lit = context;
    lit->baked = lightmap_bake(&lit->environment, &lit->map, &lit->workers);
}

ARENA_TEST(two_threads_bake_what_one_does) {
    for (int i = 0; i < 100; i++) {
        add_box(a, BOX(i % 10 * 3, i * 0.3, 0, i % 10 * 3 + 2, i * 0.3 + 2, 1 + i % 7));
    }
    add_point(a, "light", V3(11.5, 9, 5), "radius=512");
    lit_environment alone = light_up(a),
                    shared = {.environment = alone.environment, .map = alone.map};
    size_t bytes = (size_t)alone.map.width * alone.map.height * sizeof(rgba8);
    shared.map.texels = calloc(1, bytes);
    require(shared.map.texels && job_start(&shared.workers, bake_job, &shared),
            "no thread started");
    job_join(&shared.workers, false);
    assert_true(shared.baked);
    assert_memory_equal(shared.map.texels, alone.map.texels, bytes);
    free(shared.map.texels);
    put_out(&alone);
}

ARENA_TEST(of_a_heap_of_brushes_in_one_place_only_the_last_is_drawn) {
    enum { BRUSHES = 3000 };
    for (int i = 0; i < BRUSHES; i++) {
        add_box(a, BOX(0, 0, -1, 4, 4, 0));
    }
    lit_environment lit = light_up(a);
    assert_int_equal(lit.environment.surface_count, 6 + 1);
    assert_near(top_area(&lit.environment, BRUSHES - 1), 16, 1e-6);
    put_out(&lit);
}

static aabb random_box(int number, double largest) {
    v3 low =
        v3_scale(V3(noise_at(number, 0, 0), noise_at(number, 1, 0), noise_at(number, 2, 0)), 100);
    v3 size = V3(noise_at(number, 3, 0), noise_at(number, 4, 0), noise_at(number, 5, 0));
    return (aabb){low, v3_add_scaled(low, size, largest)};
}

static int count_found(box_search search, bool *found) {
    int count = 0;
    for (; box_search_next(&search); count++) {
        assert_false(found[search.item]);
        found[search.item] = true;
    }
    return count;
}

TEST(a_search_finds_what_trying_every_box_does_until_its_work_runs_out) {
    enum { BOXES = 500, STEPS = 200 };
    box_tree tree = {0};
    for (int i = 0; i < BOXES; i++) {
        assert_true(box_tree_add(&tree, random_box(i, 40), i));
    }
    assert_true(box_tree_build(&tree));
    for (int query = BOXES; query < BOXES + 20; query++) {
        aabb box = random_box(query, query % 2 ? 5 : 60);
        bool touching[BOXES] = {0}, containing[BOXES] = {0}, along[BOXES] = {0};
        count_found(box_search_touching(&tree, box, NULL), touching);
        count_found(box_search_containing(&tree, box, NULL), containing);
        count_found(box_search_along(&tree, box.min, box.max, NULL), along);
        for (int i = 0; i < BOXES; i++) {
            aabb item = random_box(i, 40), loose = aabb_grow(item, 0.01);
            assert_in_range(touching[i], aabb_overlaps(item, box), aabb_overlaps(loose, box));
            assert_in_range(containing[i], aabb_contains(item, box), aabb_contains(loose, box));
            double nearest = INFINITY;
            for (int step = 0; step <= STEPS; step++) {
                nearest = lesser(
                    nearest, box_distance(item, v3_lerp(box.min, box.max, (double)step / STEPS)));
            }
            assert_in_range(along[i], nearest == 0, nearest < 0.3);
        }
    }
    allowance work = 50;
    bool found[BOXES] = {0};
    assert_in_range(
        count_found(box_search_touching(&tree, BOX(0, 0, 0, 200, 200, 200), &work), found), 1, 50);
    assert_true(work <= 0);
    box_tree_free(&tree);
}

static bool has_its_half(void *context, const char *path) {
    image full = {0}, half = {0};
    os_path small = os_path_join(os_shipped_path("assets/half").text, os_path_name(path));
    bool is_tool = strstr(path, "/clip.png") || strstr(path, "/trigger.png");
    if (!is_tool) {
        require(image_read(&full, path, NULL) && image_read(&half, small.text, NULL), small.text);
        assert_true(full.width == MATERIAL_SIDE || strstr(path, "/sprites.png"));
        image_halve(&full);
        require(full.width == half.width && full.height == half.height, small.text);
        int worst = 0;
        for (int i = 0; i < 4 * half.width * half.height; i++) {
            int apart = abs(((uint8_t *)full.pixels)[i] - ((uint8_t *)half.pixels)[i]);
            worst = apart > worst ? apart : worst;
        }
        require(worst <= 4, small.text);
        ++*(int *)context;
    }
    image_free(&full);
    image_free(&half);
    return true;
}

TEST(each_shipped_picture_has_a_true_copy_at_half_size) {
    int count = 0;
    assert_true(
        os_list_folder(os_shipped_path("assets/textures").text, has_its_half, &count, NULL));
    assert_true(os_list_folder(os_shipped_path("assets/sky").text, has_its_half, &count, NULL));
    assert_int_equal(count, MATERIAL_COUNT + 1);
}

TEST(only_what_is_wholly_behind_a_wall_is_hidden) {
    static occlusion hidden;
    viewpoint view;
    viewpoint_set(&view, &(render_camera){.field_of_view = 60}, 1280, 720);
    const v3 wall[] = {{10, 2, -2}, {10, -2, -2}, {10, -2, 2}, {10, 2, 2}};
    occlusion_add(&hidden, 0, &view, wall, 4, (plane){{-1, 0, 0}, -10}, &POSE_FIXED);
    // At twice the distance the wall covers 4 m to each side.
    assert_true(occlusion_hides(&hidden, &view, BOX(20, -3.4, -3.4, 21, 3.4, 3.4)));
    assert_false(occlusion_hides(&hidden, &view, BOX(20, -1, -1, 21, 4.05, 1)));
    assert_false(occlusion_hides(&hidden, &view, BOX(20, -1, -4.05, 21, 1, 1)));
    assert_false(occlusion_hides(&hidden, &view, BOX(9.9, -1, -1, 21, 1, 1)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(flush_brushes_lose_the_faces_and_the_edge_between_them),
        arena_test(where_two_faces_overlap_only_the_later_is_drawn),
        arena_test(a_path_cuts_no_hole_in_the_ground_that_it_lies_on),
        arena_test(a_roof_shades_the_floor_along_the_suns_rays),
        arena_test(a_floor_of_many_tiles_is_lit_like_one_slab),
        arena_test(a_lamp_stops_at_a_wall_and_corners_are_darker),
        arena_test(a_vast_level_is_lit_within_the_budget),
        arena_test(two_threads_bake_what_one_does),
        arena_test(of_a_heap_of_brushes_in_one_place_only_the_last_is_drawn),
        cmocka_unit_test(a_search_finds_what_trying_every_box_does_until_its_work_runs_out),
        cmocka_unit_test(each_shipped_picture_has_a_true_copy_at_half_size),
        cmocka_unit_test(only_what_is_wholly_behind_a_wall_is_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
