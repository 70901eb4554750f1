#include "render/passes/fittings.h"

#include <stdlib.h>
#include <string.h>

#include "render/models/hardware.h"
#include "render/models/shapes.h"

#define SMALLEST_DRAWN 0.01 // size over distance

bool fittings_build(fitting_pass *self, const environment *s, const image *materials,
                    double detail_range) {
    const pogo_level *level = s->level;
    self->detail_range = detail_range;
    for (int i = 0; i < s->surface_count; i++) {
        const surface *face = &s->surfaces[i];
        if (face->mover != LEVEL_NONE && level->movers[face->mover].kind == MOVER_BREAKABLE &&
            (face->plane.normal.z > 0.7 || v3_is_zero(self->shard_colours[face->mover]))) {
            self->shard_colours[face->mover] = image_mean_colour(&materials[face->material]);
        }
    }
    self->items = calloc((size_t)level->joint_count + level->mover_count + 1, sizeof *self->items);
    self->count = self->items ? joinery_find(level, self->items) : 0;
    return self->items != NULL;
}

void fittings_free(fitting_pass *self) {
    free(self->items);
    mesh_free(&self->scratch);
    memset(self, 0, sizeof *self);
}

static void build_rail(mesh *m, const fitting *f, const rigid_pose *holder, v3 grip) {
    v3 own_anchor = v3_add_scaled(f->origin, f->axis, f->low);
    v3 anchor = pose_to_world(holder, own_anchor);
    v3 end =
        f->high > f->low ? pose_to_world(holder, v3_add_scaled(f->origin, f->axis, f->high)) : grip;
    double radius = greater(3 * f->radius, 0.24);
    rail_build(m, anchor, end, 0.33 * radius);
    if (f->sprung) {
        coil_build(m, anchor, grip, radius,
                   (int)clamp(v3_distance(own_anchor, f->grip) / radius, 3, 16));
    }
}

static void build(mesh *m, const fitting *f, const scene_frame *frame) {
    const rigid_pose *body = &frame->movers[f->body], *holder = frame_mover(frame, f->holder);
    v3 grip = pose_to_world(body, f->grip), origin = pose_to_world(holder, f->origin);
    v3 pivot = pose_to_world(body, f->origin);
    switch (f->kind) {
    case FITTING_AXLE:
        axle_build(m, place_on(body, place_aim(place_at(f->origin), f->axis)), f->low, f->high,
                   f->radius, f->sprung);
        break;
    case FITTING_BALL:
        ball_joint_build(m, pivot, 0.1 + 1.4 * f->radius, f->sprung);
        break;
    case FITTING_RAIL:
        build_rail(m, f, holder, grip);
        return;
    case FITTING_ROPE:
        rope_build(m, origin, grip, f->length, f->sprung);
        return;
    case FITTING_CHAIN:
        chain_build(m, origin, grip, f->length);
        return;
    }
    if (v3_distance(pivot, grip) > f->radius) {
        arm_build(m, pivot, grip, 0.8 * f->radius);
    }
}

static aabb bounds_of(const fitting *f, const scene_frame *frame) {
    const rigid_pose *body = &frame->movers[f->body];
    const rigid_pose *base = f->kind <= FITTING_BALL ? body : frame_mover(frame, f->holder);
    aabb box = aabb_around(pose_to_world(body, f->grip), pose_to_world(base, f->origin));
    double slack = greater(f->length - v3_distance(box.min, box.max), 0);
    box = aabb_include(box, pose_to_world(base, v3_add_scaled(f->origin, f->axis, f->low)));
    box = aabb_include(box, pose_to_world(base, v3_add_scaled(f->origin, f->axis, f->high)));
    return aabb_grow(box, 0.3 + 3 * f->radius + sqrt(slack * f->length));
}

static void draw_shards(fitting_pass *self, const model_pass *models, const scene_frame *frame) {
    mesh *m = &self->scratch;
    for (int first = 0, i = 0; first < frame->shard_count; first = i) {
        int mover = frame->shards[first].mover;
        mesh_clear(m);
        m->coarse = false;
        for (; i < frame->shard_count && frame->shards[i].mover == mover; i++) {
            const shard_view *shard = &frame->shards[i];
            v3 colour = self->shard_colours[mover];
            m->finish = (mesh_finish){
                .low = v3_scale(colour, 0.75), .high = v3_scale(colour, 1.1), .faceted = true};
            m->seed = i - first;
            shape_lump(m, place_orient(place_at(shard->position), shard->orientation), V3_ZERO,
                       v3_scale(V3(1, 0.8, 0.55), shard->radius), 5, 0.3);
        }
        models_draw_mesh(models, m, IN_PLACE,
                         aabb_centre(models->environment->level->movers[mover].bounds),
                         &(model_style){.brighten = 0.4});
    }
}

void fittings_draw(fitting_pass *self, const model_pass *models, const scene_frame *frame) {
    for (int i = 0; i < self->count; i++) {
        aabb box = bounds_of(&self->items[i], frame);
        double distance = box_distance(box, models->view->eye);
        if (v3_distance(box.min, box.max) > 3 * SMALLEST_DRAWN * distance &&
            viewpoint_sees(models->view, box)) {
            mesh_clear(&self->scratch);
            self->scratch.coarse = models->depth_only || distance > self->detail_range;
            build(&self->scratch, &self->items[i], frame);
            // The middle of an axle may be inside its post, where no light falls.
            v3 heart = aabb_centre(box);
            heart.z = lerp(heart.z, box.max.z, 0.5);
            models_draw_mesh(models, &self->scratch, IN_PLACE, heart,
                             &(model_style){.brighten = 0.7,
                                            .is_whole = !cutaway_touches(&models->view->cut, box)});
        }
    }
    draw_shards(self, models, frame);
}
