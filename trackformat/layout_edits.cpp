#include "trackformat/layout_edits.hpp"

#include "trackformat/limits.hpp"
#include "trackformat/properties.hpp"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// The lap's and the branches'.
template <typename Visit>
void forEachCorner(Layout& layout, Visit visit) {
    std::ranges::for_each(layout.corners, visit);
    for (BranchLayout& branch : layout.branches) {
        std::ranges::for_each(branch.corners, visit);
    }
}

/// Replaces each value that the property has, in the header and at the corners, by what `change` makes of it.
template <typename Change>
void changeValues(Layout& layout, const Property& property, Change change) {
    const auto changeIn = [&change](const auto& accessor, auto& owner) {
        if (const PropertyValue value = accessor ? accessor.get(owner) : PropertyValue(); isSet(value)) {
            accessor.set(owner, change(value));
        }
    };
    changeIn(property.key, layout);
    forEachCorner(layout, [&](Corner& corner) { changeIn(property.attribute, corner); });
}

template <typename Owner>
void swapValues(const Accessor<Owner>& one, Owner& oneOwner, const Accessor<Owner>& other, Owner& otherOwner) {
    if (one) {
        const PropertyValue value = one.get(oneOwner);
        one.set(oneOwner, other.get(otherOwner));
        other.set(otherOwner, value);
    }
}

template <typename Filter>
void copySpanAttributesIf(const Corner& from, Corner& to, Filter isCopied) {
    for (const Property& property : properties()) {
        if (property.scope == PropertyScope::Span && isCopied(property)) {
            property.attribute.set(to, property.attribute.get(from));
        }
    }
}

void reverseRoad(std::vector<Corner>& corners) {
    std::ranges::reverse(corners);
    // Each span now starts at the corner where it used to end.
    for (const Property& property : properties()) {
        for (std::size_t index = 1; property.scope == PropertyScope::Span && index < corners.size(); ++index) {
            swapValues(property.attribute, corners[index - 1], property.attribute, corners[index]);
        }
    }
}

/// Round a lap, or held between a run's ends.
double onRoad(const Layout& layout, double distance, double length) {
    if (!layout.closed) {
        return toMillimetres(std::clamp(distance, 0.0, length));
    }
    const double within = toMillimetres(distance - length * std::floor(distance / length));
    return within < toMillimetres(length) ? within : 0.0;
}

/// From a row's first copy to its last.
double reachOf(const Layout& layout, const ObjectLine& object, double length) {
    if (!object.repeat) {
        return 0.0;
    }
    constexpr double kRoundingShare = 1e-9;
    const double to = std::min(object.repeat->to, length);
    const double stretch = to - object.distance + (layout.closed && to < object.distance ? length : 0.0);
    return object.repeat->every * std::floor(std::max(stretch, 0.0) / object.repeat->every + kRoundingShare);
}

void moveRow(const Layout& layout, ObjectLine& object, double from, double reach, double length) {
    object.distance = from;
    if (object.repeat) {
        // The length is not exact, so a row that ends across the first corner gets some slack for its last copy.
        constexpr double kSlackMetres = 0.01;
        const double to = from + reach;
        object.repeat->to =
            toMillimetres(layout.closed && to > length - kSlackMetres ? to - length + kSlackMetres : to);
    }
}

} // namespace

double toMillimetres(double metres) {
    constexpr double kMillimetresPerMetre = 1000.0;
    return std::round(metres * kMillimetresPerMetre) / kMillimetresPerMetre + 0.0;
}

void swapSides(Layout& layout) {
    for (const Property& property : properties()) {
        if (property.withSidesSwapped != nullptr) {
            changeValues(layout, property, property.withSidesSwapped);
        }
        const auto other = std::ranges::find(properties(), property.swapsWith, &Property::name);
        if (other != properties().end()) {
            swapValues(property.key, layout, other->key, layout);
            forEachCorner(layout,
                          [&](Corner& corner) { swapValues(property.attribute, corner, other->attribute, corner); });
        }
    }
    for (ObjectLine& object : layout.objects) {
        if (object.anchor == Anchor::Road) {
            object.side = object.side == kLeftSide ? kRightSide : kLeftSide;
        }
    }
}

void reverseCorners(Layout& layout) {
    reverseRoad(layout.corners);
    for (BranchLayout& branch : layout.branches) {
        reverseRoad(branch.corners);
    }
    swapSides(layout);
}

