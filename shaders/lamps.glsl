// Comes before each shader that is built with LAMPS: that many lights that move, and so are not
// baked. It follows lamp_falloff in src/render/environment/lighting.h. They cast no shadows.

#ifdef VERTEX
uniform vec4 lamp_places[LAMPS]; // from the eye, and one over the reach
uniform vec3 lamp_colours[LAMPS];
uniform vec3 eye;
#endif

// `sight` is from the eye to the point. A colour ends with its lamp's height above the face; with
// a height of zero the point takes light from every side.
vec3 moving_lamps(vec3 sight, vec4 places[LAMPS], vec4 colours[LAMPS]) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < LAMPS; i++) {
        float range = distance(places[i].xyz, sight) + 0.001;
        float left = max(1.0 - range * places[i].w, 0.0);
        float facing = max(1.0 + colours[i].w / range, 0.0);
        sum += colours[i].rgb * (left * (0.21 + 0.57 * left) * facing);
    }
    return sum / (1.0 + 0.42 * max(sum.r, max(sum.g, sum.b)));
}
