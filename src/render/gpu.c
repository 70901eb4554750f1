#include "render/gpu.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/os.h"
#include "core/text.h"
#include "core/text_builder.h"

enum { MAX_SHADER_BYTES = 1 << 16 };

bool gpu_is_software(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name &&
           (strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "Software"));
}

static os_path shader_path(const char *name, const char *extension) {
    char file[64];
    text_format(file, sizeof file, "shaders/%s.%s", name, extension);
    return os_shipped_path(file);
}

static const struct {
    unsigned feature, most;
    const char *name, *file;
} prefaces[] = {
    {SHADER_LIVE_SHADOWS, 1, "LIVE_SHADOWS", NULL},
    {SHADER_PLAIN, 1, "PLAIN", NULL},
    {SHADER_THRIFTY, 1, "THRIFTY", NULL},
    {SHADER_CUTAWAY, 1, "CUTAWAY", "cutaway"},
    {SHADER_LAMPS, 7, "LAMPS", "lamps"},
    {SHADER_MARKING, 7, "MARKING", "machine"},
    {SHADER_WORLD, 1, "WORLD", "world"},
    {SHADER_MODEL, 1, "MODEL", "model"},
};

static bool append_file(text_builder *source, const char *path, pogo_error *error) {
    size_t size = 0;
    char *text = os_read_file(path, MAX_SHADER_BYTES, &size, error);
    if (!text) {
        return false;
    }
    text_add(source, "\n#line 1\n%s", text);
    free(text);
    return true;
}

// Returns 0 on failure.
static GLuint compile(GLenum kind, const char *name, unsigned features, pogo_error *error) {
    os_path path = shader_path(name, kind == GL_VERTEX_SHADER ? "vert" : "frag");
    text_builder source = {0};
    text_add(&source, "#version 330 core\n%s",
             kind == GL_VERTEX_SHADER ? "#define VERTEX\n#define VARYING out\n"
                                      : "#define VARYING in\n");
    bool read = true;
    for (int i = 0; i < COUNT_OF(prefaces) && read; i++) {
        unsigned value = features / prefaces[i].feature & prefaces[i].most;
        if (value) {
            text_add(&source, "#define %s %u\n", prefaces[i].name, value);
            read = !prefaces[i].file ||
                   append_file(&source, shader_path(prefaces[i].file, "glsl").text, error);
        }
    }
    if (!read || !append_file(&source, path.text, error) || source.failed) {
        free(source.text);
        if (source.failed) {
            error_set(error, "out of memory");
        }
        return 0;
    }
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, (const char *[]){source.text}, NULL);
    glCompileShader(shader);
    free(source.text);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[512] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        error_at(error, path.text, 0, "the shader does not compile: %s", log);
        glDeleteShader(shader);
    }
    return compiled ? shader : 0;
}

static GLuint link_shaders(GLuint vertex, GLuint fragment, const char *name, pogo_error *error) {
    GLuint program = glCreateProgram();
    glAttachShader(program, vertex);
    glAttachShader(program, fragment);
    glLinkProgram(program);
    // Mesa keeps half a megabyte for each shader that stays attached.
    glDetachShader(program, vertex);
    glDetachShader(program, fragment);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[512] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        error_set(error, "the shaders %s.vert and %s.frag do not link: %s", name, name, log);
        glDeleteProgram(program);
    }
    return linked ? program : 0;
}

GLuint gpu_program(const char *name, unsigned features, pogo_error *error) {
    GLuint vertex = compile(GL_VERTEX_SHADER, name, features, error);
    GLuint fragment = vertex ? compile(GL_FRAGMENT_SHADER, name, features, error) : 0;
    GLuint program = fragment ? link_shaders(vertex, fragment, name, error) : 0;
    glDeleteShader(vertex);
    glDeleteShader(fragment);
    return program;
}

void gpu_release_compiler(void) {
    if (GLAD_GL_ARB_ES2_compatibility) {
        glReleaseShaderCompiler();
    }
}

static const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr): OpenGL takes offsets this way
}

gpu_buffer gpu_buffer_create(const gpu_attribute *attributes, size_t stride) {
    gpu_buffer buffer = {0};
    glGenVertexArrays(1, &buffer.array);
    glGenBuffers(1, &buffer.vertices);
    glGenBuffers(1, &buffer.indices);
    glBindVertexArray(buffer.array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer.vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer.indices);
    for (GLuint i = 0; attributes[i].count; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, attributes[i].count, attributes[i].type,
                              attributes[i].type != GL_FLOAT, (GLsizei)stride,
                              buffer_offset(attributes[i].offset));
    }
    return buffer;
}

void gpu_buffer_fill(const gpu_buffer *buffer, const void *vertices, size_t vertex_bytes,
                     const void *indices, size_t index_bytes, GLenum usage) {
    glBindVertexArray(buffer->array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer->vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)vertex_bytes, vertices, usage);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)index_bytes, indices, usage);
}

void gpu_buffer_free(gpu_buffer *buffer) {
    glDeleteVertexArrays(1, &buffer->array);
    glDeleteBuffers(1, &buffer->vertices);
    glDeleteBuffers(1, &buffer->indices);
    *buffer = (gpu_buffer){0};
}

void gpu_draw(int first_index, int index_count) {
    glDrawElements(GL_TRIANGLES, index_count, GL_UNSIGNED_INT,
                   buffer_offset(first_index * sizeof(uint32_t)));
}

void gpu_draw_short(int first_index, int index_count, int first_vertex) {
    glDrawElementsBaseVertex(GL_TRIANGLES, index_count, GL_UNSIGNED_SHORT,
                             buffer_offset(first_index * sizeof(uint16_t)), first_vertex);
}

GLuint gpu_texture(GLint internal_format, GLenum format, int width, int height,
                   const void *pixels) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, internal_format, width, height, 0, format, GL_UNSIGNED_BYTE,
                 pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void gpu_set_number(GLuint program, const char *name, double value) {
    glUniform1f(glGetUniformLocation(program, name), (float)value);
}

void gpu_set_vector(GLuint program, const char *name, v3 value) {
    glUniform3f(glGetUniformLocation(program, name), (float)value.x, (float)value.y,
                (float)value.z);
}

void gpu_set_pose(GLuint program, const rigid_pose *pose) {
    float columns[4][3];
    for (int i = 0; i < 3; i++) {
        v3_to_floats(pose_direction_to_world(pose, V3(i == 0, i == 1, i == 2)), columns[i]);
    }
    v3_to_floats(pose->position, columns[3]);
    glUniformMatrix4x3fv(glGetUniformLocation(program, "pose"), 1, GL_FALSE, columns[0]);
}

void gpu_set_matrix(GLuint program, const char *name, const float *columns) {
    glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, columns);
}
