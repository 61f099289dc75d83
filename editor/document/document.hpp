#pragma once

#include "editor/document/built_road.hpp"
#include "editor/document/edit_state.hpp"

#include <QObject>
#include <QUndoStack>

namespace camber::editor {

/// The open layout with its road, its selection and its history. Every change to the layout goes through edit().
class Document : public QObject {
    Q_OBJECT

public:
    static constexpr int kNoGesture = -1;

    [[nodiscard]] const EditState& state() const { return state_; }
    [[nodiscard]] const Layout& layout() const { return state_.layout; }
    [[nodiscard]] const Selection& selection() const { return state_.selection; }
    [[nodiscard]] const BuiltRoad& road() const { return road_; }
    [[nodiscard]] QUndoStack& history() { return history_; }
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }

    /// Starts afresh, with no history.
    void reset(Layout layout);

    /// Makes one undo step, or joins the step before if that has the same gesture. An edit that throws changes
    /// nothing: its message becomes a notice, and the result is false.
    bool edit(const QString& name, const Edit& change, int gesture = kNoGesture);
    /// The same, for a caller that reports the failure itself.
    void editOrThrow(const QString& name, const Edit& change, int gesture = kNoGesture);
    [[nodiscard]] int newGesture() { return ++lastGesture_; }

    void select(Selection selection);

    /// Swaps the quick road for the whole one of the same layout.
    void setFullRoad(BuiltRoad road);

signals:
    void replaced();      ///< After the others, when this is another track altogether.
    void layoutChanged(); ///< The road is already up to date.
    void changed();       ///< The layout, the road or the selection.
    void notice(const QString& message);

private:
    class Command;

    void notifyLayoutChanged();

    EditState state_ = {{.closed = false}};
    BuiltRoad road_;
    QUndoStack history_;
    int lastGesture_ = 0;
};

/// An edit that is made again and again from the same start, as in a drag, and is one undo step.
class Gesture {
public:
    Gesture(Document& document, QString name);

    void update(const Edit& change);
    void cancel();

private:
    Document& document_;
    QString name_;
    EditState start_;
    int id_;
};

} // namespace camber::editor
