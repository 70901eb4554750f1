#include <stdlib.h>

#include "render/passes/world.h"

enum { BANDS = 6, SHIMMER_BAND };

#define UNSEEN_FOG 0.02
#define LEAST_OCCLUDER 0.06 // size over distance

// A brush is hollow and may have nothing under it, so its window opens only as it hides the rider.
static bool may_be_cut(world_pass *self, const cutaway *cut, const surface *face,
                       const rigid_pose *pose, aabb box) {
    const level_brush *brush = &self->environment->level->brushes[face->brush];
    if (!cutaway_is_behind(cut, pose_plane_to_world(pose, face->plane), brush->solid) ||
        !cutaway_touches(cut, box)) {
        return false;
    }
    self->hiding =
        self->hiding < 1 ? greater(self->hiding, cutaway_hidden_by(cut, &brush->hull, pose)) : 1;
    return true;
}

// Returns whether it hides what is behind it.
static bool look_at_marked(world_pass *self, const viewpoint *view, const scene_frame *frame,
                           sighting seen, aabb box) {
    const pogo_level *level = self->environment->level;
    const surface *face = &self->environment->surfaces[seen.surface];
    double absence = face->mover == LEVEL_NONE ? 0 : frame->fleeting[face->mover].absence;
    // The faces of a belt each run their own way, and any two surfaces may differ.
    seen.part = face->mover != LEVEL_NONE                      ? 0
                : v3_is_zero(level->brushes[face->brush].belt) ? face->brush
                                                               : -1 - seen.surface;
    if (absence > 0 && level->movers[face->mover].kind == MOVER_PHANTOM) {
        sighting shimmer = seen;
        shimmer.program = PROGRAM_MARKED + SHIMMER;
        shimmer.band = SHIMMER_BAND;
        self->seen[self->seen_count++] = shimmer;
    }
    if (absence >= 1) {
        return false;
    }
    bool cut = may_be_cut(self, &view->cut, face, frame_mover(frame, face->mover), box);
    seen.cut = cut ? CUT_SOLID : CUT_NONE;
    self->seen[self->seen_count++] = seen;
    return !cut && absence == 0 && level->brushes[face->brush].bounce <= 1;
}

// Likewise.
static bool look_at_plain(world_pass *self, const viewpoint *view, const rigid_pose *pose,
                          sighting seen, aabb box) {
    const environment *s = self->environment;
    const surface *face = &s->surfaces[seen.surface];
    v3 f = view->forward;
    v3 farthest = aabb_corner(box, (f.x > 0) | (f.y > 0) << 1 | (f.z > 0) << 2);
    bool clear = self->thrifty && !surface_is_unlit(s, face) &&
                 viewpoint_clearness(view, s->theme, farthest) >= 1 - UNSEEN_FOG;
    seen.program = moving_lamps_reach(&view->lamps, box) ? PROGRAM_LAMPLIT
                   : clear                               ? PROGRAM_CLEAR
                                                         : PROGRAM_FOGGY;
    bool cut = may_be_cut(self, &view->cut, face, pose, box);
    bool solid = s->level->brushes[face->brush].solid ||
                 (face->mover != LEVEL_NONE && mover_can_turn(&s->level->movers[face->mover]));
    seen.cut = !cut ? CUT_NONE : solid ? CUT_SOLID : CUT_ILLUSION;
    self->seen[self->seen_count++] = seen;
    return !cut;
}

static void look_at_surface(world_pass *self, occlusion *hidden, const viewpoint *view, int index,
                            const scene_frame *frame) {
    const environment *s = self->environment;
    const surface *face = &s->surfaces[index];
    const rigid_pose *pose = frame_mover(frame, face->mover);
    aabb box = pose_bounds(pose, face->bounds);
    if (plane_height(face->plane, pose_to_local(pose, view->eye)) <= 0 ||
        !viewpoint_sees(view, box)) {
        return;
    }
    double size = v3_distance(box.min, box.max),
           distance = v3_distance(aabb_centre(box), view->eye);
    marking mark = surface_marking(s->level, face);
    sighting seen = {.surface = index,

                     .material = face->material,
                     .mover = face->mover,
                     .program = PROGRAM_MARKED + mark};
    bool hides = mark != UNMARKED ? look_at_marked(self, view, frame, seen, box)
                                  : look_at_plain(self, view, pose, seen, box);
    int place = self->seen_count - 1;
    for (int p = 0; p < face->polygon_count && hides && size > LEAST_OCCLUDER * distance; p++) {
        polygon outline = s->polygons[face->first_polygon + p];
        self->seen[place].cells +=
            occlusion_add(hidden, place, view, &s->points[outline.first_point], outline.point_count,
                          face->plane, pose);
    }
}

