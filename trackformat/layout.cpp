#include "trackformat/layout.hpp"

#include "trackformat/data/place_keys.hpp"
#include "trackformat/properties.hpp"
#include "trackformat/words.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <tuple>

namespace camber {

bool Corner::operator==(const Corner& other) const {
    const auto agrees = [&](const Property& property) {
        return !property.attribute || property.attribute.equal(*this, other);
    };
    return position == other.position && std::ranges::all_of(properties(), agrees) &&
           unknownAttributes == other.unknownAttributes && commentsAbove == other.commentsAbove &&
           comment == other.comment;
}

bool ObjectLine::operator==(const ObjectLine& other) const {
    const auto partsOf = [](const ObjectLine& of) {
        return std::tie(of.model, of.anchor, of.heading, of.scale, of.solid, of.unknownAttributes, of.commentsAbove,
                        of.comment);
    };
    // What the anchor has no use for is not saved.
    const bool isAtSamePlace = anchor == Anchor::Road
                                   ? std::tie(distance, repeat, side, offset) ==
                                         std::tie(other.distance, other.repeat, other.side, other.offset)
                                   : position.x == other.position.x && position.z == other.position.z &&
                                         (anchor == Anchor::Land || position.y == other.position.y);
    return isAtSamePlace && partsOf(*this) == partsOf(other);
}

bool Layout::operator==(const Layout& other) const {
    const auto agrees = [&](const Property& property) { return !property.key || property.key.equal(*this, other); };
    return std::ranges::all_of(properties(), agrees) && corners == other.corners &&
           groundPoints == other.groundPoints && openingComments == other.openingComments &&
           headerLines == other.headerLines && groundComments == other.groundComments &&
           closingComments == other.closingComments && branches == other.branches && objects == other.objects &&
           objectsComments == other.objectsComments;
}

GroundKind groundKindOf(const Layout& layout) {
    const std::size_t other = layout.ground.empty() ? 0 : data::kGroundWords.size();
    return static_cast<GroundKind>(indexOfWord(data::kGroundWords, layout.ground).value_or(other));
}

Span Layout::spanFrom(const Corner& corner) const {
    return {corner.surface.value_or(surface), corner.walls.value_or(walls), corner.gap};
}

Roadside Layout::sideFrom(const Corner& corner, std::size_t side) const {
    const Roadside& own = corner.sides[side];
    return {own.runoff.value_or(sides[side].runoff.value_or(Runoff{})),
            own.verge.value_or(sides[side].verge.value_or(Verge::Auto)),
            own.barrier.value_or(sides[side].barrier.value_or(Barrier::Auto))};
}

Bounds boundsOf(const Layout& layout) {
    if (layout.corners.empty()) {
        return {};
    }
    Bounds bounds = {layout.corners[0].position, layout.corners[0].position};
    for (const Corner& corner : layout.corners) {
        bounds = {glm::min(bounds.low, corner.position), glm::max(bounds.high, corner.position)};
    }
    return bounds;
}

} // namespace camber
