// Small levels for the search's tests, written in metres.
#ifndef TESTS_CLI_SEARCH_COURSE_H
#define TESTS_CLI_SEARCH_COURSE_H

#include "cli/cli.h"
#include "core/text_builder.h"

// The rider starts at the origin. Waypoints are linked in the order that they are added.
typedef struct {
    text_builder world, entities;
    int waypoints;
} course;

#define SPAN(x0, y0, z0, x1, y1, z1) ((aabb){{x0, y0, z0}, {x1, y1, z1}})
#define KEY(key, value) "\"" key "\" \"" value "\"\n"

void course_solid(course *level, aabb box);

// Each adds one entity, with `keys` made by KEY.
void course_volume(course *level, const char *name, const char *keys, aabb box);
void course_point(course *level, const char *name, const char *keys, v3 origin);
void course_waypoint(course *level, const char *keys, v3 origin);

// Writes it as course.map, and empties it.
void course_write(course *level, const cli_desk *desk);

// A walk along +x, with a wall of this height across it at 20 m, a door in that, and the finish at
// 30 m. The door's key lies 12 m back from the start. The route has been marked.
void course_with_a_door(course *level, double height);

// The row of a run's "skipped" that is of this kind, or NULL. `run` is the JSON's path to the list.
const cJSON *skip_of_kind(const cli_desk *desk, const char *run, const char *kind);

// The line of course.map on which the entity with this text in it begins.
int course_line_of(const cli_desk *desk, const char *text);

#endif
