// Things that move: the rider, props and markers.
uniform mat4 view_projection;
uniform mat4 model;
uniform float swell; // pushes the surface outward by this share of its distance, for an outline

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal; // and shine
layout(location = 2) in vec4 colour; // and glow

void main() {
    vec3 x = model[0].xyz, y = model[1].xyz, z = model[2].xyz;
    vec3 facing = normalize(mat3(cross(y, z), cross(z, x), cross(x, y)) * normal.xyz);
    vec3 placed = (model * vec4(position, 1.0)).xyz;
    float depth = (view_projection * vec4(placed, 1.0)).w;
    gl_Position = view_projection * vec4(placed + facing * swell * min(depth, 9.0), 1.0);
#ifdef CUTAWAY
    pass_cutaway(placed);
#endif
#ifdef THRIFTY
    v_colour = lit(placed, facing, normal.w, colour);
#else
    v_position = placed;
    v_normal = vec4(facing, normal.w);
    v_colour = colour;
#endif
}
