#include "editor/document/stunts.hpp"

#include "editor/document/corner_edits.hpp"
#include "editor/document/distances.hpp"
#include "editor/document/geometry.hpp"
#include "editor/document/problems.hpp"
#include "trackformat/layout_edits.hpp"

#include <array>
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
    constexpr double kRadiusMetres = 15.0;
    constexpr double kClearanceMetres = 3.0; // Between the way in and the way out.
    return helixShape(kRadiusMetres, width + kClearanceMetres);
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
    constexpr double kMaxTurnRadians = 2.6;   // Nearer a half turn, the tangent below grows without bound.
    constexpr double kReachOverCircles = 1.3; // A bend eases in, and so starts sooner than a circle would.
    constexpr double kSettlingMetres = 25.0;
    const double turn = std::min(std::abs(turnAt(layout, corner)), kMaxTurnRadians);
    const double rounding = kReachOverCircles * layout.radiusAt(layout.corners[corner]) * std::tan(turn / 2.0);
    return kSettlingMetres + std::max(rounding, 2.0 * layout.width * turn) + 2.0 * sideways;
}

/// A stunt's corner is like the road around it in all that the shape leaves open, but is asphalt and is not rounded
/// off.
void takeStyle(Corner& corner, const Corner& style, const Layout& layout) {
    const Corner shaped = corner;
    continueSpanAttributes(style, corner);
    corner.surface = layout.surface != Surface::Asphalt ? std::optional(Surface::Asphalt) : std::nullopt;
    joinSpanAttributes(corner, shaped);
    corner.width = shaped.width ? shaped.width : style.width;
    corner.radius = noRoundingIn(layout);
}

/// Where a shape stands.
struct StuntSite {
    glm::dvec3 origin;
    glm::dvec3 ahead;
};

/// Puts the shape into the span after the corner `from`, and selects it.
void insertShape(EditState& state, std::size_t from, Shape shape, const StuntSite& site) {
    std::vector<Corner>& corners = state.layout.corners;
    const double roll = shape.back().bank;
    for (Corner& corner : shape) {
        const glm::dvec3 local = corner.position;
        corner.position =
            rounded(site.origin + local.x * site.ahead + local.z * rightOf(site.ahead) + glm::dvec3(0.0, local.y, 0.0));
        corner.bank = rounded(corner.bank + wholeTurns(corners[from].bank));
    }
    for (std::size_t later = from + 1; later < corners.size() && roll != 0.0; ++later) {
        corners[later].bank = rounded(corners[later].bank + roll);
    }
    insertCorners(state, from + 1, shape);
}

/// The stunt on the way out from a road that crosses x = 0, then a U-turn and a straight back. That road runs to
/// the shape's right if `onward` is 1, and to its left if -1. `lead` is the metres of x in which to turn off it.
Shape withDetour(Shape stunt, const Corner& plain, double radius, double lead, double onward) {
    const double in = stunt.front().position.z;
    const double out = stunt.back().position.z;
    const double back = onward * (std::max(onward * in, onward * out) + 2.0 * radius);
    const double far = stunt.back().position.x + radius;
    const double roll = stunt.back().bank;
    const auto cornerAt = [&plain](double x, double z, double bank, bool straight = false) {
        Corner corner = plain;
        corner.position = {x, 0.0, z};
        corner.bank = bank;
        corner.straight = straight;
        return corner;
    };
    stunt.insert(stunt.begin(), cornerAt(-radius, in, 0.0));
    stunt.insert(stunt.end(),
                 {cornerAt(far, out, roll), cornerAt(far + std::abs(back - out) / 2.0, (out + back) / 2.0, roll),
                  cornerAt(far, back, roll, true), cornerAt(-radius, back, roll)});
    for (Corner& corner : stunt) {
        corner.position += glm::dvec3(lead + radius, 0.0, -(in + back) / 2.0);
    }
    return stunt;
}

std::pair<std::size_t, std::size_t> tallyOfRoads(Layout layout) {
    layout.pit = PitSide::None;
    return tallyOf(problemsOf(layout, BuiltRoad(layout, {.roadOnly = true})));
}

/// On whichever side of the span gives fewer problems.
void insertDetour(EditState& state, std::size_t from, const Shape& stunt, const Corner& style) {
    constexpr double kMinTurnMetres = 30.0;
    constexpr double kTurnWidths = 2.5;
    constexpr double kMetresPerRise = 4.0; // Half the span's rise falls to each end, at a slope of 1 in 8.
    const std::vector<Corner>& corners = state.layout.corners;
    const glm::dvec3 chord = corners[(from + 1) % corners.size()].position - corners[from].position;
    const double radius = std::max(kMinTurnMetres, kTurnWidths * state.layout.widthAt(style));
    Corner plain = {.width = style.width, .radius = stunt.front().radius};
    continueSpanAttributes(style, plain);

    std::array<EditState, 2> ways = {state, state};
    for (const std::size_t side : kLeftAndRight) {
        const double onward = side == kLeftSide ? 1.0 : -1.0;
        ways[side].layout.corners[from].straight = false;
        insertShape(ways[side], from,
                    withDetour(stunt, plain, radius, 1.5 * radius + kMetresPerRise * std::abs(chord.y), onward),
                    {corners[from].position + chord / 2.0, -onward * rightOf(headingOf(chord))});
    }
    const std::array tallies = {tallyOfRoads(ways[0].layout), tallyOfRoads(ways[1].layout)};
    const std::size_t better = tallies[1] < tallies[0] ? 1 : 0;
    if (tallies[better].first > tallyOfRoads(state.layout).first) {
        throw Error("there is no room for the stunt in this span or beside it; choose a longer span, or one on the "
                    "outside of the track");
    }
    state = std::move(ways[better]);
}

} // namespace

StuntPlace insertStunt(EditState& state, Stunt stunt) {
    const Layout layout = state.layout;
    const std::vector<Corner>& corners = layout.corners;
    const Indices& selected = state.selection.corners();
    if (selected.empty() || corners.size() < 2) {
        throw Error("a stunt goes after a corner of the road; draw some road, and select a corner");
    }
    const std::size_t from = isLap(layout) ? selected.front() : std::min(selected.front(), corners.size() - 2);
    const std::size_t to = (from + 1) % corners.size();
    const Corner style = cornerOnRoad(layout, {.corner = from, .fraction = 0.5});
    Shape shape = withRunUpAndOut(shapeOf(stunt, layout.widthAt(style)));
    for (Corner& corner : shape) {
        takeStyle(corner, style, layout);
    }

    const glm::dvec3 chord = corners[to].position - corners[from].position;
    const glm::dvec3 ahead = headingOf(chord);
    const double sideways = std::abs(shape.front().position.z) + std::abs(chord.y);
    const double lead = marginAt(layout, from, sideways);
    const double spare =
        glm::length(flattened(chord)) - lead - shape.back().position.x - marginAt(layout, to, sideways);
    if (spare >= 0.0) {
        shape.back().straight = style.straight;
        const glm::dvec3 rise(0.0, chord.y / 2.0, 0.0);
        insertShape(state, from, shape, {corners[from].position + (lead + spare / 2.0) * ahead + rise, ahead});
    } else {
        insertDetour(state, from, shape, style);
    }
    keepRoadsidePlaces(state.layout, layout);
    return spare >= 0.0 ? StuntPlace::InSpan : StuntPlace::OnDetour;
}

} // namespace camber::editor
