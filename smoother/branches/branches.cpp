#include "smoother/branches/branches.hpp"

#include "course/centre_line.hpp"
#include "smoother/branches/branch_paint.hpp"
#include "smoother/branches/pit_lane.hpp"
#include "smoother/branches/ready_made_pit.hpp"
#include "smoother/branches/surface.hpp"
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
constexpr std::size_t kMaxBranchCorners = 10'000;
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
            finder.nearest(next).offset * place.offset < 0.0 &&
            std::abs(finder.nearest(next).above) < kInEachOthersWayMetres) {
            corner.position = origin + place.centre;
        }
    }
}

void requireCornersInLimits(const Layout& own) {
    if (own.corners.size() > kMaxBranchCorners) {
        throw Error(
            fmt::format("it has {} corners, over the limit of {}; remove some", own.corners.size(), kMaxBranchCorners));
    }
    std::vector<Warning> toldLater;
    const mesher::KeptCorners corners(own, toldLater);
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
    constexpr double kSpareMetres = 0.05;
    return foot.clearance >= kWallThicknessMetres + kSpareMetres;
}

class BranchBuilder {
public:
    BranchBuilder(const Layout& own, const LapFinder& finder, const std::vector<mesher::Opening>& taken,
                  std::vector<Warning>& warnings)
        : lap_(finder.lap()), kept_(own, warnings),
          joined_(joinToLap(mesher::RoadCurve(kept_, lap_.origin, warnings), finder, taken)),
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

    [[nodiscard]] const Seam& seamAt(std::size_t end) const { return seams_[end]; }

    /// Along the side toward the lap, where the corners do not say otherwise.
    void addPitWall() {
        const bool isOnLeft = joined_.joins[0].edge.side() == kRightSide;
        for (std::size_t k = 0; k < way_.spans.size(); ++k) {
            Span& span = way_.spans[k];
            if (!corners_[k].walls) {
                const bool hasOther = isOnLeft ? span.hasRightWall() : span.hasLeftWall();
                span.walls = hasOther ? Walls::Both : isOnLeft ? Walls::Left : Walls::Right;
            }
        }
    }

    void addRoadside() {
        std::vector<mesher::Opening> openings;
        for (std::size_t end = 0; end < 2; ++end) {
            const mesher::Opening inner = openingAt(end, false);
            // No kerb lies on the wedge.
            const double from = inner.from - kWedgeTailMetres;
            const double to = inner.to + kWedgeTailMetres;
            openings.insert(openings.end(), {inner, {from, to, inner.side, true}, {from, to, -inner.side, true}});
        }
        const std::vector<std::uint8_t> keyRows = mesher::findKeyRows(way_, stepsThatMayFold_, 1);
        const mesher::FinishedRoad road = {way_, corners_, rows_.rows, stepsThatMayFold_, keyRows, openings, 1};
        way_.kerbs = mesher::buildKerbs(road);
        way_.walls = mesher::buildWalls(road);
        way_.underside = undersideOutsideLap(keyRows);
    }

    [[nodiscard]] Branch branch(BranchKind kind) const {
        const auto joinAt = [this](std::size_t end) {
            return Join{joined_.joins[end].edge.side(), rows_.noseRows[end],
                        wrapDistance(lap_, seams_[end].back().distance)};
        };
        return {.name = way_.name,
                .kind = kind,
                .from = wrapDistance(lap_, seams_[0][0].distance),
                .to = wrapDistance(lap_, seams_[1][0].distance),
                .way = std::make_shared<const Track>(way_),
                .surface = surfaceOf(way_, joined_.joins, seams_),
                .joins = {joinAt(0), joinAt(1)}};
    }

private:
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

/// Adds branches to a road one by one. Each that throws leaves the road as it was.
class BranchAdder {
public:
    BranchAdder(const Layout& layout, const SmoothOptions& options, SmoothedRoad& road)
        : layout_(layout), options_(options), road_(road), finder_(road.track) {}

