// Brushes and the sea.
uniform mat4 view_projection;
uniform mat4x3 pose; // of a mover
uniform vec3 flow;   // of a liquid's or a belt's texture
uniform vec3 fog;
uniform float fog_distance;

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 coordinates;
layout(location = 2) in vec4 normal;

#ifdef LIVE_SHADOWS
uniform mat4 sun_projection;
#endif

#ifdef MARKING
uniform vec3 squash_base, squash; // a bouncy surface grows by this share along each axis
#else
uniform float turning; // 1 when the lightmap holds only the brush's shade on itself
uniform vec3 from_above, from_below, sun, sun_direction, lamps, toward_lamps;
uniform float sun_share;

// What src/render/environment/lightmap.c would have baked for a face that is turned this way.
vec4 light_as_turned(vec3 n) {
    float facing = dot(n, sun_direction);
    float sunny = sun_share * smoothstep(-0.05, 0.1, facing) * (0.2 + 0.75 * facing);
    vec3 light = mix(from_below, from_above, 0.5 + 0.5 * n.z) *
                     (1.0 + 0.09 * n.x * n.x - 0.05 * n.y * n.y) +
                 sun * sunny + lamps * (0.6 + 0.4 * dot(n, toward_lamps));
    float excess = max(max(light.r, max(light.g, light.b)) - 1.0, 0.0);
    return vec4(light * (1.0 + 3.2 * excess) / ((1.0 + 2.2 * excess) * (1.0 + excess)), sunny);
}
#endif

void main() {
    vec3 facing = mat3(pose) * normal.xyz;
#ifdef MARKING
    pass_marking(position, normal.xyz);
    vec3 placed = pose * vec4(position + (position - squash_base) * squash, 1.0);
#else
    v_gain = mix(vec4(1.0), light_as_turned(facing), turning);
    vec3 placed = pose * vec4(position, 1.0);
#endif
    gl_Position = view_projection * vec4(placed, 1.0);
    v_coordinates = coordinates + vec4(flow.xy, 0.0, 0.0);
    v_depth = gl_Position.w / fog_distance;
    v_fog = fog;
#ifdef CUTAWAY
    pass_cutaway(placed);
#endif
#ifdef LAMPS
    v_sight.xyz = placed - eye;
    for (int i = 0; i < LAMPS; i++) {
        v_lamp_places[i] = lamp_places[i];
        v_lamp_colours[i] = vec4(lamp_colours[i], dot(facing, lamp_places[i].xyz - (placed - eye)));
    }
#endif
#ifdef LIVE_SHADOWS
    v_from_sun = (sun_projection * vec4(placed, 1.0)).xyz * 0.5 + 0.5;
#endif
}
