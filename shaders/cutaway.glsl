// Comes before each fragment shader that is built with CUTAWAY. It drops the pixels of what would
// hide the rider or fill the screen, in a fine pattern, so that nothing has to be sorted or blended.
// src/render/passes/cutaway.c has the sizes.
uniform vec3 cut_eye;
uniform vec3 cut_squash; // makes a ball of the window round the rider
uniform vec3 cut_rider;  // from the eye, squashed
uniform vec3 cut_window; // its strength, the radius of its clear middle, and that of its rim
uniform vec3 cut_widening; // it is x times as wide within y of the eye, and no wider beyond z
uniform vec3 cut_near;   // gone within x of the eye and whole beyond y; z is the window's sill

float ramp(float from, float to, float value) {
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

// A 4 by 4 Bayer matrix, from 1/32 to 31/32.
float threshold() {
    vec2 fine = floor(gl_FragCoord.xy), coarse = floor(0.5 * fine);
    return fract(0.5 * fine.x + 0.75 * mod(fine.y, 2.0)) +
           0.25 * fract(0.5 * coarse.x + 0.75 * mod(coarse.y, 2.0)) + 1.0 / 32.0;
}

void cut_away(vec3 position) {
    vec3 sight = position - cut_eye, squashed = sight * cut_squash;
    float reach = length(squashed), along = dot(squashed, cut_rider) / reach;
    float range = length(sight);
    float miss = sqrt(max(dot(cut_rider, cut_rider) - along * along, 0.0)) /
                 mix(cut_widening.x, 1.0, ramp(cut_widening.y, cut_widening.z, range));
    float window = cut_window.x * ramp(cut_window.z, cut_window.y, miss) *
                   ramp(0.0, 0.1, along - reach) * ramp(0.0, 0.25, position.z - cut_near.z);
    if (max(window, ramp(cut_near.y, cut_near.x, range)) > threshold()) {
        discard;
    }
}
