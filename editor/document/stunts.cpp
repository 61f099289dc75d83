#include "editor/document/stunts.hpp"

#include "editor/document/corner_edits.hpp"
#include "editor/document/geometry.hpp"
#include "trackformat/layout_edits.hpp"

#include <numbers>

namespace camber::editor {
namespace {

constexpr double kFullTurn = 2.0 * std::numbers::pi;

// A shape is corners whose x is metres ahead, y metres up and z metres to the right. It starts at x = 0, and
// both its ends are level, at y = 0, and point straight ahead.
using Shape = std::vector<Corner>;

/// A boost pad, then plain road to settle on before the stunt at x = kRunUpMetres.
constexpr double kRunUpMetres = 70.0;
constexpr double kRunOutMetres = 60.0;

Shape withRunUpAndOut(Shape stunt) {
    const Corner first = stunt.front();
    const Corner last = stunt.back();
    const auto beside = [](const Corner& end, double ahead) {
        return Corner{.position = end.position + glm::dvec3(ahead, 0.0, 0.0), .bank = end.bank};
    };
    Corner pad = beside(first, -kRunUpMetres);
    pad.surface = Surface::Boost;
    stunt.insert(stunt.begin(), {pad, beside(first, -kRunUpMetres / 2.0)});
    stunt.push_back(beside(last, kRunOutMetres));
    for (Corner& corner : stunt) {
        corner.position.x -= pad.position.x;
    }
    return stunt;
}

/// One turn of a helix that lies on the ground, entered and left straight ahead. The road faces the axis, so a car
/// follows it without steering. `advance` is the metres that it gains along the axis.
Shape helixShape(double radius, double advance) {
    constexpr int kSpans = 8;
    const double round = kFullTurn * radius;
    const glm::dvec3 axis = glm::normalize(glm::dvec3(advance, 0.0, round));
    const glm::dvec3 across = {axis.z, 0.0, -axis.x};
    Shape shape;
    for (int index = 0; index <= kSpans; ++index) {
        const double fraction = static_cast<double>(index) / kSpans;
        const double angle = fraction * kFullTurn;
        shape.push_back({.position = (fraction - 0.5) * advance * axis + radius * std::sin(angle) * across +
                                     glm::dvec3(0.0, radius * (1.0 - std::cos(angle)), 0.0),
                         .walls = index < kSpans ? std::optional(Walls::Both) : std::nullopt});
    }
    return shape;
}

Shape loopShape(double width) {
    return helixShape(15.0, width + 3.0);
}

Shape corkscrewShape(double width) {
    const double radius = std::max(10.0, 0.8 * width);
    const double advance = 10.0 * radius;
    Shape shape = helixShape(radius, advance);
    // The smoother keeps a road this gentle level, so the bank must turn it over.
    const double pitch = std::atan2(advance, kFullTurn * radius);
    for (std::size_t index = 0; index < shape.size(); ++index) {
        const double angle = kFullTurn * static_cast<double>(index) / static_cast<double>(shape.size() - 1);
        const double roll = std::atan2(std::sin(angle) * std::sin(pitch), std::cos(angle));
        const double degrees = 360.0 / kFullTurn * (angle + std::remainder(roll - angle, kFullTurn));
        shape[index].bank = roundedTo(degrees, 0.1);
    }
    return shape;
}

Shape jumpShape(double width) {
    const double landingWidth = std::min(1.3 * width, width + 6.0);
    return {{.position = {0.0, 0.0, 0.0}},
            {.position = {30.0, 3.0, 0.0}, .gap = true},
            {.position = {48.0, 1.5, 0.0}, .width = rounded(landingWidth)},
            {.position = {90.0, 0.0, 0.0}, .width = rounded(landingWidth)}};
}

Shape shapeOf(Stunt stunt, double width) {
    switch (stunt) {
    case Stunt::Loop:
        return loopShape(width);
    case Stunt::Jump:
        return jumpShape(width);
    default:
        return corkscrewShape(width);
    }
}

/// Metres that the road needs between a corner and a stunt, to come out of its bend and reach the stunt's line.
double marginAt(const Layout& layout, std::size_t corner, double sideways) {
    const double turn = std::min(std::abs(turnAt(layout, corner)), 2.6);
    const double rounding = 1.3 * layout.radiusAt(layout.corners[corner]) * std::tan(turn / 2.0);
    return 25.0 + std::max(rounding, 2.0 * layout.width * turn) + 2.0 * sideways;
}

/// Moves all that lies beyond `cut`, so that a lap's far side grows as well and the rest keeps its shape.
void stretch(Layout& layout, const glm::dvec3& cut, const glm::dvec3& ahead, double metres) {
    movePlaces(layout, [&](const glm::dvec3& place) {
        return glm::dot(place - cut, ahead) > 0.0 ? rounded(place + metres * ahead) : place;
    });
}

/// A stunt's corner is like the road around it in all that the shape leaves open, but is asphalt and is not rounded
/// off.
void takeStyle(Corner& corner, const Corner& style, const Layout& layout) {
    const Corner shaped = corner;
    continueSpanAttributes(style, corner);
    corner.surface = layout.surface != Surface::Asphalt ? std::optional(Surface::Asphalt) : std::nullopt;
    joinSpanAttributes(corner, shaped);
    corner.width = shaped.width ? shaped.width : style.width;
    corner.radius = layout.radius > 0.0 ? std::optional(0.0) : std::nullopt;
}

} // namespace

double insertStunt(EditState& state, Stunt stunt) {
    Layout& layout = state.layout;
    std::vector<Corner>& corners = layout.corners;
    const Indices& selected = state.selection.corners();
    if (selected.empty() || corners.size() < 2) {
        throw Error("a stunt goes after a corner of the road; draw some road, and select a corner");
    }
    const std::size_t from = isLap(layout) ? selected.front() : std::min(selected.front(), corners.size() - 2);
    const std::size_t to = (from + 1) % corners.size();
    const Corner style = cornerOnRoad(layout, {.corner = from, .fraction = 0.5});
    Shape shape = withRunUpAndOut(shapeOf(stunt, layout.widthAt(style)));

    const glm::dvec3 start = corners[from].position;
    const glm::dvec3 chord = corners[to].position - start;
    const glm::dvec3 ahead = headingOf(chord);
    const double sideways = std::abs(shape.front().position.z) + std::abs(chord.y);
    const double lead = marginAt(layout, from, sideways);
    const double spare =
        glm::length(flattened(chord)) - lead - shape.back().position.x - marginAt(layout, to, sideways);
    const double stretched = std::ceil(std::max(-spare, 0.0));
    if (stretched > 0.0) {
        stretch(layout, start + chord / 2.0, ahead, stretched);
    }

    const glm::dvec3 origin = start + (lead + std::max(spare, 0.0) / 2.0) * ahead;
    const double roll = shape.back().bank;
    for (Corner& corner : shape) {
        const glm::dvec3 local = corner.position;
        corner.position = rounded(origin + local.x * ahead + local.z * rightOf(ahead) +
                                  glm::dvec3(0.0, local.y + chord.y / 2.0, 0.0));
        corner.bank = rounded(corner.bank + wholeTurns(corners[from].bank));
        takeStyle(corner, style, layout);
    }
    for (std::size_t later = from + 1; later < corners.size() && roll != 0.0; ++later) {
        corners[later].bank = rounded(corners[later].bank + roll);
    }
    insertCorners(state, from + 1, shape);
    return stretched;
}

} // namespace camber::editor
