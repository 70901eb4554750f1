#include "render/passes/viewpoint.h"

#include "core/array.h"
#include "render/passes/occlusion.h"

void viewpoint_set(viewpoint *view, const render_camera *camera, int width, int height) {
    double half_angle = clamp(camera->field_of_view, 1, 170) / 2 * RADIANS_PER_DEGREE;
    double aspect = (double)width / height;
    *view = (viewpoint){.eye = camera->eye,
                        .forward = direction_from_angles(camera->yaw, camera->pitch),
                        .right = direction_from_angles(camera->yaw - 90, 0),
                        .half_width = tan(half_angle) * aspect,
                        .half_height = tan(half_angle),
                        .pixel = 2 * tan(half_angle) / height};
    view->up = v3_cross(view->right, view->forward);
    for (int i = 0; i < 4; i++) {
        v3 outward = v3_scale(i < 2 ? view->right : view->up, i % 2 ? -1 : 1);
        v3 normal =
            v3_add_scaled(outward, view->forward, i < 2 ? -view->half_width : -view->half_height);
        normal = v3_unit_or(normal, outward);
        view->sides[i] = plane_flipped((plane){normal, v3_dot(normal, view->eye)});
    }
    vec3 eye, forward, up;
    v3_to_floats(view->eye, eye);
    v3_to_floats(view->forward, forward);
    v3_to_floats(view->up, up);
    mat4 look, lens;
    glm_look(GLM_VEC3_ZERO, forward, up, look);
    glm_vec3_negate(eye);
    glm_translate(look, eye);
    glm_perspective((float)(2 * half_angle), (float)aspect, (float)RENDER_NEAR_PLANE,
                    (float)(4 * SKY_DISTANCE), lens);
    glm_mat4_mul(lens, look, view->view_projection);
}

bool viewpoint_sees(const viewpoint *view, aabb box) {
    for (int i = 0; i < COUNT_OF(view->sides); i++) {
        if (box_height(box, view->sides[i]) < 0) {
            return false;
        }
    }
    return !(view->hidden && occlusion_hides(view->hidden, view, box));
}

bool viewpoint_sees_ball(const viewpoint *view, v3 centre, double radius) {
    return viewpoint_sees(view, box_around_ball(centre, radius));
}

double viewpoint_clearness(const viewpoint *view, const theme *t, v3 point) {
    double depth = v3_dot(v3_sub(point, view->eye), view->forward) / t->light.fog_distance;
    return 1 / (1 + depth * depth);
}

bool render_project(const render_camera *camera, int width, int height, v3 point, double *x,
                    double *y) {
    viewpoint view;
    viewpoint_set(&view, camera, width, height);
    v3 offset = v3_sub(point, view.eye);
    double depth = v3_dot(offset, view.forward);
    if (depth < RENDER_NEAR_PLANE) {
        return false;
    }
    *x = width / 2.0 + v3_dot(offset, view.right) / (depth * view.pixel);
    *y = height / 2.0 - v3_dot(offset, view.up) / (depth * view.pixel);
    return true;
}
