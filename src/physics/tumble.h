// Shows how a build of ODE rounds. The build tries the system's ODE with this before it takes it.
#ifndef PHYSICS_TUMBLE_H
#define PHYSICS_TUMBLE_H

#include <string.h>

#include <ode/ode.h>

enum { TUMBLE_NUMBERS = 7 }; // a position, then a quaternion

// Tumbles a box onto a plane with ODE's own colliders, and no code that a change of rules touches.
static inline void tumble_box(dReal pose[TUMBLE_NUMBERS]) {
    dWorldID world = dWorldCreate();
    dJointGroupID joints = dJointGroupCreate(0);
    dBodyID body = dBodyCreate(world);
    dGeomID box = dCreateBox(NULL, 0.7, 0.5, 0.3);
    dGeomID ground = dCreatePlane(NULL, 0.168, 0.224, 0.96, 0); // ODE wants a unit normal
    dGeomSetBody(box, body);
    dWorldSetGravity(world, 0, 0, -9.81);
    dBodySetPosition(body, 0.1, 0.2, 0.4);
    dBodySetAngularVel(body, 3.1, -1.7, 0.9);
    for (int step = 0; step < 60; step++) {
        dContactGeom points[4];
        int count = dCollide(box, ground, 4, points, sizeof *points);
        for (int i = 0; i < count; i++) {
            dContact contact = {.surface = {.mode = dContactApprox1, .mu = 0.6}, .geom = points[i]};
            dJointAttach(dJointCreateContact(world, joints, &contact), body, NULL);
        }
        dRandSetSeed(step);
        dWorldQuickStep(world, 0.01);
        dJointGroupEmpty(joints);
    }
    memcpy(pose, dBodyGetPosition(body), 3 * sizeof(dReal));
    memcpy(pose + 3, dBodyGetQuaternion(body), 4 * sizeof(dReal));
    dGeomDestroy(box);
    dGeomDestroy(ground);
    dJointGroupDestroy(joints);
    dWorldDestroy(world);
}

#endif
