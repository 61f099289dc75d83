#pragma once

#include "editor/document/asset_cache.hpp"
#include "editor/document/built_road.hpp"
#include "editor/document/edit_state.hpp"
#include "editor/document/object_map.hpp"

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
    /// The land, or why there is none, as last built. During a run of edits it is that of a slightly earlier layout.
    [[nodiscard]] const std::shared_ptr<const LandMap>& land() const { return lastFullRoad_.land(); }
    [[nodiscard]] const std::optional<Error>& landError() const { return lastFullRoad_.landError(); }
    /// The road that has that land, its run-offs and its scenery; with no land, road().
    [[nodiscard]] const BuiltRoad& dressedRoad() const { return land() ? lastFullRoad_ : road_; }
    /// Whether that is a full road, and no corner has changed since it was built.
    [[nodiscard]] bool dressingFitsRoad() const { return land() ? fullRevision_ >= cornersRevision_ : hasFullRoad(); }
    /// One of its roads, numbered as in roads.hpp, if it does.
    [[nodiscard]] BuiltRoad fittingDressedRoad(std::size_t road) const;
    /// The roads of road(), and those that it leaves to the full road as they were last built.
    [[nodiscard]] std::vector<BuiltRoad> shownRoads() const;
    /// Where the layout's objects stand by that road.
    [[nodiscard]] const ObjectMap& objects() const;

    [[nodiscard]] const AssetCache& assets() const { return assets_; }
    /// Read a file, and give the name that the layout knows it by. Throw Error if it cannot be read.
    std::string addModel(const std::filesystem::path& file);
    std::string addPicture(const std::filesystem::path& file, Material material);
    /// Reads again the models and pictures whose files have changed.
    void reloadAssets();

    /// Where the layout's file names start.
    [[nodiscard]] const std::filesystem::path& folder() const { return elevationSource_->folder(); }
    [[nodiscard]] const std::shared_ptr<ElevationSource>& elevationSource() const { return elevationSource_; }
    [[nodiscard]] QUndoStack& history() { return history_; }
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }

    /// Starts afresh, with no history. The layout names its files from `folder`.
    void reset(Layout layout, const std::filesystem::path& folder = folderOfTrack({}));

    /// Makes one undo step, or joins the step before if that has the same gesture. An edit that throws changes
    /// nothing: its message becomes a notice, and the result is false.
    bool edit(const QString& name, const Edit& change, int gesture = kNoGesture);
    /// The same, for a caller that reports the failure itself.
    void editOrThrow(const QString& name, const Edit& change, int gesture = kNoGesture);
    [[nodiscard]] int newGesture() { return ++lastGesture_; }

    void select(Selection selection);

    /// Grows with every change of the layout.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Whether road() is the full road, with any land, and no longer the quick one.
    [[nodiscard]] bool hasFullRoad() const { return fullRevision_ == revision_; }
    /// Takes the full road of that revision in place of the quick one or, if the layout has changed since, its land.
    void offerFullRoad(BuiltRoad road, std::uint64_t revision);

signals:
    void replaced();      ///< After the others, when this is another track altogether.
    void layoutChanged(); ///< The road is already up to date.
    void changed();       ///< The layout, the road, the land or the selection.
    void fullRoadBuilt();
    void assetsChanged();
    void notice(const QString& message);

private:
    class Command;

    void notifyLayoutChanged(bool cornersChanged, bool branchesChanged);
    /// On land, branches that are not being edited follow a drag as the land does, since each costs more than the lap.
    [[nodiscard]] bool branchesTrail() const;
    void takeAssets();
    [[nodiscard]] std::string nameOfFile(const std::filesystem::path& file) const;

    EditState state_ = {{.closed = false}};
    BuiltRoad road_;
    BuiltRoad lastFullRoad_;
    std::uint64_t revision_ = 1;
    std::uint64_t fullRevision_ = 0; ///< No full road from before this is of any use.
    std::shared_ptr<ElevationSource> elevationSource_ = std::make_shared<ElevationSource>();
    std::uint64_t cornersRevision_ = 1; ///< When any road's corners last changed.
    std::uint64_t branchesRevision_ = 1;
    AssetCache assets_ = AssetCache(folderOfTrack({}));
    mutable ObjectMap objects_;
    mutable bool objectsAreStale_ = true;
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
