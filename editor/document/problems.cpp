#include "editor/document/problems.hpp"

#include "editor/document/display_text.hpp"
#include "editor/document/roads.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

Problem placedProblemOf(const std::string& code, const Error& error, const Layout& layout) {
    Problem problem = problemOf(code, error);
    const std::size_t road = roadOf(error.place());
    if ((problem.place.corner || road > 0) && road < roadCountOf(layout)) {
        const std::vector<Corner>& corners = cornersOf(layout, road);
        if (const std::size_t corner = problem.place.corner.value_or(0); corner < corners.size()) {
            problem.position = corners[corner].position;
        }
    }
    return problem;
}

} // namespace

Problem problemOf(const std::string& code, const Error& error) {
    return {.code = code, .severity = Severity::Error, .message = error.what(), .cure = {}, .place = error.place()};
}

std::vector<Problem> problemsOf(const Layout& layout, const BuiltRoad& road) {
    if (!road.exists()) {
        // A first corner is a start, not a mistake.
        return layout.corners.size() < 2 ? std::vector<Problem>()
                                         : std::vector{placedProblemOf("no-road", *road.error(), layout)};
    }
    std::vector<Problem> problems;
    if (const std::optional<Error>& failure = road.landError()) {
        problems.push_back(placedProblemOf("no-land", Error(noLandText(*failure), failure->place()), layout));
    }
    for (const Error& failure : road.branchErrors()) {
        problems.push_back(placedProblemOf("no-branch", failure, layout));
    }
    for (Problem& problem : findProblems(road.withoutFailedBranches(layout), road.smoothed())) {
        problem.place = road.placeInLayout(problem.place);
        problems.push_back(std::move(problem));
    }
    return problems;
}

std::pair<std::size_t, std::size_t> tallyOf(const std::vector<Problem>& problems) {
    return {std::ranges::count(problems, Severity::Error, &Problem::severity), problems.size()};
}

} // namespace camber::editor
