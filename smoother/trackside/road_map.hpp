#pragma once

#include "course/road_place.hpp"
#include "course/vectors.hpp"
#include "smoother/trackside/footprint.hpp"
#include "trackformat/from_above.hpp"
#include "trackformat/track.hpp"

#include <optional>

namespace camber::trackside {

/// The lap and its branches in short pieces, to find what lies on them. A gap counts as road, since cars fly there.
class RoadMap {
public:
    /// The track must outlive this.
    explicit RoadMap(const Track& track);

    /// The start of a piece whose surface is within the footprint, heights included.
    [[nodiscard]] std::optional<RoadPlace> placeIn(const Footprint& footprint) const;

    /// m; the surface of the nearest road within `reach` metres of a point, carried on level beyond its edge.
    [[nodiscard]] std::optional<double> heightNear(const glm::dvec2& point, double reach) const;

    [[nodiscard]] double lowestHeight() const { return lowest_; } ///< m

private:
    struct Piece {
        std::size_t road = 0;
        double from = 0.0; ///< m along it.
        double to = 0.0;
    };

    void addRoad(std::size_t index);

    const Track& track_;
    FootprintMap footprints_;
    std::vector<Piece> pieces_; ///< As the footprints.
    double lowest_ = HUGE_VAL;
};

} // namespace camber::trackside
