// Comes before each shader that is built with CUTAWAY. It drops the pixels of what would hide the
// rider or fill the screen, in a fine pattern, so that nothing has to be sorted or blended.
VARYING vec4 v_sight;     // from the eye to here, and the height above the window's sill
flat VARYING vec4 v_rider; // from the eye, squashed; and how far the window is open
flat VARYING float v_near; // metres from the eye at which things start to thin out

// These are in src/render/passes/cutaway.c too, or are explained there.
const vec3 SQUASH = vec3(1.0, 1.0, 1.0 / 1.4); // makes a ball of the window round the rider
const float CLEAR_RADIUS = 0.8, RIM_RADIUS = 1.45;
const float WIDENING = 2.6, WIDEST_WITHIN = 1.2, WIDER_WITHIN = 3.6;
const float NEAR_GONE = 0.7; // of v_near

#ifdef VERTEX
uniform vec3 cut_eye, cut_rider;
uniform float cut_window, cut_near, cut_sill;

void pass_cutaway(vec3 position) {
    v_sight = vec4(position - cut_eye, position.z - cut_sill);
    v_rider = vec4((cut_rider - cut_eye) * SQUASH, cut_window);
    v_near = cut_near;
}
#else
float ramp(float from, float to, float value) {
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

// A 4 by 4 Bayer matrix, from 1/32 to 31/32.
float threshold() {
    vec2 fine = floor(gl_FragCoord.xy), coarse = floor(0.5 * fine);
    return fract(0.5 * fine.x + 0.75 * mod(fine.y, 2.0)) +
           0.25 * fract(0.5 * coarse.x + 0.75 * mod(coarse.y, 2.0)) + 1.0 / 32.0;
}

void cut_away() {
    vec3 squashed = v_sight.xyz * SQUASH, rider = v_rider.xyz;
    float reach = length(squashed), along = dot(squashed, rider) / reach;
    float range = length(v_sight.xyz);
    float miss = sqrt(max(dot(rider, rider) - along * along, 0.0)) /
                 mix(WIDENING, 1.0, ramp(WIDEST_WITHIN, WIDER_WITHIN, range));
    float window = v_rider.w * ramp(RIM_RADIUS, CLEAR_RADIUS, miss) *
                   ramp(0.0, 0.1, along - reach) * ramp(0.0, 0.25, v_sight.w);
    // The two ends must differ, even when they are nothing.
    if (max(window, ramp(v_near, NEAR_GONE * v_near - 0.01, range)) > threshold()) {
        discard;
    }
}
#endif
