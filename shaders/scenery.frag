centroid in vec3 v_colour;

out vec4 pixel;

void main() {
#ifdef CUTAWAY
    cut_away();
#endif
    pixel = vec4(v_colour, 1.0);
}
