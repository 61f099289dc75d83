#include "smoother/trackside/automatic_objects.hpp"

#include "course/signs.hpp"
#include "course/timing.hpp"
#include "smoother/trackside/braking_zones.hpp"
#include "smoother/trackside/free_land.hpp"
#include "smoother/trackside/garage_doors.hpp"
#include "trackformat/objects/catalogue.hpp"

#include <algorithm>

namespace camber::trackside {
namespace {

std::size_t otherSideOf(std::size_t side) {
    return side == kLeftSide ? kRightSide : kLeftSide;
}

/// What matters most is placed first, and so has the pick of the land. Distances and counts were chosen by eye.
class CircuitFurnisher {
public:
    CircuitFurnisher(Track& track, const ObjectPlacer& placer) : track_(track), land_(track, placer) {}

    void addGantries() {
        const double start = track_.timing->start;
        ObjectModel gantry = objectModelOf("start-gantry", nullptr);
        gantry.scenery.model = titledGantry(track_.name);
        // A little past the line, so that the front row sees its lights.
        const std::size_t index = track_.scenery.objects.size();
        addGantry(gantry, {start + 8.0, start + 16.0, start + 26.0, start});
        if (track_.hasGround() && index < track_.scenery.objects.size()) { // Run-offs have stretched it.
            const SceneryObject& placed = track_.scenery.objects[index];
            track_.scenery.models[placed.model].model = titledGantry(track_.name, placed.scale.x / placed.scale.y);
        }
        if (!track_.closed) {
            addGantry(objectModelOf("finish-gantry", nullptr), {finishLineOf(track_, start)});
        }
    }

    void addGarages() {
        for (std::size_t road = 1; road < track_.roadCount(); ++road) {
            if (const std::optional<PitLane>& lane = track_.branches[road - 1].pitLane; lane && !lane->boxes.empty()) {
                const std::size_t first = track_.scenery.objects.size();
                addGaragesOf(road, *lane);
                openGarageDoors(track_.barrierLines, std::span(track_.scenery.objects).subspan(first),
                                builtInModel("pit-garage")->bounds());
            }
        }
    }

    void addBrakingBoards(const BrakingZone& zone) {
        static constexpr std::array<std::pair<double, std::string_view>, 3> kBoards = {
            {{50.0, "braking-board-50"}, {100.0, "braking-board-100"}, {150.0, "braking-board-150"}}};
        // A driver on the outside looks there, unless the run-off puts the boards much further off.
        constexpr double kOutsideBiasMetres = 6.0;
        const double middle = zone.turnIn - kBoards[1].first;
        const bool outsideIsFar =
            rimDistance(middle, zone.outside) > rimDistance(middle, otherSideOf(zone.outside)) + kOutsideBiasMetres;
        const std::size_t side = outsideIsFar ? otherSideOf(zone.outside) : zone.outside;
        for (const auto& [metres, model] : kBoards) {
            if (zone.runUp >= std::max(metres, kBoards[1].first)) {
                addOnEitherSide(
                    {.model = model, .distance = zone.turnIn - metres, .side = side, .offset = 0.4, .turn = 0.85});
            }
        }
    }

    void addSigns() {
        constexpr double kUprightCosine = 0.8; // An object has a heading, but cannot lean with a steeper road.
        for (const RoadSign& sign : roadSignsOf(track_)) {
            if (sign.hangs) {
                if (sign.up.y > kUprightCosine) {
                    land_.addHung(sign.model, sign.position, sign.forward);
                }
            } else if (sign.isChevron || !hasBarrier(sign.distance, sign.side)) {
                land_.addBeside({.model = sign.model,
                                 .distance = sign.distance,
                                 .side = sign.side,
                                 .offset = 0.4,
                                 .turn = sign.isChevron ? 0.65 : 1.0,
                                 .maxRise = 1.5});
            }
        }
    }

