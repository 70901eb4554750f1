// Stands in for glad in a browser: as much of OpenGL 3.3 as the renderer uses, over WebGL 2.
#ifndef RENDER_WEB_GLAD_GL_H
#define RENDER_WEB_GLAD_GL_H

#include "render/web/webgl.h"

#define GLAD_GL_ARB_ES2_compatibility 1
#define GLAD_GL_EXT_texture_filter_anisotropic webgl_has_anisotropy()

#define glBindVertexArray webgl_bind_vertex_array
#define glDrawBuffer(buffer) glDrawBuffers(1, (const GLenum[]){buffer})
#define glDrawElementsBaseVertex webgl_draw_from_vertex
#define glGetString webgl_get_string
#define glShaderSource webgl_shader_source
#define glTexImage2D webgl_texture_image
#define glTexParameterf webgl_texture_parameter
#define glVertexAttribPointer webgl_attribute_pointer

#endif
