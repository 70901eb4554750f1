// Shapes and letters of the 2D canvas, positioned in pixels from the top left.
uniform vec2 pixel_size;

layout(location = 0) in vec4 place; // x, y, and u, v in the glyph atlas
layout(location = 1) in vec2 ramp;
layout(location = 2) in vec4 colour;

out vec4 v_field;
out vec4 v_colour;

void main() {
    v_field = vec4(place.zw, ramp);
    v_colour = colour;
    gl_Position = vec4(place.x * pixel_size.x - 1.0, 1.0 - place.y * pixel_size.y, 0.0, 1.0);
}
