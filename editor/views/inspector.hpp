#pragma once

#include "editor/document/document.hpp"

#include <QWidget>

class QFormLayout;

namespace camber::editor {

class NumberField;

/// Exact values: of the selected corners, of the spans that start at them, and of the track.
/// A field's object name is its part and its label, such as "corner.Bank".
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

signals:
    /// Enter was pressed in a field, so the keyboard can go back to the plan.
    void done();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A value that the inspector reads from a state and writes to it. It reads none where the corners differ.
    template <typename Value>
    struct Binding {
        std::function<std::optional<Value>(const EditState&)> read;
        std::function<void(EditState&, const Value&)> write;
    };

    template <typename Value, typename Read, typename Write>
    static Binding<Value> ofCorners(Read read, Write write);
    template <typename Value, typename Field>
    static Binding<Value> ofTrack(Field Layout::*field);

    void addCornerSection();
    void addSpanSection();
    void addTrackSection();

    void beginSection(const QString& name, bool needsSelection, std::function<QString()> title);
    void addRow(const QString& label, const QString& tip, QWidget* field);
    void addNumber(const QString& label, const QString& tip, NumberField* field, const Binding<double>& binding);
    void addChoice(const QString& label, const QString& tip, const QStringList& choices, const Binding<int>& binding);
    void addCheckBox(const QString& label, const QString& tip, const Binding<bool>& binding);
    void addNameField();

    template <typename Value>
    void enter(const QString& label, const Binding<Value>& binding, const Value& value);
    void refresh();

    Document& document_;
    QFormLayout* form_ = nullptr; ///< Of the part that is being added.
    std::vector<std::function<void()>> refreshers_;
};

} // namespace camber::editor
