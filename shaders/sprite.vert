// Particles, glows, clouds, shadows and lines: all that is blended.
uniform mat4 view_projection;

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 coordinates;
layout(location = 2) in vec4 colour;

out vec2 v_coordinates;
out vec4 v_colour;

void main() {
    v_coordinates = coordinates;
    v_colour = colour;
    gl_Position = view_projection * vec4(position, 1.0);
}
