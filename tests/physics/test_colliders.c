// The brush colliders against ODE's own for a box, which are exact, and against brute force.
#include "core/random.h"
#include "physics/internal.h"
#include "support/check.h"

static v3 random_vector(random_source *random, double reach) {
    double x = random_between(random, -reach, reach);
    double y = random_between(random, -reach, reach);
    return V3(x, y, random_between(random, -reach, reach));
}

static void scatter(dGeomID geom, random_source *random) {
    v3 place = random_vector(random, 1.6);
    v3 axis = random_vector(random, 1);
    dQuaternion turn = {random_between(random, -1, 1), axis.x, axis.y, axis.z};
    dNormalize4(turn);
    dGeomSetPosition(geom, place.x + 0.3, place.y, place.z);
    dGeomSetQuaternion(geom, turn);
}

static dContactGeom deepest(dGeomID shape, dGeomID solid) {
    dContactGeom points[MAX_CONTACTS];
    dContactGeom best = {.depth = -1};
    int count = dCollide(shape, solid, MAX_CONTACTS, points, sizeof *points);
    for (int i = 0; i < count; i++) {
        best = points[i].depth > best.depth ? points[i] : best;
    }
    return best;
}

// Compares overlaps no deeper than `deepest_compared`, and returns how many there were.
static int compare_with_box(dGeomID shape, double deepest_compared, double share,
                            double tolerance) {
    hull solid;
    assert_int_equal(hull_build_box(&solid, V3(1, 0.8, 0.6)), HULL_BUILT);
    dGeomID brush = dCreateGeom(ode_brush_class());
    quat turn = quat_multiply(quat_from_yaw(30), (quat){0.8, 0.6, 0, 0});
    brush_geom_set(brush, &solid,
                   &(rigid_pose){.position = {0.3, 0, 0}, .orientation = turn, .turns = true});
    dGeomID box = dCreateBox(NULL, 2, 1.6, 1.2);
    dGeomSetQuaternion(box, (dQuaternion){turn.w, turn.x, turn.y, turn.z});
    dGeomSetPosition(box, 0.3, 0, 0);
    random_source random = {.seed = 5};
    int compared = 0;
    for (int trial = 0; trial < 20000; trial++) {
        scatter(shape, &random);
        dContactGeom expected = deepest(shape, box);
        dContactGeom actual = deepest(shape, brush);
        assert_int_equal(actual.depth >= 0, expected.depth >= 0);
        if (expected.depth >= 0 && expected.depth < deepest_compared &&
            actual.depth < deepest_compared) {
            assert_near(actual.depth, expected.depth, expected.depth * share + tolerance);
            compared +=
                v3_distance(v3_from_ode(actual.normal), v3_from_ode(expected.normal)) < 1e-4;
        }
    }
    dGeomDestroy(shape);
    dGeomDestroy(box);
    dGeomDestroy(brush);
    hull_free(&solid);
    return compared;
}

TEST(a_sphere_meets_a_brush_as_it_meets_a_box) {
    assert_true(ode_start());
    assert_true(compare_with_box(dCreateSphere(NULL, 0.4), 0.39, 0, 1e-12) > 4000);
}

TEST(a_capsule_meets_a_brush_as_it_meets_a_box) {
    assert_true(ode_start());
    assert_true(compare_with_box(dCreateCapsule(NULL, 0.35, 1), 0.3, 0, 1e-9) > 4000);
}

// Both sides favour a face over a pair of edges by a twentieth, but break near ties differently.
TEST(a_box_meets_a_brush_as_it_meets_a_box) {
    assert_true(ode_start());
    assert_true(compare_with_box(dCreateBox(NULL, 0.9, 0.5, 0.3), 0.1, 0.06, 1e-5) > 1000);
}

// On a hull with slanted faces: no point of the solid is nearer than the one found, which is in it.
TEST(the_nearest_point_of_any_hull_has_the_whole_hull_behind_it) {
    random_source random = {.seed = 9};
    int checked = 0;
    for (int trial = 0; trial < 300; trial++) {
        plane planes[12];
        for (int i = 0; i < 12; i++) {
            planes[i] = (plane){v3_unit_or(random_vector(&random, 1), V3_UP),
                                random_between(&random, 0.3, 1)};
        }
        hull solid;
        if (hull_build(&solid, planes, 12, 1e-7) != HULL_BUILT) {
            continue;
        }
        assert_int_equal(solid.vertex_count - solid.edge_count + solid.face_count, 2); // Euler
        for (int probe = 0; probe < 50; probe++) {
            capsule shape = {random_vector(&random, 3), random_vector(&random, 3), 0};
            separation at = capsule_to_hull(shape, &solid);
            if (at.distance <= 0) {
                continue;
            }
            plane divide = {at.normal, v3_dot(at.normal, at.point)};
            for (int i = 0; i < solid.vertex_count; i++) {
                assert_true(plane_height(divide, solid.vertices[i]) < 1e-6);
            }
            for (int i = 0; i < 12; i++) {
                assert_true(plane_height(planes[i], at.point) < 1e-6);
            }
            assert_near(lesser(plane_height(divide, shape.a), plane_height(divide, shape.b)),
                        at.distance, 1e-6);
            checked++;
        }
        hull_free(&solid);
    }
    assert_true(checked > 3000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sphere_meets_a_brush_as_it_meets_a_box),
        cmocka_unit_test(a_capsule_meets_a_brush_as_it_meets_a_box),
        cmocka_unit_test(a_box_meets_a_brush_as_it_meets_a_box),
        cmocka_unit_test(the_nearest_point_of_any_hull_has_the_whole_hull_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
