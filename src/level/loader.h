// What the steps of loading share. A step that returns false has filled the error, or has set
// `out_of_memory`, which is reported once at the end.
#ifndef LEVEL_LOADER_H
#define LEVEL_LOADER_H

#include "core/array.h"
#include "core/os.h"
#include "level/classes.h"
#include "level/level.h"
#include "level/map_file.h"
#include "level/warnings.h"

typedef struct {
    const char *text; // as spelled, less the spaces around it; lasts only while loading
    double number;    // also a flag's value, or a choice's index
    v3 vector;
    int line; // the entity's own when the key is not given
    bool given;
} key_value;

// One entity of the file, with a value for each key of its class.
typedef struct {
    const map_entity *source;
    const class_info *info;
    int line;
    key_value values[CLASS_MAX_KEYS];
} level_entity;

typedef enum {
#define X(constant, one, many, most, classes) LINK_TO_##constant,
    ENTITY_KINDS(X)
#undef X
        LINK_KIND_COUNT
} link_kind;

// A name that one entity gives for another, kept until every entity has been read.
typedef struct {
    const char *key;
    key_value name;
    link_kind kind;
    void *list;    // the address of the level's pointer to the array that wants the index
    size_t offset; // of that int, in bytes
} pending_link;

// The same for the start and the waypoints, which count only if the route reaches them.
typedef struct {
    key_value name, target, parent, prop;
} route_links;

// Something in a folder of textures.
typedef struct {
    uint64_t folder; // the hash of its path
    char name[256];
} folder_entry;

typedef struct {
    pogo_level *level;
    const map_file *map;
    pogo_error *error;
    warning_log log;
    pending_link *links;
    int link_count;
    route_links start_links, waypoint_links[LEVEL_MAX_WAYPOINTS];
    uint64_t texture_hashes[LEVEL_MAX_TEXTURES]; // of their names
    bool is_backdrop[LEVEL_MAX_TEXTURES];        // a stand-in start avoids floors of it
    folder_entry *entries;
    int entry_count;
    int64_t texture_bytes_checked;
    int foreign_start_line; // of another game's spawn point that stands in for a start, or 0
    int foreign_start_rank;
    const map_face *sources[HULL_MAX_PLANES]; // of the planes of the hull that was built last
    plane planes[HULL_MAX_PLANES];
    bool out_of_memory;
} level_loader;

#define LOADER_PUSH(loader, items, count, value) \
    (ARRAY_PUSH(items, count, value) || !((loader)->out_of_memory = true))

// links.c. Has `member` of the last of `items` filled with the index of the entity that a key of
// the same name names, or with LEVEL_NONE.
#define LOADER_LINK(loader, entity, kind, items, count, member) \
    loader_link(loader, entity, #member, kind, &(items),        \
                (size_t)((char *)&(items)[(count)-1].member - (char *)(items)))
bool loader_link(level_loader *loader, const level_entity *entity, const char *key, link_kind kind,
                 void *list, size_t offset);

// strings.c. Copies that last as long as the level: byte for byte, or made printable and valid
// UTF-8.
const char *loader_keep_bytes(level_loader *loader, const char *text);
const char *loader_keep(level_loader *loader, const char *text);
const char *loader_keep_lower_case(level_loader *loader, const char *text);

static inline v3 metres_from_units(v3 units) {
    return v3_scale(units, 1 / MAP_UNITS_PER_METRE);
}

// keys.c. With `foreign`, the entity only stands in for the class, and its keys go unchecked.
bool read_keys(level_loader *loader, const map_entity *source, class_id id, bool foreign,
               level_entity *entity);
// Fills in a value from its text.
bool parse_key(const key_info *key, key_value *value, pogo_error *reason);

const key_value *entity_key(const level_entity *entity, const char *name);

// textures.c. Returns the index in the level's textures, or LEVEL_NONE on failure.
int find_texture(level_loader *loader, const char *name, int line);
bool texture_is_tool(const char *name);       // it is never drawn
bool texture_is_intangible(const char *name); // a liquid, or a note to a Quake compiler

// texture_files.c. `plain_name` has no folder, and is in lower case. The path is empty when there
// is no file, and `reason` follows the file's name in a sentence.
os_path texture_find_file(level_loader *loader, const char *name, const char *plain_name);
bool texture_has_plain_file(const level_loader *loader, const char *plain_name);
bool texture_check_file(level_loader *loader, const char *path, pogo_error *reason);

// brushes.c. The first two take all the brushes of one entity; build_volume is false when none of
// them is usable.
bool add_brushes(level_loader *loader, const map_entity *source, bool solid, int mover);
bool build_volume(level_loader *loader, const map_entity *source, level_volume *volume);
void free_volume(level_volume *volume);
void put_solid_brushes_first(level_loader *loader);

// level.c. Runs the steps on `source`, which becomes the level's. NULL stands for a lack of memory.
pogo_level *level_from_source(char *source, size_t size, const char *path, int edition,
                              pogo_error *error);

// The steps, in order. The first is false when memory runs out.
bool omit_layers(map_file *map);
bool read_entities(level_loader *loader);
void resolve_links(level_loader *loader);
void read_conditions(level_loader *loader);
void complete_joints(level_loader *loader);
void settle_start(level_loader *loader);
void find_mistakes(level_loader *loader);
uint64_t level_fingerprint(const pogo_level *level);

// start.c. How well an entity of another game's class, in lower case, stands in for the start: the
// first of the highest rank does, and 0 is no spawn point.
int spawn_rank(const level_loader *loader, const map_entity *source, const char *class_name);

// The first solid brush that holds the point more than `depth` deep, or NULL.
const level_brush *solid_brush_at(const pogo_level *level, v3 point, double depth);

// sunk.c. The first solid brush that the prop is in by more than `allowed` metres, or NULL.
const level_brush *solid_brush_in_prop(const pogo_level *level, const level_prop *prop,
                                       double allowed, double *depth);

#endif
