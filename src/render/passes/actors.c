#include "render/passes/actors.h"

#include "render/models/rider.h"

#define OUTLINE 0.0024 // of the distance

// Sizes in the picture, as a radius over its distance.
#define SMALLEST_DRAWN 0.008
#define COARSE_RADIUS 0.4 // what is smaller than this would be at the detail range is drawn coarse

void actors_create(actor_pass *self, const level_programs *programs) {
    models_create(&self->models, programs);
}

void actors_free(actor_pass *self) {
    models_free(&self->models);
    mesh_free(&self->scratch);
}

static index_range added_since(const mesh *m, int *mark) {
    index_range range = {*mark, m->index_count - *mark};
    *mark = m->index_count;
    return range;
}

bool actors_set_environment(actor_pass *self, const environment *s, const level_landmarks *marks,
                            double detail_range) {
    self->environment = s;
    self->marks = marks;
    self->coarse_size = COARSE_RADIUS / detail_range;
    bool rides[SHAPE_LIMIT] = {0};
    for (int i = 0; i < s->riding_ornament_count; i++) {
        rides[s->riding_ornaments[i].shape] = true;
    }
    mesh all = {0};
    int mark = 0;
    for (int coarse = 0; coarse < 2; coarse++) {
        all.coarse = coarse;
        for (int i = 0; i < ITEM_COUNT; i++) {
            item_build(&all, (item_model)i);
            self->items[i][coarse] = added_since(&all, &mark);
        }
        for (int i = 0; i < SHAPE_LIMIT; i++) {
            if (rides[i]) {
                mesh_append(&all, coarse ? &s->shapes[i].coarse : &s->shapes[i].full);
                self->decor[i][coarse] = added_since(&all, &mark);
            }
        }
        for (int i = 0; i < marks->finish_count; i++) {
            finish_gate_build(&all, marks->finishes[i].width, marks->finishes[i].height);
            self->gates[i][coarse] = added_since(&all, &mark);
        }
    }
    models_store(&self->models, &all);
    bool built = !all.failed;
    mesh_free(&all);
    return built;
}

static double size_in_picture(const actor_pass *self, v3 centre, double radius) {
    return radius / greater(v3_distance(centre, self->models.view->eye), 1e-6);
}

static bool worth_drawing(const actor_pass *self, v3 centre, double radius) {
    return (self->models.depth_only || size_in_picture(self, centre, radius) > SMALLEST_DRAWN) &&
           viewpoint_sees_ball(self->models.view, centre, radius);
}

static void draw_stored(const actor_pass *self, const stored_model model, placement at,
                        double radius, const model_style *style) {
    if (worth_drawing(self, at.origin, radius)) {
        bool coarse = size_in_picture(self, at.origin, radius) < self->coarse_size;
        model_style placed = *style;
        placed.is_whole =
            !cutaway_touches(&self->models.view->cut, box_around_ball(at.origin, radius));
        models_draw_stored(&self->models, model[coarse], at, v3_add(at.origin, V3(0, 0, 0.1)),
                           &placed);
    }
}

static void draw_rider(actor_pass *self, const rider_view *rider, model_style style) {
    v3 heart = v3_add(rider->pose.position, V3_UP);
    if (rider->opacity > 0 && worth_drawing(self, heart, 1.5)) {
        mesh_clear(&self->scratch);
        style.outlined =
            rider_build(&self->scratch, &rider->pose, rider->outfit, self->models.view->time);
        style.clearness = 1 - rider->opacity;
        style.brighten = 1;
        style.is_whole = true;
        models_draw_mesh(&self->models, &self->scratch,
                         place_scale(rider_placement(&rider->pose), 1 - rider->shrink), heart,
                         &style);
    }
}

static item_model prop_model(const level_prop *prop, emblem key) {
    if (key != EMBLEM_NONE) {
        return (item_model)(ITEM_KEY + key);
    }
    if (prop->shape == SHAPE_SPHERE) {
        return prop->grabbable ? ITEM_PUMPKIN : ITEM_BOULDER;
    }
    return prop->shape == SHAPE_CAPSULE ? ITEM_BARREL
           : prop->grabbable            ? ITEM_CRATE
                                        : ITEM_IRON_CRATE;
}

