// Colours are premultiplied, so one with no alpha adds light.
uniform sampler2D image;

in vec2 v_coordinates;
in vec4 v_colour;

out vec4 pixel;

void main() {
    pixel = texture(image, v_coordinates) * v_colour;
}
