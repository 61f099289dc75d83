#include "smoother/branches/easing.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace camber::branches {
namespace {

/// Within this distance of its ends a branch takes the lap's height, whatever its own.
constexpr double kNearEndMetres = 150.0;
/// Where a path parts that would stay close to the lap for too long.
constexpr double kEarlyPartingMetres = 50.0;
/// A push fades over about twice this distance.
constexpr double kEasingReachMetres = 40.0;
/// Inside a bend, a push away from one part of the lap may be toward another.
constexpr int kEasingRounds = 4;
constexpr double kEasingSlackMetres = 0.2;

/// m that the point must move toward that side to have room; negative if it has more.
double shortfallOf(const PathPoint& point, const LapPlace& place, std::size_t side) {
    return place.halfWidth + kRoomBesideLapMetres + point.halfWidth - signOf(side) * place.offset;
}

class Easing {
public:
    Easing(Path& path, const LapFinder& finder) : path_(path), finder_(finder), places_(path.size()) {
        for (std::size_t index = 0; index < path.size(); ++index) {
            places_[index] = finder.nearest(path[index].position);
        }
    }

    std::array<Parting, 2> run(double longestParting) {
        chooseSides();
        const std::array<Parting, 2> partings = {partingAt(kEnds[0], longestParting),
                                                 partingAt(kEnds[1], longestParting)};
        for (std::size_t end = 0; end < 2; ++end) {
            for (std::size_t steps = 0; steps < partings[end].steps; ++steps) {
                kEnds[end].of(sides_, steps).reset();
            }
        }
        for (int round = 0; round < kEasingRounds && push(); ++round) {
            measure(path_);
        }
        return partings;
    }

private:
    [[nodiscard]] bool isClose(std::size_t index) const {
        const LapPlace& place = places_[index];
        return shortfallOf(path_[index], place, sideOf(place.offset)) > kEasingSlackMetres;
    }

    /// Gives each run of points that are close to the lap the side that it belongs on, unless it crosses over.
    void chooseSides() {
        const std::size_t count = path_.size();
        sides_.resize(count);
        for (std::size_t first = 0; first < count; ++first) {
            std::size_t end = first;
            while (end < count && isClose(end)) {
                ++end;
            }
            if (end == first) {
                continue;
            }
            const std::optional<std::size_t> side = sideOfRun(first, end);
            for (std::size_t index = first; index < end; ++index) {
                const bool isLevel = std::abs(places_[index].above) < kInEachOthersWayMetres;
                const bool isInWay = isLevel && !places_[index].gap && !path_[index].gap;
                const bool isNearEnd =
                    std::min(path_[index].distance, path_.back().distance - path_[index].distance) < kNearEndMetres;
                sides_[index] = isInWay || (isNearEnd && (first == 0 || end == count)) ? side : std::nullopt;
            }
            first = end;
        }
    }

    [[nodiscard]] std::optional<std::size_t> sideOfRun(std::size_t first, std::size_t end) const {
        if (first == 0 && end == path_.size()) {
            const LapPlace& furthest =
                *std::ranges::max_element(places_, {}, [](const LapPlace& place) { return std::abs(place.offset); });
            if (std::abs(furthest.offset) < furthest.halfWidth / 2.0) {
                throw Error("it never leaves the lap; add a corner beside the lap, or move one there");
            }
            return sideOf(furthest.offset);
        }
        const std::size_t before = sideOf(places_[first == 0 ? end : first - 1].offset);
        const std::size_t after = sideOf(places_[end == path_.size() ? first - 1 : end].offset);
        return before == after ? std::optional(before) : std::nullopt;
    }

    [[nodiscard]] Parting partingAt(const End& end, double longest) const {
        constexpr double kMaxShareOfPath = 0.4; // Leaves some of it between the two partings.
        longest = std::min(longest, kMaxShareOfPath * path_.back().distance);
        std::size_t steps = 0;
        while (end.of(sides_, steps) && end.metresTo(path_, steps) < longest) {
            ++steps;
        }
        // A path that stays close for longer is eased anyway, so it may as well part early.
        while (end.of(sides_, steps) && end.metresTo(path_, steps) > kEarlyPartingMetres) {
            --steps;
        }
        return {steps, end.of(sides_, 0).value_or(sideOf(end.of(places_, 0).offset))};
    }

    /// The first of them, and the one after the last.
    [[nodiscard]] std::pair<std::size_t, std::size_t> pointsWithin(std::size_t index, double metres) const {
        const auto firstFrom = [this](double distance) {
            return static_cast<std::size_t>(std::ranges::lower_bound(path_, distance, {}, &PathPoint::distance) -
                                            path_.begin());
        };
        return {firstFrom(path_[index].distance - metres), firstFrom(path_[index].distance + metres)};
    }

    /// False if no point needed it.
    bool push() {
        const std::size_t count = path_.size();
        std::vector<Vec2> pushes(count, Vec2(0.0));
        bool any = false;
        for (std::size_t index = 0; index < count; ++index) {
            const std::optional<std::size_t> side = sides_[index];
            const double shortfall = side ? shortfallOf(path_[index], places_[index], *side) : 0.0;
            if (!side || shortfall <= kEasingSlackMetres) {
                continue;
            }
            any = true;
            const Vec2 needed = shortfall * signOf(*side) * rightOf(places_[index].ahead);
            const auto [first, end] = pointsWithin(index, kEasingReachMetres);
            for (std::size_t near = first; near < end; ++near) {
                pushes[near] = glm::dot(pushes[near], pushes[near]) < squared(shortfall) ? needed : pushes[near];
            }
        }
        if (any) {
            apply(blurred(blurred(pushes)));
        }
        return any;
    }

    void apply(const std::vector<Vec2>& pushes) {
        for (std::size_t index = 0; index < path_.size(); ++index) {
            if (pushes[index] != Vec2(0.0)) {
                path_[index].position += Vec3(pushes[index].x, 0.0, pushes[index].y);
                places_[index] = finder_.nearest(path_[index].position);
            }
        }
    }

    /// Weighs by distance, or the uneven spacing of the points would show as kinks.
    [[nodiscard]] std::vector<Vec2> blurred(const std::vector<Vec2>& values) const {
        constexpr double kBlurMetres = kEasingReachMetres / 1.5;
        std::vector<Vec2> result(values.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            const double here = path_[index].distance;
            const auto [first, end] = pointsWithin(index, kBlurMetres);
            Vec2 sum(0.0);
            double total = 0.0;
            for (std::size_t near = first; near < end; ++near) {
                const double length = path_[std::min(near + 1, values.size() - 1)].distance -
                                      path_[std::max<std::size_t>(near, 1) - 1].distance;
                const double weight = length * (kBlurMetres - std::abs(path_[near].distance - here));
                sum += weight * values[near];
                total += weight;
            }
            result[index] = sum / total;
        }
        return result;
    }

    Path& path_;
    const LapFinder& finder_;
    std::vector<LapPlace> places_;
    std::vector<std::optional<std::size_t>> sides_; ///< Toward which each point is pushed, if at all.
};

} // namespace

std::array<Parting, 2> easeAwayFromLap(Path& path, const LapFinder& finder, double longestParting) {
    return Easing(path, finder).run(longestParting);
}

} // namespace camber::branches
