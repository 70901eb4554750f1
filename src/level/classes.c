#include "level/classes.h"

#include <stddef.h>

#include "level/level.h"
#include "level/map_file.h"

// Each list is in the order of the enum in level.h that it stands for.
static const char *const looks[] = {"garden", "crypt", "clockworks", "sky", NULL};
static const char *const tunes[] = {"1", "2", NULL};
static const char *const shapes[] = {"box", "sphere", "capsule", NULL};
static const char *const actions[] = {"pass",  "land",  "stand", "wait",  "grab", "place",
                                      "stomp", "throw", "bound", "glide", NULL};
static const char *const timings[] = {"planted", "passing", "leaving", NULL};
static const char *const powers[] = {"none", "heavy", "float", "air", "lantern", NULL};
static const char *const joints[] = {"hinge", "slider", "ball", "rope", NULL};
static const char *const breakers[] = {"landing", "stomp", NULL};
static const char *const notes[] = {"none", "c4", "d4", "e4", "f4", "g4", "a4", "b4", "c5",
                                    "d5",   "e5", "f5", "g5", "a5", "b5", "c6", NULL};
static const char *const routes[] = {"main", "expert", "carrots", "all", NULL};

#define WORD(key, word) #word,
#define X(key, help) static const char *const key##_words[] = {MOOD_WORDS_##key(WORD) NULL};
MOOD_KEYS(X, MOOD_SKIP, MOOD_SKIP)
#undef X

// clang-format off
static const char *const models[] = {
    "bush", "tree", "pine", "flowers", "grass", "mushroom", "rock", "fence", "scarecrow",
    "windmill", "gravestone", "urn", "bones", "candles", "banner", "column", "broken_column",
    "crystal", "statue", "brazier", "reeds", "sunflower", "fern", "lily", "dead_tree", "palm",
    "stump", "haystack", "glowcap", "cottage", "signpost", "lantern", "balloon", "coffin", "chain",
    "cobweb", "obelisk", "stalagmite", "chandelier", "flag", "orb", "armillary", "telescope",
    "cloud", "cog", "pipe", "pipe_bend", "valve", "gauge", "lamp", "bell", "clock", "pendulum",
    "chimney", "boiler", "carrot", "coil", NULL};

// Each ends with the help, and then `.since = N` for a key that edition 1 lacks.
#define TEXT(name, ...) {name, KEY_TEXT, "", .help = __VA_ARGS__}
#define NAME(...) {"targetname", KEY_NAME, "", .help = __VA_ARGS__}
#define LINK(name, ...) {name, KEY_LINK, "", .help = __VA_ARGS__}
#define FLAG(name, initial, ...) {name, KEY_FLAG, #initial, 0, 1, .help = __VA_ARGS__}
#define CHOICE(name, initial, list, ...) \
    {name, KEY_CHOICE, initial, .choices = list, .help = __VA_ARGS__}
