#include "trackformat/layout.hpp"

#include "trackformat/properties.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace camber {

bool Corner::operator==(const Corner& other) const {
    const auto agrees = [&](const Property& property) {
        return !property.attribute || property.attribute.equal(*this, other);
    };
    return position == other.position && std::ranges::all_of(properties(), agrees) &&
           unknownAttributes == other.unknownAttributes && commentsAbove == other.commentsAbove &&
           comment == other.comment;
}

Span Layout::spanFrom(const Corner& corner) const {
    return {corner.surface.value_or(surface), corner.walls.value_or(walls), corner.gap};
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
