#pragma once

#include "editor/document/document.hpp"

#include <QRectF>

class QPainter;

namespace camber::editor {

/// What the pointer does from a press to its release. It ends with one of click(), drop() and cancel().
class Drag {
public:
    virtual ~Drag() = default;

    /// `travel` is the way from the press, in pixels.
    virtual void move(const QPointF& travel) = 0;
    virtual void click() {} ///< Released without having moved.
    virtual void drop() {}
    virtual void cancel() {}
    virtual void paint(QPainter& /*painter*/) const {}
};

/// A drag that edits as it goes, in one undo step.
class EditDrag : public Drag {
public:
    using TravelEdit = std::function<void(EditState&, const QPointF& travel)>;

    EditDrag(
        Document& document, const QString& name, TravelEdit edit, std::function<void()> clicked = [] {});

    void move(const QPointF& travel) override;
    void click() override { clicked_(); }
    void cancel() override { gesture_.cancel(); }

private:
    Gesture gesture_;
    TravelEdit edit_;
    std::function<void()> clicked_;
};

/// One road's corners that a view shows in a box.
[[nodiscard]] Selection cornersInBox(const Layout& layout, std::size_t road, const QRectF& box,
                                     const std::function<QPointF(std::size_t corner)>& pixelOf);

/// Selects the items in a box, in any view that can say which those are.
class BoxDrag : public Drag {
public:
    using ItemsInBox = std::function<Selection(const QRectF& box)>;

    /// A click calls `clicked`, or else selects nothing.
    BoxDrag(Document& document, const QPointF& start, bool adds, ItemsInBox itemsIn,
            std::function<void()> clicked = {});

    void move(const QPointF& travel) override;
    void click() override { clicked_ ? clicked_() : document_.select(kept_); }
    void cancel() override { document_.select(kept_); }
    void paint(QPainter& painter) const override;

private:
    Document& document_;
    QRectF box_;
    Selection kept_;
    ItemsInBox itemsIn_;
    std::function<void()> clicked_;
};

} // namespace camber::editor
