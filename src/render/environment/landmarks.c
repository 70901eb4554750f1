#include "render/environment/landmarks.h"

#define WIDEST_GATE 9.0
#define FLOOR_SEARCH 1.5 // below a volume

// False when there is no floor, and the point is left at the volume's bottom.
static bool drop_to_floor(const environment *s, aabb box, v3 *point) {
    v3 from = V3(point->x, point->y, lesser(box.min.z + 1.2, aabb_centre(box).z));
    v3 to = V3(point->x, point->y, box.min.z - FLOOR_SEARCH);
    double fraction = environment_trace(s, from, to, LEVEL_NONE, NULL);
    bool found = fraction > 0 && fraction < 1;
    point->z = found ? lerp(from.z, to.z, fraction) : box.min.z;
    return found;
}

static landmark mark_volume(const environment *s, aabb box, double yaw_if_square) {
    v3 size = v3_sub(box.max, box.min), middle = aabb_centre(box);
    drop_to_floor(s, box, &middle);
    double yaw = fabs(size.x - size.y) < 0.1 ? 90 * round(yaw_if_square / 90)
                 : size.x > size.y           ? 90
                                             : 0;
    return (landmark){place_turn(place_at(middle), V3_UP, yaw), greater(size.x, size.y),
                      box.max.z - middle.z};
}

// Beside the way through, on the outermost floor that there is.
static placement find_flag(const environment *s, aabb box, const landmark *mark) {
    double reach = lesser(mark->width / 2 - 0.4, 3);
    for (int i = 0; i < 8; i++) {
        double share = 1 - 0.125 * (i - i % 2);
        v3 foot = place_point(mark->at, V3(0, (i % 2 ? -1 : 1) * reach * share, 0));
        if (drop_to_floor(s, box, &foot)) {
            return place_turn((placement){foot, mark->at.x, mark->at.y, V3_UP}, V3_UP,
                              i % 2 ? 70 : -70);
        }
    }
    return mark->at;
}

static double footprint(aabb box) {
    return (box.max.x - box.min.x) * (box.max.y - box.min.y);
}

// A mover that lies flat bears its emblems on its deck, not on top of whatever stands on that.
static void find_doors(const pogo_level *level, aabb *doors) {
    for (int i = 0; i < level->mover_count; i++) {
        doors[i] = (aabb){0};
    }
    for (int i = 0; i < level->brush_count; i++) {
        const level_brush *brush = &level->brushes[i];
        if (brush->mover != LEVEL_NONE &&
            footprint(brush->hull.bounds) > footprint(doors[brush->mover])) {
            doors[brush->mover] = brush->hull.bounds;
        }
    }
    for (int i = 0; i < level->mover_count; i++) {
        v3 size = v3_sub(doors[i].max, doors[i].min);
        if (lesser(size.x, size.y) < 2) {
            doors[i] = level->movers[i].bounds;
        }
    }
}

void landmarks_find(const environment *s, level_landmarks *marks) {
    const pogo_level *level = s->level;
    emblems_assign(level, &marks->emblems);
    find_doors(level, marks->doors);
    double last_yaw = level->start_yaw;
    for (int i = 0; i < level->checkpoint_count; i++) {
        const level_zone *zone = &level->checkpoints[i];
        last_yaw = zone->has_yaw ? zone->yaw : last_yaw;
        marks->checkpoints[i] = mark_volume(s, zone->volume.bounds, last_yaw);
        marks->flags[i] = find_flag(s, zone->volume.bounds, &marks->checkpoints[i]);
    }
    marks->finish_count = (int)lesser(level->finish_count, MAX_MARKED_FINISHES);
    for (int i = 0; i < marks->finish_count; i++) {
        landmark *gate = &marks->finishes[i];
        *gate = mark_volume(s, level->finishes[i].volume.bounds, last_yaw);
        gate->width = clamp(gate->width - 0.4, 2.6, WIDEST_GATE);
        v3 above = v3_add(gate->at.origin, V3_UP);
        gate->height = clamp(
            0.6 + 4 * environment_trace(s, above, v3_add(above, V3(0, 0, 4)), LEVEL_NONE, NULL),
            2.8, 4.2);
    }
    for (int i = 0; i < level->trigger_count; i++) {
        aabb box = level->triggers[i].volume.bounds;
        marks->triggers[i] = mark_volume(s, box, 0);
        marks->triggers[i].width = lesser(box.max.x - box.min.x, box.max.y - box.min.y);
        if (level->triggers[i].parent != LEVEL_NONE) {
            marks->triggers[i].at.origin.z = box.min.z;
        }
    }
    for (int i = 0; i < level->switch_count; i++) {
        marks->switches[i] = mark_volume(s, level->switches[i].volume.bounds, 0);
        if (level->switches[i].parent != LEVEL_NONE) {
            marks->switches[i].at.origin.z = level->switches[i].volume.bounds.min.z;
        }
    }
}

// One of `count`, in the door's own frame.
static placement place_emblem(aabb door, int index, int count, v3 eye) {
    v3 half = v3_scale(v3_sub(door.max, door.min), 0.5), centre = aabb_centre(door);
    placement at = place_at(centre);
    double depth = 0, across = 0, tall = 0;
    if (half.z < lesser(half.x, half.y) || (eye.z > door.max.z && lesser(half.x, half.y) > 0.9)) {
        v3 toward = v3_sub(eye, centre);
        at = place_turn(at, V3_UP,
                        fabs(toward.x) > fabs(toward.y) ? (toward.x > 0 ? 0 : 180)
                                                        : (toward.y > 0 ? 90 : -90));
        at = place_turn(at, AXIS_Y, -90);
        depth = half.z;
        across = tall = lesser(half.x, half.y);
    } else {
        bool faces_x = half.x <= half.y;
        // Low enough on a tall door to be seen from its foot.
        at = place_move(at, V3(0, 0, lesser(2.2 - half.z, 0)));
        at = place_turn(at, V3_UP,
                        faces_x ? (eye.x > centre.x ? 0 : 180) : (eye.y > centre.y ? 90 : -90));
        depth = faces_x ? half.x : half.y;
        across = faces_x ? half.y : half.x;
        tall = half.z;
    }
    double radius = lesser(0.85, 0.8 * lesser(tall, across / count));
    return place_scale(
        place_move(at, V3(depth + 0.005, (2 * index + 1 - count) * radius * 1.12, 0)), radius);
}

placement landmarks_door_emblem(const pogo_level *level, const level_landmarks *marks,
                                const scene_frame *frame, int trigger, const rigid_pose *pose,
                                v3 eye) {
    int mover = frame->triggers[trigger].mover, index = 0, count = 0;
    for (int i = 0; i < level->trigger_count; i++) {
        index += i < trigger && frame->triggers[i].mover == mover;
        count += frame->triggers[i].mover == mover;
    }
    return place_on(pose,
                    place_emblem(marks->doors[mover], index, count, pose_to_local(pose, eye)));
}
