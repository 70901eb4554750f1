// This covers most of the screen, so it does little: all the light is in the lightmap.
uniform sampler2D image;
uniform sampler2D lightmap;
uniform vec3 fog;

in vec4 v_coordinates;
in float v_depth;

#if defined(CUTAWAY) || defined(LAMPS)
in vec3 v_position;
#endif

#if defined(MACHINE) || defined(LAMPS)
in vec3 v_normal;
#endif

#if defined(MACHINE) || defined(LIVE_SHADOWS)
uniform vec3 sun;
#endif

out vec4 pixel;

#ifdef LIVE_SHADOWS
uniform sampler2DShadow shadow_map;
in vec3 v_from_sun;

// The share of the sun that moving things hide. It fades out toward the edge of their map.
float live_shadow() {
    float spread = 0.9 / float(textureSize(shadow_map, 0).x);
    vec3 place = v_from_sun - vec3(0.0, 0.0, 0.0006);
    float lit = texture(shadow_map, place + vec3(spread, 0.4 * spread, 0.0)) +
                texture(shadow_map, place - vec3(spread, 0.4 * spread, 0.0)) +
                texture(shadow_map, place + vec3(-0.4 * spread, spread, 0.0)) +
                texture(shadow_map, place - vec3(-0.4 * spread, spread, 0.0));
    vec3 from_middle = abs(v_from_sun - 0.5);
    float outside = smoothstep(0.42, 0.5, max(from_middle.x, max(from_middle.y, from_middle.z)));
    return (1.0 - 0.25 * lit) * (1.0 - outside);
}
#endif

#ifdef MACHINE
uniform float turning; // 1 when the lightmap holds only the brush's shade on itself
uniform vec3 from_above, from_below, sun_direction, lamps, toward_lamps;
uniform float sun_share;
in vec3 v_own_position, v_own_normal;

// What src/render/environment/lightmap.c would have baked for a face that is turned this way.
vec4 light_as_turned(vec4 baked) {
    vec3 n = v_normal;
    float facing = dot(n, sun_direction);
    float sunny = sun_share * smoothstep(-0.05, 0.1, facing) * (0.2 + 0.75 * facing);
    vec3 light = mix(from_below, from_above, 0.5 + 0.5 * n.z) *
                     (1.0 + 0.09 * n.x * n.x - 0.05 * n.y * n.y) +
                 sun * sunny + lamps * (0.6 + 0.4 * dot(n, toward_lamps));
    float excess = max(max(light.r, max(light.g, light.b)) - 1.0, 0.0);
    light *= (1.0 + 3.2 * excess) / ((1.0 + 2.2 * excess) * (1.0 + excess));
    return vec4(baked.rgb * light, sunny * baked.a);
}
#endif

void main() {
#ifdef CUTAWAY
    cut_away(v_position);
#endif
    vec4 baked = texture(lightmap, v_coordinates.zw);
#ifdef MACHINE
    baked = mix(baked, light_as_turned(baked), turning);
#endif
    vec3 light = baked.rgb; // halved
#ifdef LIVE_SHADOWS
    light -= sun * (0.5 * baked.a * live_shadow());
#endif
#ifdef LAMPS
    light += moving_lamps(v_position, v_normal) * max(0.8 - light, 0.0);
#endif
    vec3 colour = texture(image, v_coordinates.xy).rgb * light;
#if defined(PLAIN)
    pixel = vec4(colour + colour, 1.0);
#elif defined(MACHINE)
    pixel = marked(colour + colour, light + light, v_own_position, v_own_normal);
    pixel.rgb = mix(fog * pixel.a, pixel.rgb, 1.0 / (1.0 + v_depth * v_depth));
#else
    pixel = vec4(mix(fog, colour + colour, 1.0 / (1.0 + v_depth * v_depth)), 1.0);
#endif
}
