// Jolts the eye when a stomp lands. It never turns the view, which the player steers and aims by.
#include "view/camera/parts.h"

#define SHAKE_TIME 0.3  // seconds
#define SHAKE_RATE 11.0 // a second

// Metres, after no dive at all and after one of FULL_DIVE.
#define LEAST_SHAKE 0.06
#define MOST_SHAKE 0.2
#define FULL_DIVE 10.0

static void on_stomp(void *context, const entity_event *stomp) {
    ((chase_camera *)context)->shake.dive_height = stomp->position.z;
}

static void on_slam(void *context, const entity_event *slam) {
    camera_shake *shake = &((chase_camera *)context)->shake;
    double dive = clamp((shake->dive_height - slam->position.z) / FULL_DIVE, 0, 1);
    shake->size = lerp(LEAST_SHAKE, MOST_SHAKE, dive);
    shake->age = 0;
}

void shake_connect(chase_camera *camera, event_bus *bus) {
    character_on_stomp(bus, on_stomp, camera);
    character_on_slam(bus, on_slam, camera);
}

void shake_follow(chase_camera *camera) {
    camera_shake *shake = &camera->shake;
    shake->age = camera->cut ? SHAKE_TIME : lesser(shake->age + TICK_SECONDS, SHAKE_TIME);
    double left = camera->options.reduced_motion ? 0 : 1 - shake->age / SHAKE_TIME;
    camera->now.jolt = -shake->size * left * left * sin_degrees(360 * SHAKE_RATE * shake->age);
}
