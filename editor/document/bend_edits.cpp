#include "editor/document/bend_edits.hpp"

#include "course/centre_line.hpp"
#include "editor/document/bends.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/distances.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/roadside.hpp"

#include <algorithm>
#include <utility>

namespace camber::editor {
namespace {

constexpr double kModerateBankDegrees = 10.0;
/// The height of the road's normal. Below this it is a loop or a wall ride, where the plan does not show the inside.
constexpr float kMinUprightness = 0.5F;
/// To the eye, a bend ends where its curvature has fallen to this share of its greatest.
constexpr double kCurvatureShareAtBendsEnd = 0.35;
constexpr double kCurvatureProbeMetres = 4.0;
/// Beyond each end of a bend: room for a bank to rise, and for a car that brakes late or runs wide.
constexpr double kBendMarginMetres = 25.0;
/// Within this of its corner, a bend may still be easing in.
constexpr double kMinHalfBendMetres = 20.0;
/// 1/m; any less looks straight.
constexpr double kMinBendCurvature = 1.0 / 1000.0;
/// A corner is not worth adding this near another.
constexpr double kMinSpanLeftMetres = 30.0;
/// A new corner shifts the curved spans near it. With the whole lap in view, this is less than a pixel.
constexpr double kMaxStrayMetres = 0.5;
constexpr double kMinShareOfRadius = 0.99;
/// An end that would shift them more is tried further off, up to this many margins.
constexpr int kMaxBendMargins = 6;
/// A narrower trap hardly slows a car.
constexpr double kMinGravelTrapMetres = 20.0;

/// The selected corners of one road at which it turns.
Indices selectedBendsOf(const EditState& state, const BuiltRoad& road) {
    Indices bends = state.selection.corners();
    std::erase_if(bends, [&](std::size_t corner) {
        return std::abs(turnAt(state.layout, corner)) < kMinBendRadians ||
               (road.exists() && road.track().up(road.rowOf(corner)).y < kMinUprightness);
    });
    return bends;
}

/// 1/m; positive to the right.
double planCurvatureAt(const BuiltRoad& road, double distance) {
    const auto placeAt = [&](double offset) {
        return road.pointAt(wrapDistance(road.track(), distance + offset)).position;
    };
    const glm::dvec3 in = placeAt(0.0) - placeAt(-kCurvatureProbeMetres);
    const glm::dvec3 out = placeAt(kCurvatureProbeMetres) - placeAt(0.0);
    return in == glm::dvec3(0.0) || out == glm::dvec3(0.0) ? 0.0 : turnBetween(in, out) / kCurvatureProbeMetres;
}

/// m from a corner to the end of its bend, in the span of `length` m after it or, if negative, before it.
double reachOfBend(const Layout& layout, const BuiltRoad& road, std::size_t corner, double length) {
    const double way = std::copysign(1.0, turnAt(layout, corner));
    double greatest = way * planCurvatureAt(road, road.distanceOf(corner));
    double reach = kMinHalfBendMetres;
    for (double metres = reach; metres < std::abs(length) / 2.0; metres += kCurvatureProbeMetres) {
        const double curvature = way * planCurvatureAt(road, road.distanceOf(corner) + std::copysign(metres, length));
        greatest = std::max(greatest, curvature);
        if (curvature >= std::max(kCurvatureShareAtBendsEnd * greatest, kMinBendCurvature)) {
            reach = metres;
        } else if (greatest >= kMinBendCurvature) {
            break;
        }
    }
    return reach;
}

/// Adds the ends of bends to one road, wherever that leaves its line as it was.
class BendMarker {
public:
    /// Both must outlive it. `road` exists, and was built from the layout.
    BendMarker(const Layout& layout, const BuiltRoad& road) : before_(layout), road_(road) {
        for (std::size_t corner = 0; corner < layout.corners.size(); ++corner) {
            stations_.push_back({road.distanceOf(corner), corner});
        }
    }

    /// The road turns at `bend`, so it is no open end.
    void markEndsOf(std::size_t bend) {
        const std::size_t count = before_.corners.size();
        markEnd(bend, (bend + count - 1) % count);
        markEnd(bend, bend);
    }

    [[nodiscard]] Layout layout() const {
        Layout marked = before_;
        marked.corners.clear();
        for (const Station& station : stations_) {
            if (station.corner) {
                marked.corners.push_back(before_.corners[*station.corner]);
            } else {
                marked.corners.push_back(cornerOnRoad(before_, road_.pointAt(station.distance)));
                marked.corners.back().radius = noRoundingIn(before_);
            }
        }
        return marked;
    }

    /// The indices that these corners now have.
    [[nodiscard]] Indices renumbered(const Indices& corners) const {
        Indices indices = indexRange(0, stations_.size());
        std::erase_if(indices, [&](std::size_t index) {
            const std::optional<std::size_t> corner = stations_[index].corner;
            return !corner || !std::ranges::binary_search(corners, *corner);
        });
        return indices;
    }

private:
    struct Station {
        double distance = 0.0;                  ///< m along the road as it was.
        std::optional<std::size_t> corner = {}; ///< None if it is new.
    };

    /// In the span that starts at the corner `span`, as near the bend as the line allows.
    void markEnd(std::size_t bend, std::size_t span) {
        const double start = road_.distanceOf(span);
        const double length = road_.track().distances[road_.rowsFrom(span).last] - start;
        const double reach = reachOfBend(before_, road_, bend, span == bend ? length : -length);
        for (int margins = 1; margins <= kMaxBendMargins && !before_.corners[span].gap; ++margins) {
            const double metres = reach + margins * kBendMarginMetres;
            if (length - metres < kMinSpanLeftMetres || tryStation(start + (span == bend ? metres : length - metres))) {
                return;
            }
        }
    }

