#pragma once

#include "smoother/checks/checks.hpp"
#include "smoother/checks/steps.hpp"

namespace camber {

enum class Flaw : std::uint8_t { TightBend, Crossing, Overlap, Headroom, Slope, Crest, Dip, Twist, Fall, Gap, OpenGap };

/// A problem before it is put into words.
struct Finding {
    Flaw flaw = Flaw::TightBend;
    Severity severity = Severity::Warning;
    std::size_t row = 0;
    float value = 0.0F; ///< The first figure in its message.
    float other = 0.0F; ///< The second.
    std::optional<std::size_t> otherRow = {};
};

// Each adds what it finds. Those that need speeds and stunts say so.
void findMeetings(const Track& track, const RoadSteps& road, std::vector<Finding>& findings);
/// Bends, slopes, crests, dips and twists. Needs speeds and stunts.
void findSharpShapes(const RoadSteps& road, std::vector<Finding>& findings);
/// Needs speeds.
void findFalls(const RoadSteps& road, std::vector<Finding>& findings);
/// Needs speeds.
void findImpossibleGaps(const RoadSteps& road, std::vector<Finding>& findings);

/// Sets each step's `inStunt`.
void markStunts(RoadSteps& road);

[[nodiscard]] std::string_view codeOf(Flaw flaw);

/// The code, severity, message and cure. The corners are indices, as in Place.
[[nodiscard]] Problem putIntoWords(const Finding& finding, std::size_t corner, std::optional<std::size_t> otherCorner);

} // namespace camber
