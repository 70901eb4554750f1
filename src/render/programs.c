#include "render/programs.h"

#include "render/passes/machine_looks.h"
#include "render/passes/moving_lamps.h"

static unsigned features_of(const pogo_level *level) {
    unsigned features = moving_lamps_possible(level) ? SHADER_LAMPS : 0;
    for (int i = 0; i < level->brush_count; i++) {
        features |= brush_is_machine(level, &level->brushes[i]) ? SHADER_MACHINE : 0;
    }
    return features;
}

static bool build(GLuint *program, const char *name, unsigned features, pogo_error *error) {
    *program = gpu_program(name, features, error);
    if (*program) {
        glUseProgram(*program);
        glUniform1i(glGetUniformLocation(*program, "lightmap"), 1);
        glUniform1i(glGetUniformLocation(*program, "shadow_map"), 2);
        glUniform1i(glGetUniformLocation(*program, "cracks"), CRACKS_UNIT);
    }
    return *program != 0;
}

bool programs_build(level_programs *self, const render_preset *preset, const pogo_level *level,
                    pogo_error *error) {
    unsigned features = features_of(level), lamps = features & SHADER_LAMPS;
    if (preset == self->preset && features == self->features) {
        return true;
    }
    programs_free(self);
    unsigned lit = lamps | (preset->shadow_map ? SHADER_LIVE_SHADOWS : 0);
    bool built = build(&self->scenery, "scenery", lamps, error) &&
                 build(&self->cut_scenery, "scenery", lamps | SHADER_CUTAWAY, error) &&
                 build(&self->world, "world", lit, error) &&
                 build(&self->cut_world, "world", lit | SHADER_CUTAWAY, error) &&
                 (!(preset->thrifty || preset->shadow_map) ||
                  build(&self->plain, "world", SHADER_PLAIN, error)) &&
                 (!(features & SHADER_MACHINE) ||
                  build(&self->machine, "world", lit | SHADER_CUTAWAY | SHADER_MACHINE, error));
    gpu_release_compiler();
    self->preset = preset;
    self->features = features;
    if (!built) {
        programs_free(self);
    }
    return built;
}

void programs_free(level_programs *self) {
    const GLuint all[] = {self->world, self->cut_world, self->machine,
                          self->plain, self->scenery,   self->cut_scenery};
    for (int i = 0; i < COUNT_OF(all); i++) {
        glDeleteProgram(all[i]);
    }
    *self = (level_programs){0};
}
