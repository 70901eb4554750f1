// One picture's worth of everything that moves, as plain data. A scene fills it in, and the
// renderer draws it over the level. Indices match the level's lists, and colours are 0xRRGGBB.
#ifndef VIEW_SCENE_FRAME_H
#define VIEW_SCENE_FRAME_H

#include "core/pose.h"
#include "events/events.h"
#include "level/level.h"
#include "view/scene/outfits.h"

enum { SCENE_MAX_GHOSTS = 8, SCENE_MAX_PARTICLES = 512, SCENE_MAX_SHADOWS = 48 };

// The numbers that shape the rider. Each runs from 0 to 1 unless it says otherwise.
#define POSE_CHANNELS(X)                                                          \
    X(yaw)         /* degrees, not wrapped */                                     \
    X(twirl)       /* degrees added to the yaw by a flourish */                   \
    X(stretch)     /* height over the usual height; the width keeps the volume */ \
    X(compression) /* of the spring; below 0 when it overshoots */                \
    X(crouch)                                                                     \
    X(left_ear) /* degrees that it is bent backward */                            \
    X(right_ear)                                                                  \
    X(ear_spread) /* degrees that they flop outward */                            \
    X(head_turn)  /* degrees to the left */                                       \
    X(blink)                                                                      \
    X(joy)    /* after a Power bounce or the finish */                            \
    X(daze)   /* after a Penalty bounce */                                        \
    X(carry)  /* a paw reaches for the held prop */                               \
    X(breeze) /* lifts the scarf */                                               \
    X(tuck)   /* in a stomp */                                                    \
    X(hurl)   /* a throw: -1 wound up, and 1 followed through */                  \
    X(strain) /* under the heavy idol */                                          \
    X(dangle) /* from the floating one */                                         \
    X(hoist)  /* either of them is held overhead */                               \
    X(spare)  /* the air idol has its bounce to give */                           \
    X(charge)

typedef struct {
    v3 position; // of the tip
    v3 lean;     // horizontal; the pogo points along straight up plus this
#define X(channel) double channel;
    POSE_CHANNELS(X)
#undef X
} rider_pose;

// Where the foot of a hoisted idol is: ahead of the tip, to its left, and up the pogo.
static inline v3 rider_hoist_point(const rider_pose *pose) {
    v3 on_head = V3(0.1, 0, 1.6 - 0.27 * pose->compression - 0.08 * pose->crouch);
    return v3_lerp(on_head, V3(0.12, -0.3, 1.8), pose->dangle);
}

typedef struct {
    rider_pose pose;
    outfit_id outfit;
    double opacity; // 0 when it is not drawn
    v3 colour;      // of a ghost
    double shrink;  // the share of its size that it gives up to keep its head out of the eye
} rider_view;

typedef enum {
    PARTICLE_PUFF,
    PARTICLE_GLOW,
    PARTICLE_SPARK,
    PARTICLE_STAR,
    PARTICLE_LEAF,
    PARTICLE_CONFETTI,
    PARTICLE_STREAK, // a line along its normal
    PARTICLE_RING,   // lies flat on a surface
    PARTICLE_SHAPE_COUNT
} particle_shape;

typedef struct {
    particle_shape shape;
    v3 position;
    v3 normal; // of a ring or a streak
    double radius, angle, opacity;
    uint32_t colour;
} particle_view;

#define MARKER_RADIUS 0.52

// Where the rider will land. An outer ring shrinks onto it, and meets it as the window opens.
typedef struct {
    double opacity; // 0 when it is not drawn
    v3 position, normal;
    bool timing; // a charge waits for this landing, so the outer ring is shown
    double gap;  // between the rings: 1 at its widest, 0 once the window is open
    bool open;   // a release now is a Power bounce
    double charge;
} landing_marker;

// Far from the eye the marker grows, and its lines more so, to stay readable.
static inline double marker_boldness(double distance) {
    return clamp(distance / 7, 1, 3);
}

static inline double marker_radius(double distance) {
    return MARKER_RADIUS * sqrt(marker_boldness(distance));
}

enum { ARC_MAX_POINTS = 72 };

// The flight of the held prop if it were thrown now.
typedef struct {
    v3 points[ARC_MAX_POINTS]; // at equal times
    int point_count;           // 0 when it is not drawn
    bool lands;
    v3 spot, normal;
    bool helped;     // toward a pedestal
    uint32_t colour; // of the prop's emblem
} throw_arc;

// A soft patch on whatever lies straight below something.
typedef struct {
    v3 position;
    double radius, opacity;
    bool on_prop;
} ground_shadow;

typedef struct {
    v3 position;
    quat orientation;
    double glow; // 0 to 1, while it is held or pinned
} prop_view;

typedef struct {
    double on;        // eases between 0 and 1
    int mover;        // that it drives now, or LEVEL_NONE
    double time_left; // the share of a plate's time, while that is running out; otherwise 0
} trigger_view;

// Of a breakable or a phantom. All are 0 for any other mover.
typedef struct {
    double absence; // from 0 when it is whole to 1 when it is gone
    double strain;  // rises to 1 as its fuse burns
    double mended;  // rises to 1 while a broken one waits to return by itself
} fleeting_view;

enum { SCENE_MAX_SHARDS = 160 };

// A flying piece of a breakable.
typedef struct {
    v3 position;
    quat orientation;
    double radius;
    int mover;
} shard_view;

typedef struct {
    int first, last;
    aabb bounds;
} brush_run;

typedef struct scene_frame {
    double time; // seconds, for flames, water and wind
    bool calm;   // reduced motion
    bool chased; // the eye is following the rider, so nothing may hide it
    rider_view rider;
    rider_view ghosts[SCENE_MAX_GHOSTS];
    landing_marker marker;
    throw_arc arc;
    ground_shadow shadows[SCENE_MAX_SHADOWS]; // the rider's is first
    particle_view particles[SCENE_MAX_PARTICLES];
    int ghost_count, shadow_count, particle_count;
    int highlight, held; // props, or LEVEL_NONE
    double spent;        // 1 once the held idol has given its bounce
    prop_view props[LEVEL_MAX_PROPS];
    rigid_pose movers[LEVEL_MAX_MOVERS];
    fleeting_view fleeting[LEVEL_MAX_MOVERS];
    shard_view shards[SCENE_MAX_SHARDS]; // those of one mover are together
    int shard_count;
    double squash; // the share of their height that the `squashed` brushes have lost
    brush_run squashed;
    double lantern_radius;
    trigger_view triggers[LEVEL_MAX_TRIGGERS];
    double switches[LEVEL_MAX_SWITCHES]; // 1 while its wiring is in force
    double flags[LEVEL_MAX_CHECKPOINTS]; // 1 once raised
    bool carrot_taken[LEVEL_MAX_CARROTS];
} scene_frame;

// The fixed world's for LEVEL_NONE.
static inline const rigid_pose *frame_mover(const scene_frame *frame, int mover) {
    static const rigid_pose fixed;
    return mover == LEVEL_NONE ? &fixed : &frame->movers[mover];
}

// Whether a mover, and so whatever is on it, is left out of the picture.
static inline bool frame_lacks(const scene_frame *frame, int mover) {
    return mover != LEVEL_NONE && frame->fleeting[mover].absence > 0.5;
}

#endif
