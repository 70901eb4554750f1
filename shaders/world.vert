// Brushes and the sea.
uniform mat4 view_projection;
uniform mat4x3 pose; // of a mover
uniform vec3 flow;   // of a liquid's or a belt's texture
uniform float fog_distance;

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 coordinates; // in the texture, then in the lightmap

out vec4 v_coordinates;
out float v_depth; // in fog distances

#ifdef LIVE_SHADOWS
uniform mat4 sun_projection;
out vec3 v_from_sun;
#endif

#if defined(CUTAWAY) || defined(LAMPS)
out vec3 v_position;
#endif

#if defined(MACHINE) || defined(LAMPS)
layout(location = 2) in vec4 normal;
out vec3 v_normal;
#endif

#ifdef MACHINE
uniform vec3 squash_base, squash; // a bouncy surface grows by this share along each axis
out vec3 v_own_position, v_own_normal;
#endif

void main() {
#ifdef MACHINE
    v_own_position = position;
    v_own_normal = normal.xyz;
    vec4 placed = vec4(pose * vec4(position + (position - squash_base) * squash, 1.0), 1.0);
#else
    vec4 placed = vec4(pose * vec4(position, 1.0), 1.0);
#endif
    gl_Position = view_projection * placed;
    v_coordinates = coordinates + vec4(flow.xy, 0.0, 0.0);
    v_depth = gl_Position.w / fog_distance;
#if defined(CUTAWAY) || defined(LAMPS)
    v_position = placed.xyz;
#endif
#if defined(MACHINE) || defined(LAMPS)
    v_normal = mat3(pose) * normal.xyz;
#endif
#ifdef LIVE_SHADOWS
    v_from_sun = (sun_projection * placed).xyz * 0.5 + 0.5;
#endif
}
