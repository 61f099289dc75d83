#pragma once

#include "editor/views/workspace.hpp"

#include <filesystem>

namespace camber::editor {

/// The commands for models, textures, timing lines and the pit lane.
class TracksideCommands : public QObject {
    Q_OBJECT

public:
    TracksideCommands(Document& document, Workspace& workspace) : document_(document), workspace_(workspace) {}

    void chooseModel(const std::filesystem::path& folder);
    /// Reads the file for the palette.
    void addModel(const std::filesystem::path& file);
    void chooseTexture(Material material, const std::filesystem::path& folder);

    /// At the selected corner, or else in the middle of the longest sector.
    void addSectorLine();
    void addPitLane();
    void turnPitLaneIntoBranch();

signals:
    void modelAdded(const std::string& name);

private:
    Document& document_;
    Workspace& workspace_;
};

} // namespace camber::editor