    void addStartBuildings() {
        const double start = track_.timing->start;
        const std::size_t side = otherSideOf(pitSide());
        int stands = 0;
        for (const std::size_t each : {side, otherSideOf(side)}) {
            for (const double along : {-16.0, -56.0, 34.0, -96.0, 74.0}) {
                if (stands < (isCircuit() ? 3 : 1) && (each == side || stands == 0)) {
                    stands += addGrandstand(start + along, each) ? 1 : 0;
                }
            }
        }
        if (isCircuit()) {
            addTower(start);
        }
        addBoardRow(start - 12.0, otherSideOf(side), isCircuit() ? 8 : 2);
        addBoardRow(start + 130.0, side, isCircuit() ? 4 : 0);
    }

    /// Crowds and advertisers go where cars brake hardest.
    void addBendBuildings(const std::vector<BrakingZone>& zones) {
        constexpr double kMetresToAStand = 1500.0;
        constexpr std::size_t kMaxBoardRows = 12;
        int stands = isCircuit() ? std::min(static_cast<int>(track_.length() / kMetresToAStand), 4) : 0;
        for (const BrakingZone& zone : std::span(zones).first(std::min(zones.size(), kMaxBoardRows))) {
            if (stands > 0 && (addGrandstand(zone.apex, zone.outside) || addGrandstand(zone.turnIn, zone.outside))) {
                --stands;
            }
            if (isCircuit()) {
                addBoardRow(zone.apex + 55.0, zone.outside, 4);
            }
        }
    }

    void addMarshalPosts() {
        // Each is in sight of the next on a circuit; a stage has fewer.
        const double spacing = isCircuit() ? 300.0 : 600.0; // m
        const int count = std::max(static_cast<int>(std::lround(track_.length() / spacing)), 1);
        for (int post = 0; post < count; ++post) {
            const double distance = track_.timing->start + track_.length() * (post + 0.5) / count;
            const std::size_t side =
                rimDistance(distance, kLeftSide) < rimDistance(distance, kRightSide) ? kLeftSide : kRightSide;
            for (const double along : {0.0, 20.0, -20.0, 40.0}) {
                if (addOnEitherSide(
                        {.model = "marshal-post", .distance = distance + along, .side = side, .offset = 0.8})) {
                    break;
                }
            }
        }
    }

private:
    [[nodiscard]] bool isCircuit() const { return track_.closed; }

    /// Whether the scenery has this model already, from the layout's own objects.
    [[nodiscard]] bool hasOwn(std::string_view model) const {
        return std::ranges::find(track_.scenery.models, model, &SceneryModel::name) != track_.scenery.models.end();
    }

    [[nodiscard]] std::size_t pitSide() const {
        const auto pit = std::ranges::find(track_.branches, BranchKind::Pit, &Branch::kind);
        return pit == track_.branches.end() ? kRightSide : pit->joins[0].side;
    }

    [[nodiscard]] double rimDistance(double distance, std::size_t side) const {
        return glm::distance(rimAt(track_, distance, side), frameAt(track_, distance).centre);
    }

    [[nodiscard]] bool hasBarrier(double distance, std::size_t side) const {
        const std::vector<RunoffSlice>& slices = track_.runoffs[side];
        const auto next = std::ranges::upper_bound(slices, distance, {}, &RunoffSlice::distance);
        return next != slices.begin() && (next - 1)->barrier != Barrier::None;
    }

    bool addOnEitherSide(FreeLand::Wish wish) {
        if (land_.addBeside(wish)) {
            return true;
        }
        wish.side = otherSideOf(wish.side);
        return land_.addBeside(wish);
    }

    void addGantry(const ObjectModel& gantry, std::initializer_list<double> distances) {
        constexpr double kNearMetres = 3.0;
        constexpr double kOverRoadMetres = 30.0; // Only if it must does it stride over a road alongside.
        for (const double farthest : {kNearMetres, track_.hasGround() ? kOverRoadMetres : 0.0}) {
            for (const double distance : distances) {
                if (hasOwn(gantry.scenery.name) || land_.addAcross(gantry, distance, farthest)) {
                    return;
                }
            }
        }
    }

    bool addGrandstand(double distance, std::size_t side) {
        return land_.addBeside(
            {.model = "grandstand", .distance = distance, .side = side, .offset = 3.5, .maxRise = 4.5});
    }

