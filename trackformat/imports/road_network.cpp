#include "trackformat/imports/road_network.hpp"

#include "trackformat/from_above.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <unordered_set>

namespace camber {
namespace {

struct PlanKeyHash {
    std::size_t operator()(const PlanKey& key) const {
        return std::hash<double>()(key.first) ^ (std::hash<double>()(key.second) << 1U);
    }
};

/// Legs come in pairs: an even one as drawn, and the next the same backward.
class RoadNetwork {
public:
    RoadNetwork(const std::vector<SourcePath>& paths, const std::vector<std::size_t>& pieces) : paths_(paths) {
        cutAtJunctions(pieces);
        isDeadEnd_.resize(legs_.size() / 2);
        for (std::size_t leg = 0; leg < legs_.size(); ++leg) {
            leaving_[startOf(leg)].push_back(leg);
        }
        markDeadEnds();
    }

    /// Each leg leads to one other, so every walk ends in a loop or joins an earlier walk.
    [[nodiscard]] std::vector<std::vector<Leg>> laps() const {
        std::vector<std::vector<Leg>> found;
        std::set<std::vector<std::size_t>> known;
        std::vector<bool> isWalked(legs_.size(), false);
        for (std::size_t start = 0; start < legs_.size(); ++start) {
            std::vector<std::size_t> walk;
            std::optional<std::size_t> leg = start;
            for (; leg && !isWalked[*leg]; leg = legAfter(*leg)) {
                isWalked[*leg] = true;
                walk.push_back(*leg);
            }
            walk.erase(walk.begin(), leg ? std::ranges::find(walk, *leg) : walk.end());
            if (startAtEarliest(walk) && known.insert(walk).second) {
                std::vector<Leg>& lap = found.emplace_back(walk.size());
                std::ranges::transform(walk, lap.begin(), [&](std::size_t index) { return legs_[index]; });
            }
        }
        return found;
    }

private:
    void cutAtJunctions(const std::vector<std::size_t>& pieces) {
        std::unordered_set<PlanKey, PlanKeyHash> ends;
        for (const std::size_t piece : pieces) {
            ends.insert(keyOf(paths_[piece].points.front()));
            ends.insert(keyOf(paths_[piece].points.back()));
        }
        for (const std::size_t piece : pieces) {
            const std::vector<SourcePoint>& points = paths_[piece].points;
            for (std::size_t first = 0, last = 1; last < points.size(); ++last) {
                const bool hasLength = last > first + 1 || keyOf(points[first]) != keyOf(points[last]);
                if (last + 1 == points.size() || ends.contains(keyOf(points[last]))) {
                    if (hasLength) {
                        legs_.insert(legs_.end(), {{piece, first, last}, {piece, last, first}});
                    }
                    first = last;
                }
            }
        }
    }

    /// And then whatever leads only to them.
    void markDeadEnds() {
        std::map<PlanKey, std::size_t> roadsAt;
        std::vector<PlanKey> tips;
        for (const auto& [junction, legs] : leaving_) {
            roadsAt[junction] = legs.size();
            if (legs.size() == 1) {
                tips.push_back(junction);
            }
        }
        while (!tips.empty()) {
            const PlanKey tip = tips.back();
            tips.pop_back();
            for (const std::size_t leg : leaving_.at(tip)) {
                const PlanKey other = startOf(reverseOf(leg));
                if (!isDeadEnd_[leg / 2] && --roadsAt[other] == 1) {
                    tips.push_back(other);
                }
                isDeadEnd_[leg / 2] = true;
            }
        }
    }

    static std::size_t reverseOf(std::size_t leg) { return leg ^ 1U; }

    [[nodiscard]] PlanKey startOf(std::size_t leg) const { return keyOf(legs_[leg].start(paths_)); }

    [[nodiscard]] std::optional<std::size_t> legAfter(std::size_t leg) const {
        const glm::dvec2 arriving = -legs_[reverseOf(leg)].heading(paths_);
        const std::vector<std::size_t>& choices = leaving_.at(startOf(reverseOf(leg)));
        std::optional<std::size_t> best;
        double bestScore = -HUGE_VAL;
        for (std::size_t i = 0; i < std::min<std::size_t>(choices.size(), kMaxRoadsAtJunction); ++i) {
            const std::size_t next = choices[i];
            const double score = scoreOfTurn(paths_[legs_[next].piece].merit, next % 2 == leg % 2,
                                             glm::dot(arriving, legs_[next].heading(paths_)));
            if (next != reverseOf(leg) && !isDeadEnd_[next / 2] && score > bestScore) {
                best = next;
                bestScore = score;
            }
        }
        return best;
    }

    /// False if the loop is no lap: it is empty, or uses a road both ways.
    static bool startAtEarliest(std::vector<std::size_t>& loop) {
        const std::set<std::size_t> legs(loop.begin(), loop.end());
        if (legs.empty() || std::ranges::any_of(loop, [&](std::size_t leg) { return legs.contains(reverseOf(leg)); })) {
            return false;
        }
        if (*legs.begin() % 2 == 1) {
            std::ranges::reverse(loop);
            std::ranges::transform(loop, loop.begin(), reverseOf);
        }
        std::rotate(loop.begin(), std::min_element(loop.begin(), loop.end()), loop.end());
        return true;
    }

    const std::vector<SourcePath>& paths_;
    std::vector<Leg> legs_;
    std::map<PlanKey, std::vector<std::size_t>> leaving_;
    std::vector<bool> isDeadEnd_; ///< For each pair of legs.
};

} // namespace

glm::dvec2 Leg::heading(const std::vector<SourcePath>& paths) const {
    const SourcePoint& second = paths[piece].points[isAsDrawn() ? first + 1 : first - 1];
    const glm::dvec2 step = planOf(second.position - start(paths).position);
    return step == glm::dvec2(0.0) ? step : glm::normalize(step);
}

double planLengthOf(std::span<const SourcePoint> points) {
    double length = 0.0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const glm::dvec3 step = points[i].position - points[i - 1].position;
        length += std::hypot(step.x, step.z);
    }
    return length;
}

double scoreOfTurn(int merit, bool keepsDirection, double straightness) {
    constexpr double kDoublesBack = -0.9;  // A turn of over 154 degrees.
    constexpr double kScorePerMerit = 4.0; // More than the other two can differ by.
    return straightness < kDoublesBack ? -HUGE_VAL
                                       : kScorePerMerit * merit + (keepsDirection ? 1.0 : 0.0) + straightness;
}

std::vector<std::vector<Leg>> findNetworkLaps(const std::vector<SourcePath>& paths,
                                              const std::vector<std::size_t>& pieces) {
    return RoadNetwork(paths, pieces).laps();
}

} // namespace camber