bool hasDistances(const Layout& layout) {
    return layout.start || layout.sectors || std::ranges::count(layout.objects, Anchor::Road, &ObjectLine::anchor) > 0;
}

void reverseDistances(Layout& layout, double length) {
    const auto reversed = [&](double distance) { return onRoad(layout, length - distance, length); };
    // A run's start line stays near whichever end it starts from.
    if (layout.start && layout.closed) {
        layout.start = reversed(*layout.start);
    }
    if (layout.sectors) {
        std::ranges::transform(*layout.sectors, layout.sectors->begin(), reversed);
        std::ranges::reverse(*layout.sectors);
    }
    for (ObjectLine& object : layout.objects) {
        if (object.anchor == Anchor::Road) {
            const double reach = reachOf(layout, object, length);
            moveRow(layout, object, reversed(object.distance + reach), reach, length);
        }
    }
}

void shiftDistances(Layout& layout, double metres, double length) {
    const auto shifted = [&](double distance) { return onRoad(layout, distance - metres, length); };
    if (layout.start) {
        layout.start = shifted(*layout.start);
    }
    if (layout.sectors) {
        std::ranges::transform(*layout.sectors, layout.sectors->begin(), shifted);
    }
    for (ObjectLine& object : layout.objects) {
        if (object.anchor == Anchor::Road) {
            moveRow(layout, object, shifted(object.distance), reachOf(layout, object, length), length);
        }
    }
}

void forEachPosition(Layout& layout, const std::function<void(glm::dvec3&)>& visit) {
    forEachCorner(layout, [&visit](Corner& corner) { visit(corner.position); });
    for (GroundPoint& point : layout.groundPoints) {
        visit(point.position);
    }
    for (ObjectLine& object : layout.objects) {
        if (object.anchor != Anchor::Road) {
            visit(object.position);
        }
    }
}

void mirrorHeadings(Layout& layout) {
    for (ObjectLine& object : layout.objects) {
        object.heading = 0.0 - object.heading;
    }
}

void turnHeadings(Layout& layout, double degrees) {
    for (ObjectLine& object : layout.objects) {
        if (object.anchor != Anchor::Road) {
            object.heading = std::fmod(object.heading + degrees, 360.0) + 0.0;
        }
    }
}

void scaleLayout(Layout& layout, double factor) {
    forEachPosition(layout, [factor](glm::dvec3& position) { position *= factor; });
    if (layout.sectors) {
        for (double& line : *layout.sectors) {
            line *= factor;
        }
    }
    for (ObjectLine& object : layout.objects) {
        object.distance *= factor;
        if (object.repeat) {
            object.repeat->to *= factor;
        }
    }
    for (GroundPoint& point : layout.groundPoints) {
        point.radius = std::clamp(point.radius * factor, kMinGroundRadiusMetres, kMaxGroundRadiusMetres);
    }
    if (layout.location && factor != 1.0) {
        layout.location.reset();
        layout.elevation.reset();
    }
    for (const Property& property : properties()) {
        if (property.scalesWithTrack) {
            changeValues(layout, property, [factor](const PropertyValue& value) {
                const double* metres = std::get_if<double>(&value);
                return metres != nullptr ? *metres * factor : value;
            });
        }
    }
}

void copySpanAttributes(const Corner& from, Corner& to) {
    copySpanAttributesIf(from, to, [](const Property&) { return true; });
}

void continueSpanAttributes(const Corner& from, Corner& to) {
    copySpanAttributesIf(from, to, [](const Property& property) { return static_cast<bool>(property.key); });
}

void joinSpanAttributes(Corner& kept, const Corner& dropped) {
    const Corner blank;
    copySpanAttributesIf(dropped, kept,
                         [&](const Property& property) { return !property.attribute.equal(dropped, blank); });
}

void copyDefaults(const Layout& from, Layout& to) {
    for (const Property& property : properties()) {
        if (property.key && property.attribute) {
            property.key.set(to, property.key.get(from));
        }
    }
}

void pinDefaults(Layout& pasted, const Layout& track) {
    for (const Property& property : properties()) {
        // Bare rows have no header, and so follow the track.
        if (property.key && property.attribute && !property.key.equal(pasted, Layout()) &&
            !property.key.equal(pasted, track)) {
            for (Corner& corner : pasted.corners) {
                property.attribute.set(corner, valueAt(pasted, corner, property));
            }
        }
    }
}

} // namespace camber
