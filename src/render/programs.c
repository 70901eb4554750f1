#include "render/programs.h"

#include "render/passes/moving_lamps.h"

typedef struct {
    const char *name; // NULL when it is not needed
    unsigned features;
} recipe;

static void choose(recipe recipes[PROGRAM_COUNT], const render_preset *preset,
                   const pogo_level *level) {
    unsigned lamps = (unsigned)moving_lamps_most(level) * SHADER_LAMPS;
    unsigned thrifty = preset->thrifty ? SHADER_THRIFTY : 0;
    unsigned world = SHADER_WORLD | thrifty | (preset->shadow_map ? SHADER_LIVE_SHADOWS : 0);
    if (preset->thrifty || preset->shadow_map) {
        recipes[PROGRAM_CLEAR] = (recipe){"world", SHADER_WORLD | thrifty | SHADER_PLAIN};
    }
    recipes[PROGRAM_FOGGY] = (recipe){"world", world};
    recipes[PROGRAM_LAMPLIT] = (recipe){lamps ? "world" : NULL, world | lamps};
    unsigned markings = markings_in(level) | 1 << UNMARKED;
    for (unsigned mark = UNMARKED; mark < MARKING_COUNT; mark++) {
        unsigned features = mark == SHIMMER ? SHADER_WORLD : world | lamps | SHADER_CUTAWAY;
        recipes[PROGRAM_MARKED + mark] =
            (recipe){markings >> mark & 1 ? "world" : NULL, features | mark * SHADER_MARKING};
    }
    recipes[PROGRAM_SCENERY] = (recipe){"scenery", lamps};
    recipes[PROGRAM_CUT_SCENERY] = (recipe){"scenery", lamps | SHADER_CUTAWAY};
    recipes[PROGRAM_MODEL] = (recipe){"model", SHADER_MODEL | thrifty};
    recipes[PROGRAM_CUT_MODEL] = (recipe){"model", SHADER_MODEL | thrifty | SHADER_CUTAWAY};
}

static GLuint build(recipe wanted, pogo_error *error) {
    GLuint program = gpu_program(wanted.name, wanted.features, error);
    if (program) {
        glUseProgram(program);
        glUniform1i(glGetUniformLocation(program, "lightmap"), 1);
        glUniform1i(glGetUniformLocation(program, "shadow_map"), 2);
        glUniform1i(glGetUniformLocation(program, "cracks"), CRACKS_UNIT);
    }
    return program;
}

bool programs_build(level_programs *self, const render_preset *preset, const pogo_level *level,
                    pogo_error *error) {
    recipe recipes[PROGRAM_COUNT] = {0};
    choose(recipes, preset, level);
    bool built = true;
    for (int i = 0; i < PROGRAM_COUNT && built; i++) {
        if (!recipes[i].name || !self->ids[i] || recipes[i].features != self->features[i]) {
            glDeleteProgram(self->ids[i]);
            self->ids[i] = recipes[i].name ? build(recipes[i], error) : 0;
            self->features[i] = recipes[i].features;
            built = self->ids[i] || !recipes[i].name;
        }
    }
    gpu_release_compiler();
    if (!built) {
        programs_free(self);
    }
    return built;
}

void programs_free(level_programs *self) {
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        glDeleteProgram(self->ids[i]);
    }
    *self = (level_programs){0};
}
