#pragma once

#include "game/physics/car_spec.hpp"
#include "game/physics/controls.hpp"
#include "trackformat/mesh.hpp"

#include <memory>

namespace camber::test {

/// Bullet's ray-cast vehicle, with a car's size, mass and springs, alone on a road.
class BulletCar {
public:
    /// The mesh must outlive it.
    BulletCar(const Mesh& road, const CarSpec& spec, const Pose& start);
    ~BulletCar();

    void advance(const Controls& controls);

    [[nodiscard]] Pose pose() const;
    [[nodiscard]] double speed() const; ///< m/s

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace camber::test
