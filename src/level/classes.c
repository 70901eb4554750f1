#include "level/classes.h"

#include <stddef.h>

#include "level/map_file.h"

// Each list is in the order of the enum in level.h that it stands for.
static const char *const looks[] = {"garden", "crypt", "sky", NULL};
static const char *const shapes[] = {"box", "sphere", "capsule", NULL};
static const char *const actions[] = {"pass", "land", "stand", "wait", "grab", "place", NULL};
static const char *const routes[] = {"main", "expert", "carrots", "all", NULL};

static const char *const models[] = {
    "bush",   "tree",      "pine",          "flowers",    "grass",  "mushroom", "rock",
    "fence",  "scarecrow", "windmill",      "gravestone", "urn",    "bones",    "candles",
    "banner", "column",    "broken_column", "crystal",    "statue", "brazier",  NULL};

// clang-format off
#define TEXT(name, help) {name, KEY_TEXT, "", help, 0, 0, NULL, 0}
#define NAME(help) {"targetname", KEY_NAME, "", help, 0, 0, NULL, 0}
#define LINK(name, help) {name, KEY_LINK, "", help, 0, 0, NULL, 0}
#define FLAG(name, initial, help) {name, KEY_FLAG, #initial, help, 0, 1, NULL, 0}
#define CHOICE(name, initial, list, help) {name, KEY_CHOICE, initial, help, 0, 0, list, 0}
#define NUMBER(name, initial, low, high, help) {name, KEY_NUMBER, #initial, help, low, high, NULL, 0}
#define PLACE(name, initial, help) \
    {name, KEY_VECTOR, initial, help, -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE, NULL, 0}
#define ORIGIN(help) PLACE("origin", "0 0 0", help)
#define ANGLE(help) NUMBER("angle", 0, -36000, 36000, help)
#define MEDAL(name) NUMBER(name, 0, 0, 86400, "Seconds for the " name " medal, or 0 for none")
#define CUBE(half) {{-(half), -(half), -(half)}, {half, half, half}}

