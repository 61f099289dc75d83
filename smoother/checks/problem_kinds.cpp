#include "smoother/checks/problem_kinds.hpp"

#include <fmt/format.h>

namespace camber {
namespace {

/// The fields of a message or a cure are the corner, the problem's two figures, the other corner and the surface.
struct Wording {
    std::string_view code;
    std::string_view message;
    std::string_view cure;
    std::string_view errorMessage = {}; ///< If an error needs other words than a warning.
};

/// In the order of ProblemKind.
constexpr std::array<Wording, 18> kWordings = {{
    {"tight-bend", "the bend at corner {0} has a radius of {1:.1f} m, and the road is {2:.1f} m wide",
     "move its corners apart, give it a larger radius, or narrow the road"},
    {"crossing", "the road crosses itself on the level, near corners {0} and {3}",
     "raise one of the two by 5 m to make a bridge, as --raise-crossings does, or pass --allow crossing if it is "
     "meant"},
    {"overlap", "the road overlaps itself near corners {0} and {3}",
     "move the two stretches apart, or narrow the road"},
    {"headroom", "the road passes over itself with {1:.1f} m of headroom, near corners {0} and {3}",
     "put 5 m of height between the two stretches, or move them apart"},
    {"slope", "the road slopes at {1:.0f} degrees near corner {0}",
     "lessen the difference in height, or move the corners apart"},
    {"crest", "the crest near corner {0} has a radius of {1:.0f} m, and throws a car off the road from {2:.0f} km/h",
     "lower it, or move its corners apart"},
    {"dip", "the dip near corner {0} has a radius of {1:.0f} m, and bottoms a car out with up to {2:.0f} g",
     "make it shallower, or move its corners apart"},
    {"twist", "the road twists by {1:.1f} degrees a metre near corner {0}", "change the bank over a longer stretch"},
    {"fall", "an ordinary car falls off near corner {0}, where the road tilts by {1:.0f} degrees, at {2:.0f} km/h",
     "bend the road toward its driving side, lengthen the run-up, or lessen the bank",
     "a car falls off near corner {0}, where the road tilts by {1:.0f} degrees, even at {2:.0f} km/h"},
    {"gap", "an ordinary car does not clear the {1:.0f} m gap after corner {0}, where it reaches {2:.0f} km/h",
     "aim a steeper ramp at the landing, bring the landing nearer or lower, or lengthen the run-up",
     "no take-off clears the {1:.0f} m gap after corner {0}, where a car can reach {2:.0f} km/h"},
    {"gap", "the gap after corner {0} has no road to take off from or to land on", "put road on both sides of it"},
    {"narrow", "the road is {1:.1f} m wide near corner {0}, and a driver needs {2:.1f} m there", "widen it",
     "no car fits on the road near corner {0}: it is {1:.1f} m wide, and a car is {2:.2f} m"},
    {"off-camber", "corner {0} turns left, and leans {1:.0f} degrees the wrong way",
     "bank=-{1:.4g} was probably meant, since a positive bank raises the left edge"},
    {"off-camber", "corner {0} turns right, and leans {1:.0f} degrees the wrong way",
     "bank={1:.4g} was probably meant, since a negative bank raises the right edge"},
    {"slide", "a car slides down the {1:.0f} degree bank on {4} near corner {0}",
     "lessen the bank, keep it to a bend that leans into it, or choose a surface with more grip"},
    {"stall", "a car stalls on the {1:.0f} degree climb on {4} near corner {0}",
     "ease the slope, give it a straight run-up, or choose a surface with more grip"},
    {"runaway", "a car cannot slow down on {4} near corner {0}, in time for the bend that follows",
     "ease the descent or the bend, or put level asphalt before the bend"},
    {"low-level", "at level {2:.0f} the road has too few rows, and kinks by {1:.0f} degrees near corner {0}",
     "use a higher level, such as 4"},
}};

} // namespace

void WorstOfStretch::note(const Segment& segment, float badness, Severity severity, float value, float other) {
    const RawProblem raw = {kind_, severity, segment.row, value, other};
    if (&segment != following_) {
        index_ = problems_.size();
        problems_.push_back(raw);
        badness_ = badness;
    } else if (std::pair(severity, badness) > std::pair(problems_[index_].severity, badness_)) {
        problems_[index_] = raw;
        badness_ = badness;
    }
    following_ = &segment + 1;
}

std::string_view codeOf(ProblemKind kind) {
    return kWordings[static_cast<std::size_t>(kind)].code;
}

Problem putIntoWords(const RawProblem& raw, Surface surface, std::size_t corner,
                     std::optional<std::size_t> otherCorner) {
    const Wording& wording = kWordings[static_cast<std::size_t>(raw.kind)];
    const auto filledIn = [&](std::string_view text) {
        return fmt::format(fmt::runtime(text), corner + 1, raw.value, raw.other, otherCorner.value_or(0) + 1,
                           nameOf(surface));
    };
    const bool hasOwnWords = raw.severity == Severity::Error && !wording.errorMessage.empty();
    return {.code = std::string(wording.code),
            .severity = raw.severity,
            .message = filledIn(hasOwnWords ? wording.errorMessage : wording.message),
            .cure = filledIn(wording.cure),
            .place = {.corner = corner},
            .otherCorner = otherCorner};
}

} // namespace camber
