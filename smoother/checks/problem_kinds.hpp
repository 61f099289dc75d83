#pragma once

#include "smoother/checks/checks.hpp"
#include "smoother/checks/segments.hpp"

namespace camber {

/// Each has its own wording. Several may share a code.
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
    OpenGap,
    Narrow,
    OffCamberLeft,
    OffCamberRight,
    Slide,
    Stall,
    Runaway,
    LowLevel,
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

[[nodiscard]] constexpr Severity errorIf(bool isError) {
    return isError ? Severity::Error : Severity::Warning;
}

/// Reports a stretch of bad segments once, at its worst.
class WorstOfStretch {
public:
    WorstOfStretch(ProblemKind kind, std::vector<RawProblem>& problems) : kind_(kind), problems_(problems) {}

    void note(const Segment& segment, float badness, Severity severity, float value, float other = 0.0F);

private:
    ProblemKind kind_;
    std::vector<RawProblem>& problems_;
    const Segment* following_ = nullptr;
    std::size_t index_ = 0;
    float badness_ = 0.0F;
};

[[nodiscard]] std::string_view codeOf(ProblemKind kind);

/// The code, severity, message and cure. The corners are indices, as in Place; the surface is that at its row.
[[nodiscard]] Problem putIntoWords(const RawProblem& raw, Surface surface, std::size_t corner,
                                   std::optional<std::size_t> otherCorner);

} // namespace camber