    /// It overlooks the start line: from behind the garages if there are any, or else from beside the lap.
    void addTower(double start) {
        constexpr double kPastGaragesMetres = 15.0;
        const auto tryAt = [this](std::size_t road, double distance, std::size_t side, double offset) {
            if (!hasOwn("control-tower")) {
                land_.addBeside(
                    {.model = "control-tower", .road = road, .distance = distance, .side = side, .offset = offset});
            }
        };
        for (std::size_t branch = 0; branch < track_.branches.size(); ++branch) {
            if (const std::optional<PitLane>& lane = track_.branches[branch].pitLane) {
                for (const double box : lane->boxes) {
                    tryAt(branch + 1, box, lane->boxSide, kPastGaragesMetres);
                }
            }
        }
        for (const std::size_t side : {pitSide(), otherSideOf(pitSide())}) {
            for (const double along : {20.0, 40.0, 60.0}) {
                tryAt(0, start + along, side, 3.0);
            }
        }
    }

    /// The row ends at `last`.
    void addBoardRow(double last, std::size_t side, int count) {
        static constexpr std::array<std::string_view, 4> kBoards = {"advertising-board", "advertising-board-2",
                                                                    "advertising-board-3", "advertising-board-4"};
        constexpr double kPitchMetres = 9.0;
        for (int board = 0; board < count; ++board) {
            land_.addBeside({.model = kBoards[(boardRows_ + board / 2) % kBoards.size()],
                             .distance = last - kPitchMetres * board,
                             .side = side,
                             .offset = 1.5,
                             .maxRise = 1.5});
        }
        ++boardRows_;
    }

    /// Each is as wide as its box, or narrower where the lane bends round it.
    void addGaragesOf(std::size_t road, const PitLane& lane) {
        constexpr double kSetbackMetres = 0.6;
        constexpr double kDepthMetres = 14.0; // With room to move back.
        // Beyond these, its door would no longer look like one.
        constexpr double kMinStretch = 0.5;
        constexpr double kMaxStretch = 1.6;
        const Track& way = track_.roadAt(road);
        const double pitch = lane.boxes.size() > 1 ? lane.boxes[1] - lane.boxes[0] : kPitGarageWidthMetres;
        for (const double box : lane.boxes) {
            const auto widthAtDepth = [&](double depth) {
                const auto wallAt = [&](double along) {
                    return planOf(rimAt(way, along, lane.boxSide) + depth * outwardAt(way, along, lane.boxSide));
                };
                const Vec3 outward = outwardAt(way, box, lane.boxSide);
                const auto reachTo = [&](double along) {
                    return std::abs(glm::dot(wallAt(along) - wallAt(box), {-outward.z, outward.x}));
                };
                return 2.0 * std::min(reachTo(box - pitch / 2.0), reachTo(box + pitch / 2.0));
            };
            const double stretch = std::min(widthAtDepth(0.0), widthAtDepth(kDepthMetres)) / kPitGarageWidthMetres;
            if (stretch > kMinStretch) {
                land_.addBeside({.model = "pit-garage",
                                 .road = road,
                                 .distance = box,
                                 .side = lane.boxSide,
                                 .offset = kSetbackMetres,
                                 .stretch = std::min(stretch, kMaxStretch),
                                 .maxRise = 8.0});
            }
        }
    }

    Track& track_;
    FreeLand land_;
    std::size_t boardRows_ = 0;
};

} // namespace

void placeAutomaticObjects(Track& track, const ObjectPlacer& placer, const Route& lap) {
    CircuitFurnisher furnisher(track, placer);
    if (!track.hasGround()) {
        furnisher.addGantries();
        furnisher.addSigns();
        return;
    }
    const std::vector<BrakingZone> zones = brakingZonesOf(lap);
    furnisher.addGarages();
    furnisher.addGantries();
    for (const BrakingZone& zone : zones) {
        furnisher.addBrakingBoards(zone);
    }
    furnisher.addSigns();
    furnisher.addStartBuildings();
    furnisher.addBendBuildings(zones);
    furnisher.addMarshalPosts();
}

} // namespace camber::trackside
