// A brush as an ODE geom class. ODE's own convex collider gives wrong normals too often to bounce
// on. It carries our pose in place of ODE's.
#include "physics/internal.h"

typedef struct {
    const hull *solid;
    rigid_pose pose;
} brush_data;

capsule geom_capsule(dGeomID sphere_or_capsule) {
    v3 centre = v3_from_ode(dGeomGetPosition(sphere_or_capsule));
    if (dGeomGetClass(sphere_or_capsule) == dSphereClass) {
        return sphere_at(centre, dGeomSphereGetRadius(sphere_or_capsule));
    }
    dReal radius = 0;
    dReal length = 0;
    dGeomCapsuleGetParams(sphere_or_capsule, &radius, &length);
    const dReal *turn = dGeomGetRotation(sphere_or_capsule);
    v3 half = v3_scale(V3(turn[2], turn[6], turn[10]), length / 2);
    return (capsule){v3_sub(centre, half), v3_add(centre, half), radius};
}

static turned_box geom_box(dGeomID geom, const rigid_pose *frame) {
    turned_box box = {.centre = pose_to_local(frame, v3_from_ode(dGeomGetPosition(geom)))};
    const dReal *turn = dGeomGetRotation(geom);
    dVector3 lengths;
    dGeomBoxGetLengths(geom, lengths);
    for (int i = 0; i < 3; i++) {
        box.axes[i] = pose_direction_to_local(frame, V3(turn[i], turn[4 + i], turn[8 + i]));
        box.half[i] = lengths[i] / 2;
    }
    return box;
}

// The nearest point, and each end as well, so that a capsule can lie flat.
static int round_to_hull(capsule shape, const hull *solid, separation *contacts) {
    contacts[0] = capsule_to_hull(shape, solid);
    if (contacts[0].distance > 0) {
        return 0;
    }
    int count = 1;
    for (int end = 0; end < 2 && !v3_is_zero(v3_sub(shape.a, shape.b)); end++) {
        contacts[count] = capsule_to_hull(sphere_at(end ? shape.b : shape.a, shape.radius), solid);
        count += contacts[count].distance <= 0 &&
                 v3_distance(contacts[count].point, contacts[0].point) > 1e-3;
    }
    return count;
}

int geom_to_hull(dGeomID geom, const hull *solid, const rigid_pose *pose, separation *contacts) {
    int count = 0;
    if (dGeomGetClass(geom) == dBoxClass) {
        turned_box box = geom_box(geom, pose);
        count = box_to_hull(&box, solid, contacts);
    } else {
        count = round_to_hull(capsule_to_local(geom_capsule(geom), pose), solid, contacts);
    }
    for (int i = 0; i < count; i++) {
        contacts[i] = separation_to_world(contacts[i], pose);
    }
    return count;
}

static int collide(dGeomID brush, dGeomID other, int flags, dContactGeom *contacts, int stride) {
    separation found[MAX_CONTACTS];
    const brush_data *data = dGeomGetClassData(brush);
    int count = geom_to_hull(other, data->solid, &data->pose, found);
    int room = flags & 0xffff;
    count = count < room ? count : room;
    for (int i = 0; i < count; i++) {
        v3 point = found[i].point;
        v3 into_brush = v3_negate(found[i].normal);
        *(dContactGeom *)((char *)contacts + i * stride) =
            (dContactGeom){{point.x, point.y, point.z},
                           {into_brush.x, into_brush.y, into_brush.z},
                           -found[i].distance,
                           brush,
                           other,
                           -1,
                           -1};
    }
    return count;
}

static dColliderFn *collider_for(int other_class) {
    return other_class == dSphereClass || other_class == dCapsuleClass || other_class == dBoxClass
               ? collide
               : NULL;
}

static void bounds_of(dGeomID geom, dReal *limits) {
    const brush_data *data = dGeomGetClassData(geom);
    aabb box = pose_bounds(&data->pose, data->solid->bounds);
    const dReal in_ode_order[] = {box.min.x, box.max.x, box.min.y, box.max.y, box.min.z, box.max.z};
    for (int i = 0; i < 6; i++) {
        limits[i] = in_ode_order[i];
    }
}

dGeomClass brush_geom_class(void) {
    return (dGeomClass){.bytes = sizeof(brush_data), .collider = collider_for, .aabb = bounds_of};
}

void brush_geom_set(dGeomID geom, const hull *solid, const rigid_pose *pose) {
    *(brush_data *)dGeomGetClassData(geom) = (brush_data){solid, *pose};
    dGeomSetPosition(geom, pose->position.x, pose->position.y,
                     pose->position.z); // renews its bounds
}
