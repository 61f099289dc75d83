#include "tests/benchmarks/physics/bullet_car.hpp"

#include <btBulletDynamicsCommon.h>

namespace camber::test {
namespace {

btVector3 toBullet(const glm::vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

btTriangleIndexVertexArray viewOf(const Mesh& mesh) {
    btIndexedMesh part;
    part.m_numTriangles = static_cast<int>(mesh.triangles.size());
    part.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(mesh.triangles.data());
    part.m_triangleIndexStride = sizeof(glm::uvec3);
    part.m_numVertices = static_cast<int>(mesh.positions.size());
    part.m_vertexBase = reinterpret_cast<const unsigned char*>(mesh.positions.data());
    part.m_vertexStride = sizeof(glm::vec3);
    btTriangleIndexVertexArray view;
    view.addIndexedMesh(part);
    return view;
}

btVector3 inertiaOf(const btBoxShape& box, double mass) {
    btVector3 inertia;
    box.calculateLocalInertia(static_cast<float>(mass), inertia);
    return inertia;
}

} // namespace

struct BulletCar::Parts {
    Parts(const Mesh& mesh, const CarSpec& spec)
        : triangles(viewOf(mesh)), box(toBullet(0.5 * Vec3(spec.body.width, 0.5 * spec.body.height, spec.body.length))),
          body(static_cast<float>(spec.body.mass), nullptr, &box, inertiaOf(box, spec.body.mass)) {}

    btTriangleIndexVertexArray triangles;
    btBvhTriangleMeshShape roadShape = btBvhTriangleMeshShape(&triangles, true);
    btRigidBody road = btRigidBody(0.0F, nullptr, &roadShape);
    btBoxShape box; ///< Half as tall as the car's, so that it has the same floor about the same centre of mass.
    btRigidBody body;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher = btCollisionDispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world = btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration);
    btDefaultVehicleRaycaster raycaster = btDefaultVehicleRaycaster(&world);
    btRaycastVehicle vehicle = btRaycastVehicle({}, &body, &raycaster);
};

BulletCar::BulletCar(const Mesh& road, const CarSpec& spec, const Pose& start)
    : parts_(std::make_unique<Parts>(road, spec)) {
    const glm::quat turn = start.orientation;
    parts_->body.setCenterOfMassTransform(btTransform({turn.x, turn.y, turn.z, turn.w}, toBullet(start.position)));
    parts_->body.setActivationState(DISABLE_DEACTIVATION);
    parts_->world.setGravity(toBullet(Vec3(0.0, -kGravity, 0.0)));
    parts_->world.setForceUpdateAllAabbs(false);
    parts_->world.addRigidBody(&parts_->road);
    parts_->world.addRigidBody(&parts_->body);
    parts_->world.addAction(&parts_->vehicle);
    parts_->vehicle.setCoordinateSystem(0, 1, 2);

    // Bullet's springs and dampers are for each kilogram of the car.
    btRaycastVehicle::btVehicleTuning tuning;
    tuning.m_suspensionStiffness = static_cast<float>(0.5 * kGravity / spec.wheels.travel);
    tuning.m_suspensionDamping = tuning.m_suspensionCompression =
        static_cast<float>(spec.wheels.damper / spec.body.mass);
    for (std::size_t wheel = 0; wheel < kWheelCount; ++wheel) {
        const Vec3 mount = spec.restingHub(wheel) + Vec3(0.0, 0.5 * spec.wheels.travel, 0.0);
        parts_->vehicle.addWheel(toBullet(mount), {0.0F, -1.0F, 0.0F}, {1.0F, 0.0F, 0.0F},
                                 static_cast<float>(spec.wheels.travel), static_cast<float>(spec.wheels.radius), tuning,
                                 isFrontWheel(wheel));
    }
}

BulletCar::~BulletCar() = default;

void BulletCar::advance(const Controls& controls) {
    constexpr double kThrust = 2500.0; // N a wheel.
    constexpr double kLock = 0.6;      // Radians.
    for (const int side : {0, 1}) {
        parts_->vehicle.setSteeringValue(static_cast<float>(-kLock * controls.steer), side);
        parts_->vehicle.applyEngineForce(static_cast<float>(kThrust * controls.throttle), 2 + side);
    }
    parts_->world.stepSimulation(static_cast<float>(kTimeStep), 0);
}

Pose BulletCar::pose() const {
    const btVector3& at = parts_->body.getCenterOfMassPosition();
    const btQuaternion turn = parts_->body.getOrientation();
    return {{at.x(), at.y(), at.z()}, {turn.w(), turn.x(), turn.y(), turn.z()}};
}

double BulletCar::speed() const {
    return parts_->body.getLinearVelocity().length();
}

} // namespace camber::test
