// The OpenGL plumbing that every pass shares: programs from shaders/, and vertex arrays.
#ifndef RENDER_GPU_H
#define RENDER_GPU_H

#include <stddef.h>
#include <stdint.h>

#include <glad/gl.h>

#include "core/error.h"
#include "core/pose.h"
#include "render/colour.h"

bool gpu_is_software(void);

// What a shader can be built with. Each is defined under its name without the prefix, and some put
// a .glsl file before both stages. There VERTEX is defined for the first, and VARYING declares what
// it hands to the second.
enum {
    SHADER_CUTAWAY = 1,
    SHADER_LIVE_SHADOWS = 2,
    SHADER_PLAIN = 4,
    SHADER_THRIFTY = 8,
    SHADER_WORLD = 16,
    SHADER_MODEL = 32,
    // These are multiplied by the number, up to 7, that they are to be defined as.
    SHADER_LAMPS = 64,
    SHADER_MARKING = 512,
};

// Links shaders/`name`.vert and .frag with a set of those features. Returns 0 on failure.
GLuint gpu_program(const char *name, unsigned features, pogo_error *error);

// For when no more programs are to be made for a while. Mesa's compiler holds megabytes.
void gpu_release_compiler(void);

// Integers are normalised. A list of these ends with a zeroed one.
typedef struct {
    int count;
    GLenum type;
    size_t offset;
} gpu_attribute;

typedef struct {
    GLuint array, vertices, indices;
} gpu_buffer;

gpu_buffer gpu_buffer_create(const gpu_attribute *attributes, size_t stride);

// Replaces the contents, and leaves the buffer bound for drawing.
void gpu_buffer_fill(const gpu_buffer *buffer, const void *vertices, size_t vertex_bytes,
                     const void *indices, size_t index_bytes, GLenum usage);

// Accepts a zeroed buffer, and leaves one.
void gpu_buffer_free(gpu_buffer *buffer);

// These draw triangles from the bound buffer, whose indices are of 32 bits, or of 16 that count
// from `first_vertex`.
void gpu_draw(int first_index, int index_count);
void gpu_draw_short(int first_index, int index_count, int first_vertex);

// Makes and binds a clamped, bilinear texture with no mipmaps. `pixels` may be NULL.
GLuint gpu_texture(GLint internal_format, GLenum format, int width, int height, const void *pixels);

// These set a uniform of the program in use.
void gpu_set_number(GLuint program, const char *name, double value);
void gpu_set_vector(GLuint program, const char *name, v3 value);
void gpu_set_matrix(GLuint program, const char *name, const float *columns);
void gpu_set_pose(GLuint program, const rigid_pose *pose); // the mat4x3 called "pose"

#endif
