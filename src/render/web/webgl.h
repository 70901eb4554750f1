// The calls of OpenGL 3.3 that WebGL 2 lacks, or takes differently. glad/gl.h gives them their
// names.
#ifndef RENDER_WEB_WEBGL_H
#define RENDER_WEB_WEBGL_H

#include <GLES3/gl3.h>
#include <stdbool.h>

enum { GL_TEXTURE_MAX_ANISOTROPY_EXT = 0x84FE, GL_TEXTURE_LOD_BIAS = 0x8501 };

bool webgl_has_anisotropy(void);
const GLubyte *webgl_get_string(GLenum name);
void webgl_shader_source(GLuint shader, GLsizei count, const GLchar *const *text,
                         const GLint *lengths);
void webgl_texture_image(GLenum target, GLint level, GLint internal_format, GLsizei width,
                         GLsizei height, GLint border, GLenum format, GLenum type,
                         const void *pixels);
void webgl_texture_parameter(GLenum target, GLenum name, GLfloat value);

// An array's attributes must be given in order, and come from one buffer.
void webgl_bind_vertex_array(GLuint array);
void webgl_attribute_pointer(GLuint index, GLint size, GLenum type, GLboolean normalised,
                             GLsizei stride, const void *offset);
void webgl_draw_from_vertex(GLenum mode, GLsizei count, GLenum type, const void *indices,
                            GLint first_vertex);

#endif
