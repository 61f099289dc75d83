#pragma once

#include "editor/views/inspector_form.hpp"
#include "trackformat/properties.hpp"

#include <QWidget>

#include <span>

namespace camber::editor {

/// Exact values: of whatever is selected, and of the track, its land and its trackside. There is a field for each
/// property that has a label. A field's object name is its section and its label, such as "corner.Bank".
class Inspector : public QWidget {
    Q_OBJECT

public:
    /// The table must outlive the inspector.
    Inspector(Document& document, std::span<const Property> table);

signals:
    /// Enter was pressed in a field, so the keyboard can go back to the plan.
    void done();
    void elevationFileWanted();
    void pictureWanted(Material material);
    void sectorLineWanted();
    void pitBranchWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addCornerSections();
    /// Folds it away if it is seldom needed.
    void addKey(const Property& key);
    void addTrackSection();
    void addLandSection();
    void addRaceSection();
    void addTextureSection();

    [[nodiscard]] QString cornerTitle() const;

    Document& document_;
    std::span<const Property> table_;
    InspectorForm form_;
};

} // namespace camber::editor
