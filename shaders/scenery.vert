// Scenery and the sky, whose light is baked into their vertices.
uniform mat4 view_projection;
uniform mat4x3 pose; // of the box that the positions span
uniform vec3 size;
uniform vec3 fog;
uniform float fog_distance;
uniform float range; // small things sink out of sight as they near this distance
uniform vec3 wind;   // its phase, and its strength
uniform vec3 dimming; // takes the light of a mover that turns from white to what it is now
uniform float darkness; // the most by which a moving lamp makes up for dim baked light

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour; // and sway, in quarters of a metre

// Multisampling would otherwise carry a thin triangle's colours on past its corners.
centroid out vec3 v_colour;

void main() {
    vec3 placed = pose * vec4(position * size, 1.0);
    float gust = sin(wind.x + 0.6 * placed.x + 0.45 * placed.y) * 0.25 * colour.a * wind.y;
    gl_Position = view_projection * vec4(placed + vec3(gust, 0.6 * gust, 0.0), 1.0);
    float sunk = 0.45 * clamp(4.0 * gl_Position.w / range - 3.0, 0.0, 1.0);
    gl_Position -= view_projection[2] * sunk;
    float depth = gl_Position.w / fog_distance;
    vec3 gain = 2.0 - 2.0 * dimming;
#ifdef LAMPS
    float boost = clamp(0.3 / max(colour.r, max(colour.g, colour.b) + 0.001), 1.0, darkness);
    vec4 colours[LAMPS];
    for (int i = 0; i < LAMPS; i++) {
        colours[i] = vec4(lamp_colours[i], 0.0);
    }
    gain += 2.0 * boost * moving_lamps(placed - eye, lamp_places, colours);
#endif
    v_colour = mix(fog, colour.rgb * gain, 1.0 / (1.0 + depth * depth));
#ifdef CUTAWAY
    pass_cutaway(placed);
#endif
}
