#include "cli/search/course.h"

#include <stdlib.h>
#include <string.h>

#include "level/map_writer.h"

static void add_brush(text_builder *text, aabb box) {
    aabb units = {v3_scale(box.min, MAP_UNITS_PER_METRE), v3_scale(box.max, MAP_UNITS_PER_METRE)};
    map_write_box(text, units, "clip");
}

void course_solid(course *level, aabb box) {
    add_brush(&level->world, box);
}

void course_volume(course *level, const char *name, const char *keys, aabb box) {
    text_add(&level->entities, "{\n" KEY("classname", "%s") "%s", name, keys);
    add_brush(&level->entities, box);
    text_add(&level->entities, "}\n");
}

void course_point(course *level, const char *name, const char *keys, v3 origin) {
    v3 at = v3_scale(origin, MAP_UNITS_PER_METRE);
    text_add(&level->entities, "{\n" KEY("classname", "%s") KEY("origin", "%g %g %g") "%s}\n", name,
             at.x, at.y, at.z, keys);
}

void course_waypoint(course *level, const char *keys, v3 origin) {
    char linked[256];
    level->waypoints++;
    text_format(linked, sizeof linked, KEY("targetname", "way%d") KEY("target", "way%d") "%s",
                level->waypoints, level->waypoints + 1, keys);
    course_point(level, "info_route", linked, origin);
}

void course_write(course *level, const cli_desk *desk) {
    course_point(level, "info_player_start", level->waypoints ? KEY("target", "way1") : "",
                 V3_ZERO);
    char *world = text_finish(&level->world);
    char *entities = text_finish(&level->entities);
    char last[64];
    text_format(last, sizeof last, KEY("target", "way%d"), level->waypoints + 1);
    char *dangling = strstr(entities, last);
    if (dangling) {
        memset(dangling, ' ', strlen(last) - 1);
    }
    text_add(&level->world, "{\n" KEY("classname", "worldspawn") "%s}\n%s", world, entities);
    char *map = text_finish(&level->world);
    cli_write(desk, "course.map", map);
    free(map);
    free(entities);
    free(world);
    *level = (course){0};
}

void course_with_a_door(course *level, double height) {
    course_solid(level, SPAN(-16, -20, -1, 36, 20, 0));
    course_solid(level, SPAN(20, -60, -30, 21, -2, height));
    course_solid(level, SPAN(20, 2, -30, 21, 60, height));
    course_solid(level, SPAN(20, -2, 2.5, 21, 2, height));
    course_solid(level, SPAN(15.5, 2.5, 0, 16.5, 3.5, 0.75));
    course_volume(level, "func_mover",
                  KEY("targetname", "gate") KEY("offset", "0 0 -96") KEY("time", "0.5"),
                  SPAN(20.25, -2, 0, 20.75, 2, 2.5));
    course_volume(level, "trigger_key",
                  KEY("targetname", "socket") KEY("tag", "sun") KEY("target", "gate"),
                  SPAN(15.5, 2.5, 0.75, 16.5, 3.5, 1.5));
    course_point(level, "prop", KEY("targetname", "gem") KEY("tag", "sun") KEY("size", "20 20 20"),
                 V3(-12, 0, 0.32));
    course_volume(level, "trigger_finish", "", SPAN(30, -20, 0, 32, 20, 8));
    course_waypoint(level, KEY("action", "grab") KEY("prop", "gem"), V3(-10, 0, 0));
    course_waypoint(level, "", V3(12, 1, 0));
    course_waypoint(level, KEY("action", "place"), V3(16, 3, 0.75));
    course_waypoint(level, KEY("action", "wait"), V3(17, 0, 0));
    course_waypoint(level, "", V3(31, 0, 0));
}

const cJSON *skip_of_kind(const cli_desk *desk, const char *run, const char *kind) {
    const cJSON *row = NULL;
    cJSON_ArrayForEach(row, cli_item(desk, run)) {
        if (strcmp(cJSON_GetObjectItem(row, "kind")->valuestring, kind) == 0) {
            return row;
        }
    }
    return NULL;
}

int course_line_of(const cli_desk *desk, const char *text) {
    char *map = cli_read(desk, "course.map");
    const char *at = strstr(map, text);
    require(at != NULL, "the map has no such text");
    int line = 1;
    int entity = 1;
    for (const char *c = map; c < at; c++) {
        line += *c == '\n';
        entity = *c == '{' ? line : entity;
    }
    free(map);
    return entity;
}