static void draw_prop(const actor_pass *self, const scene_frame *frame, int index) {
    const level_prop *prop = &self->environment->level->props[index];
    const prop_view *pose = &frame->props[index];
    emblem key = self->marks->emblems.props[index];
    v3 size = prop->shape == SHAPE_BOX
                  ? prop->size
                  : V3(prop->size.x, prop->size.x,
                       prop->shape == SHAPE_SPHERE ? prop->size.x : prop->size.z);
    placement at = place_orient(place_at(pose->position), pose->orientation);
    model_style style = {.brighten = 0.7,
                         .rim = v3_scale(rgb(emblem_colour(key)), 0.1 + 0.3 * pose->glow)};
    if (key != EMBLEM_NONE) {
        // A key keeps its shape and a size that can be read, and turns its face to the eye.
        double height = greater(size.z * 1.25, 1);
        at = place_move(at, V3(0, 0, (height - size.z) / 2));
        v3 toward = v3_sub(self->models.view->eye, pose->position);
        at = place_turn(
            at, V3_UP, atan2(v3_dot(toward, at.y), v3_dot(toward, at.x)) / RADIANS_PER_DEGREE + 14);
        size = V3(height, height, height);
        style.outline = V3(0.3, 0.16, 0.1);
        style.outline_width = OUTLINE;
    }
    at = place_stretch(at, size);
    if (index == frame->held) {
        style.wash = V3(0.32, 0.34, 0.4);
        style.wash_share = 0.85 * frame->spent;
    }
    if (index == frame->highlight) {
        double pulse = frame->calm ? 0.5 : 0.5 + 0.5 * sin(frame->time * 7);
        style.wash = V3(1, 0.98, 0.8);
        style.wash_share = 0.08 + 0.12 * pulse;
        style.outline = V3(1, 1, 0.9);
        style.outline_width = OUTLINE * (2.6 + pulse);
    }
    draw_stored(self, self->items[prop_model(prop, key)], at, 0.6 * v3_length(size), &style);
}

// Where a thing that floats is at this moment.
static v3 bob(const viewpoint *view, v3 home) {
    return v3_add(home, V3(0, 0, view->calm ? 0 : 0.09 * sin(view->time * 2.6 + home.x + home.y)));
}

v3 actors_carrot(const viewpoint *view, const scene_frame *frame, const level_carrot *carrot) {
    return pose_to_world(frame_mover(frame, carrot->parent), bob(view, carrot->position));
}

static void draw_race(actor_pass *self, const scene_frame *frame) {
    const pogo_level *level = self->environment->level;
    const model_style bright = {.brighten = 0.8};
    const model_style prize = {
        .brighten = 1, .outline = V3(0.4, 0.16, 0.06), .outline_width = OUTLINE};
    for (int i = 0; i < level->carrot_count; i++) {
        placement at = place_at(actors_carrot(self->models.view, frame, &level->carrots[i]));
        if (!frame->carrot_taken[i]) {
            draw_stored(self, self->items[ITEM_CARROT],
                        place_turn(at, V3_UP, frame->time * 110 + i * 40), 0.7, &prize);
        }
    }
    for (int i = 0; i < level->checkpoint_count; i++) {
        placement foot = self->marks->flags[i];
        placement hoist =
            place_move(foot, V3(0.04, 0, lerp(1.75, FLAG_POLE_HEIGHT - 0.08, frame->flags[i])));
        draw_stored(self, self->items[ITEM_FLAG_POLE], foot, FLAG_POLE_HEIGHT + 0.3, &bright);
        if (worth_drawing(self, hoist.origin, 1.6)) {
            mesh_clear(&self->scratch);
            flag_build(&self->scratch, frame->flags[i], frame->calm ? 0 : frame->time);
            models_draw_mesh(&self->models, &self->scratch, hoist, hoist.origin, &bright);
        }
    }
    for (int i = 0; i < self->marks->finish_count; i++) {
        const landmark *gate = &self->marks->finishes[i];
        draw_stored(self, self->gates[i], gate->at, gate->width / 2 + gate->height, &bright);
        v3 above = bob(self->models.view, place_point(gate->at, V3(0, 0, gate->height + 0.9)));
        draw_stored(self, self->items[ITEM_TROPHY],
                    place_scale(place_turn(place_at(above), V3_UP, frame->time * 70), 2), 1.5,
                    &prize);
    }
}

static void draw_door_emblem(const actor_pass *self, const scene_frame *frame, int trigger) {
    placement at = landmarks_door_emblem(self->environment->level, self->marks, frame, trigger,
                                         &frame->movers[frame->triggers[trigger].mover],
                                         self->models.view->eye);
    double on = frame->triggers[trigger].on;
    draw_stored(self, self->items[ITEM_PLAQUE], at, 1, &(model_style){.brighten = 0.7});
    at = place_stretch(place_move(at, V3(0.06, 0, 0)), V3(0.35, 0.72, 0.72));
    draw_stored(self, self->items[ITEM_EMBLEM + self->marks->emblems.triggers[trigger]], at, 1,
                &(model_style){.brighten = 0.8 + 0.5 * on, .wash = WHITE, .wash_share = 0.2 * on});
}

