#include "trackformat/exports/writers.hpp"
#include "trackformat/row_geometry.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace camber {

RoadMarker markerAt(const Track& track, double distance) {
    const std::size_t after = std::ranges::upper_bound(track.distances, distance) - track.distances.begin();
    const std::size_t row = std::clamp<std::size_t>(after, 1, track.stepCount()) - 1;
    const float share =
        static_cast<float>((distance - track.distances[row]) / (track.distances[row + 1] - track.distances[row]));
    const std::size_t nearest = share < 0.5F ? row : row + 1;
    return {glm::mix(track.centre(row), track.centre(row + 1), share), forwardAt(track, nearest), track.up(nearest),
            static_cast<float>(widthAt(track, nearest))};
}

RoadMarker startMarkerOf(const Track& track) {
    return markerAt(track, track.timing ? track.timing->start : 0.0);
}

} // namespace camber
