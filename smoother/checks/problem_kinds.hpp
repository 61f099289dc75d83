#pragma once

#include "smoother/checks/checks.hpp"
#include "smoother/checks/segments.hpp"

namespace camber {

enum class ProblemKind : std::uint8_t {
    TightBend,
    Crossing,
    Overlap,
    Headroom,
    Slope,
    Crest,
    Dip,
    Twist,
    Fall,
    Gap,
    OpenGap
};

/// A problem before it is put into words.
struct RawProblem {
    ProblemKind kind = ProblemKind::TightBend;
    Severity severity = Severity::Warning;
    std::size_t row = 0;
    float value = 0.0F; ///< The first figure in its message.
    float other = 0.0F; ///< The second.
    std::optional<std::size_t> otherRow = {};
};

// Each adds what it finds. Those that need speeds and stunts say so.
void findMeetings(const Track& track, const SegmentedRoad& road, std::vector<RawProblem>& problems);
/// Bends, slopes, crests, dips and twists. Needs speeds and stunts.
void findSharpShapes(const SegmentedRoad& road, std::vector<RawProblem>& problems);
/// Needs speeds.
void findFalls(const SegmentedRoad& road, std::vector<RawProblem>& problems);
/// Needs speeds.
void findImpossibleGaps(const SegmentedRoad& road, std::vector<RawProblem>& problems);

/// Sets each segment's `inStunt`.
void markStunts(SegmentedRoad& road);

[[nodiscard]] std::string_view codeOf(ProblemKind kind);

/// The code, severity, message and cure. The corners are indices, as in Place.
[[nodiscard]] Problem putIntoWords(const RawProblem& raw, std::size_t corner, std::optional<std::size_t> otherCorner);

} // namespace camber
