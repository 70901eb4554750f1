// For the tests that draw with real OpenGL.
#ifndef TESTS_GL_CONTEXT_H
#define TESTS_GL_CONTEXT_H

#include <glad/gl.h>

#include <GLFW/glfw3.h>

#include "render/target.h"
#include "support/check.h"

// Makes a context, and binds a framebuffer of this size. GLFW is then left running: once Mesa is
// unloaded, LeakSanitizer reports its memory as lost.
static inline bool open_gl_context(int width, int height) {
    GLFWwindow *window = NULL;
    if (glfwInit()) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        window = glfwCreateWindow(16, 16, "", NULL, NULL);
    }
    render_target target;
    glfwMakeContextCurrent(window);
    if (!window || !gladLoadGL(glfwGetProcAddress) ||
        !render_target_create(&target, width, height, 0, NULL)) {
        print_error("there is no OpenGL 3.3 here\n");
        return false;
    }
    return true;
}

#endif
