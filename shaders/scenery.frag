centroid in vec3 v_colour;

#ifdef CUTAWAY
in vec3 v_position;
#endif

out vec4 pixel;

void main() {
#ifdef CUTAWAY
    cut_away(v_position);
#endif
    pixel = vec4(v_colour, 1.0);
}
