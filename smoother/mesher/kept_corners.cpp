#include "smoother/mesher/kept_corners.hpp"

#include "trackformat/layout_edits.hpp"
#include "trackformat/limits.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace camber::mesher {
namespace {

constexpr double kSamePlaceMetres = 0.01;
constexpr double kDoubleClickShareOfWidth = 0.1;
constexpr double kDoubleClickShareOfSpan = 0.05;
constexpr double kReversalCosine = -0.999'999; // Within 0.08° of straight back.
constexpr double kNoSpan = std::numeric_limits<double>::infinity();

Place placeOf(const Layout& layout, std::size_t index) {
    return index < layout.corners.size() ? Place{{}, layout.corners[index].line, index} : Place{};
}

void requireEnoughCorners(const Layout& layout, std::size_t count) {
    const std::size_t needed = layout.closed ? 3 : 2;
    if (layout.corners.empty()) {
        throw Error("the track is empty: it has no corners; write one on each line, as 'x y z'");
    }
    if (count < needed) {
        throw Error(fmt::format("{} track needs {} distinct corners, but has {}; add one after corner {}{}",
                                layout.closed ? "a closed" : "an open", needed, count, layout.corners.size(),
                                count == 2 ? ", or write 'closed: no'" : ""),
                    placeOf(layout, layout.corners.size() - 1));
    }
}

void requireValidValues(const Layout& layout) {
    requireCornerCountInLimits(layout.corners.size());
    for (std::size_t index = 0; index < layout.corners.size(); ++index) {
        const Corner& corner = layout.corners[index];
        const glm::dvec3& at = corner.position;
        if (!std::ranges::all_of(std::array{at.x, at.y, at.z, corner.bank, layout.radiusAt(corner)},
                                 [](double value) { return std::isfinite(value); })) {
            throw Error(fmt::format("corner {} holds a number that is not finite; give it a value", index + 1),
                        placeOf(layout, index));
        }
        if (!isWidthInLimits(layout.widthAt(corner))) {
            requireWidthInLimits(layout.widthAt(corner), placeOf(layout, index));
        }
    }
}

void requireSizeInLimits(const Layout& layout) {
    const glm::dvec3 size = boundsOf(layout).size();
    const double across = std::max({size.x, size.y, size.z});
    if (across > kMaxExtentMetres) {
        const auto furthest = std::ranges::max_element(layout.corners, {}, [&layout](const Corner& corner) {
            return glm::distance(corner.position, layout.corners[0].position);
        });
        const std::size_t index = furthest - layout.corners.begin();
        throw Error(fmt::format("the layout is {:.6g} km across, over the limit of 200 km; check corner {} (units are "
                                "metres; --length scales it)",
                                across / 1000.0, index + 1),
                    placeOf(layout, index));
    }
    requireEnoughCorners(layout, across > 0.0 ? layout.corners.size() : 1);
    const auto widest = std::ranges::max_element(layout.corners, {},
                                                 [&layout](const Corner& corner) { return layout.widthAt(corner); });
    if (across < layout.widthAt(*widest)) {
        const std::size_t index = widest - layout.corners.begin();
        throw Error(fmt::format("the layout is {:.3g} m across, smaller than its own width of {:g} m at corner {}; "
                                "units are metres; --length scales it",
                                across, layout.widthAt(*widest), index + 1),
                    placeOf(layout, index));
    }
}

bool isDoubleClick(double apart, double width, double spanBefore, double spanAfter) {
    return apart <= kSamePlaceMetres || (apart < kDoubleClickShareOfWidth * width &&
                                         apart < kDoubleClickShareOfSpan * std::min(spanBefore, spanAfter));
}

} // namespace

KeptCorners::KeptCorners(const Layout& layout, std::vector<Warning>& warnings) : layout_(layout) {
    requireValidValues(layout);
    requireEnoughCorners(layout, layout.corners.size());
    requireSizeInLimits(layout);
    skipDoubleClicks(warnings);
    requireEnoughCorners(layout, size());
    if (std::all_of(spans_.begin(), spans_.begin() + spanCount(), [](const Span& span) { return span.gap; })) {
        throw Error("every span is a gap, so there is no road; remove 'gap' from corner 1 or another", place(0));
    }
    refuseReversals();
}

