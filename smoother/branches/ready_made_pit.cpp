#include "smoother/branches/ready_made_pit.hpp"

#include "course/centre_line.hpp"
#include "course/grid.hpp"
#include "smoother/branches/easing.hpp"
#include "smoother/branches/pit_lane.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace camber::branches {
namespace {

constexpr double kPitWidthMetres = 10.0;
constexpr double kPitCornerSpacingMetres = 30.0;
/// Lane before the first box and after the last: as much as looks right, and as little as works.
constexpr std::array kPitApproachMetres = {70.0, 25.0};
constexpr double kShortApproachCost = 80.0; ///< As bad as lying this many metres from the grid.
constexpr double kPitShiftMetres = 20.0;
constexpr int kMaxPitShifts = 16;
/// Of lap beyond the lane's end corners, which the slip roads need.
constexpr double kPitSlipMetres = 50.0;
/// Beyond the lane's outer edge: for garages behind the boxes, and elsewhere for a verge and a barrier.
constexpr double kGarageRoomMetres = 18.0;
constexpr double kVergeRoomMetres = 5.0;
constexpr double kMinPitRadiusMetres = 30.0;
/// For each radian that the lane turns, and that it turns beside the boxes.
constexpr double kPitTurnCost = 250.0;
constexpr double kBoxTurnCost = 750.0;
/// Of a closed lap, that the lane and its slip roads may run beside.
constexpr double kMaxPitShareOfLap = 0.8;
constexpr double kMaxPitCrossfall = 0.04;
constexpr double kPitHeadroomMetres = 10.0;

/// Why a lane does not fit; the one that a builder can do least about is last.
enum class PitHindrance : std::uint8_t { OtherRoad, Bend, NoRoad };
constexpr std::array<std::string_view, 3> kPitHindrances = {"other road lies too close", "the lap bends too sharply",
                                                            "the lap has too little plain road"};

struct PitPlan {
    double from = 0.0; ///< m along the lap to the first corner.
    double length = 0.0;
    double approach = 0.0;
    double offset = 0.0; ///< m to the right of the lap's centre line.
    double cost = 0.0;
};

/// To a centimetre or a hundredth of a degree, so that a file holds it exactly.
double inHundredths(double value) {
    return std::round(value * 100.0) / 100.0 + 0.0;
}

class PitPlanner {
public:
    PitPlanner(const Layout& layout, const Track& track)
        : layout_(layout), track_(track), sign_(layout.pit == PitSide::Left ? -1.0 : 1.0) {
        finders_.reserve(track.roadCount());
        for (std::size_t road = 0; road < track.roadCount(); ++road) {
            finders_.emplace_back(track.roadAt(road));
        }
    }

    std::vector<BranchLayout> plan() {
        const TimingLines timing = track_.timing.value_or(TimingLines());
        const double middle = timing.start - gridDepth(track_, timing.start, timing.gridSlots) / 2.0;
        std::vector<PitPlan> plans;
        for (const double approach : kPitApproachMetres) {
            const double length = kPitBoxMetres * timing.gridSlots + 2.0 * approach;
            for (int shifts = -kMaxPitShifts; shifts <= kMaxPitShifts; ++shifts) {
                PitPlan plan = {middle + shifts * kPitShiftMetres - length / 2.0, length, approach};
                plan.cost =
                    std::abs(shifts) * kPitShiftMetres + (approach < kPitApproachMetres[0] ? kShortApproachCost : 0.0);
                if (const std::optional<PitHindrance> hindrance = survey(plan)) {
                    hindrance_ = std::min(hindrance_, *hindrance);
                } else {
                    plans.push_back(plan);
                }
            }
        }
        if (plans.empty()) {
            throw noRoomForPit(layout_, kPitHindrances[static_cast<std::size_t>(hindrance_)]);
        }
        std::ranges::stable_sort(plans, {}, &PitPlan::cost);
        std::vector<BranchLayout> lanes(plans.size());
        std::ranges::transform(plans, lanes.begin(), [this](const PitPlan& plan) { return laneOf(plan); });
        return lanes;
    }

private:
    /// From a chord, which hides the joints between the lap's rows.
    [[nodiscard]] Vec2 aheadAt(double distance) const {
        constexpr double kHalfChordMetres = 10.0;
        return headingOf(frameAt(track_, distance + kHalfChordMetres).centre -
                         frameAt(track_, distance - kHalfChordMetres).centre);
    }

    [[nodiscard]] Vec3 besideLap(double distance, double offset) const {
        const Vec2 aside = offset * rightOf(aheadAt(distance));
        return frameAt(track_, distance).centre + Vec3(aside.x, 0.0, aside.y);
    }

