// Comes before the world's shaders when they are built with a MARKING, which says what a brush will
// do. It lies in the brush's own frame, over any texture. src/render/passes/machine_looks.c sets
// these.
VARYING vec4 v_mark;       // where in the marking this is; pass_marking says how
flat VARYING vec3 v_state; // phase, strain and absence

const int CRUMBLING = 1, STOMP_ONLY = 2, PHANTOM = 3, SHIMMER = 4, SPRINGY = 5, DEAD = 6, BELT = 7;

#ifdef VERTEX
uniform vec3 middle;  // of the thing that is marked
uniform vec3 heading; // a belt's direction
uniform float phase;  // from 0 to 1, over and over
uniform float strain, absence;

void pass_marking(vec3 position, vec3 normal) {
    vec3 from_middle = position - middle, lean = abs(normal);
    vec2 place = lean.z > 0.6 ? from_middle.xy : lean.x > lean.y ? from_middle.yz : from_middle.xz;
    vec2 in_cracks = place * (MARKING == STOMP_ONLY ? 0.15 : 0.24) + 0.1 * middle.xy;
    if (MARKING == BELT) {
        v_mark = vec4(dot(from_middle, heading), dot(from_middle, cross(heading, normal)), 0.0, 0.0);
    } else if (MARKING == SPRINGY || MARKING == DEAD) {
        v_mark = vec4(from_middle, 0.0);
    } else {
        v_mark = vec4(in_cracks, MARKING == SHIMMER ? position.xy : place);
    }
    v_state = vec3(phase, strain, absence);
}
#else
uniform sampler2D cracks; // the distance to a crack, and a number for each piece between them

const vec3 EMBER = vec3(1.0, 0.62, 0.16), SPIRIT = vec3(1.0, 0.6, 0.8), SPRING = vec3(0.55, 1.0, 0.8);

// 1 where the distance is less than the width, with an edge of one pixel.
float within(float width, float distance) {
    return clamp((width - distance) / (fwidth(distance) + 0.0001) + 0.5, 0.0, 1.0);
}

float stripes(float along, float share) {
    return within(0.5 * share, abs(fract(along) - 0.5));
}

// Returns the colour with its marking, and how opaque it is. `light` is what falls on it.
vec4 marked(vec3 colour, vec3 light) {
    float phase = v_state.x, strain = v_state.y, absence = v_state.z;
    vec3 bright = max(light, vec3(0.75));
    vec2 web = texture(cracks, v_mark.xy).rg;
    if (MARKING == SHIMMER) {
        float wave = 0.5 + 0.5 * sin(6.2832 * (phase + web.g) + v_mark.z + v_mark.w);
        float glow = 0.08 + 0.16 * wave * wave + within(0.05, web.r) * (0.08 + 0.3 * wave);
        return vec4(SPIRIT, 0.7) * (glow * absence);
    }
    if (MARKING == CRUMBLING) {
        colour *= (0.8 + 0.32 * web.g) * (0.8 + 0.2 * smoothstep(0.0, 0.35, web.r));
        colour = mix(colour, mix(0.22 * colour, EMBER, strain * strain),
                     within(0.055 + 0.12 * strain, web.r));
    } else if (MARKING == STOMP_ONLY) {
        float radius = length(v_mark.zw), ring = abs(radius - 0.55), spot = radius - 0.16;
        float seam = min(max(web.r * 0.6, 0.58 - radius), min(ring - 0.02, spot));
        colour *= 0.62 + 0.25 * web.g;
        colour = mix(colour, 0.25 * colour, within(0.085, seam));
        colour = mix(colour, EMBER * (0.9 + 0.1 * sin(6.2832 * phase)), within(0.035, seam));
    } else if (MARKING == PHANTOM) {
        colour = mix(colour, SPIRIT, 0.14 + 0.5 * within(0.045, web.r) + 0.6 * absence);
    } else if (MARKING == SPRINGY || MARKING == DEAD) {
        float outward = (length(v_mark.xy) - v_mark.z) * 1.1 - phase;
        colour *= 1.0 - 0.3 * stripes(outward, 0.3);
        colour = MARKING == DEAD ? 0.8 * colour
                                 : mix(colour, SPRING * bright, 0.85 * stripes(outward, 0.16));
    } else {
        float along = v_mark.x, across = abs(fract(0.5 * v_mark.y + 0.5) - 0.5) * 2.0;
        colour *= 0.85 - 0.35 * stripes(4.0 * (0.5 * along - phase), 0.14);
        colour = mix(colour, vec3(1.0, 0.8, 0.2) * bright,
                     0.9 * stripes(0.5 * (along + 0.8 * across) - phase, 0.17) * within(0.62, across));
    }
    if (MARKING <= PHANTOM && absence > 0.02 + 0.96 * web.g) {
        discard;
    }
    return vec4(colour, 1.0);
}
#endif
