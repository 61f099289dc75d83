#pragma once

#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"

namespace camber::mesher {

/// The corners that make the road: a layout's, less its double clicks. Span k runs from corner k to the next.
class KeptCorners {
public:
    /// Throws Error if the layout is past a limit or can have no road. The layout must outlive this.
    KeptCorners(const Layout& layout, std::vector<Warning>& warnings);
    /// For an open road that is cut into other spans than its corners': each is part of the span `parts[k]` of `whole`.
    KeptCorners(const KeptCorners& whole, const std::vector<std::size_t>& parts);

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const std::vector<std::size_t>& indices() const { return indices_; }
    [[nodiscard]] std::size_t size() const { return indices_.size(); }
    [[nodiscard]] std::size_t spanCount() const { return layout_.closed ? size() : size() - 1; }
    [[nodiscard]] std::size_t after(std::size_t k) const { return k + 1 == size() ? 0 : k + 1; }
    [[nodiscard]] std::size_t before(std::size_t k) const { return (k == 0 ? size() : k) - 1; }

    [[nodiscard]] const Corner& operator[](std::size_t k) const { return layout_.corners[indices_[k]]; }
    [[nodiscard]] const Span& span(std::size_t k) const { return spans_[k]; }
    [[nodiscard]] glm::dvec3 chord(std::size_t k) const { return (*this)[after(k)].position - (*this)[k].position; }

    [[nodiscard]] bool isStraight(std::size_t k) const;

    /// Whether the road stops at the corner: an open track's end, or either side of a gap.
    [[nodiscard]] bool isEnd(std::size_t k) const {
        return (!layout_.closed && (k == 0 || k + 1 == size())) || spans_[k].gap || spans_[before(k)].gap;
    }

    [[nodiscard]] std::size_t number(std::size_t k) const { return indices_[k] + 1; } ///< As messages give it.
    [[nodiscard]] Place place(std::size_t k) const { return {{}, (*this)[k].line, indices_[k]}; }

    /// The corner nearest to a row.
    [[nodiscard]] std::size_t nearRow(std::size_t row, int level) const {
        return ((2 * row >> static_cast<unsigned>(level)) + 1) / 2 % size();
    }

private:
    void skipDoubleClicks(std::vector<Warning>& warnings);
    void refuseReversals() const;

    const Layout& layout_;
    std::vector<std::size_t> indices_;
    std::vector<Span> spans_;
};

/// The error for a road that turns back on itself at corner k.
[[nodiscard]] Error reversalError(const KeptCorners& corners, std::size_t k);

} // namespace camber::mesher
