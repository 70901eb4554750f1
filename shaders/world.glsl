// What world.vert hands to world.frag. Software GL reads a uniform anew for every few pixels, at
// several times the cost of a flat input, so the fragment shader has none. No variant may use more
// than 15 vectors, which is all that OpenGL 3.3 and WebGL 2 promise.
VARYING vec4 v_coordinates; // in the texture, then in the lightmap
VARYING float v_depth;      // in fog distances
flat VARYING vec3 v_fog;

#ifndef MARKING
flat VARYING vec4 v_gain; // of the lightmap, on a brush that turns
#endif

#ifdef LAMPS
flat VARYING vec4 v_lamp_places[LAMPS], v_lamp_colours[LAMPS];
#ifndef CUTAWAY
VARYING vec3 v_sight;
#endif
#endif

#ifdef LIVE_SHADOWS
VARYING vec3 v_from_sun;
#endif