static placement turned(const ornament *o, double time) {
    const decor_info *owner = &decor_table[o->owner];
    double angle = fmod(o->spin * time, 360);
    return place_turn(o->at, owner->rotor.upright ? V3_UP : AXIS_X,
                      owner->rotor.swing > 0 ? owner->rotor.swing * sin_degrees(angle) : angle);
}

static void draw_riding_ornament(const actor_pass *self, const scene_frame *frame,
                                 const ornament *o) {
    if (frame_lacks(frame, o->mover)) {
        return;
    }
    placement at = place_on(frame_mover(frame, o->mover), turned(o, frame->time));
    if (decor_table[o->model].footing == 0) {
        glDisable(GL_CULL_FACE); // blades have one side
    }
    draw_stored(self, self->decor[o->shape], at, v3_distance(o->bounds.min, o->bounds.max),
                &(model_style){0});
    glEnable(GL_CULL_FACE);
}

static void draw_machinery(const actor_pass *self, const scene_frame *frame) {
    const environment *s = self->environment;
    for (int i = 0; i < s->level->trigger_count && !self->models.depth_only; i++) {
        if (frame->triggers[i].mover != LEVEL_NONE) {
            draw_door_emblem(self, frame, i);
        }
    }
    for (int i = 0; i < s->level->switch_count; i++) {
        placement foot =
            place_on(frame_mover(frame, s->level->switches[i].parent), self->marks->switches[i].at);
        placement at = place_turn(foot, AXIS_X, lerp(38, -38, frame->switches[i]));
        draw_stored(self, self->items[ITEM_LEVER], at, 1.2, &(model_style){.brighten = 0.8});
    }
    for (int i = 0; i < s->riding_ornament_count; i++) {
        draw_riding_ornament(self, frame, &s->riding_ornaments[i]);
    }
}

static model_style rider_style(const rider_pose *pose) {
    return (model_style){
        .rim = v3_lerp(V3(0.1, 0.09, 0.07), V3(0.7, 0.5, 0.1), pose->charge * pose->charge),
        .outline = V3(0.24, 0.14, 0.17),
        .outline_width = OUTLINE};
}

void actors_draw_solid(actor_pass *self, const viewpoint *view, const scene_frame *frame,
                       bool depth_only) {
    models_begin(&self->models, self->environment, view, depth_only);
    if (frame->rider.opacity >= 1) {
        draw_rider(self, &frame->rider, rider_style(&frame->rider.pose));
    }
    for (int i = 0; i < self->environment->level->prop_count; i++) {
        draw_prop(self, frame, i);
    }
    draw_race(self, frame);
    draw_machinery(self, frame);
}

// What an empty pedestal or plate is waiting for.
static void draw_wanted_key(const actor_pass *self, const scene_frame *frame, int trigger) {
    int parent = self->environment->level->triggers[trigger].parent;
    v3 spot = v3_add(self->marks->triggers[trigger].at.origin, V3(0, 0, 1.15));
    spot = pose_to_world(frame_mover(frame, parent), bob(self->models.view, spot));
    v3 toward = v3_sub(self->models.view->eye, spot);
    double yaw = atan2(toward.y, toward.x) / RADIANS_PER_DEGREE +
                 (frame->calm ? 0 : 25 * sin(frame->time * 1.7));
    double shown = 1 - frame->triggers[trigger].on;
    emblem wanted = self->marks->emblems.triggers[trigger];
    if (shown > 0.02) {
        draw_stored(self, self->items[ITEM_EMBLEM + wanted],
                    place_scale(place_turn(place_at(spot), V3_UP, yaw), 0.42), 0.5,
                    &(model_style){.clearness = 1 - 0.62 * shown,
                                   .brighten = 1.2,
                                   .outline = WHITE,
                                   .outline_width = OUTLINE});
    }
}

void actors_draw_translucent(actor_pass *self, const viewpoint *view, const scene_frame *frame) {
    models_begin(&self->models, self->environment, view, false);
    glEnable(GL_BLEND);
    for (int i = 0; i < self->environment->level->trigger_count; i++) {
        draw_wanted_key(self, frame, i);
    }
    for (int i = 0; i < frame->ghost_count; i++) {
        const rider_view *ghost = &frame->ghosts[i];
        draw_rider(
            self, ghost,
            (model_style){.wash = ghost->colour, .wash_share = 0.62, .rim = V3(1.6, 1.6, 1.6)});
    }
    if (frame->rider.opacity < 1) {
        draw_rider(self, &frame->rider, rider_style(&frame->rider.pose));
    }
    glDisable(GL_BLEND);
}
