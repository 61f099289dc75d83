#include "trackformat/layout.hpp"

#include <glm/common.hpp>

namespace camber {

bool Corner::operator==(const Corner& other) const {
    return position == other.position && width == other.width && bank == other.bank && radius == other.radius &&
           surface == other.surface && walls == other.walls && gap == other.gap &&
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
