// Comes before each shader that is built with LAMPS: the lights that move, and so are not baked.
// It follows lamp_falloff in src/render/environment/lighting.h. They cast no shadows.
const int MOST_LAMPS = 4;
uniform vec4 lamp_places[MOST_LAMPS]; // and one over the reach
uniform vec3 lamp_colours[MOST_LAMPS];

// A `normal` of zero takes light from every side.
vec3 moving_lamps(vec3 position, vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < MOST_LAMPS; i++) {
        vec3 toward = lamp_places[i].xyz - position;
        float range = length(toward) + 0.001, left = max(1.0 - range * lamp_places[i].w, 0.0);
        float facing = max(0.6 + 0.6 * dot(normal, toward) / range, 0.0);
        sum += lamp_colours[i] * (left * (0.35 + 0.95 * left) * facing);
    }
    return sum / (1.0 + 0.42 * max(sum.r, max(sum.g, sum.b)));
}
