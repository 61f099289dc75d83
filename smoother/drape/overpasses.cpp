#include "smoother/drape/overpasses.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <map>

namespace camber::drape {
namespace {

constexpr double kOneLevelMetres = 1.0;
/// For what the corners' curve may miss of the profile, above and below.
constexpr double kSpareHeadroomMetres = 0.2;
/// In a tangle every stretch meets every other. Giving up on the rest keeps the time linear.
constexpr std::size_t kMaxStationsInSquare = 256;
constexpr std::size_t kMaxOverpassesAtStation = 8;

class StationSquares {
public:
    explicit StationSquares(const Stations& stations)
        : side_(std::ranges::max(stations.points, {}, &Station::width).width) {
        for (std::size_t index = 0; index < stations.points.size(); ++index) {
            std::vector<std::size_t>& square = squares_[squareOf(stations.points[index], 0, 0)];
            if (square.size() < kMaxStationsInSquare) {
                square.push_back(index);
            }
        }
    }

    /// In driving order.
    [[nodiscard]] std::vector<std::size_t> neighboursOf(const Station& station) const {
        std::vector<std::size_t> found;
        for (int neighbour = 0; neighbour < 9; ++neighbour) {
            const auto square = squares_.find(squareOf(station, neighbour % 3 - 1, neighbour / 3 - 1));
            if (square != squares_.end()) {
                found.insert(found.end(), square->second.begin(), square->second.end());
            }
        }
        std::ranges::sort(found);
        return found;
    }

private:
    [[nodiscard]] std::pair<double, double> squareOf(const Station& station, int east, int south) const {
        return {std::floor(station.position.x / side_) + east, std::floor(station.position.z / side_) + south};
    }

    double side_;
    std::map<std::pair<double, double>, std::vector<std::size_t>> squares_;
};

/// The nearest station of each other stretch that overlaps this one.
std::vector<std::size_t> stationsAcross(const Stations& stations, std::size_t own,
                                        std::span<const std::size_t> neighbours) {
    const Station& station = stations.points[own];
    const auto apart = [&](std::size_t other) {
        return glm::distance(planOf(station.position), planOf(stations.points[other].position));
    };
    std::vector<std::size_t> nearest;
    std::size_t previous = 0;
    for (const std::size_t other : neighbours) {
        const double reach = 0.5 * (station.width + stations.points[other].width);
        const std::size_t between = std::max(own, other) - std::min(own, other);
        const std::size_t along = stations.closed ? std::min(between, stations.points.size() - between) : between;
        // A loop already keeps its shape.
        if (apart(other) > reach || along * stations.spacing <= kHairpinWidths * reach ||
            (station.isRigid && stations.points[other].isRigid)) {
            continue;
        }
        if (nearest.empty() || other != previous + 1) {
            nearest.push_back(other);
        } else if (apart(other) < apart(nearest.back())) {
            nearest.back() = other;
        }
        previous = other;
    }
    nearest.resize(std::min(nearest.size(), kMaxOverpassesAtStation));
    return nearest;
}

} // namespace

std::vector<Overpass> findOverpasses(const Stations& stations) {
    const StationSquares squares(stations);
    std::vector<Overpass> overpasses;
    for (std::size_t own = 0; own < stations.points.size(); ++own) {
        for (const std::size_t other : stationsAcross(stations, own, squares.neighboursOf(stations.points[own]))) {
            const double rise = stations.points[own].position.y - stations.points[other].position.y;
            const double headroom = std::abs(rise);
            overpasses.push_back({rise > 0.0 ? own : other, rise > 0.0 ? other : own,
                                  headroom < kOneLevelMetres ? Interval{headroom, headroom}
                                                             : Interval{.low = headroom + kSpareHeadroomMetres}});
        }
    }
    return overpasses;
}

} // namespace camber::drape