KeptCorners::KeptCorners(const KeptCorners& whole, const std::vector<std::size_t>& parts) : layout_(whole.layout_) {
    indices_.reserve(parts.size() + 1);
    spans_.reserve(parts.size() + 1);
    for (const std::size_t k : parts) {
        indices_.push_back(whole.indices_[k]);
        spans_.push_back(whole.spans_[k]);
    }
    indices_.push_back(whole.indices_.back());
    spans_.push_back(whole.spans_.back());
}

bool KeptCorners::isStraight(std::size_t k) const {
    // A double click's attributes describe the span that is left.
    const Corner& last = k + 1 < size() ? layout_.corners[indices_[k + 1] - 1] : (*this)[k];
    return k < spanCount() && !spans_[k].gap && ((*this)[k].straight || last.straight);
}

void KeptCorners::skipDoubleClicks(std::vector<Warning>& warnings) {
    const std::vector<Corner>& corners = layout_.corners;
    std::size_t count = corners.size();
    if (layout_.closed && corners.back().position == corners.front().position) {
        --count;
    }
    // The span that leaves a corner one way round, looking past any corners in the same place.
    const auto spanFrom = [&](std::size_t index, bool forward) {
        constexpr std::size_t kMaxClicks = 8;
        for (std::size_t skip = 1; skip < std::min(count, kMaxClicks); ++skip) {
            const std::size_t other = forward ? index + skip : index + count - skip;
            if (!layout_.closed && forward == (other >= count)) {
                break;
            }
            const double length = glm::distance(corners[index].position, corners[other % count].position);
            if (length > kSamePlaceMetres) {
                return length;
            }
        }
        return kNoSpan;
    };
    const auto skipIfDouble = [&](std::size_t skipped, std::size_t first, std::size_t second) {
        const double apart = glm::distance(corners[first].position, corners[second].position);
        const double width = layout_.widthAt(corners[first]);
        if (apart >= kDoubleClickShareOfWidth * width ||
            !isDoubleClick(apart, width, spanFrom(first, false), spanFrom(second, true))) {
            return false;
        }
        warnings.push_back(
            makeWarning("double-click",
                        fmt::format("corner {} is only {:.2f} m from corner {}, like a double click, and is skipped",
                                    skipped + 1, apart, first + second - skipped + 1),
                        "delete it or move it", placeOf(layout_, skipped)));
        return true;
    };

    indices_.reserve(count);
    spans_.reserve(count);
    Corner joined; // The last kept corner, with what its double clicks add.
    for (std::size_t index = 0; index < count; ++index) {
        const Corner& corner = corners[index];
        if (index > 0 && skipIfDouble(index, indices_.back(), index)) {
            if (indices_.back() + 1 == index) {
                joined = corners[indices_.back()];
            }
            // The skipped corner's attributes describe the span that is left.
            joinSpanAttributes(joined, corner);
            spans_.back() = layout_.spanFrom(joined);
        } else {
            indices_.push_back(index);
            spans_.push_back(layout_.spanFrom(corner));
        }
    }
    while (layout_.closed && size() > 1 && skipIfDouble(indices_.back(), indices_.back(), 0)) {
        indices_.pop_back();
        spans_.pop_back();
    }
}

void KeptCorners::refuseReversals() const {
    glm::dvec3 arriving = layout_.closed ? glm::normalize(chord(size() - 1)) : glm::dvec3(0.0);
    for (std::size_t k = 0; k < spanCount(); ++k) {
        const glm::dvec3 leaving = glm::normalize(chord(k));
        if (glm::dot(arriving, leaving) < kReversalCosine) {
            throw reversalError(*this, k);
        }
        arriving = leaving;
    }
}

Error reversalError(const KeptCorners& corners, std::size_t k) {
    return Error(
        fmt::format("the road reverses on the spot near corner {}; move it sideways, or add a corner beside it "
                    "to turn through",
                    corners.number(k)),
        corners.place(k));
}

} // namespace camber::mesher
