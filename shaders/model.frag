out vec4 pixel;

void main() {
#ifdef CUTAWAY
    cut_away();
#endif
#ifdef THRIFTY
    pixel = v_colour;
#else
    pixel = lit(v_position, normalize(v_normal.xyz), v_normal.w, v_colour);
#endif
}
