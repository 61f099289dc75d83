// A cure is a small step, which is repeated until the checks no longer find the problem.

#include "editor/document/cures.hpp"

#include "editor/document/background_job.hpp"
#include "editor/document/bends.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/distances.hpp"
#include "editor/document/ground_edits.hpp"
#include "editor/document/object_edits.hpp"
#include "editor/document/object_map.hpp"
#include "editor/document/problems.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/timing_edits.hpp"
#include "smoother/fit/crossings.hpp"
#include "smoother/trackside/user_objects.hpp"
#include "trackformat/layout_edits.hpp"

#include <algorithm>
#include <array>

namespace camber::editor {
namespace {

/// What a step keeps of a bank, a radius or a difference in height.
constexpr double kShareKeptByStep = 0.85;
/// Enough of those to leave a fiftieth.
constexpr int kManySteps = 24;

/// A track under treatment.
struct Patient {
    EditState& state;
    const Problem& problem;
    const BuiltRoad& built; ///< Before the first step.
    ElevationSource& elevation;
    std::vector<Problem> problems = {}; ///< After the last step.

    [[nodiscard]] std::size_t road() const { return roadOf(problem.place); }
    [[nodiscard]] std::size_t index() const { return problem.place.corner.value_or(0); }
    [[nodiscard]] std::vector<Corner>& corners() const { return cornersOf(state.layout, road()); }
    [[nodiscard]] Corner& corner() const { return corners()[index()]; }
    [[nodiscard]] ObjectLine& object() const { return state.layout.objects[problem.place.object.value_or(0)]; }
    [[nodiscard]] Layout defaults() const { return defaultsOfRoad(state.layout, road()); }

