#include "trackformat/layout_edits.hpp"

#include "trackformat/limits.hpp"
#include "trackformat/properties.hpp"

#include <algorithm>

namespace camber {
namespace {

/// Replaces each value that the property has, in the header and at the corners, by what `change` makes of it.
template <typename Change>
void changeValues(Layout& layout, const Property& property, Change change) {
    const auto changeIn = [&change](const auto& accessor, auto& owner) {
        if (const PropertyValue value = accessor ? accessor.get(owner) : PropertyValue(); isSet(value)) {
            accessor.set(owner, change(value));
        }
    };
    changeIn(property.key, layout);
    for (Corner& corner : layout.corners) {
        changeIn(property.attribute, corner);
    }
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

} // namespace

void swapSides(Layout& layout) {
    for (const Property& property : properties()) {
        if (property.withSidesSwapped != nullptr) {
            changeValues(layout, property, property.withSidesSwapped);
        }
        const auto other = std::ranges::find(properties(), property.swapsWith, &Property::name);
        if (other != properties().end()) {
            swapValues(property.key, layout, other->key, layout);
            for (Corner& corner : layout.corners) {
                swapValues(property.attribute, corner, other->attribute, corner);
            }
        }
    }
}

void reverseCorners(Layout& layout) {
    std::vector<Corner>& corners = layout.corners;
    std::ranges::reverse(corners);
    // Each span now starts at the corner where it used to end.
    for (const Property& property : properties()) {
        for (std::size_t index = 1; property.scope == PropertyScope::Span && index < corners.size(); ++index) {
            swapValues(property.attribute, corners[index - 1], property.attribute, corners[index]);
        }
    }
    swapSides(layout);
}

void scaleLayout(Layout& layout, double factor) {
    for (Corner& corner : layout.corners) {
        corner.position *= factor;
    }
    for (GroundPoint& point : layout.groundPoints) {
        point.position *= factor;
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
