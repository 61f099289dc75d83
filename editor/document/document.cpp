#include "editor/document/document.hpp"

#include "editor/document/current_error.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/state_change.hpp"
#include "trackformat/layout_files.hpp"
#include "trackformat/limits.hpp"

#include <utility>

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
    Command(Document& document, const QString& name, StateChange change, int gesture)
        : QUndoCommand(name), document_(document), change_(std::move(change)), gesture_(gesture) {}

    void redo() override {
        change_.apply(document_.state_);
        document_.notifyLayoutChanged(change_.changesCorners(), change_.changesBranches());
    }

    void undo() override {
        change_.revert(document_.state_);
        document_.notifyLayoutChanged(change_.changesCorners(), change_.changesBranches());
    }

    [[nodiscard]] int id() const override { return gesture_; }

    bool mergeWith(const QUndoCommand* next) override {
        EditState start = document_.state_;
        static_cast<const Command*>(next)->change_.revert(start);
        change_.revert(start);
        change_ = StateChange(start, document_.state_);
        setObsolete(!change_.changesLayout());
        return true;
    }

private:
    Document& document_;
    StateChange change_;
    int gesture_;
};

void Document::reset(Layout layout, const std::filesystem::path& folder) {
    state_ = {std::move(layout)};
    state_.layout.elevation.reset();
    elevationSource_ = std::make_shared<ElevationSource>(folder);
    lastFullRoad_ = {};
    assets_ = AssetCache(folder);
    history_.clear();
    notifyLayoutChanged(true, true);
    emit replaced();
}

bool Document::edit(const QString& name, const Edit& change, int gesture) {
    try {
        editOrThrow(name, change, gesture);
        return true;
    } catch (...) {
        emit notice(capitalised(currentError().what()));
        return false;
    }
}

void Document::editOrThrow(const QString& name, const Edit& change, int gesture) {
    EditState next = state_;
    change(next);
    refuseOversize(next.layout, state_.layout);
    StateChange difference(state_, next);
    if (difference.changesLayout()) {
        history_.push(new Command(*this, name, std::move(difference), gesture));
    } else {
        select(std::move(next.selection));
    }
}

void Document::select(Selection selection) {
    if (selection != state_.selection) {
        state_.selection = std::move(selection);
        emit changed();
    }
}

void Document::offerFullRoad(BuiltRoad road, std::uint64_t revision) {
    const bool isCurrent = revision == revision_;
    // A road that is here already stays, since the views have it loaded.
    const bool addsNothing = revision < fullRevision_ || (revision == fullRevision_ && !landError());
    if (addsNothing || (!isCurrent && !(isOnLand(state_.layout) && road_.exists()))) {
        return;
    }
    fullRevision_ = revision;
    lastFullRoad_ = std::move(road);
    objectsAreStale_ = true;
    if (isCurrent) {
        road_ = lastFullRoad_;
        emit fullRoadBuilt();
    }
    emit changed();
}

bool Document::branchesTrail() const {
    return land() && isOnLand(state_.layout) && fullRevision_ >= branchesRevision_ && state_.selection.road() == 0;
}

BuiltRoad Document::fittingDressedRoad(std::size_t road) const {
    return dressingFitsRoad() && road < roadCountOf(state_.layout) ? dressedRoad().roadAt(road) : BuiltRoad();
}

std::vector<BuiltRoad> Document::shownRoads() const {
    std::vector<BuiltRoad> roads = road_.roads();
    if (!land() || hasFullRoad()) {
        return roads;
    }
    const std::vector<BuiltRoad> built = lastFullRoad_.roads();
    if (fullRevision_ >= branchesRevision_ && roads.size() == 1) {
        roads.insert(roads.end(), built.begin() + 1, built.end());
    } else if (state_.layout.pit != PitSide::None && built.back().number() == 1 + state_.layout.branches.size()) {
        roads.push_back(built.back());
    }
    return roads;
}

const ObjectMap& Document::objects() const {
    if (std::exchange(objectsAreStale_, false)) {
        objects_.update(state_.layout, dressedRoad());
    }
    return objects_;
}

std::string Document::nameOfFile(const std::filesystem::path& file) const {
    return movedPath(file.filename(), folderOfTrack(file), folder()).generic_string();
}

std::string Document::addModel(const std::filesystem::path& file) {
    reloadAssets();
    std::string name = nameOfFile(file);
    assets_.requireModel(name);
    takeAssets();
    return name;
}

std::string Document::addPicture(const std::filesystem::path& file, Material material) {
    reloadAssets();
    std::string name = nameOfFile(file);
    assets_.requirePicture({material, name});
    return name;
}

void Document::reloadAssets() {
    if (assets_.reloadChanged()) {
        notifyLayoutChanged(false, false);
    }
}

void Document::takeAssets() {
    assets_.load(state_.layout);
    objectsAreStale_ = true;
    if (std::exchange(state_.layout.assets, assets_.assets()) != assets_.assets()) {
        emit assetsChanged();
    }
}

void Document::notifyLayoutChanged(bool cornersChanged, bool branchesChanged) {
    ++revision_;
    cornersRevision_ = cornersChanged ? revision_ : cornersRevision_;
    takeAssets();
    branchesRevision_ = branchesChanged ? revision_ : branchesRevision_;
    if (branchesTrail() && !state_.layout.branches.empty()) {
        Layout lap = state_.layout;
        lap.branches.clear();
        road_ = BuiltRoad::quick(lap);
    } else {
        road_ = BuiltRoad::quick(state_.layout);
    }
    if (!isOnLand(state_.layout) || !road_.exists()) {
        lastFullRoad_ = {};
    }
    emit layoutChanged();
    emit changed();
}

Gesture::Gesture(Document& document, QString name)
    : document_(document), name_(std::move(name)), start_(document.state()), id_(document.newGesture()) {}

void Gesture::update(const Edit& change) {
    const Edit fromStart = [&](EditState& state) {
        state = start_;
        change(state);
    };
    document_.edit(name_, fromStart, id_);
}

void Gesture::cancel() {
    update([](EditState&) {});
}

} // namespace camber::editor
