#include "trackformat/imports/join_pieces.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <map>

namespace camber {
namespace {

/// No real junction has more roads than this, and looking at no more keeps the search linear.
constexpr int kMaxBranches = 16;

struct PieceEnd {
    std::size_t piece = 0;
    bool isStart = true;
};

using PlanKey = std::pair<double, double>;

PlanKey keyOf(const SourcePoint& point) {
    return {point.position.x, point.position.z};
}

glm::dvec2 planStep(const SourcePoint& from, const SourcePoint& to) {
    const glm::dvec2 step = {to.position.x - from.position.x, to.position.z - from.position.z};
    return step == glm::dvec2(0.0) ? step : glm::normalize(step);
}

bool endsMeet(const std::vector<SourcePoint>& points) {
    return keyOf(points.front()) == keyOf(points.back());
}

class PieceJoiner {
public:
    explicit PieceJoiner(const std::vector<SourcePath>& paths) : paths_(paths), free_(paths.size(), false) {
        for (std::size_t piece = 0; piece < paths.size(); ++piece) {
            const std::vector<SourcePoint>& points = paths[piece].points;
            if (points.size() >= 2 && !paths[piece].closed.value_or(false) && !endsMeet(points)) {
                free_[piece] = true;
                ends_.insert({keyOf(points.front()), {piece, true}});
                ends_.insert({keyOf(points.back()), {piece, false}});
            }
        }
    }

    /// The chain through a piece, unless the piece is in a chain already or meets no other.
    std::optional<SourcePath> chainFrom(std::size_t seed) {
        if (!free_[seed]) {
            return {};
        }
        free_[seed] = false;
        SourcePath chain = paths_[seed];
        int count = 1;
        for (const bool forwards : {true, false}) {
            count += extend(chain.points, forwards);
            std::ranges::reverse(chain.points);
        }
        chain.id.clear();
        chain.name = fmt::format("{}{}({} pieces joined)", chain.name, chain.name.empty() ? "" : " ", count);
        return count > 1 ? std::optional(std::move(chain)) : std::nullopt;
    }

private:
    int extend(std::vector<SourcePoint>& chain, bool forwards) {
        int count = 0;
        for (std::optional<PieceEnd> next; !endsMeet(chain) && (next = bestBranch(chain, forwards)); ++count) {
            const std::vector<SourcePoint>& points = paths_[next->piece].points;
            free_[next->piece] = false;
            if (next->isStart) {
                chain.insert(chain.end(), points.begin() + 1, points.end());
            } else {
                chain.insert(chain.end(), points.rbegin() + 1, points.rend());
            }
        }
        return count;
    }

    /// Prefers a road to a pit lane, then a piece drawn the same way round, then the straightest.
    [[nodiscard]] std::optional<PieceEnd> bestBranch(const std::vector<SourcePoint>& chain, bool forwards) const {
        const glm::dvec2 heading = planStep(chain[chain.size() - 2], chain.back());
        const PlanKey junction = keyOf(chain.back());
        std::optional<PieceEnd> best;
        double bestScore = 0.0;
        auto branch = ends_.lower_bound(junction);
        for (int i = 0; i < kMaxBranches && branch != ends_.end() && branch->first == junction; ++i, ++branch) {
            const PieceEnd end = branch->second;
            const std::vector<SourcePoint>& points = paths_[end.piece].points;
            const double straightness =
                glm::dot(heading, planStep(chain.back(), end.isStart ? points[1] : points[points.size() - 2]));
            const double score = 4.0 * paths_[end.piece].merit + (end.isStart == forwards ? 1.0 : 0.0) + straightness;
            const bool doublesBack = straightness < -0.9;
            if (free_[end.piece] && !doublesBack && (!best || score > bestScore)) {
                best = end;
                bestScore = score;
            }
        }
        return best;
    }

    const std::vector<SourcePath>& paths_;
    std::vector<bool> free_;
    std::multimap<PlanKey, PieceEnd> ends_;
};

} // namespace

void joinPieces(std::vector<SourcePath>& paths) {
    std::multimap<int, std::size_t, std::greater<>> seedsByMerit;
    for (std::size_t piece = 0; piece < paths.size(); ++piece) {
        seedsByMerit.insert({paths[piece].merit, piece});
    }
    PieceJoiner joiner(paths);
    for (const std::pair<const int, std::size_t>& seed : seedsByMerit) {
        if (std::optional<SourcePath> chain = joiner.chainFrom(seed.second)) {
            paths.push_back(std::move(*chain));
        }
    }
}

} // namespace camber
