#include "smoother/branches/branches.hpp"

#include "course/centre_line.hpp"
#include "smoother/branches/seam.hpp"
#include "smoother/mesher/grid.hpp"
#include "smoother/mesher/key_rows.hpp"
#include "smoother/mesher/road.hpp"
#include "trackformat/limits.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace camber::branches {
namespace {

/// A way's spans are short, so these levels give it rows 2.5 m to 0.6 m apart whatever the lap's.
constexpr int kMinWayLevel = 4;
constexpr int kMaxWayLevel = 6;
constexpr double kMaxBranchMetres = 50'000.0;
/// From the lap's edge to a branch's first or last corner.
constexpr double kMaxEndFromLapMetres = 80.0;

/// Gives a branch's end corners the lap's height and bank, wherever the lap has been moved to.
void anchorEnds(Layout& own, const LapFinder& finder) {
    const Vec3& origin = finder.lap().origin;
    for (const End& end : kEnds) {
        Corner& corner = end.of(own.corners, 0);
        const LapPlace place = finder.nearest(corner.position - origin);
        const double away = std::hypot(std::max(0.0, std::abs(place.offset) - place.halfWidth), place.above);
        if (away > kMaxEndFromLapMetres) {
            throw Error(fmt::format("its {} corner is {:.0f} m from the lap; move it onto the lap",
                                    end.direction > 0 ? "first" : "last", away),
                        {{}, corner.line, end.index(own.corners.size(), 0)});
        }
        corner.position.y -= place.above;
        // From across the lap, the branch would have to cross it first.
        const Vec3 next = end.of(own.corners, 1).position - origin;
        const double onward = rightward(place.ahead, planOf(next - place.centre));
        if (std::abs(place.offset) > place.halfWidth && place.offset * onward < 0.0 &&
            finder.nearest(next).offset * place.offset < 0.0 && std::abs(finder.nearest(next).above) < 3.0) {
            corner.position = origin + place.centre;
        }
    }
}

void requireLengthInLimits(const mesher::KeptCorners& corners) {
    double length = 0.0;
    for (std::size_t k = 0; k < corners.spanCount(); ++k) {
        length += glm::length(corners.chord(k));
    }
    if (length > kMaxBranchMetres) {
        throw Error(fmt::format("it is {:.0f} km long, over the limit of {:.0f} km; shorten it", length / 1000.0,
                                kMaxBranchMetres / 1000.0));
    }
}

/// Whether a wall that stands on an edge is clear of the other road.
bool hasRoomForWall(const LapEdge::Foot& foot) {
    return foot.clearance >= kWallThicknessMetres + 0.05;
}

class BranchBuilder {
public:
    BranchBuilder(const Layout& own, const LapFinder& finder, const std::vector<mesher::Opening>& taken,
                  std::vector<Warning>& warnings)
        : lap_(finder.lap()), kept_(own, warnings), joined_(join(kept_, finder, taken, warnings)),
          level_(std::clamp(lap_.level, kMinWayLevel, kMaxWayLevel)), rows_(placeWayRows(joined_, kept_, level_)),
          corners_(kept_, rows_.spans), way_{own.name, false, level_, mesher::kAcross, lap_.origin} {
        way_.spans.reserve(corners_.spanCount());
        for (std::size_t k = 0; k < corners_.spanCount(); ++k) {
            way_.spans.push_back(corners_.span(k));
        }
        stepsThatMayFold_ = mesher::buildRoad(rows_.rows, corners_, 1, way_, warnings);
        for (std::size_t end = 0; end < 2; ++end) {
            seams_[end] = sewToLap(way_, rows_, joined_.joins[end], rows_.noseRows[end]);
        }
        way_.measureRows();
    }

    [[nodiscard]] std::vector<std::size_t> cornerOfSpan() const {
        return {corners_.indices().begin(), corners_.indices().end() - 1};
    }

    /// Along the lap, or along the way's inner edge.
    [[nodiscard]] mesher::Opening openingAt(std::size_t end, bool ofLap) const {
        const PathJoin& join = joined_.joins[end];
        const auto footAt = [&](std::size_t steps) {
            const std::size_t row = join.end.index(way_.rowCount(), steps);
            return join.edge.footOf(planOf(way_.road.positions[vertexFrom(way_, row, 1 - join.edge.side(), 0)]));
        };
        std::size_t steps = seams_[end].size() - 1;
        while (steps < way_.stepCount() && !hasRoomForWall(footAt(steps))) {
            ++steps;
        }
        const double first = ofLap ? seams_[end][0].distance : join.end.of(way_.distances, 0);
        const double last = ofLap ? footAt(steps).distance : join.end.of(way_.distances, steps);
        return {std::min(first, last), std::max(first, last), (ofLap ? 1 : -1) * signOf(join.edge.side())};
    }

    void addRoadside() {
        std::vector<mesher::Opening> openings;
        for (std::size_t end = 0; end < 2; ++end) {
            const mesher::Opening inner = openingAt(end, false);
            openings.insert(openings.end(), {inner, {inner.from, inner.to, -inner.side, true}});
        }
        const std::vector<std::uint8_t> keyRows = mesher::findKeyRows(way_, stepsThatMayFold_, 1);
        const mesher::FinishedRoad road = {way_, corners_, rows_.rows, stepsThatMayFold_, keyRows, openings, 1};
        way_.kerbs = mesher::buildKerbs(road);
        way_.walls = mesher::buildWalls(road);
        way_.underside = undersideOutsideLap(keyRows);
    }

