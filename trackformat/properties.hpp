#pragma once

#include "trackformat/property.hpp"

#include <vector>

namespace camber {

/// Every key and attribute, in the order in which files have them.
[[nodiscard]] std::span<const Property> properties();

/// Those, and after them the names such as `runoff`, which hold nothing of their own but set both sides at once.
[[nodiscard]] std::span<const Property> propertiesAndShorthands();

/// The two sides that a shorthand sets, or else the property itself. It must be one of the table's.
[[nodiscard]] std::span<const Property* const> meaningsOf(const Property& property);

/// These know the shorthands too, ignore letter case, and give null for an unknown name.
[[nodiscard]] const Property* findKey(std::string_view name);
[[nodiscard]] const Property* findAttribute(std::string_view name);

[[nodiscard]] std::vector<std::string_view> keyNames();
[[nodiscard]] std::vector<std::string_view> attributeNames();

/// The value of a key that holds for the track. Unset if Camber is left to choose.
[[nodiscard]] PropertyValue valueOf(const Layout& layout, const Property& property);

/// The value of an attribute that holds at the corner: its own, or else the track's.
[[nodiscard]] PropertyValue valueAt(const Layout& layout, const Corner& corner, const Property& property);

/// A corner that is given the track's value follows the track from then on.
void setValueAt(const Layout& layout, Corner& corner, const Property& property, const PropertyValue& value);

} // namespace camber