static int compare_groups(const sighting *a, const sighting *b) {
    return a->band != b->band           ? a->band - b->band
           : a->program != b->program   ? (int)a->program - (int)b->program
           : a->cut != b->cut           ? (int)a->cut - (int)b->cut
           : a->material != b->material ? a->material - b->material
           : a->mover != b->mover       ? a->mover - b->mover
                                        : a->part - b->part;
}

static int by_group(const void *left, const void *right) {
    const sighting *a = left, *b = right;
    int order = compare_groups(a, b);
    return order ? order : b->surface - a->surface;
}

// Those that show whole come first, and those that are most hidden last, so that few pixels are
// shaded twice. No order by distance does as well: a wall is both before and behind its neighbours.
static void set_bands(world_pass *self, const occlusion *hidden) {
    for (int y = 0; y < OCCLUSION_ROWS; y++) {
        for (int x = 0; x < OCCLUSION_COLUMNS; x++) {
            if (hidden->nearness[y][x] > 0) {
                self->seen[hidden->owners[y][x]].shown_cells++;
            }
        }
    }
    for (int i = 0; i < self->seen_count; i++) {
        sighting *seen = &self->seen[i];
        if (seen->cells > seen->shown_cells) {
            seen->band = (int)ceil(BANDS * sqrt(1 - (double)seen->shown_cells / seen->cells));
        }
    }
}

void world_look(world_pass *self, occlusion *hidden, const viewpoint *view,
                const scene_frame *frame) {
    occlusion_clear(hidden);
    self->seen_count = 0;
    self->hiding = 0;
    machine_looks_forget_light(&self->machines);
    int count = batches_sort(&self->batches, view, frame);
    for (int i = 0; i < count; i++) {
        const batch *b = &self->batches.items[i];
        const rigid_pose *pose = frame_mover(frame, b->mover);
        if (!occlusion_hides(hidden, view, pose_bounds(pose, b->bounds))) {
            for (int k = 0; k < b->index_count; k++) {
                look_at_surface(self, hidden, view, (int)self->members[b->first_index + k], frame);
            }
        }
    }
    set_bands(self, hidden);
    // Some were taken before what hides them.
    int kept = 0;
    for (int i = 0; i < self->seen_count; i++) {
        sighting *seen = &self->seen[i];
        const surface *face = &self->environment->surfaces[seen->surface];
        if (seen->cut == CUT_SOLID && self->hiding == 0) {
            seen->cut = CUT_NONE;
        }
        if (seen->cut != CUT_NONE && seen->program < PROGRAM_CUT) {
            seen->program = PROGRAM_CUT;
        }
        if (!occlusion_hides(hidden, view,
                             pose_bounds(frame_mover(frame, face->mover), face->bounds))) {
            self->seen[kept++] = *seen;
        }
    }
    self->seen_count = kept;
    qsort(self->seen, (size_t)kept, sizeof *self->seen, by_group);
}

// Returns the new count.
static int list_triangles(world_pass *self, int surface_index, int count) {
    const surface *face = &self->environment->surfaces[surface_index];
    for (int p = 0; p < face->polygon_count; p++) {
        polygon outline = self->environment->polygons[face->first_polygon + p];
        for (int i = 2; i < outline.point_count; i++) {
            self->indices[count++] = (uint32_t)outline.first_point;
            self->indices[count++] = (uint32_t)(outline.first_point + i - 1);
            self->indices[count++] = (uint32_t)(outline.first_point + i);
        }
    }
    return count;
}

static void draw_listed(const world_pass *self, GLuint program, int count, const rigid_pose *pose) {
    glBindVertexArray(self->buffer.array);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *self->indices),
                 self->indices, GL_STREAM_DRAW);
    gpu_set_pose(program, pose);
    gpu_draw(0, count);
}

static void bind_shared_textures(const world_pass *self) {
    glActiveTexture(GL_TEXTURE0 + CRACKS_UNIT);
    glBindTexture(GL_TEXTURE_2D, self->machines.cracks);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, self->lightmap);
    glActiveTexture(GL_TEXTURE0);
}

static void use_material(const world_pass *self, GLuint program, int material, double time) {
    double flowed = material_info_of(material)->flow * time;
    glUseProgram(program);
    glBindTexture(GL_TEXTURE_2D, self->textures[material]);
    gpu_set_vector(program, "flow", V3(fmod(flowed, 1), 0.04 * sin(flowed * 25), 0));
}

