// Lines an overlay up with the picture of the world under it.
#ifndef GAME_OVERLAYS_PROJECTION_H
#define GAME_OVERLAYS_PROJECTION_H

#include "game/ui/context.h"
#include "render/renderer.h"
#include "view/camera.h"

static inline render_camera lens_of(const camera_view *view) {
    return (render_camera){.eye = view->eye,
                           .yaw = view->yaw,
                           .pitch = view->pitch,
                           .field_of_view = view->field_of_view};
}

// Where a point of the world appears, in canvas units. False when it is behind the camera.
static inline bool project_point(const ui_context *ui, const camera_view *view, v3 point, double *x,
                                 double *y) {
    render_camera lens = lens_of(view);
    bool ahead = render_project(&lens, ui->pixel_width, ui->pixel_height, point, x, y);
    *x /= ui->scale;
    *y /= ui->scale;
    return ahead;
}

#endif
