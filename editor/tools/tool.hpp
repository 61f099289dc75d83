#pragma once

#include "editor/tools/drag.hpp"
#include "editor/tools/tool_context.hpp"

namespace camber::editor {

/// One way of working on the plan with the left button.
class Tool : public QObject {
    Q_OBJECT

public:
    explicit Tool(ToolContext& context) : context_(context) {}

    [[nodiscard]] virtual std::unique_ptr<Drag> press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) = 0;

    /// Shows what a press would do. There is no `hover` during a drag, or with the pointer elsewhere.
    virtual void paint(QPainter& painter, const std::optional<QPointF>& hover) const = 0;

    /// What to do next, in a line.
    [[nodiscard]] virtual QString hint() const = 0;

    /// Forgets half-done work, on being put down.
    virtual void reset() {}

signals:
    void finished();

protected:
    [[nodiscard]] ToolContext& context() const { return context_; }

    /// Picks the corner, and moves the selection. A click calls `clicked`, or else selects that corner alone.
    [[nodiscard]] std::unique_ptr<Drag> dragCorner(const Item& corner, Qt::KeyboardModifiers modifiers,
                                                   std::function<void()> clicked = {}) const;
    /// Inserts a corner and moves it, in one step.
    [[nodiscard]] std::unique_ptr<Drag> dragNewCorner(const RoadPoint& point) const;

    /// Marks the corner under the pointer, or the one that a click would insert. False if there is neither.
    bool paintTarget(QPainter& painter, const QPointF& hover) const;

private:
    ToolContext& context_;
};

} // namespace camber::editor
