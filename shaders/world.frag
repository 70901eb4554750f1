// This covers most of the screen, so it does little: all the light is in the lightmap.
uniform sampler2D image;
uniform sampler2D lightmap;

out vec4 pixel;

#ifdef LIVE_SHADOWS
uniform sampler2DShadow shadow_map;
uniform vec3 sun;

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

void main() {
#ifdef CUTAWAY
    cut_away();
#endif
    vec4 baked = texture(lightmap, v_coordinates.zw);
#if !defined(PLAIN) && !defined(MARKING)
    baked *= v_gain;
#endif
    vec3 light = baked.rgb; // halved
#ifdef LIVE_SHADOWS
    light -= sun * (0.5 * baked.a * live_shadow());
#endif
#ifdef LAMPS
    light += moving_lamps(v_sight.xyz, v_lamp_places, v_lamp_colours) * max(0.8 - light, 0.0);
#endif
    vec3 colour = texture(image, v_coordinates.xy).rgb * light;
#if defined(PLAIN)
    pixel = vec4(colour + colour, 1.0);
#elif defined(MARKING)
    pixel = marked(colour + colour, light + light);
    pixel.rgb = mix(v_fog * pixel.a, pixel.rgb, 1.0 / (1.0 + v_depth * v_depth));
#else
    pixel = vec4(mix(v_fog, colour + colour, 1.0 / (1.0 + v_depth * v_depth)), 1.0);
#endif
}
