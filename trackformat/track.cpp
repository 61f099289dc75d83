#include "trackformat/track.hpp"

#include <glm/geometric.hpp>

namespace camber {

void Track::measureRows() {
    distances.resize(rowCount());
    double distance = 0.0;
    for (std::size_t row = 0; row < distances.size(); ++row) {
        distance += row == 0 ? 0.0 : glm::distance(glm::dvec3(centre(row - 1)), glm::dvec3(centre(row)));
        distances[row] = distance;
    }
}

} // namespace camber
