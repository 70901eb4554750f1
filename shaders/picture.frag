// Stretches the world's picture over the window. The curve leaves black and white where they are.
uniform sampler2D picture;
uniform float exponent;

in vec2 v_place;
out vec4 colour;

void main() {
    colour = vec4(pow(texture(picture, v_place).rgb, vec3(exponent)), 1.0);
}
