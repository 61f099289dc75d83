#include "editor/document/branch_edits.hpp"

#include "course/centre_line.hpp"
#include "editor/document/roads.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/words.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace camber::editor {
namespace {

/// A branch that meets the lap about squarely at both ends runs the way that it was drawn.
constexpr double kAgainstTrafficCosines = -0.3;

bool hasBranchNamed(const Layout& layout, const std::string& name) {
    return std::ranges::any_of(layout.branches,
                               [&name](const BranchLayout& branch) { return isSameWord(branch.name, name); });
}

std::string unusedBranchName(const Layout& layout, const std::string& wanted) {
    int number = 1;
    const auto numbered = [&] { return number == 1 ? wanted : wanted + " " + std::to_string(number); };
    while (hasBranchNamed(layout, numbered())) {
        ++number;
    }
    return numbered();
}

bool runsAgainstTraffic(const Track& lap, const RoadPoint& from, const std::vector<glm::dvec3>& places,
                        const RoadPoint& to) {
    if (!lap.closed) {
        return to.distance < from.distance;
    }
    const auto along = [&lap](const RoadPoint& point, const glm::dvec3& leg) {
        return glm::dot(headingOf(frameAt(lap, point.distance).forward), headingOf(leg));
    };
    return along(from, places[1] - places[0]) + along(to, places.back() - places[places.size() - 2]) <
           kAgainstTrafficCosines;
}

} // namespace

void addBranch(EditState& state, BranchLayout branch) {
    Layout& layout = state.layout;
    if (layout.branches.size() >= kMaxBranches) {
        throw Error("a track may have at most " + std::to_string(kMaxBranches) + " branches; delete one first");
    }
    branch.name = unusedBranchName(layout, branch.name);
    state.selection = Selection::ofCorners(indexRange(0, branch.corners.size()), roadCountOf(layout));
    layout.branches.push_back(std::move(branch));
}

void drawBranch(EditState& state, const BuiltRoad& lap, const RoadPoint& from, std::vector<glm::dvec3> between,
                const RoadPoint& to) {
    std::vector<glm::dvec3> places = std::move(between);
    places.insert(places.begin(), from.position);
    places.push_back(to.position);
    std::vector<double> distances(places.size(), 0.0);
    for (std::size_t index = 1; index < places.size(); ++index) {
        distances[index] = distances[index - 1] + planDistance(places[index - 1], places[index]);
    }
    if (distances.back() == 0.0) {
        throw Error("a branch cannot end where it starts; end it further along the road");
    }
    BranchLayout branch = {.name = "Short cut"};
    branch.corners.reserve(places.size());
    for (std::size_t index = 0; index < places.size(); ++index) {
        const double height = std::lerp(from.position.y, to.position.y, distances[index] / distances.back());
        branch.corners.push_back(
            {.position = {roundedTo(places[index].x, 0.1), roundedTo(height, 0.1), roundedTo(places[index].z, 0.1)}});
    }
    if (runsAgainstTraffic(lap.track(), from, places, to)) {
        std::ranges::reverse(branch.corners);
    }
    addBranch(state, std::move(branch));
}

void deleteBranch(EditState& state, std::size_t road) {
    Layout& layout = state.layout;
    std::string comments = layout.branches[road - 1].commentsAbove;
    for (const Corner& corner : cornersOf(layout, road)) {
        comments += corner.commentsAbove;
    }
    layout.closingComments.insert(0, comments);
    for (std::size_t later = road; later < roadCountOf(layout); ++later) {
        state.selection.setCorners(state.selection.corners(later + 1), later);
    }
    layout.branches.erase(std::next(layout.branches.begin(), road - 1));
}

void renameBranch(Layout& layout, std::size_t road, const std::string& name) {
    layout.branches[road - 1].name.clear();
    if (hasBranchNamed(layout, name)) {
        throw Error("another branch has that name; give each its own");
    }
    layout.branches[road - 1].name = name;
    // The file's reader has the last word, so that what is saved can be opened.
    const std::vector<BranchLayout> read =
        parseData(formatData({.branches = {layout.branches[road - 1]}})).layout.branches;
    if (name.empty() || read.size() != 1 || read.front().name != name) {
        throw Error("a branch cannot have that name; use words and numbers");
    }
}

void addPitLane(EditState& state) {
    Layout& layout = state.layout;
    if (layout.pit != PitSide::None || std::ranges::count(layout.branches, BranchKind::Pit, &BranchLayout::kind) > 0) {
        throw Error("the track has a pit lane already");
    }
    double turn = 0.0;
    for (std::size_t corner = 0; corner < layout.corners.size(); ++corner) {
        turn += turnAt(layout, corner);
    }
    layout.pit = turn > 0.0 ? PitSide::Right : PitSide::Left;
}

void turnPitLaneIntoBranch(EditState& state, const BuiltRoad& lap) {
    const BuiltRoad lane = lap.roadAt(roadCountOf(state.layout));
    if (state.layout.pit == PitSide::None || !lane.exists()) {
        throw Error("there is no ready-made pit lane; choose its side in the inspector, and mend any problem with it");
    }
    BranchLayout branch = lane.branch().layout;
    for (Corner& corner : branch.corners) {
        corner.position = rounded(corner.position);
        corner.bank = rounded(corner.bank);
    }
    state.layout.pit = PitSide::None;
    addBranch(state, std::move(branch));
}

} // namespace camber::editor