    /// The problem's corner and its neighbours, since a problem may lie in the span on either side.
    [[nodiscard]] Indices nearby() const {
        const std::size_t count = corners().size();
        const bool wraps = wrapsRound(state.layout, road());
        const std::size_t before = wraps || index() > 0 ? (index() + count - 1) % count : index();
        const std::size_t after = wraps || index() + 1 < count ? (index() + 1) % count : index();
        return united(united({before}, {index()}), {after});
    }
};

void flipBank(const Patient& patient) {
    patient.corner().bank = rounded(wholeTurns(patient.corner().bank) - leanOf(patient.corner()));
}

void lessenBank(const Patient& patient) {
    for (const std::size_t index : patient.nearby()) {
        Corner& corner = patient.corners()[index];
        corner.bank = wholeTurns(corner.bank) + std::trunc(kShareKeptByStep * leanOf(corner)) + 0.0;
    }
}

void widenBend(const Patient& patient) {
    const Layout defaults = patient.defaults();
    Corner& corner = patient.corner();
    corner.radius =
        std::max(drivableRadiusFor(defaults.widthAt(corner)), std::ceil(defaults.radiusAt(corner) / kShareKeptByStep));
}

/// Two bends that share a span both shrink, and neither fits until both do.
void shrinkRadii(const Patient& patient) {
    const Indices nearby = patient.nearby();
    for (const Problem& other : patient.problems) {
        if (other.code == patient.problem.code && roadOf(other.place) == patient.road() && other.place.corner &&
            std::ranges::binary_search(nearby, *other.place.corner)) {
            Corner& corner = patient.corners()[*other.place.corner];
            corner.radius = roundedTo(kShareKeptByStep * patient.defaults().radiusAt(corner), 0.1);
        }
    }
}

void widenRoad(const Patient& patient) {
    constexpr double kStepMetres = 0.5;
    const Layout defaults = patient.defaults();
    const auto widthAt = [&](std::size_t index) { return defaults.widthAt(patient.corners()[index]); };
    const double minWidth = rounded(widthAt(std::ranges::min(patient.nearby(), {}, widthAt)) + kStepMetres);
    // A narrow stretch is reported once, however many corners it has.
    const std::size_t count = patient.corners().size();
    for (const std::size_t start : patient.nearby()) {
        for (const std::size_t way : {std::size_t{1}, count - 1}) {
            for (std::size_t index = way == 1 ? start : (start + way) % count; widthAt(index) < minWidth;
                 index = (index + way) % count) {
                patient.corners()[index].width = minWidth;
            }
        }
    }
}

void easeHeights(const Patient& patient) {
    const Indices nearby = patient.nearby();
    double mean = 0.0;
    for (const std::size_t index : nearby) {
        mean += patient.corners()[index].position.y / static_cast<double>(nearby.size());
    }
    for (const std::size_t index : nearby) {
        double& height = patient.corners()[index].position.y;
        height = roundedTo(std::lerp(mean, height, kShareKeptByStep), 0.01);
    }
}

void raiseCrossings(const Patient& patient) {
    const Layout before = patient.state.layout;
    patient.state = {withCrossingsRaised(before)};
    keepRoadsidePlaces(patient.state.layout, before);
}

/// Both ends of the span that is on top go up.
void raiseUpperRoad(const Patient& patient) {
    constexpr double kStepMetres = 0.5;
    const Problem& problem = patient.problem;
    Layout& layout = patient.state.layout;
    const Item own = cornerItem(patient.index(), patient.road());
    const Item other = cornerItem(problem.otherCorner.value_or(0), roadOf({.branch = problem.otherBranch}));
    const Item upper = cornerOf(layout, own).position.y >= cornerOf(layout, other).position.y ? own : other;
    const BuiltRoad road = patient.built.roadAt(upper.list.road);
    if (!road.exists() || !problem.position) {
        return;
    }
    const std::size_t row = road.rowOf(upper.index);
    std::vector<Corner>& corners = cornersOf(layout, upper.list.road);
    const bool isAfter = glm::dot(road.headingAt(row), *problem.position - road.centre(row)) > 0.0;
    for (const std::size_t index : {upper.index, (upper.index + (isAfter ? 1 : corners.size() - 1)) % corners.size()}) {
        corners[index].position = shifted(corners[index].position, {0.0, kStepMetres, 0.0});
    }
}

void raiseLevel(const Patient& patient) {
    patient.state.layout.level = kDefaultLevel;
}

void deleteDoubleClick(const Patient& patient) {
    if (patient.index() > 0 && patient.index() + 1 < patient.corners().size()) {
        joinSpanAttributes(patient.corners()[patient.index() - 1], patient.corner());
    }
    patient.state.selection = Selection(cornerItem(patient.index(), patient.road()));
    deleteSelected(patient.state);
}

void addLand(const Patient& patient) {
    setGround(patient.state.layout, "land");
}

void drapeOnLand(const Patient& patient) {
    drapeRoad(patient.state, patient.elevation);
}

void allowBridge(const Patient& patient) {
    std::vector<Corner>& corners = patient.corners();
    for (std::size_t index = patient.index(); corners[index].bridge == false; index = (index + 1) % corners.size()) {
        corners[index].bridge.reset();
    }
}

/// The side is the one whose attribute the problem's own cure names.
void freeRunoff(const Patient& patient) {
    const std::size_t side = patient.problem.cure.find("runoff-left") != std::string::npos ? kLeftSide : kRightSide;
    const bool trackHasOne = patient.state.layout.sides[side].runoff.value_or(Runoff()).metres.has_value();
    for (const std::size_t index : patient.nearby()) {
        patient.corners()[index].sides[side].runoff = trackHasOne ? std::optional(Runoff()) : std::nullopt;
    }
}

/// The number of slots is given up only if moving the line is not enough.
void freeStart(const Patient& patient) {
    Layout& layout = patient.state.layout;
    layout.start ? layout.start.reset() : layout.grid.reset();
}

void dropStrayLines(const Patient& patient) {
    Layout& layout = patient.state.layout;
    std::vector<double> lines = timingLinesOf(patient.built.track());
    std::ranges::transform(lines, lines.begin(), [](double line) { return rounded(line); });
    if (layout.start) {
        layout.start = lines.front();
    }
    if (layout.sectors) {
        layout.sectors = std::vector(lines.begin() + 1, lines.end());
    }
}

void moveObjectAside(const Patient& patient) {
    constexpr double kClearMetres = 1.0;
    constexpr double kStepMetres = 10.0;
    ObjectLine& line = patient.object();
    ObjectMap map;
    map.update(patient.state.layout, patient.built);
    const std::vector<StandingObject>& copies = map.copiesOf(patient.problem.place.object.value_or(0));
    if (line.anchor != Anchor::Road && !copies.empty()) {
        setAnchor(line, Anchor::Road, copies.front(), patient.built.track());
    }
    line.offset = line.offset < kClearMetres ? kClearMetres : rounded(line.offset + kStepMetres);
}

void useNearestObject(const Patient& patient) {
    patient.object().model = trackside::nearestObjectName(patient.object().model);
}

/// What a cure works on, and so what its problem must name.
enum class CureTarget : std::uint8_t { Track, Lap, Corner, Object };
/// What must be built to see the problem.
enum class CureTrial : std::uint8_t { Road, Everything };

struct Cure {
    std::string_view code;
    const char* name;
    void (*step)(const Patient&);
    int maxSteps = 1;
    CureTarget target = CureTarget::Corner;
    CureTrial trial = CureTrial::Road;
};

constexpr std::array kCures = std::to_array<Cure>({
    {"off-camber", "Flip the Bank", flipBank},
    {"twist", "Lessen the Bank", lessenBank, kManySteps},
    {"slide", "Lessen the Bank", lessenBank, kManySteps},
    {"tight-bend", "Round It Off", widenBend, 4},
    {"hairpin", "Round It Off", widenBend, 4},
    {"radius-shrunk", "Use a Radius That Fits", shrinkRadii, 2 * kManySteps},
    {"narrow", "Widen the Road", widenRoad, 8},
    {"slope", "Ease the Heights", easeHeights, kManySteps},
    {"crest", "Ease the Heights", easeHeights, kManySteps},
    {"dip", "Ease the Heights", easeHeights, kManySteps},
    {"crossing", "Make a Bridge", raiseCrossings, 1, CureTarget::Lap},
    {"headroom", "Raise the Upper Road", raiseUpperRoad, 16},
    {"low-level", "Smooth the Road", raiseLevel, 1, CureTarget::Track},
    {"double-click", "Delete the Corner", deleteDoubleClick},
    {"no-ground", "Add Land", addLand, 1, CureTarget::Track, CureTrial::Everything},
    {"off-the-land", "Drape the Road", drapeOnLand, 1, CureTarget::Track, CureTrial::Everything},
    {"bridge-needed", "Allow the Bridge", allowBridge, 1, CureTarget::Corner, CureTrial::Everything},
    {"short-runoff", "Make the Run-off Automatic", freeRunoff, 1, CureTarget::Corner, CureTrial::Everything},
    {"grid", "Let Camber Place the Grid", freeStart, 2, CureTarget::Lap, CureTrial::Everything},
    {"timing-line", "Drop the Stray Line", dropStrayLines, 1, CureTarget::Track, CureTrial::Everything},
    {"object-on-road", "Move It Aside", moveObjectAside, 3, CureTarget::Object, CureTrial::Everything},
    {"unknown-object", "Use That Object", useNearestObject, 1, CureTarget::Object, CureTrial::Everything},
});

bool hasTarget(const Layout& layout, const Place& place, CureTarget target) {
    switch (target) {
    case CureTarget::Lap:
        return !place.branch;
    case CureTarget::Corner:
        return place.corner && hasCorner(layout, cornerItem(*place.corner, roadOf(place)));
    case CureTarget::Object:
        return place.object && *place.object < layout.objects.size();
    default:
        return true;
    }
}

const Cure* findCure(const Problem& problem, const Layout& layout) {
    const auto cure = std::ranges::find(kCures, problem.code, &Cure::code);
    return cure != kCures.end() && hasTarget(layout, problem.place, cure->target) ? &*cure : nullptr;
}

/// A road as it is built to try a cure, and its problems.
struct Trial {
    BuiltRoad road;
    std::vector<Problem> problems;
};

Trial trialOf(Layout layout, ElevationSource& elevation, CureTrial kind) {
    if (kind == CureTrial::Road) {
        layout.pit = PitSide::None; // Its place takes long to find.
    }
    const BuiltRoad road = kind == CureTrial::Road ? BuiltRoad(layout, {.roadOnly = true})
                                                   : BuiltRoad::full(layout, elevation, backgroundThreads());
    if (!road.exists()) {
        throw Error(road.error().value_or(Error("there is no road")));
    }
    return {road, problemsOf(layout, road)};
}

bool isSameProblem(const Problem& one, const Problem& other) {
    return one.code == other.code && one.place.corner == other.place.corner && one.place.branch == other.place.branch &&
           one.place.object == other.place.object && one.otherCorner == other.otherCorner &&
           one.otherBranch == other.otherBranch;
}

} // namespace

QString cureNameOf(const Problem& problem, const Layout& layout) {
    const Cure* cure = findCure(problem, layout);
    return cure != nullptr ? QObject::tr(cure->name) : QString();
}

EditState cured(EditState state, const Problem& problem, ElevationSource& elevation,
                const std::atomic<bool>& cancelled) {
    const Cure* cure = findCure(problem, state.layout);
    const auto isThis = [&problem](const Problem& other) { return isSameProblem(problem, other); };
    const Trial before = cure != nullptr ? trialOf(state.layout, elevation, cure->trial) : Trial();
    if (cure == nullptr || std::ranges::none_of(before.problems, isThis)) {
        throw Error("the track has changed since that problem was found; wait for the new list");
    }

    Patient patient = {state, problem, before.road, elevation, before.problems};
    for (int step = 0; step < cure->maxSteps && !cancelled; ++step) {
        cure->step(patient);
        patient.problems = trialOf(state.layout, elevation, cure->trial).problems;
        // After a corner is deleted, the next one has its number, and may have its problem too.
        const bool isGone = std::ranges::none_of(patient.problems, isThis) || cure->step == deleteDoubleClick;
        if (isGone && tallyOf(patient.problems) < tallyOf(before.problems)) {
            return state;
        }
    }
    throw Error("that would not help here, so nothing was changed; " + problem.cure);
}

} // namespace camber::editor
