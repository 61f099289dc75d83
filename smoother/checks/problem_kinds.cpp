#include "smoother/checks/problem_kinds.hpp"

#include <fmt/format.h>

namespace camber {
namespace {

/// A message's fields are the corner, the problem's two figures and the other corner.
struct Wording {
    std::string_view code;
    std::string_view message;
    std::string_view cure;
};

/// In the order of ProblemKind.
constexpr std::array<Wording, 11> kWordings = {{
    {"tight-bend", "the bend at corner {0} has a radius of {1:.1f} m, and the road is {2:.1f} m wide",
     "move its corners apart, give it a larger radius, or narrow the road"},
    {"crossing", "the road crosses itself on the level, near corners {0} and {3}",
     "raise one of the two by 5 m to make a bridge, or pass --allow crossing if it is meant"},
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
    {"fall", "a car falls off near corner {0}, where the road tilts by {1:.0f} degrees, even at {2:.0f} km/h",
     "bend the road toward its driving side, lengthen the run-up, or lessen the bank"},
    {"gap", "no take-off clears the {1:.0f} m gap after corner {0}, where a car can reach {2:.0f} km/h",
     "aim a steeper ramp at the landing, bring the landing nearer or lower, or lengthen the run-up"},
    {"gap", "the gap after corner {0} has no road to take off from or to land on", "put road on both sides of it"},
}};

} // namespace

std::string_view codeOf(ProblemKind kind) {
    return kWordings[static_cast<std::size_t>(kind)].code;
}

Problem putIntoWords(const RawProblem& raw, std::size_t corner, std::optional<std::size_t> otherCorner) {
    const Wording& wording = kWordings[static_cast<std::size_t>(raw.kind)];
    return {.code = std::string(wording.code),
            .severity = raw.severity,
            .message = fmt::format(fmt::runtime(wording.message), corner + 1, raw.value, raw.other,
                                   otherCorner.value_or(0) + 1),
            .cure = std::string(wording.cure),
            .place = {.corner = corner},
            .otherCorner = otherCorner};
}

} // namespace camber
