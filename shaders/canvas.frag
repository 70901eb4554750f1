// Coverage is the glyph's distance field times a gain, plus a bias. A shape has no gain, and its
// bias falls from 1 to 0 across a fringe around its edge.
uniform sampler2D image;

in vec4 v_field;
in vec4 v_colour;

out vec4 pixel;

void main() {
    float coverage = texture(image, v_field.xy).r * v_field.z + v_field.w;
    pixel = vec4(v_colour.rgb, v_colour.a * smoothstep(0.0, 1.0, coverage));
}
