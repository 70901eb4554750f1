// Things that move: the rider, props and markers.
uniform mat4 view_projection;
uniform mat4 model;
uniform float swell; // pushes the surface outward by this share of its distance, for an outline

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal; // and shine
layout(location = 2) in vec4 colour; // and glow

out vec3 v_position;
out vec4 v_normal;
out vec4 v_colour;

void main() {
    vec3 x = model[0].xyz, y = model[1].xyz, z = model[2].xyz;
    v_normal = vec4(normalize(mat3(cross(y, z), cross(z, x), cross(x, y)) * normal.xyz), normal.w);
    v_position = (model * vec4(position, 1.0)).xyz;
    v_colour = colour;
    float depth = (view_projection * vec4(v_position, 1.0)).w;
    gl_Position = view_projection * vec4(v_position + v_normal.xyz * swell * min(depth, 9.0), 1.0);
}