const class_info class_table[CLASS_COUNT] = {
    [CLASS_WORLDSPAWN] = {"worldspawn", "The level itself", FORM_SOLID, .cosmetic = true, .keys = {
        TEXT("title", "Name in the menu; the file's name if empty"),
        CHOICE("look", "garden", looks, "Sky, light and music"),
        MEDAL("gold"), MEDAL("silver"), MEDAL("bronze")}},
    [CLASS_GROUP] = {"func_group", "A group or layer of the editor", FORM_SOLID,
        .colour = {200, 200, 200}},
    [CLASS_DETAIL] = {"func_detail", "More solid brushes", FORM_SOLID,
        .colour = {160, 160, 160}},
    [CLASS_ILLUSIONARY] = {"func_illusionary",
        "Brushes that are drawn but not solid, such as water", FORM_DRAWN, .colour = {90, 160, 220}},

    [CLASS_START] = {"info_player_start", "Where the rider starts", FORM_POINT,
        .box = {{-12, -12, 0}, {12, 12, 56}}, .colour = {60, 220, 90}, .keys = {
        ORIGIN("The pogo's tip"),
        ANGLE("The way to face"),
        LINK("target", "The first info_route")}},
    [CLASS_FINISH] = {"trigger_finish", "Ends the run", FORM_VOLUME, .colour = {255, 215, 0},
        .keys = {NAME("Name in events")}},
    [CLASS_CHECKPOINT] = {"trigger_checkpoint",
        "Takes a split, and moves the respawn to the floor below its centre", FORM_VOLUME,
        .colour = {60, 200, 255}, .keys = {
        NAME("Name in events"),
        ANGLE("The way to face after a respawn")}},
    [CLASS_KILL] = {"trigger_kill", "Respawns the rider, and sends a prop home", FORM_VOLUME,
        .colour = {255, 60, 60}, .keys = {NAME("Name in events")}},
    [CLASS_CARROT] = {"item_carrot", "A carrot to collect", FORM_POINT,
        .box = CUBE(10), .colour = {255, 140, 30}, .keys = {ORIGIN("Its centre")}},

    [CLASS_PROP] = {"prop", "A loose body: a key, a crate or a ball", FORM_POINT,
        .box = CUBE(8), .colour = {200, 150, 90}, .keys = {
        NAME("Name in events and scripts"),
        ORIGIN("Its centre"),
        ANGLE("Its turn about the vertical"),
        CHOICE("shape", "box", shapes, "A capsule stands upright"),
        {"size", KEY_SIZE, "16 16 16", "Whole extents; x is a round shape's diameter",
            1.6, 512, NULL, 0},
        NUMBER("mass", 5, 0.05, 10000, "Kilograms"),
        TEXT("tag", "Matches a trigger_key; sun, moon, star and heart are drawn as idols"),
        FLAG("grabbable", 1, "The rider can pick it up")}},
    [CLASS_KEY] = {"trigger_key",
        "Pins a matching prop that comes to rest in it, and is on while it holds one", FORM_VOLUME,
        .colour = {220, 120, 255}, .keys = {
        NAME("Name for a trigger_switch, events and scripts"),
        TEXT("tag", "Tag that the prop needs; any prop if empty"),
        LINK("target", "The func_mover that it drives"),
        LINK("parent", "The func_mover that it rides")}},
    [CLASS_PLATE] = {"trigger_plate",
        "Is on while enough weight is in it; the rider counts", FORM_VOLUME,
        .colour = {150, 150, 255}, .keys = {
        NAME("Name for a trigger_switch, events and scripts"),
        NUMBER("mass", 1, 0, 1000000, "Kilograms needed"),
        LINK("target", "The func_mover that it drives"),
        LINK("parent", "The func_mover that it rides")}},
    [CLASS_SWITCH] = {"trigger_switch",
        "Points a trigger at another mover when the rider enters", FORM_VOLUME,
        .colour = {120, 255, 220}, .keys = {
        LINK("trigger", "The trigger_key or trigger_plate to rewire"),
        LINK("target", "The func_mover that it drives from then on")}},
    [CLASS_MOVER] = {"func_mover",
        "A door, lift or platform, which opens while all its triggers are on", FORM_SOLID,
        .colour = {90, 140, 255}, .keys = {
        NAME("Name for triggers, events and scripts"),
        PLACE("offset", "0 0 96", "From shut to open"),
        NUMBER("time", 1, 0, 86400, "Seconds for the whole offset"),
        FLAG("loop", 0, "It goes to and fro by itself"),
        NUMBER("wait", 0, 0, 86400, "Seconds that a looping mover rests at each end")}},

    [CLASS_LIGHT] = {"light", "A point light", FORM_POINT, .cosmetic = true,
        .box = CUBE(6), .colour = {255, 255, 160}, .keys = {
        ORIGIN("Its centre"),
        {"color", KEY_COLOUR, "255 210 150", "Red, green and blue", 0, 255, NULL, 0},
        NUMBER("radius", 300, 1, 16384, "How far it reaches"),
        FLAG("flame", 0, "It is drawn as a torch")}},
    [CLASS_HINT] = {"info_hint", "Advice that shows while the rider is near", FORM_POINT,
        .cosmetic = true, .box = CUBE(8), .colour = {255, 255, 255}, .keys = {
        ORIGIN("Its centre"),
        TEXT("text", "{move}, {look}, {charge}, {plant}, {grab} and {respawn} become the "
                     "player's own controls"),
        NUMBER("radius", 160, 1, 16384, "How near the rider must be")}},
    [CLASS_DECOR] = {"decor", "Scenery that is not solid", FORM_POINT, .cosmetic = true,
        .box = {{-12, -12, 0}, {12, 12, 32}}, .colour = {70, 160, 70}, .keys = {
        ORIGIN("Its foot"),
        ANGLE("The way that it faces"),
        CHOICE("model", "bush", models, "What it is"),
        NUMBER("scale", 1, 0.05, 50, "Times its usual size")}},
    [CLASS_ROUTE] = {"info_route", "A waypoint for pogolab solve", FORM_POINT, .cosmetic = true,
        .box = {{-4, -4, 0}, {4, 4, 16}}, .colour = {255, 90, 200}, .keys = {
        NAME("Name for the waypoint before it"),
        LINK("target", "The next info_route"),
        ORIGIN("A spot on the ground"),
        NUMBER("charge", 0, 0, 1, "Come here by one Power bounce of this charge; 0 to hop"),
        CHOICE("action", "pass", actions, "What to do here"),
        LINK("prop", "The prop to grab"),
        LINK("parent", "The func_mover that it rides"),
        CHOICE("route", "all", routes, "The routes that visit it; carrots follows main too")}},
};
// clang-format on