    [[nodiscard]] Branch finish(BranchKind kind) {
        const auto joinAt = [this](std::size_t end) {
            return Join{joined_.joins[end].edge.side(), rows_.noseRows[end],
                        wrapDistance(lap_, seams_[end].back().distance)};
        };
        Branch branch = {.name = way_.name,
                         .kind = kind,
                         .from = wrapDistance(lap_, seams_[0][0].distance),
                         .to = wrapDistance(lap_, seams_[1][0].distance),
                         .surface = surfaceOf(way_, joined_.joins, seams_),
                         .joins = {joinAt(0), joinAt(1)}};
        branch.way = std::make_shared<const Track>(std::move(way_));
        return branch;
    }

private:
    static JoinedPath join(const mesher::KeptCorners& corners, const LapFinder& finder,
                           const std::vector<mesher::Opening>& taken, std::vector<Warning>& warnings) {
        requireLengthInLimits(corners);
        return joinToLap(mesher::RoadCurve(corners, finder.lap().origin, warnings), finder, taken);
    }

    /// Hangs from a copy of the way whose rows stop at the lap's edge, or it would show through the lap.
    [[nodiscard]] Mesh undersideOutsideLap(std::vector<std::uint8_t> keyRows) const {
        constexpr double kNarrowestShare = 0.001;
        Track outside = way_;
        std::vector<mesher::Row> rows = rows_.rows;
        for (std::size_t end = 0; end < 2; ++end) {
            const std::size_t side = joined_.joins[end].edge.side();
            for (std::size_t steps = 0; steps < seams_[end].size(); ++steps) {
                const std::size_t row = kEnds[end].index(way_.rowCount(), steps);
                const SeamPoint& seam = seams_[end][steps];
                const Vec3 outer = way_.road.positions[vertexFrom(way_, row, side, 0)];
                const Vec3 inner = steps > 0 ? seam.position : glm::mix(outer, Vec3(way_.centre(row)), kNarrowestShare);
                for (int column = 1; column < way_.across; ++column) {
                    outside.road.positions[vertexFrom(way_, row, side, column)] =
                        glm::mix(outer, inner, static_cast<double>(column) / (way_.across - 1));
                }
                rows[row].halfWidth *= static_cast<float>(std::max(seam.across, kNarrowestShare));
                keyRows[row] = 1;
            }
        }
        return mesher::buildUnderside({outside, corners_, rows, stepsThatMayFold_, keyRows, {}, 1});
    }

    const Track& lap_;
    mesher::KeptCorners kept_;
    JoinedPath joined_;
    int level_;
    WayRows rows_;
    mesher::KeptCorners corners_; ///< One for each span of the way.
    Track way_;
    std::vector<std::size_t> stepsThatMayFold_;
    std::array<Seam, 2> seams_;
};

void addBranch(const Layout& layout, const BranchLayout& source, const SmoothOptions& options, const LapFinder& finder,
               SmoothedRoad& road, std::vector<mesher::Opening>& openings) {
    if (source.corners.size() < 2) {
        throw Error("it needs two corners or more; put its first and its last on the lap");
    }
    Layout own = layoutOfBranch(layout, source);
    std::vector<Warning> warnings;
    [[maybe_unused]] const mesher::KeptCorners valid(own, warnings);
    warnings.clear();
    anchorEnds(own, finder);
    BranchBuilder builder(own, finder, openings, warnings);
    if (!options.roadOnly) {
        builder.addRoadside();
    }
    const std::array<mesher::Opening, 2> opened = {builder.openingAt(0, true), builder.openingAt(1, true)};
    SmoothedBranch smoothed = {source, builder.cornerOfSpan()};
    road.track.branches.push_back(builder.finish(source.kind));
    road.branches.push_back(std::move(smoothed));
    openings.insert(openings.end(), opened.begin(), opened.end());
    for (Warning& warning : warnings) {
        warning.place.branch = road.branches.size() - 1;
        road.warnings.push_back(
            makeWarning(warning.code, ofBranch(source.name, warning.fault), warning.cure, warning.place));
    }
}

} // namespace

std::string ofBranch(std::string_view name, std::string_view message) {
    return fmt::format("branch '{}': {}", name, message);
}

Layout layoutOfBranch(const Layout& lap, const BranchLayout& branch) {
    return {.name = branch.name,
            .width = branch.width.value_or(lap.width),
            .closed = false,
            .radius = lap.radius,
            .surface = lap.surface,
            .walls = lap.walls,
            .corners = branch.corners,
            .ground = lap.ground,
            .sides = lap.sides,
            .kerbs = lap.kerbs};
}

std::vector<mesher::Opening> addBranches(const Layout& layout, const SmoothOptions& options, SmoothedRoad& road) {
    std::vector<mesher::Opening> openings;
    if (layout.branches.empty()) {
        return openings;
    }
    if (layout.branches.size() > kMaxBranches) {
        throw Error(fmt::format("the track has {} branches, over the limit of {}; remove some", layout.branches.size(),
                                kMaxBranches));
    }
    const LapFinder finder(road.track);
    for (const BranchLayout& source : layout.branches) {
        try {
            addBranch(layout, source, options, finder, road, openings);
        } catch (const Error& error) {
            Place place = error.place();
            place.branch = road.branches.size();
            place.line = place.line > 0 || source.corners.empty() ? place.line : source.corners[0].line;
            throw Error(ofBranch(source.name, error.what()), place);
        }
    }
    return openings;
}

} // namespace camber::branches
