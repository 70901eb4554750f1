#include "bullet_world.h"

#include <memory>
#include <vector>

#include <btBulletDynamicsCommon.h>

namespace {

const btScalar margin = 0.001F; // Bullet's usual 4 cm would swell every brush

btVector3 to_bullet(pogo_vec3 v) {
    return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
}

} // namespace

struct bullet_world {
    bullet_world(btScalar radius, btScalar height)
        : capsule(radius, height - 2 * radius), half_height(height / 2) {
    }

    btCapsuleShapeZ capsule;
    btScalar half_height;
    std::vector<std::unique_ptr<btConvexHullShape>> hulls;
    btCompoundShape compound;
    btRigidBody level{0, nullptr, &compound};
    btRigidBody rider{0, nullptr, &capsule};
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

bullet_world *bullet_create(double radius, double height) {
    return new bullet_world(static_cast<btScalar>(radius), static_cast<btScalar>(height));
}

void bullet_add_hull(bullet_world *world, const pogo_vec3 *vertices, int count) {
    auto hull = std::make_unique<btConvexHullShape>();
    hull->setMargin(margin);
    for (int i = 0; i < count; i++) {
        hull->addPoint(to_bullet(vertices[i]));
    }
    world->compound.addChildShape(btTransform::getIdentity(), hull.get());
    world->hulls.push_back(std::move(hull));
}

// The rider makes no contacts, like the game's, and the level's bounds are not refreshed each step.
void bullet_seal(bullet_world *world) {
    world->world.setForceUpdateAllAabbs(false);
    world->world.addRigidBody(&world->level);
    world->rider.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
    world->world.addRigidBody(&world->rider, btBroadphaseProxy::CharacterFilter, 0);
    world->rider.forceActivationState(DISABLE_DEACTIVATION);
}

bool bullet_tick(bullet_world *world, pogo_vec3 from, pogo_vec3 to) {
    btVector3 lift(0, 0, world->half_height);
    btTransform start(btMatrix3x3::getIdentity(), to_bullet(from) + lift);
    btTransform end(btMatrix3x3::getIdentity(), to_bullet(to) + lift);
    btCollisionWorld::ClosestConvexResultCallback hit(start.getOrigin(), end.getOrigin());
    world->world.convexSweepTest(&world->capsule, start, end, hit);
    end.setOrigin(start.getOrigin().lerp(end.getOrigin(), hit.m_closestHitFraction));
    world->rider.setWorldTransform(end);
    world->world.stepSimulation(1.0F / POGO_TICKS_PER_SECOND, 0);
    return hit.hasHit();
}

void bullet_free(bullet_world *world) {
    delete world;
}
