#include "render/web/webgl.h"

#include <emscripten/html5_webgl.h>
#include <string.h>

// In webgl.js.
bool webgl_is_software(void);

static bool enable(const char *extension) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), extension);
}

bool webgl_has_anisotropy(void) {
    return enable("EXT_texture_filter_anisotropic");
}

// A browser calls every renderer "WebKit WebGL".
const GLubyte *webgl_get_string(GLenum name) {
    return name == GL_RENDERER && webgl_is_software() ? (const GLubyte *)"Software"
                                                      : glGetString(name);
}

// The text is one string, whose first line is its version.
void webgl_shader_source(GLuint shader, GLsizei count, const GLchar *const *text,
                         const GLint *lengths) {
    (void)count;
    (void)lengths;
    const GLchar *parts[] = {"#version 300 es\n"
                             "precision highp float;\n"
                             "precision highp int;\n"
                             "precision highp sampler2D;\n"
                             "precision highp sampler2DShadow;",
                             strchr(text[0], '\n')};
    glShaderSource(shader, 2, parts, NULL);
}

void webgl_texture_image(GLenum target, GLint level, GLint internal_format, GLsizei width,
                         GLsizei height, GLint border, GLenum format, GLenum type,
                         const void *pixels) {
    glTexImage2D(target, level, internal_format, width, height, border, format,
                 format == GL_DEPTH_COMPONENT ? GL_UNSIGNED_INT : type, pixels);
}

// With no bias, floors are a little softer on the lower presets.
void webgl_texture_parameter(GLenum target, GLenum name, GLfloat value) {
    if (name != GL_TEXTURE_LOD_BIAS) {
        glTexParameterf(target, name, value);
    }
}
