#include "game/physics/car_spec.hpp"

#include <algorithm>

namespace camber {

SurfaceSpecs::SurfaceSpecs() {
    for (const SurfaceProperties& row : kSurfaces) {
        (*this)[row.surface] = {row.grip, row.rollingResistance};
    }
}

Vec3 CarSpec::footprint() const {
    return {0.0, -body.centreOfMassHeight, (body.frontShare - 0.5) * wheels.wheelbase};
}

Vec3 CarSpec::restingHub(std::size_t wheel) const {
    return footprint() + Vec3((isLeftWheel(wheel) ? -0.5 : 0.5) * wheels.track, wheels.radius,
                              (isFrontWheel(wheel) ? -0.5 : 0.5) * wheels.wheelbase);
}

Hull CarSpec::hull() const {
    if (meshHull) {
        return *meshHull;
    }
    const Vec3 low = footprint() + Vec3(-0.5 * body.width, body.floorHeight, -0.5 * body.length);
    return boxHull(low, low + Vec3(body.width, body.height, body.length));
}

} // namespace camber
