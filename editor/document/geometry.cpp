#include "editor/document/geometry.hpp"

#include "trackformat/layout_edits.hpp"

namespace camber::editor {

double turnAt(const Layout& layout, std::size_t corner) {
    return turnAt(layout.corners, isLap(layout), corner);
}

double turnAt(std::span<const Corner> corners, bool wraps, std::size_t corner) {
    const std::size_t count = corners.size();
    if (!wraps && (corner == 0 || corner + 1 == count)) {
        return 0.0;
    }
    const glm::dvec3& here = corners[corner].position;
    return turnBetween(here - corners[(corner + count - 1) % count].position,
                       corners[(corner + 1) % count].position - here);
}

void movePlaces(Layout& layout, const std::function<glm::dvec3(const glm::dvec3&)>& moved) {
    forEachPosition(layout, [&moved](glm::dvec3& position) { position = moved(position); });
    for (ObjectLine& line : layout.objects) {
        line.position.y = line.anchor == Anchor::Land ? 0.0 : line.position.y;
    }
}

double niceInterval(double min) {
    const double decade = std::pow(10.0, std::floor(std::log10(min)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * decade >= min) {
            return factor * decade;
        }
    }
    return 10.0 * decade;
}

} // namespace camber::editor
