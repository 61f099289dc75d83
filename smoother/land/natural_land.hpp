#pragma once

#include "smoother/land/hillside.hpp"
#include "smoother/land/site.hpp"

namespace camber::land {

/// The land reaches this far from the road.
inline constexpr double kHorizonMetres = 4000.0;

/// The land before any digging: a surface that follows the road, or a plain, or an elevation file; then made-up
/// relief; then the `[ground]` points. It depends on position and not on any mesh, so an edit tells only nearby.
class NaturalLand {
public:
    /// Follows the road that stands on the ground so far, so stunts and crossings should be bridges by now.
    explicit NaturalLand(const Site& site);

    [[nodiscard]] double heightAt(const glm::dvec2& point) const; ///< m

private:
    /// A `[ground]` point, in the track's coordinates.
    struct Mound {
        glm::dvec2 position;
        double radius; ///< m
        double rise;   ///< m; negative for a hollow.
    };

    [[nodiscard]] double surveyedHeightAt(const glm::dvec2& point) const;
    [[nodiscard]] std::vector<HeightSample> samplesOf(const Site& site) const;
    [[nodiscard]] double heightWithoutMounds(const glm::dvec2& point) const;

    GroundKind kind_;
    std::shared_ptr<const Elevation> elevation_;
    glm::dvec3 origin_;
    double hills_; ///< m
    std::uint32_t seed_;
    bool hasMesas_;           ///< In place of mountains.
    double lowestRoad_ = 0.0; ///< m
    double mountains_ = 0.0;  ///< m
    Hillside hillside_;
    HeightBlend road_; ///< How far the road is above the hillside, or above the elevation file's land.
    std::vector<Mound> mounds_;
};

} // namespace camber::land