    /// Whether no road but the lap's own stretch comes within `reach` of the point.
    [[nodiscard]] bool isClear(const Vec3& point, double reach, double distance) const {
        constexpr double kOwnStretchMetres = 40.0;
        return std::ranges::all_of(finders_, [&](const LapFinder& finder) {
            const LapPlace place = finder.nearest(point);
            const bool isOwn = &finder.lap() == &track_ &&
                               std::abs(distanceBetween(track_, distance, place.distance)) < kOwnStretchMetres;
            return isOwn || std::abs(place.offset) > place.halfWidth + reach ||
                   std::abs(place.above) > kPitHeadroomMetres;
        });
    }

    /// Sets the plan's offset, and adds to its cost.
    [[nodiscard]] std::optional<PitHindrance> survey(PitPlan& plan) const {
        constexpr double kStrideMetres = 8.0;
        constexpr double kUprightCosine = 0.9;
        const double whole = plan.length + 2.0 * kPitSlipMetres;
        if (track_.closed ? whole > kMaxPitShareOfLap * track_.length()
                          : plan.from < kPitSlipMetres || plan.from + whole - kPitSlipMetres > track_.length()) {
            return PitHindrance::NoRoad;
        }
        double halfWidth = 0.0;
        for (int stride = 0; stride * kStrideMetres <= plan.length; ++stride) {
            const RoadFrame frame = frameAt(track_, plan.from + stride * kStrideMetres);
            if (frame.span.gap || frame.up.y < kUprightCosine) {
                return PitHindrance::NoRoad;
            }
            halfWidth = std::max(halfWidth, sign_ < 0.0 ? frame.leftWidth : frame.rightWidth);
        }
        plan.offset = sign_ * (halfWidth + kRoomBesideLapMetres + (kPitWidthMetres + 1.0) / 2.0);
        for (int stride = 0; stride * kStrideMetres <= plan.length; ++stride) {
            const double along = stride * kStrideMetres;
            const double distance = plan.from + along;
            const Vec2 before = aheadAt(distance - kStrideMetres / 2.0);
            const double turn = rightward(before, aheadAt(distance + kStrideMetres / 2.0));
            if (std::abs(turn) * kMinPitRadiusMetres > kStrideMetres - turn * plan.offset) {
                return PitHindrance::Bend;
            }
            const bool hasBox = along >= plan.approach && along <= plan.length - plan.approach;
            plan.cost += (hasBox ? kBoxTurnCost : kPitTurnCost) * std::abs(turn);
            const double room = kPitWidthMetres / 2.0 + (hasBox ? kGarageRoomMetres : kVergeRoomMetres);
            // A disc that reaches from the lap's edge to the far side of what stands there.
            const double reach = (std::abs(plan.offset) + room - halfWidth) / 2.0;
            if (!isClear(besideLap(distance, sign_ * (halfWidth + reach + 0.5)), reach, distance)) {
                return PitHindrance::OtherRoad;
            }
        }
        return std::nullopt;
    }

    /// Its corners all lie beside the lap, and the slip roads come before the first and after the last.
    [[nodiscard]] BranchLayout laneOf(const PitPlan& plan) const {
        BranchLayout lane = {.name = "Pit lane", .kind = BranchKind::Pit, .width = kPitWidthMetres};
        const auto isTaken = [&lane](const BranchLayout& other) { return other.name == lane.name; };
        for (int number = 2; std::ranges::any_of(layout_.branches, isTaken); ++number) {
            lane.name = fmt::format("Pit lane {}", number);
        }
        const int spans = static_cast<int>(std::ceil(plan.length / kPitCornerSpacingMetres));
        for (int index = 0; index <= spans; ++index) {
            const double distance = plan.from + plan.length * index / spans;
            const RoadFrame frame = frameAt(track_, distance);
            const Vec3& edge = sign_ < 0.0 ? frame.leftEdge : frame.rightEdge;
            const double fall = std::clamp(frame.right.y, -kMaxPitCrossfall, kMaxPitCrossfall);
            Vec3 position = besideLap(distance, plan.offset);
            position.y = edge.y + sign_ * fall * glm::length(planOf(position - edge));
            position += track_.origin;
            Corner& corner = lane.corners.emplace_back();
            corner.position = {inHundredths(position.x), inHundredths(position.y), inHundredths(position.z)};
            corner.bank = inHundredths(glm::degrees(-std::asin(fall)));
            if (layout_.radius > 0.0) {
                corner.radius = 0.0;
            }
        }
        return lane;
    }

    const Layout& layout_;
    const Track& track_;
    double sign_;
    std::vector<LapFinder> finders_;
    PitHindrance hindrance_ = PitHindrance::NoRoad;
};

} // namespace

std::vector<BranchLayout> pitLanesToTry(const Layout& layout, const Track& track) {
    return PitPlanner(layout, track).plan();
}

Error noRoomForPit(const Layout& layout, std::string_view reason) {
    const bool isLeft = layout.pit == PitSide::Left;
    return Error(fmt::format("there is no room for a pit lane to the {} of the start line, since {}; try pit: {}, move "
                             "start to a longer straight, give grid fewer slots, or draw the lane as a branch",
                             isLeft ? "left" : "right", reason, isLeft ? "right" : "left"));
}

} // namespace camber::branches
