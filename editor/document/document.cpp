#include "editor/document/document.hpp"

#include "editor/document/draft_change.hpp"
#include "editor/document/wording.hpp"
#include "trackformat/limits.hpp"

namespace camber::editor {
namespace {

double extentOf(const Layout& layout) {
    const glm::dvec3 size = boundsOf(layout).size();
    return std::max({size.x, size.y, size.z});
}

/// A track that was opened too large may still be edited, so that it can be brought within the limits.
void refuseOversize(const Layout& next, const Layout& present) {
    if (extentOf(next) > kMaxExtentMetres && extentOf(present) <= kMaxExtentMetres) {
        throw Error("a track may be at most " + lengthText(kMaxExtentMetres).toStdString() +
                    " across; keep its corners nearer each other");
    }
    if (next.corners.size() > kMaxCorners) {
        throw Error("a track may have at most " + std::to_string(kMaxCorners) + " corners; delete some first");
    }
}

} // namespace

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& name, DraftChange change, int gesture)
        : QUndoCommand(name), document_(document), change_(std::move(change)), gesture_(gesture) {}

    void redo() override {
        change_.apply(document_.draft_);
        document_.announceLayout();
    }

    void undo() override {
        change_.revert(document_.draft_);
        document_.announceLayout();
    }

    [[nodiscard]] int id() const override { return gesture_; }

    bool mergeWith(const QUndoCommand* next) override {
        Draft start = document_.draft_;
        static_cast<const Command*>(next)->change_.revert(start);
        change_.revert(start);
        change_ = DraftChange(start, document_.draft_);
        setObsolete(!change_.changesLayout());
        return true;
    }

private:
    Document& document_;
    DraftChange change_;
    int gesture_;
};

void Document::reset(Layout layout) {
    draft_ = {std::move(layout)};
    history_.clear();
    announceLayout();
    emit replaced();
}

bool Document::edit(const QString& name, const Edit& change, int gesture) {
    Draft next = draft_;
    try {
        change(next);
        refuseOversize(next.layout, draft_.layout);
    } catch (const Error& error) {
        emit notice(sentence(error.what()));
        return false;
    }
    DraftChange difference(draft_, next);
    if (difference.changesLayout()) {
        history_.push(new Command(*this, name, std::move(difference), gesture));
    } else {
        select(std::move(next.selection));
    }
    return true;
}

void Document::select(Selection selection) {
    if (selection != draft_.selection) {
        draft_.selection = std::move(selection);
        emit changed();
    }
}

void Document::refineRoad(Road road) {
    road_ = std::move(road);
    emit changed();
}

void Document::announceLayout() {
    road_ = Road::quick(draft_.layout);
    emit layoutChanged();
    emit changed();
}

Gesture::Gesture(Document& document, QString name)
    : document_(document), name_(std::move(name)), start_(document.draft()), id_(document.newGesture()) {}

void Gesture::update(const Edit& change) {
    const Edit fromStart = [&](Draft& draft) {
        draft = start_;
        change(draft);
    };
    document_.edit(name_, fromStart, id_);
}

void Gesture::cancel() {
    update([](Draft&) {});
}

} // namespace camber::editor
