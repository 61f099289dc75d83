#pragma once

#include "game/physics/ray.hpp"
#include "trackformat/mesh.hpp"

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <optional>

namespace camber::test {

/// A mesh in Embree's robust mode: the judge and the peer of CollisionWorld.
class EmbreeRoad {
public:
    EmbreeRoad() = default;
    ~EmbreeRoad();
    EmbreeRoad(const EmbreeRoad&) = delete;
    EmbreeRoad& operator=(const EmbreeRoad&) = delete;

    /// Copies the mesh in. Nothing can be cast until the tree is built.
    void load(const Mesh& mesh);
    void buildTree() { rtcCommitScene(scene_); }

    /// m to the nearest hit.
    [[nodiscard]] std::optional<float> cast(const Ray& ray) const;

private:
    RTCDevice device_ = rtcNewDevice(nullptr);
    RTCScene scene_ = rtcNewScene(device_);
};

} // namespace camber::test
