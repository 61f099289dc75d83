#include "trackformat/imports/join_pieces.hpp"

#include "trackformat/imports/road_network.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>

namespace camber {
namespace {

/// A lap goes the way of its first piece, unless over this share of it is drawn the other way.
constexpr double kClearMajority = 0.55;
/// With less of it drawn one way, its pieces do not tell which way it is driven.
constexpr double kSureMajority = 0.9;
/// An open road through a lap is that lap with a tail, unless it is this many times as long.
constexpr double kRoadOverLap = 3.0;

bool endsMeet(const std::vector<SourcePoint>& points) {
    return keyOf(points.front()) == keyOf(points.back());
}

bool isOpenPiece(const SourcePath& path) {
    return path.points.size() >= 2 && !path.closed.value_or(false) && !endsMeet(path.points);
}

void turnRound(std::vector<Leg>& legs) {
    std::ranges::reverse(legs);
    std::ranges::transform(legs, legs.begin(), &Leg::reversed);
}

/// Follows whole pieces from end to end, and uses each once.
class PieceChainer {
public:
    /// A chain ends at any of `stops`.
    PieceChainer(const std::vector<SourcePath>& paths, const std::vector<std::size_t>& pieces, std::set<PlanKey> stops)
        : paths_(paths), free_(paths.size(), false), stops_(std::move(stops)) {
        for (const std::size_t piece : pieces) {
            const Leg whole = {piece, 0, paths[piece].points.size() - 1};
            free_[piece] = true;
            leaving_.emplace(keyOf(paths[piece].points.front()), whole);
            leaving_.emplace(keyOf(paths[piece].points.back()), whole.reversed());
        }
    }

    /// The chain through a piece; empty if the piece is in one already.
    std::vector<Leg> chainFrom(std::size_t seed) {
        if (!free_[seed]) {
            return {};
        }
        free_[seed] = false;
        std::vector<Leg> chain = {{seed, 0, paths_[seed].points.size() - 1}};
        for (const bool forwards : {true, false}) {
            while (const std::optional<Leg> next = legAfter(chain, forwards, paths_[seed].role != PathRole::Unknown)) {
                free_[next->piece] = false;
                chain.push_back(*next);
            }
            turnRound(chain);
        }
        return chain;
    }

private:
    [[nodiscard]] std::optional<Leg> legAfter(const std::vector<Leg>& chain, bool forwards, bool isPitLane) const {
        const Leg back = chain.back().reversed();
        const PlanKey junction = keyOf(back.start(paths_));
        if (junction == keyOf(chain.front().start(paths_)) || stops_.contains(junction)) {
            return {};
        }
        const glm::dvec2 arriving = -back.heading(paths_);
        std::optional<Leg> best;
        double bestScore = -HUGE_VAL;
        std::multimap<PlanKey, Leg>::const_iterator road = leaving_.lower_bound(junction);
        for (int i = 0; i < kMaxRoadsAtJunction && road != leaving_.end() && road->first == junction; ++i, ++road) {
            const Leg& leg = road->second;
            const SourcePath& piece = paths_[leg.piece];
            const int merit = isPitLane ? (piece.role == PathRole::Unknown ? 0 : 1) : piece.merit;
            const double score =
                scoreOfTurn(merit, leg.isAsDrawn() == forwards, glm::dot(arriving, leg.heading(paths_)));
            if (free_[leg.piece] && score > bestScore) {
                best = leg;
                bestScore = score;
            }
        }
        return best;
    }

    const std::vector<SourcePath>& paths_;
    std::vector<bool> free_;
    std::set<PlanKey> stops_;
    std::multimap<PlanKey, Leg> leaving_;
};

class PieceJoiner {
public:
    explicit PieceJoiner(const std::vector<SourcePath>& paths) : paths_(paths), lapThrough_(paths.size(), 0.0) {}

    std::vector<SourcePath> join() {
        std::vector<SourcePath> laps = lapsOf(openPieces(PathRole::Unknown));
        const auto isRing = [](const SourcePath& path) { return path.points.size() > 2 && !isOpenPiece(path); };
        if (laps.empty() && std::ranges::none_of(paths_, isRing)) {
            laps = lapsOf(openPieces(PathRole::NamedPitLane));
        }
        std::vector<SourcePath> joined = pitLanes();
        addOpenRoads(joined);
        std::ranges::move(laps, std::back_inserter(joined));
        return joined;
    }

private:
    /// Those that are no more surely a pit lane than `maxRole` says, likeliest first.
    [[nodiscard]] std::vector<std::size_t> openPieces(PathRole maxRole) const {
        std::vector<std::size_t> pieces;
        for (std::size_t piece = 0; piece < paths_.size(); ++piece) {
            if (isOpenPiece(paths_[piece]) && paths_[piece].role <= maxRole) {
                pieces.push_back(piece);
            }
        }
        std::ranges::stable_sort(pieces, std::greater<>(), [&](std::size_t piece) { return paths_[piece].merit; });
        return pieces;
    }

    [[nodiscard]] std::span<const SourcePoint> pointsOf(const Leg& leg) const {
        const auto [low, high] = std::minmax(leg.first, leg.last);
        return std::span(paths_[leg.piece].points).subspan(low, high - low + 1);
    }

    static std::size_t countPieces(const std::vector<Leg>& legs) {
        std::set<std::size_t> pieces;
        for (const Leg& leg : legs) {
            pieces.insert(leg.piece);
        }
        return pieces.size();
    }