    void addOwn(const BranchLayout& source) {
        try {
            add(source, false);
        } catch (const Error& error) {
            Place place = error.place();
            place.branch = road_.branches.size();
            place.line = place.line > 0 || source.corners.empty() ? place.line : source.corners[0].line;
            throw Error(ofBranch(source.name, error.what()), place);
        }
    }

    void addReadyMadePit() {
        const std::vector<BranchLayout> lanes = pitLanesToTry(layout_, road_.track);
        const auto fits = [this](const BranchLayout& lane) {
            try {
                add(lane, true);
                return true;
            } catch (const Error&) {
                return false;
            }
        };
        if (std::ranges::find_if(lanes, fits) == lanes.end()) {
            throw noRoomForPit(layout_, "a sharp bend, a gap or another join lies where it would meet the lap");
        }
    }

    [[nodiscard]] std::vector<mesher::Opening> finish() {
        road_.track.paint = paint_.finish();
        return std::move(openings_);
    }

private:
    void add(const BranchLayout& source, bool needsAllBoxes) {
        if (source.corners.size() < 2) {
            throw Error("it needs two corners or more; put its first and its last on the lap");
        }
        Layout own = layoutOfBranch(layout_, source);
        requireCornersInLimits(own);
        anchorEnds(own, finder_);
        std::vector<Warning> warnings;
        BranchBuilder builder(own, finder_, openings_, warnings);
        if (source.kind == BranchKind::Pit && groundKindOf(layout_) == GroundKind::Sky) {
            builder.addPitWall();
        }
        if (!options_.roadOnly) {
            builder.addRoadside();
        }
        Branch branch = builder.branch(source.kind);
        if (source.kind == BranchKind::Pit) {
            branch.pitLane = pitLaneOf(branch, source, finder_);
            checkBoxes(*branch.pitLane, source, needsAllBoxes, warnings);
        }
        for (std::size_t end = 0; end < 2; ++end) {
            openings_.push_back(builder.openingAt(end, true));
            if (!options_.roadOnly) {
                paintWedge(paint_, branch, end, builder.seamAt(end), road_.track);
            }
        }
        if (branch.pitLane && !options_.roadOnly) {
            paintPitLane(paint_, *branch.way, *branch.pitLane);
        }
        for (Warning& warning : warnings) {
            warning.place.branch = road_.branches.size();
            road_.warnings.push_back(
                makeWarning(warning.code, ofBranch(source.name, warning.fault), warning.cure, warning.place));
        }
        road_.track.branches.push_back(std::move(branch));
        road_.branches.push_back({source, builder.cornerOfSpan()});
    }

    void checkBoxes(const PitLane& lane, const BranchLayout& source, bool needsAll,
                    std::vector<Warning>& warnings) const {
        const int slots = road_.track.timing.value_or(TimingLines()).gridSlots;
        if (std::ssize(lane.boxes) == slots) {
            return;
        }
        warnings.push_back(makeWarning(
            "grid", fmt::format("it has room for {} boxes, and the grid has {} slots", lane.boxes.size(), slots),
            "lengthen it, or give grid a smaller number", {{}, source.corners[0].line, 0}));
        if (needsAll) {
            throw Error(warnings.back().message);
        }
    }

    const Layout& layout_;
    const SmoothOptions& options_;
    SmoothedRoad& road_;
    LapFinder finder_;
    std::vector<mesher::Opening> openings_;
    MeshBuilder paint_;
};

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
            .kerbs = branch.kind == BranchKind::Pit ? Kerbs::None : lap.kerbs};
}

std::vector<mesher::Opening> addBranches(const Layout& layout, const SmoothOptions& options, SmoothedRoad& road) {
    const std::size_t count = layout.branches.size() + (layout.pit == PitSide::None ? 0 : 1);
    if (count == 0) {
        return {};
    }
    if (count > kMaxBranches) {
        throw Error(fmt::format("the track has {} branches, over the limit of {}; remove some", count, kMaxBranches));
    }
    BranchAdder adder(layout, options, road);
    for (const BranchLayout& source : layout.branches) {
        adder.addOwn(source);
    }
    if (layout.pit != PitSide::None) {
        adder.addReadyMadePit();
    }
    return adder.finish();
}

} // namespace camber::branches
