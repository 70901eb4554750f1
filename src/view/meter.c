#include "view/meter.h"

#include "core/angle.h"
#include "view/scene/guides.h"

#define FADING_GAP 22.0 // between the meter and the ring

enum { RING_POINTS = 24 };

// False for a point behind the eye.
static bool project(const meter_screen *screen, v3 point, v3 *place) {
    const camera_view *view = &screen->view;
    v3 offset = v3_sub(point, view->eye);
    double depth = v3_dot(offset, direction_from_angles(view->yaw, view->pitch));
    double scale = screen->height / 2 / tan(view->field_of_view / 2 * RADIANS_PER_DEGREE) /
                   greater(depth, CAMERA_NEAR_PLANE);
    place->x = screen->width / 2 + scale * v3_dot(offset, direction_from_angles(view->yaw - 90, 0));
    place->y = screen->height / 2 -
               scale * v3_dot(offset, direction_from_angles(view->yaw, view->pitch + 90));
    return depth > CAMERA_NEAR_PLANE;
}

meter_arc meter_place(const chase_camera *camera, const meter_screen *screen) {
    double x = screen->width / 2, y = screen->height / 2;
    if (camera->options.first_person) {
        return (meter_arc){.x = x, .y = y, .radius = 44, .foot = 210, .sweep = 120};
    }
    v3 focus = v3_lerp(camera->before.focus, camera->now.focus, screen->blend), rider = V3_ZERO;
    if (project(screen, v3_add(focus, V3_UP), &rider)) {
        x = clamp(rider.x, screen->width * 0.25, screen->width * 0.75);
    }
    return (meter_arc){.x = x, .y = y + 60, .radius = 96, .foot = 232, .sweep = 76};
}

static double distance_to_arc(const meter_arc *arc, v3 place) {
    double middle = arc->foot + arc->sweep / 2;
    double angle = atan2(place.x - arc->x, arc->y - place.y) / RADIANS_PER_DEGREE;
    angle = middle + clamp(wrap_degrees(angle - middle), -arc->sweep / 2, arc->sweep / 2);
    return hypot(place.x - arc->x - arc->radius * sin_degrees(angle),
                 place.y - arc->y + arc->radius * cos_degrees(angle));
}

double meter_opacity(const meter_arc *arc, const pogo_sim *sim, const meter_screen *screen) {
    landing_marker marker = guides_marker(sim, screen->blend);
    double radius = marker_radius(v3_distance(marker.position, screen->view.eye));
    v3 across = v3_perpendicular(marker.normal), along = v3_cross(marker.normal, across);
    double gap = INFINITY;
    for (int i = 0; i < RING_POINTS && marker.opacity > 0; i++) {
        double angle = 360.0 * i / RING_POINTS;
        v3 spoke = v3_add_scaled(v3_scale(across, cos_degrees(angle)), along, sin_degrees(angle));
        v3 place = V3_ZERO;
        if (project(screen, v3_add_scaled(marker.position, spoke, radius), &place)) {
            gap = lesser(gap, distance_to_arc(arc, place) - METER_HALF_WIDTH);
        }
    }
    return clamp(gap / FADING_GAP, 0, 1);
}