    [[nodiscard]] SourcePath pathAlong(const std::vector<Leg>& legs, const SourcePath& seed) const {
        SourcePath path = {.merit = seed.merit, .line = seed.line, .title = ""};
        path.name = fmt::format("{}{}({} pieces joined)", seed.name, seed.name.empty() ? "" : " ", countPieces(legs));
        std::size_t pointCount = 0;
        for (const Leg& leg : legs) {
            pointCount += pointsOf(leg).size();
        }
        path.points.reserve(pointCount);
        std::map<std::string_view, double> lengthsByName;
        for (const Leg& leg : legs) {
            const std::span<const SourcePoint> points = pointsOf(leg);
            const std::ptrdiff_t shared = path.points.empty() ? 0 : 1;
            const SourcePath& piece = paths_[leg.piece];
            path.startLine = path.startLine ? path.startLine : piece.startLine;
            if (shared > 0) {
                path.points.back().span = piece.points[leg.first].span;
            }
            if (leg.isAsDrawn()) {
                path.points.insert(path.points.end(), points.begin() + shared, points.end());
            } else {
                path.points.insert(path.points.end(), points.rbegin() + shared, points.rend());
            }
            lengthsByName[piece.name] += planLengthOf(points);
        }
        const double half = planLengthOf(path.points) / 2.0;
        for (const auto& [name, length] : lengthsByName) {
            path.title = length > half ? std::string(name) : path.title;
        }
        return path;
    }

    std::vector<SourcePath> lapsOf(const std::vector<std::size_t>& pieces) {
        std::vector<SourcePath> laps;
        // Looking up each point of a long recording would be slow, and of no use.
        for (std::vector<Leg>& legs :
             pieces.size() < 2 ? std::vector<std::vector<Leg>>() : findNetworkLaps(paths_, pieces)) {
            if (countPieces(legs) < 2) {
                continue;
            }
            const SourcePath& seed = paths_[legs.front().piece];
            double length = 0.0;
            // If some pieces say which way they are driven, the way that the others are drawn does not count.
            const bool hasOneWay =
                std::ranges::any_of(legs, [&](const Leg& leg) { return paths_[leg.piece].isOneWay; });
            double counted = 0.0;
            double against = 0.0;
            for (const Leg& leg : legs) {
                const double part = planLengthOf(pointsOf(leg));
                const double vote = !hasOneWay || paths_[leg.piece].isOneWay ? part : 0.0;
                length += part;
                counted += vote;
                against += leg.isAsDrawn() ? 0.0 : vote;
            }
            if (against > kClearMajority * counted) {
                turnRound(legs);
            }
            laps.push_back(pathAlong(legs, seed));
            laps.back().hasMixedDirections = std::max(against, counted - against) < kSureMajority * counted;
            for (const Leg& leg : legs) {
                lapThrough_[leg.piece] = std::max(lapThrough_[leg.piece], length);
            }
        }
        return laps;
    }

    void addOpenRoads(std::vector<SourcePath>& joined) const {
        const std::vector<std::size_t> pieces = openPieces(PathRole::Unknown);
        PieceChainer chainer(paths_, pieces, {});
        for (const std::size_t seed : pieces) {
            const std::vector<Leg> chain = chainer.chainFrom(seed);
            if (chain.size() < 2) {
                continue;
            }
            SourcePath road = pathAlong(chain, paths_[seed]);
            const double length = planLengthOf(road.points);
            if (std::ranges::none_of(chain,
                                     [&](const Leg& leg) { return kRoadOverLap * lapThrough_[leg.piece] > length; })) {
                joined.push_back(std::move(road));
            }
        }
    }

    /// Its entry and its exit are often pieces of their own, and not always marked, so it runs on to a lap.
    [[nodiscard]] std::vector<SourcePath> pitLanes() const {
        std::vector<std::size_t> pieces = openPieces(PathRole::PitLane);
        std::erase_if(pieces, [&](std::size_t piece) { return lapThrough_[piece] > 0.0; });
        std::ranges::stable_sort(pieces, std::greater<>(), [&](std::size_t piece) { return paths_[piece].role; });
        if (pieces.empty() || paths_[pieces.front()].role == PathRole::Unknown) {
            return {};
        }
        std::set<PlanKey> onLaps;
        for (std::size_t piece = 0; piece < paths_.size(); ++piece) {
            const SourcePath& path = paths_[piece];
            if (path.points.size() >= 2 && (lapThrough_[piece] > 0.0 || !isOpenPiece(path))) {
                std::ranges::transform(path.points, std::inserter(onLaps, onLaps.end()), keyOf);
            }
        }
        PieceChainer chainer(paths_, pieces, std::move(onLaps));
        std::vector<SourcePath> lanes;
        for (const std::size_t seed : pieces) {
            if (paths_[seed].role == PathRole::Unknown) {
                break;
            }
            if (const std::vector<Leg> chain = chainer.chainFrom(seed); chain.size() > 1) {
                lanes.push_back(pathAlong(chain, paths_[seed]));
                lanes.back().role = paths_[seed].role;
            }
        }
        return lanes;
    }

    const std::vector<SourcePath>& paths_;
    std::vector<double> lapThrough_; ///< For each piece, the length of the longest lap that uses it.
};

} // namespace

void joinPieces(std::vector<SourcePath>& paths) {
    std::ranges::move(PieceJoiner(paths).join(), std::back_inserter(paths));
}

} // namespace camber