    /// False if a corner there would change the line. One that is nearby already will do.
    bool tryStation(double distance) {
        if (std::ranges::any_of(stations_, [distance](const Station& station) {
                return std::abs(station.distance - distance) < kMinSpanLeftMetres;
            })) {
            return true;
        }
        const std::vector<Station>::iterator added =
            stations_.insert(std::ranges::upper_bound(stations_, distance, {}, &Station::distance), {distance});
        const bool isHarmless = keepsLine(BuiltRoad::bareLap(layout()));
        if (!isHarmless) {
            stations_.erase(added);
        }
        return isHarmless;
    }

    [[nodiscard]] bool keepsLine(const BuiltRoad& marked) const {
        if (!marked.exists() || marked.smoothed().warnings.size() > road_.smoothed().warnings.size() ||
            marked.smoothed().minRadius < kMinShareOfRadius * road_.smoothed().minRadius) {
            return false;
        }
        for (std::size_t index = 0; index < stations_.size(); ++index) {
            const double end = index + 1 < stations_.size() ? stations_[index + 1].distance : road_.track().length();
            const double markedEnd = marked.track().distances[marked.rowsFrom(index).last];
            for (const double share : {0.25, 0.5, 0.75}) {
                const glm::dvec3 was = road_.pointAt(std::lerp(stations_[index].distance, end, share)).position;
                const glm::dvec3 now = marked.pointAt(std::lerp(marked.distanceOf(index), markedEnd, share)).position;
                if (planDistance(was, now) > kMaxStrayMetres) {
                    return false;
                }
            }
        }
        return true;
    }

    const Layout& before_;
    const BuiltRoad& road_;
    std::vector<Station> stations_;
};

void markEnds(EditState& state, const BuiltRoad& road, const Indices& bends) {
    if (!road.exists() || bends.empty()) {
        return;
    }
    const Layout before = state.layout;
    BendMarker marker(before, road);
    for (const std::size_t bend : bends) {
        marker.markEndsOf(bend);
    }
    state.layout = marker.layout();
    state.selection.setCorners(marker.renumbered(state.selection.corners()));
    keepRoadsidePlaces(state.layout, before);
}

/// `change` is given one road at a time, and one of its bends. The ends are marked only of those that are `fresh`.
void editBends(EditState& state, const std::function<bool(const Corner&)>& fresh,
               const std::function<void(Layout&, std::size_t)>& change) {
    bool anyTurns = false;
    editSelectedRoads(state, [&](EditState& alone) {
        const BuiltRoad road = BuiltRoad::bareLap(alone.layout);
        const Indices selected = alone.selection.corners();
        const Indices bends = selectedBendsOf(alone, road);
        Indices unmarked = bends;
        std::erase_if(unmarked, [&](std::size_t corner) { return !fresh(alone.layout.corners[corner]); });
        markEnds(alone, road, unmarked);
        for (std::size_t index = 0; index < selected.size(); ++index) {
            if (std::ranges::binary_search(bends, selected[index])) {
                change(alone.layout, alone.selection.corners()[index]);
                anyTurns = true;
            }
        }
    });
    if (!anyTurns) {
        throw Error("there is no bend here; select a corner where the road turns");
    }
}

/// On one side of whichever road is nearest.
SideSlice sideSliceNear(const BuiltRoad& dressed, const glm::dvec3& place, std::size_t side) {
    SideSlice nearest;
    double bestMiss = HUGE_VAL;
    for (const BuiltRoad& road : dressed.roads()) {
        const SideSlice slice = sideSliceAt(road.track(), distanceNearest(road.track(), place), side);
        if (const double miss = glm::distance(slice.edge, place); miss < bestMiss) {
            bestMiss = miss;
            nearest = slice;
        }
    }
    return nearest;
}

} // namespace

void markEndsOfBends(EditState& state) {
    const BuiltRoad road = BuiltRoad::bareLap(state.layout);
    markEnds(state, road, selectedBendsOf(state, road));
}

void bankIntoBends(EditState& state) {
    const auto isLevel = [](const Corner& corner) { return leanOf(corner) == 0.0; };
    editBends(state, isLevel, [&isLevel](Layout& road, std::size_t index) {
        Corner& corner = road.corners[index];
        const double lean = isLevel(corner) ? kModerateBankDegrees : leanOf(corner);
        corner.bank = rounded(wholeTurns(corner.bank) + std::copysign(lean, turnAt(road, index)));
    });
}

bool addGravelTraps(EditState& state, const BuiltRoad& dressed) {
    if (!isOnLand(state.layout)) {
        throw Error("a gravel trap needs land; choose a Ground in the inspector");
    }
    bool anyIsNew = false;
    const auto lay = [&dressed, &anyIsNew](Layout& road, std::size_t index) {
        const std::size_t outside = turnAt(road, index) > 0.0 ? kLeftSide : kRightSide;
        const std::size_t count = road.corners.size();
        const auto sliceAt = [&](std::size_t corner) {
            return sideSliceNear(dressed, road.corners[corner % count].position, outside);
        };
        anyIsNew = anyIsNew || sliceAt(index).verge != Surface::Gravel;
        for (const std::size_t span : {(index + count - 1) % count, index}) {
            Roadside& side = road.corners[span].sides[outside];
            side.verge = Verge::Gravel;
            if (std::max(sliceAt(span).runoff, sliceAt(span + 1).runoff) < kMinGravelTrapMetres) {
                side.runoff = Runoff{kMinGravelTrapMetres};
            }
        }
    };
    editBends(
        state, [](const Corner&) { return true; }, lay);
    return anyIsNew;
}

} // namespace camber::editor
