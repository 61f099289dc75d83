#pragma once

#include "course/vectors.hpp"
#include "trackformat/track.hpp"

namespace camber {

/// One spell away from the road, and whether it was a short cut.
class Excursion {
public:
    Excursion() = default;
    /// The car was last on the road `distance` metres along the centre line, at `position`.
    Excursion(double distance, const Vec3& position) : from_(distance), position_(position) {}

    /// Call after each time step, with the metres that it gained along the centre line.
    void extend(const Vec3& position, double gained);

    /// m by which the car's way has been shorter than any way by road. 0 if that is too little to call a cut.
    [[nodiscard]] double metresCut(const Track& track) const;

private:
    double from_ = 0.0; ///< m along the centre line.
    Vec3 position_ = {0.0, 0.0, 0.0};
    double gained_ = 0.0; ///< m along the centre line.
    double driven_ = 0.0; ///< m
};

} // namespace camber
