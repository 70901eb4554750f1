#include "render/environment/theme.h"

#include "render/dye.h"
#include "render/models/placement.h"

static void set_time(theme *t, const pogo_level *level) {
    const level_mood *mood = &level->mood;
    daylight *light = &t->light;
    if (mood->time) {
        *light = times_of_day[mood->time];
        t->sea.tint = WHITE;
    }
    t->dark = mood->time == MOOD_time_dark;
    double bearing = level->start_yaw + (light->night ? 24 : light->sun_turn);
    if (light->sun_height == 0 && !light->night) {
        bearing = atan2(light->sun_direction.y, light->sun_direction.x) / RADIANS_PER_DEGREE;
    }
    bearing = mood->sun_angle.given ? mood->sun_angle.number : bearing;
    double height = mood->sun_height.given  ? mood->sun_height.number
                    : light->sun_height > 0 ? light->sun_height
                                            : asin(light->sun_direction.z) / RADIANS_PER_DEGREE;
    if (light->sun_height > 0 || mood->sun_angle.given || mood->sun_height.given) {
        light->sun_direction = direction_from_angles(bearing, height);
    }
    // The camera seldom looks up, so a low sun and any moon are drawn lower than they shine from.
    t->orb = light->night  ? direction_from_angles(bearing, 9)
             : height < 35 ? direction_from_angles(bearing, height / 4)
                           : light->sun_direction;
}

static void set_surroundings(theme *t, const level_mood *mood) {
    daylight *light = &t->light;
    t->sea = mood->sea ? sea_styles[mood->sea] : t->sea;
    if (mood->sea == MOOD_sea_lava) {
        light->from_below = v3_add(light->from_below, V3(0.4, 0.08, -0.04));
        light->depths = V3(1.5, 0.85, 0.5);
    }
    t->horizon = mood->horizon ? mood->horizon : t->horizon;
    t->indoors = t->horizon == MOOD_horizon_works || t->horizon == MOOD_horizon_cavern;
    if (t->indoors) {
        bool works = t->horizon == MOOD_horizon_works;
        v3 gloom = v3_scale(rgb(works ? 0x8A5C38 : 0x285460), t->dark        ? 0.12
                                                              : light->night ? 0.55
                                                                             : 1);
        t->outside = rgb_pack(v3_lerp(rgb(light->low_sky), WHITE, t->dark ? 0.05 : 0.3));
        light->fog = rgb_pack(gloom);
        light->low_sky = rgb_pack(v3_scale(gloom, 0.7));
        light->zenith = rgb_pack(tinted(gloom, V3(0.15, 0.25, 0.4)));
        light->fog_distance = lesser(light->fog_distance, 110);
    }
}

static uint32_t greyed(uint32_t colour, const weather *w, v3 grey) {
    return rgb_pack(v3_lerp(rgb(colour), grey, w->overcast));
}

static void set_weather(theme *t, const level_mood *mood) {
    daylight *light = &t->light;
    const weather *w = &t->weather;
    t->weather = weather_of(mood->weather, light->night, light->mote);
    if (mood->weather_color.given) {
        t->weather.specks.colours[0] = rgb_pack(mood->weather_color.colour);
        t->weather.specks.colours[1] = rgb_pack(v3_lerp(mood->weather_color.colour, WHITE, 0.3));
    }
    if (w->overcast > 0) {
        v3 grey = v3_scale(rgb(w->haze), brightness(rgb(light->fog)) + 0.05);
        light->fog = greyed(light->fog, w, grey);
        light->low_sky = greyed(light->low_sky, w, v3_scale(grey, 0.85));
        light->zenith = greyed(light->zenith, w, v3_scale(grey, 0.6));
        light->cloud = greyed(light->cloud, w, v3_scale(grey, 0.8));
        light->billows = rgb_pack(v3_scale(grey, 0.8));
        v3 spread = v3_scale(rgb(w->haze), 0.4 * w->overcast * brightness(light->sun));
        light->from_above = v3_add(light->from_above, spread);
        light->sun = v3_scale(light->sun, 1 - 0.85 * w->overcast);
        light->fog_distance = lesser(light->fog_distance, w->sight);
        light->water =
            greyed(light->water ? light->water : 0x38A8DC, w, v3_scale(rgb(w->haze), 0.6));
    }
}

static void override(uint32_t *colour, mood_value value) {
    *colour = value.given ? rgb_pack(value.colour) : *colour;
}

static void set_palette(theme *t, const level_mood *mood) {
    daylight *light = &t->light;
    override(&light->zenith, mood->sky_color);
    override(&light->low_sky, mood->horizon_color);
    override(&light->fog, mood->fog_color);
    override(&light->cloud, mood->cloud_color);
    light->sun = mood->sun_color.given ? mood->sun_color.colour : light->sun;
    if (mood->ambient_color.given) {
        light->from_above = mood->ambient_color.colour;
        light->from_below = tinted(light->from_above, V3(1, 0.88, 0.8));
    }
    if (mood->fog_distance.given) {
        light->fog_distance = mood->fog_distance.number / MAP_UNITS_PER_METRE;
    }
    if (mood->time || t->indoors || t->weather.overcast > 0 || mood->fog_color.given ||
        mood->sky_color.given) {
        v3 fog = rgb(light->fog), zenith = rgb(light->zenith);
        double lost = t->indoors ? 0 : smooth_step(110, 10, light->fog_distance);
        light->far_peaks = rgb_pack(v3_lerp(v3_scale(v3_lerp(fog, zenith, 0.25), 0.92), fog, lost));
        light->near_peaks = rgb_pack(v3_lerp(v3_scale(v3_lerp(fog, zenith, 0.4), 0.7), fog, lost));
    }
}

static void set_dyes(theme *t, const level_mood *mood) {
    v3 *sea = &t->dyes[material_named(t->sea.texture)];
    if (mood->sea == MOOD_sea_abyss) {
        *sea = dye_of(v3_scale(rgb(t->light.fog), 0.25));
    } else if (t->light.billows && sea == &t->dyes[material_named("clouds")]) {
        *sea = dye_of(rgb(t->light.billows));
    } else if (t->light.water && sea == &t->dyes[material_named("water")]) {
        *sea = rgb(t->light.water);
    }
    if (mood->sea_color.given) {
        *sea = dye_of(mood->sea_color.colour);
        t->sea.tint = WHITE;
    }
    if (mood->foliage_color.given) {
        t->foliage = t->dyes[material_named("hedge")] = dye_of(mood->foliage_color.colour);
    }
    for (int i = 0; i < mood->dye_count; i++) {
        int material = material_named(mood->dyes[i].texture);
        if (material != LEVEL_NONE) {
            t->dyes[material] = dye_of(mood->dyes[i].colour);
        }
    }
    v3 turf = t->dyes[material_named("grass")];
    t->sea.island = v3_is_zero(turf) ? t->sea.island : rgb_pack(turf);
}

theme theme_of(const pogo_level *level) {
    theme t = look_themes[level->look];
    set_time(&t, level);
    set_surroundings(&t, &level->mood);
    set_weather(&t, &level->mood);
    set_palette(&t, &level->mood);
    set_dyes(&t, &level->mood);
    return t;
}