#define NUMBER(name, initial, low, high, ...) \
    {name, KEY_NUMBER, #initial, low, high, .help = __VA_ARGS__}
#define VECTOR(name, initial, most, ...) \
    {name, KEY_VECTOR, initial, -(most), most, .help = __VA_ARGS__}
#define PLACE(name, initial, ...) VECTOR(name, initial, MAP_MAX_COORDINATE, __VA_ARGS__)
#define PARENT(edition) LINK("parent", "The func_mover or func_body that it rides", .since = (edition))
#define ORIGIN(help) PLACE("origin", "0 0 0", help)
#define ANGLE(help) NUMBER("angle", 0, -36000, 36000, help)
#define MEDAL(name) NUMBER(name, 0, 0, 86400, "Seconds for the " name " medal, or 0 for none")
#define CHIME CHOICE("chime", "none", notes, "The bell that it rings on turning on", .since = 2)
#define MOOD_CHOICE(key, text) CHOICE(#key, "usual", key##_words, text),
#define MOOD_NUMBER(key, low, high, text) {#key, KEY_NUMBER, "", low, high, .help = (text)},
#define MOOD_COLOUR(key, text) {#key, KEY_COLOUR, "", 0, 255, .help = (text)},
#define CUBE(half) {{-(half), -(half), -(half)}, {half, half, half}}

const class_info class_table[CLASS_COUNT] = {
    [CLASS_WORLDSPAWN] = {"worldspawn", "The level itself", FORM_SOLID, .cosmetic = true, .keys = {
        TEXT("title", "Name in the menu; the file's name if empty"),
        CHOICE("look", "garden", looks, "Sky, light and music"),
        CHOICE("tune", "1", tunes, "Which of the look's two tunes plays"),
        MOOD_KEYS(MOOD_CHOICE, MOOD_NUMBER, MOOD_COLOUR)
        TEXT("dyes", "Shipped textures in other colours: brick 80 120 200, grass 200 170 60"),
        MEDAL("gold"), MEDAL("silver"), MEDAL("bronze"),
        NUMBER("platinum", 0, 0, 86400, "Seconds for a fourth medal, which shows once gold is won",
               .since = 2),
        NUMBER("unlock", 0, 0, 100000, "Carrots that open it, if it is a shipped trial",
               .since = 2),
        FLAG("tower", 0, "Its height is shown, and the best is kept", .since = 2)}},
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
        .colour = {255, 60, 60}, .keys = {NAME("Name in events"), PARENT(2)}},
    [CLASS_CARROT] = {"item_carrot", "A carrot to collect", FORM_POINT,
        .box = CUBE(10), .colour = {255, 140, 30}, .keys = {ORIGIN("Its centre"), PARENT(2)}},

    [CLASS_PROP] = {"prop", "A loose body: a key, a crate or a ball", FORM_POINT,
        .box = CUBE(8), .colour = {200, 150, 90}, .keys = {
        NAME("Name in events and scripts"),
        ORIGIN("Its centre"),
        ANGLE("Its turn about the vertical"),
        CHOICE("shape", "box", shapes, "A capsule stands upright"),
        {"size", KEY_SIZE, "16 16 16", 1.6, 512,
            .help = "Whole extents; x is a round shape's diameter"},
        NUMBER("mass", 5, 0.05, 10000, "Kilograms"),
        TEXT("tag", "Matches a trigger_key; sun, moon, star and heart are drawn as idols, and "
                    "diamond, clover, ring, cog or any other as plain keys"),
        FLAG("grabbable", 1, "The rider can pick it up"),
        CHOICE("power", "none", powers, "What it gives the rider who holds it", .since = 2)}},
    [CLASS_KEY] = {"trigger_key",
        "Pins a matching prop that comes to rest in it, and is on while it holds one", FORM_VOLUME,
        .colour = {220, 120, 255}, .keys = {
        NAME("Name for a trigger_switch, events and scripts"),
        TEXT("tag", "Tag that the prop needs; any prop if empty"),
        FLAG("catch", 0, "It takes a key in flight, and seats it", .since = 2),
        LINK("target", "The func_mover that it drives"),
        CHIME,
        PARENT(1)}},
    [CLASS_PLATE] = {"trigger_plate",
        "Is on while enough weight is in it; the rider counts", FORM_VOLUME,
        .colour = {150, 150, 255}, .keys = {
        NAME("Name for a trigger_switch, events and scripts"),
        NUMBER("mass", 1, 0, 1000000, "Kilograms needed"),
        NUMBER("hold", 0, 0, 86400, "Seconds that it stays on once the weight has gone",
               .since = 2),
        LINK("target", "The func_mover that it drives"),
        CHIME,
        PARENT(1)}},
    [CLASS_SWITCH] = {"trigger_switch",
        "Points a trigger at another mover when the rider enters", FORM_VOLUME,
        .colour = {120, 255, 220}, .keys = {
        LINK("trigger", "The trigger_key or trigger_plate to rewire"),
        LINK("target", "The func_mover that it drives from then on"),
        PARENT(2)}},
    [CLASS_MOVER] = {"func_mover",
        "A door, lift or platform, which opens while all its triggers are on", FORM_SOLID,
        .colour = {90, 140, 255}, .keys = {
        NAME("Name for triggers, events and scripts"),
        PLACE("offset", "0 0 96", "From shut to open; 0 0 0 if it turns or spins"),
        NUMBER("turn", 0, -3600, 3600, "Degrees from shut to open", .since = 2),
        NUMBER("spin", 0, -720, 720, "Degrees a second, unless a trigger holds it back",
               .since = 2),
        PLACE("pivot", "", "A point on the axis; its centre if empty", .since = 2),
        PLACE("axis", "0 0 1", "It turns anticlockwise about this", .since = 2),
        NUMBER("time", 1, 0, 86400, "Seconds from shut to open"),
        FLAG("loop", 0, "It goes to and fro by itself"),
        NUMBER("wait", 0, 0, 86400, "Seconds that a looping mover rests at each end")}},

    [CLASS_BODY] = {"func_body", "Brushes that swing, tip or sag on their joints", FORM_SOLID,
        .colour = {230, 170, 60}, .since = 2, .keys = {
        NAME("Name for joints and scripts"),
        NUMBER("mass", 40, 1, 100000, "Kilograms")}},

    [CLASS_JOINT] = {"info_joint", "Holds a func_body to the world, a mover or another body",
        FORM_POINT, .box = CUBE(4), .colour = {255, 230, 120}, .since = 2, .keys = {
        ORIGIN("The pivot, or where a rope hangs from"),
        CHOICE("type", "hinge", joints, "How the body may move"),
        PLACE("axis", "0 0 1", "That a hinge turns about, or a slider runs along"),
        LINK("body", "The func_body that it holds"),
        LINK("other", "The func_body or func_mover that holds it; the world if empty"),
        {"limits", KEY_RANGE, "", -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE,
            .help = "Low and high: a hinge's degrees, a slider's travel, or a rope's length"},
        NUMBER("spring", 0, 0, 10000000, "N/m, or N m a radian, toward where the map has it"),
        NUMBER("damping", 0, 0, 1000000, "N s/m, or N m s a radian"),
        PLACE("end", "", "Where a rope is tied to the body; its centre if empty")}},

    [CLASS_SURFACE] = {"func_surface", "A toadstool, a drum or a belt", FORM_SOLID,
        .colour = {255, 110, 130}, .since = 2, .keys = {
        NUMBER("bounce", 1, 0.05, 20, "Times the height of a bounce"),
        VECTOR("belt", "0 0 0", 960, "How far its surface runs in a second")}},

    [CLASS_BREAKABLE] = {"func_breakable",
        "Breaks under a stomp, a heavy Power landing or a thrown prop", FORM_SOLID,
        .colour = {190, 140, 110}, .since = 2, .keys = {
        NAME("Name in events and scripts"),
        CHOICE("by", "landing", breakers, "With landing, any landing makes it crumble too"),
        NUMBER("delay", 0.5, 0, 86400, "Seconds from a landing to crumbling"),
        NUMBER("return", 0, 0, 86400, "Seconds until it is back; 0 for only at a respawn")}},

    [CLASS_PHANTOM] = {"func_phantom", "Brushes that are each solid only near a lantern",
        FORM_SOLID, .colour = {170, 255, 230}, .since = 2},

    [CLASS_WIND] = {"trigger_wind", "Accelerates the rider and props", FORM_VOLUME,
        .colour = {200, 240, 255}, .since = 2, .keys = {
        VECTOR("push", "0 0 800", 6400, "The speed that it adds each second; gravity is 640"),
        PARENT(2)}},

    [CLASS_LIGHT] = {"light", "A point light", FORM_POINT, .cosmetic = true,
        .box = CUBE(6), .colour = {255, 255, 160}, .keys = {
        ORIGIN("Its centre"),
        {"color", KEY_COLOUR, "255 210 150", 0, 255, .help = "Red, green and blue"},
        NUMBER("radius", 300, 1, 16384, "How far it reaches"),
        FLAG("flame", 0, "It is drawn as a torch"),
        PARENT(2)}},
    [CLASS_HINT] = {"info_hint", "Advice that shows while the rider is near", FORM_POINT,
        .cosmetic = true, .box = CUBE(8), .colour = {255, 255, 255}, .keys = {
        ORIGIN("Its centre"),
        TEXT("text", "{move}, {look}, {charge}, {plant}, {stomp}, {grab}, {throw} and {respawn} "
                     "become the player's own controls"),
        NUMBER("radius", 160, 1, 16384, "How near the rider must be"),
        TEXT("when", "It shows only while this holds, as in: holding sun and not open gate",
             .since = 2),
        TEXT("until", "It is done for good once this has held, as in: chained 3", .since = 2),
        NUMBER("stuck", 0, 0, 3600, "Seconds with no progress before it shows; 45 for a solution",
               .since = 2)}},
    [CLASS_DECOR] = {"decor", "Scenery that is not solid", FORM_POINT, .cosmetic = true,
        .box = {{-12, -12, 0}, {12, 12, 32}}, .colour = {70, 160, 70}, .keys = {
        ORIGIN("Its foot"),
        ANGLE("The way that it faces"),
        CHOICE("model", "bush", models, "What it is"),
        NUMBER("scale", 1, 0.05, 50, "Times its usual size"),
        NUMBER("tilt", 0, -360, 360, "Degrees that its top tips the way that it faces"),
        MOOD_COLOUR(color, "Its main colour, and its light's")
        MOOD_NUMBER(spin, -720, 720, "Degrees a second, for one that turns; 0 stills it")
        PARENT(2)}},
    [CLASS_ROUTE] = {"info_route", "A waypoint for pogolab solve", FORM_POINT, .cosmetic = true,
        .box = {{-4, -4, 0}, {4, 4, 16}}, .colour = {255, 90, 200}, .keys = {
        NAME("Name for the waypoint before it"),
        LINK("target", "The next info_route"),
        ORIGIN("A spot on the ground, or what to throw at"),
        NUMBER("charge", 0, 0, 1, "Come here by one Power bounce of this charge; 0 to hop"),
        CHOICE("action", "pass", actions, "What to do here"),
        CHOICE("when", "planted", timings, "A wait, grab, place or throw need not stop it"),
        FLAG("lob", 0, "A throw takes the high arc"),
        LINK("prop", "The prop to grab"),
        PARENT(1),
        CHOICE("route", "all", routes, "The routes that visit it; carrots follows main too")}},
};
// clang-format on

const char *level_power_name(level_power power) {
    return powers[power];
}
