// Turns a level's decor and lights into ornaments and lamps.
#include "render/dye.h"
#include "render/environment/environment.h"

enum { MAX_ORNAMENTS = 4096, MAX_LAMPS = 4096, MAX_LAVA_LAMPS_A_SIDE = 8 };

#define TORCH_WALL_REACH 1.2
#define TORCH_FLOOR_REACH 3.5
#define SAME_FIRE 1.1 // a flame this near to a brazier's is that brazier's

static bool place_ornament(environment *self, ornament o, v3 dye) {
    if (self->ornament_count + self->riding_ornament_count >= MAX_ORNAMENTS) {
        return true;
    }
    o.shape = environment_shape(self, o.model, dye);
    if (o.shape == LEVEL_NONE) {
        return false;
    }
    aabb local = mesh_bounds(&self->shapes[o.shape].full);
    o.bounds = AABB_EMPTY;
    for (int corner = 0; corner < 8; corner++) {
        o.bounds = aabb_include(o.bounds, place_point(o.at, aabb_corner(local, corner)));
    }
    return o.mover == LEVEL_NONE && o.spin == 0
               ? ARRAY_PUSH(self->ornaments, self->ornament_count, o)
               : ARRAY_PUSH(self->riding_ornaments, self->riding_ornament_count, o);
}

static bool add_ornament(environment *self, decor_model model, placement at, int mover) {
    return place_ornament(self, (ornament){.model = model, .at = at, .mover = mover}, V3_ZERO);
}

static bool add_lamp(environment *self, lamp light) {
    if (self->lamp_count + self->riding_lamp_count >= MAX_LAMPS) {
        return true;
    }
    if (light.mover != LEVEL_NONE) {
        return ARRAY_PUSH(self->riding_lamps, self->riding_lamp_count, light);
    }
    aabb reach = box_around_ball(light.position, light.reach);
    return box_tree_add(&self->lamp_reaches, reach, self->lamp_count) &&
           ARRAY_PUSH(self->lamps, self->lamp_count, light);
}

static bool add_decor(environment *self, const level_decor *decor) {
    decor_model model = decor_find(decor->model);
    const decor_info *info = &decor_table[model];
    placement at = place_turn(place_at(decor->position), V3_UP, decor->yaw);
    at = place_scale(place_turn(at, AXIS_Y, decor->tilt), decor->scale);
    v3 dye = decor->colour.given ? dye_of(decor->colour.colour) : V3_ZERO;
    lamp light = {place_point(at, V3(0, 0, info->light.height)),
                  decor->colour.given ? dye : rgb(info->light.colour),
                  info->light.reach * sqrt(decor->scale),
                  info->flame * decor->scale,
                  0.2 * info->light.reach * decor->scale,
                  decor->parent};
    ornament rotor = {.model = info->rotor.model,
                      .at = place_move(at, info->rotor.hub),
                      .mover = decor->parent,
                      .owner = model,
                      .spin = decor->spin.given ? decor->spin.number : info->rotor.spin};
    return place_ornament(self, (ornament){.model = model, .at = at, .mover = decor->parent},
                          dye) &&
           (info->rotor.spin == 0 || place_ornament(self, rotor, dye)) &&
           (!info->light.colour || add_lamp(self, light));
}

// A torch hangs on the nearest wall, or else stands on the floor, or else floats.
static bool add_torch(environment *self, v3 flame, int mover, allowance *work) {
    double nearest = 1, yaw = 0;
    for (int i = 0; i < 8; i++) {
        v3 from = v3_add(flame, V3(0, 0, -0.6));
        double fraction = environment_trace(
            self, from, v3_add(from, polar(TORCH_WALL_REACH, 45 * i, 0)), mover, work);
        yaw = fraction < nearest ? 45 * i + 180 : yaw;
        nearest = lesser(nearest, fraction);
    }
    double drop =
        environment_trace(self, flame, v3_add(flame, V3(0, 0, -TORCH_FLOOR_REACH)), mover, work);
    placement at = place_turn(place_at(flame), V3_UP, yaw);
    bool added = add_ornament(self, DECOR_torch_bowl, at, mover);
    if (nearest < 1) {
        v3 reach = V3(greater(nearest * TORCH_WALL_REACH, 0.1), 1, 1);
        return added && add_ornament(self, DECOR_torch_arm, place_stretch(at, reach), mover);
    }
    v3 height = V3(1, 1, greater(drop * TORCH_FLOOR_REACH, 0.1));
    return added &&
           (drop == 1 || add_ornament(self, DECOR_torch_post, place_stretch(at, height), mover));
}

static bool add_light(environment *self, const level_light *light, int decor_lamps,
                      allowance *work) {
    lamp *lamps = light->parent == LEVEL_NONE ? self->lamps : self->riding_lamps;
    bool burns = light->flame;
    for (int i = 0; i < decor_lamps; i++) {
        if (lamps[i].mover == light->parent &&
            v3_distance(lamps[i].position, light->position) < SAME_FIRE) {
            lamps[i].colour = v3_scale(lamps[i].colour, 0.25);
            burns = false;
        }
    }
    // Light that is added in the screen's gamma comes out pale, so its colour is deepened.
    double peak =
        greater(greater(light->colour.x, light->colour.y), greater(light->colour.z, 1e-3));
    v3 deep = v3_lerp(light->colour, v3_scale(tinted(light->colour, light->colour), 1 / peak), 0.5);
    lamp made = {light->position, deep,         light->radius, burns ? 0.42 : 0,
                 burns ? 1.3 : 0, light->parent};
    return add_lamp(self, made) &&
           (!burns || add_torch(self, light->position, light->parent, work));
}

static bool add_pool_glow(environment *self, aabb pool, v3 colour, int mover) {
    v3 size = v3_sub(pool.max, pool.min);
    int across = (int)clamp(size.x / 6, 1, MAX_LAVA_LAMPS_A_SIDE);
    int along = (int)clamp(size.y / 6, 1, MAX_LAVA_LAMPS_A_SIDE);
    bool added = true;
    for (int i = 0; i < across * along && added; i++) {
        int row = i / across;
        v3 spot =
            V3(size.x * (i % across + 0.5) / across, size.y * (row + 0.5) / along, size.z + 0.7);
        added = add_lamp(self, (lamp){v3_add(pool.min, spot), colour, 8, 0, 0, mover});
    }
    return added;
}

bool environment_furnish(environment *self) {
    const pogo_level *level = self->level;
    bool added = true;
    for (int i = 0; i < level->decor_count && added; i++) {
        added = add_decor(self, &level->decor[i]);
    }
    int decor_lamps = self->lamp_count, riding_decor_lamps = self->riding_lamp_count;
    allowance work = environment_allowance(self);
    for (int i = 0; i < level->light_count && i < MAX_LAMPS && added; i++) {
        bool rides = level->lights[i].parent != LEVEL_NONE;
        added = add_light(self, &level->lights[i], rides ? riding_decor_lamps : decor_lamps, &work);
    }
    for (int i = 0; i < self->surface_count && added; i++) {
        const surface *s = &self->surfaces[i];
        v3 colour = material_info_of(s->material)->lamp;
        if (!v3_is_zero(colour) && s->plane.normal.z > 0.9 && s->brush != LEVEL_NONE) {
            v3 dye = self->theme->dyes[s->material];
            added = add_pool_glow(self, s->bounds, v3_is_zero(dye) ? colour : dye, s->mover);
        }
    }
    return added && box_tree_build(&self->lamp_reaches);
}
