// The light on a model, which THRIFTY works out for each vertex and the rest for each pixel. It
// follows lighting_shade in src/render/environment/lighting.h, and adds a rim and a glint.
uniform vec3 eye;
uniform vec3 from_above, from_below;
uniform vec3 sun, sun_direction;
uniform vec3 lamps, toward_lamps;
uniform vec3 rim;
uniform vec3 wash; // a flat colour that takes over by `wash_share`: fog, an outline, a ghost
uniform float wash_share;
uniform float opacity;

VARYING vec4 v_colour;
#ifndef THRIFTY
VARYING vec3 v_position;
VARYING vec4 v_normal;
#endif

vec4 lit(vec3 position, vec3 normal, float shine, vec4 own) {
    vec3 toward_eye = normalize(eye - position);
    vec3 light = mix(from_below, from_above, 0.5 + 0.5 * normal.z) +
                 sun * clamp(0.2 + 0.75 * dot(normal, sun_direction), 0.0, 1.0) +
                 lamps * (0.55 + 0.45 * dot(normal, toward_lamps));
    float grazing = 1.0 - abs(dot(normal, toward_eye));
    float glint = smoothstep(0.9, 0.99, dot(normal, normalize(toward_eye + sun_direction)));
    vec3 colour = own.rgb * mix(light, vec3(1.05), own.a) + rim * (grazing * grazing * grazing) +
                  0.4 * glint * shine;
    return vec4(mix(colour, wash, wash_share), 1.0) * opacity;
}
