#pragma once

#include "editor/document/document.hpp"
#include "editor/views/number_field.hpp"
#include "trackformat/property.hpp"

#include <QString>

#include <functional>
#include <optional>
#include <vector>

class QFormLayout;
class QToolButton;
class QWidget;

namespace camber::editor {

/// Lays out the inspector's sections and fields, and keeps them in step with the document.
class InspectorForm {
public:
    /// Reads none where the selected things differ.
    using Read = std::function<std::optional<PropertyValue>(const EditState&)>;
    using Write = std::function<void(EditState&, const PropertyValue&)>;

    /// Sections are added to the layout of `parent`.
    InspectorForm(Document& document, QWidget& parent) : document_(document), parent_(parent) {}

    [[nodiscard]] Document& document() const { return document_; }

    /// The section shows only while it has a title.
    void beginSection(const QString& name, std::function<QString()> title);

    QWidget& addField(const Property& property, bool mayBeUnset, const Read& read, const Write& write,
                      const NumberWording& wording = {});
    /// For the selected corners.
    QWidget& addAttribute(const Property& property);
    /// For the track.
    QWidget& addKey(const Property& property);
    void addRow(const QString& label, QWidget* field, const QString& tip);
    QWidget& addButton(const QString& text, const std::function<void()>& run);

    /// For a field or a button of the section that is being added.
    void showIf(QWidget& field, std::function<bool()> condition);
    /// Likewise. The field waits behind the section's More button, except while it is `inUse`.
    void fold(QWidget& field, std::function<bool()> inUse = {});
    void onRefresh(std::function<void()> refresher) { refreshers_.push_back(std::move(refresher)); }
    void refresh();

private:
    Document& document_;
    QWidget& parent_;
    QFormLayout* form_ = nullptr; ///< Of the section that is being added.
    QToolButton* more_ = nullptr; ///< Likewise.
    std::vector<std::function<void()>> refreshers_;
};

/// The value that all of these have; none if they differ.
[[nodiscard]] std::optional<PropertyValue> sharedValue(const Indices& indices,
                                                       const std::function<PropertyValue(std::size_t)>& valueOfIndex);

using ValueOfCorner = std::function<PropertyValue(const Layout& defaults, const Item& corner)>;

// The value that all the selected corners have; none if they differ.
[[nodiscard]] std::optional<PropertyValue> sharedBySelectedCorners(const EditState& state,
                                                                   const ValueOfCorner& valueOfCorner);
[[nodiscard]] std::optional<PropertyValue> valueSharedBySelected(const EditState& state, const Property& property);

/// One of a corner's coordinates, as the plan shows it: east, north and height.
[[nodiscard]] std::span<const Property, 3> coordinateProperties();
[[nodiscard]] PropertyValue coordinateOf(const glm::dvec3& position, const Property& axis);
void setCoordinate(glm::dvec3& position, const Property& axis, const PropertyValue& metres);

} // namespace camber::editor
