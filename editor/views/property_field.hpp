#pragma once

#include "editor/views/number_field.hpp"
#include "trackformat/property.hpp"

#include <functional>
#include <optional>

class QWidget;

namespace camber::editor {

/// The widget that suits a property's kind.
struct PropertyField {
    QWidget* widget = nullptr;
    /// Shows a value or, given none, that the selected things differ.
    std::function<void(const std::optional<PropertyValue>&)> display = {};
};

/// Told only of what the user enters.
using ValueEntered = std::function<void(const PropertyValue&)>;

/// Text that is unset shows the first of the property's choices, if it has any.
/// With `mayBeUnset`, the field also offers "Automatic", which leaves the value for Camber to choose.
[[nodiscard]] PropertyField makePropertyField(const Property& property, bool mayBeUnset, const ValueEntered& entered,
                                              const NumberWording& wording = {});

} // namespace camber::editor