static void use_marking(const world_pass *self, GLuint program, const surface *face,
                        const scene_frame *frame) {
    v3 run = v3_scale(surface_belt(self->environment->level, face), -frame->time);
    if (!v3_is_zero(run)) {
        v3 tile = self->tile_sizes[face->material];
        gpu_set_vector(program, "flow",
                       V3(fmod(v3_dot(run, face->mapping.u) / tile.x, 1),
                          fmod(v3_dot(run, face->mapping.v) / tile.y, 1), 0));
    }
    machine_looks_set_marking(program, self->environment->level, frame, face);
}

static void use_group(world_pass *self, GLuint program, const sighting *seen, const viewpoint *view,
                      const scene_frame *frame) {
    const surface *face = &self->environment->surfaces[seen->surface];
    use_material(self, program, seen->material, view->time);
    if (seen->program >= PROGRAM_CUT) {
        cutaway cut = view->cut;
        cut.window = seen->cut == CUT_NONE ? 0 : self->hiding;
        cut.near *= seen->cut == CUT_ILLUSION;
        cutaway_apply(&cut, program);
    }
    if (seen->program > PROGRAM_MARKED) {
        use_marking(self, program, face, frame);
    } else if (seen->program != PROGRAM_CLEAR) {
        machine_looks_set_light(&self->machines, program, self->environment, frame, face);
    }
}

static void draw_groups(world_pass *self, bool shimmer, const level_programs *programs,
                        const viewpoint *view, const scene_frame *frame) {
    bind_shared_textures(self);
    int count = 0;
    for (int i = 0; i < self->seen_count; i++) {
        const sighting *seen = &self->seen[i];
        if ((seen->band == SHIMMER_BAND) != shimmer) {
            continue;
        }
        count = list_triangles(self, seen->surface, count);
        if (i + 1 == self->seen_count || compare_groups(seen, seen + 1) != 0) {
            GLuint program = programs->ids[seen->program];
            use_group(self, program, seen, view, frame);
            draw_listed(self, program, count, frame_mover(frame, seen->mover));
            count = 0;
        }
    }
}

void world_draw(world_pass *self, const level_programs *programs, const viewpoint *view,
                const scene_frame *frame) {
    draw_groups(self, false, programs, view, frame);
}

static void blend(bool on) {
    (on ? glEnable : glDisable)(GL_BLEND);
    glDepthMask(!on);
}

void world_draw_shimmer(world_pass *self, const level_programs *programs, const viewpoint *view,
                        const scene_frame *frame) {
    blend(true);
    draw_groups(self, true, programs, view, frame);
    blend(false);
}

void world_draw_sea(world_pass *self, const level_programs *programs, const viewpoint *view) {
    int sea = self->environment->surface_count - 1;
    const surface *face = &self->environment->surfaces[sea];
    aabb sheet = aabb_grow(face->bounds, SKY_DISTANCE);
    sheet.min.z = sheet.max.z = face->bounds.min.z;
    GLuint program =
        programs->ids[moving_lamps_reach(&view->lamps, sheet) ? PROGRAM_LAMPLIT : PROGRAM_FOGGY];
    bind_shared_textures(self);
    use_material(self, program, face->material, view->time);
    gpu_set_number(program, "turning", 0);
    draw_listed(self, program, list_triangles(self, sea, 0), &POSE_FIXED);
}

// Software GL builds a program anew for each kind of texture. The shipped ones are all of the sea's
// kind, but a level's own may be of any size.
void world_rehearse(world_pass *self, const level_programs *programs) {
    bind_shared_textures(self);
    int sea = self->environment->surface_count - 1;
    int shipped = self->environment->surfaces[sea].material;
    list_triangles(self, sea, 0);
    for (int i = 0; i < PROGRAM_SCENERY; i++) {
        blend(i == PROGRAM_MARKED + SHIMMER);
        for (int material = 0; material < MATERIAL_LIMIT && programs->ids[i]; material++) {
            if (self->textures[material] && (material == shipped || material >= MATERIAL_COUNT)) {
                use_material(self, programs->ids[i], material, 0);
                draw_listed(self, programs->ids[i], 3, &POSE_FIXED);
            }
        }
    }
    blend(false);
}

void world_draw_movers(world_pass *self, GLuint program, const viewpoint *sun,
                       const scene_frame *frame) {
    for (int i = 0; i < self->batches.count; i++) {
        const batch *b = &self->batches.items[i];
        if (b->mover != LEVEL_NONE && !frame_lacks(frame, b->mover) &&
            viewpoint_sees(sun, pose_bounds(&frame->movers[b->mover], b->bounds))) {
            int count = 0;
            for (int k = 0; k < b->index_count; k++) {
                count = list_triangles(self, (int)self->members[b->first_index + k], count);
            }
            draw_listed(self, program, count, &frame->movers[b->mover]);
        }
    }
}
