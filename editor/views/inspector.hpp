#pragma once

#include "editor/document/document.hpp"
#include "trackformat/properties.hpp"

#include <QWidget>

#include <span>

class QFormLayout;

namespace camber::editor {

/// Exact values: of the selected corners, of the spans that start at them, of the selected ground points, and of the
/// track and its land. There is a field for each property that has a label. A field's object name is its section and
/// its label, such as "corner.Bank".
class Inspector : public QWidget {
    Q_OBJECT

public:
    /// The table must outlive the inspector.
    Inspector(Document& document, std::span<const Property> table);

signals:
    /// Enter was pressed in a field, so the keyboard can go back to the plan.
    void done();
    void elevationFileWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Reads none where the selected things differ.
    using Read = std::function<std::optional<PropertyValue>(const EditState&)>;
    using Write = std::function<void(EditState&, const PropertyValue&)>;

    /// The section shows only while it has a title.
    void beginSection(const QString& name, std::function<QString()> title);
    void addGroundPointFields();
    void addLandFields(std::span<const Property> table);
    void addAttribute(const Property& property);
    void addKey(const Property& property);
    QWidget& addField(const Property& property, const QString& tip, bool mayBeUnset, const Read& read,
                      const Write& write);

    void addRow(const QString& label, QWidget* field, const QString& tip);

    [[nodiscard]] QString cornerTitle() const;
    [[nodiscard]] QString groundPointTitle() const;
    void refresh();

    Document& document_;
    QFormLayout* form_ = nullptr; ///< Of the section that is being added.
    Property location_;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace camber::editor
