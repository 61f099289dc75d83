#pragma once

#include "smoother/smooth.hpp"

#include <span>

namespace camber {

/// An Error is a place that a car cannot pass; a Warning, one that it passes badly or that may be a slip.
enum class Severity : std::uint8_t { Warning, Error };

[[nodiscard]] constexpr std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

struct Problem {
    std::string code; ///< Stable name of the kind, such as "crossing".
    Severity severity = Severity::Warning;
    std::string message; ///< What is wrong.
    std::string cure;    ///< What to do.
    Place place = {};
    std::optional<glm::dvec3> position = {};     ///< m, in the layout's coordinates: where to mark it.
    std::optional<std::size_t> otherCorner = {}; ///< Where two stretches meet, the corner nearest the second.
    std::optional<std::size_t> otherBranch = {}; ///< Whose corner that is, as Place::branch; unset for the lap's.
};

/// The problems of a layout in driving order, given its smoothed road (`roadOnly` is enough). The road's own warnings
/// are among them, so show this list in place of those. Takes linear time.
[[nodiscard]] std::vector<Problem> findProblems(const Layout& layout, const SmoothedRoad& road);

/// A reader's or the mesher's warning, for showing in one list with the rest.
[[nodiscard]] Problem problemFrom(const Warning& warning);

/// "FILE:LINE: severity: message; cure [code]"
[[nodiscard]] std::string describe(const Problem& problem, std::string_view file = {});

/// Every code that a Problem or a Warning may have.
[[nodiscard]] std::span<const std::string_view> problemCodes();

} // namespace camber
