#include "editor/app/trackside_commands.hpp"

#include "editor/app/dialogs.hpp"
#include "editor/document/branch_edits.hpp"
#include "editor/document/timing_edits.hpp"
#include "trackformat/data_file.hpp"

namespace camber::editor {

void TracksideCommands::chooseModel(const std::filesystem::path& folder) {
    const std::filesystem::path file =
        askFileToOpen(&workspace_, tr("Add a Model"), tr("Models (*.glb *.gltf *.obj)"), folder);
    if (!file.empty()) {
        addModel(file);
    }
}

void TracksideCommands::addModel(const std::filesystem::path& file) {
    tryOrShowError(
        &workspace_, [&] { emit modelAdded(document_.addModel(file)); }, file);
}

void TracksideCommands::chooseTexture(Material material, const std::filesystem::path& folder) {
    const std::filesystem::path file =
        askFileToOpen(&workspace_, tr("Choose a Texture"), tr("Pictures (*.png *.jpg *.jpeg)"), folder);
    const auto use = [&] {
        const Setting setting = {"texture-" + std::string(nameOf(material)), document_.addPicture(file, material)};
        document_.editOrThrow(tr("Set Texture"), [&setting](EditState& state) { applySetting(state.layout, setting); });
    };
    if (!file.empty()) {
        tryOrShowError(&workspace_, use, file);
    }
}

void TracksideCommands::addSectorLine() {
    const BuiltRoad road = document_.road();
    const auto add = [&road](EditState& state) {
        if (!road.exists()) {
            throw Error("a sector line goes across the road; draw some road first");
        }
        const Indices& corners = state.selection.corners();
        editor::addSectorLine(state, road.track(),
                              corners.size() == 1 ? std::optional(road.distanceOf(corners.front())) : std::nullopt);
    };
    if (document_.edit(tr("Add Sector Line"), add)) {
        workspace_.plan().setTool(ToolKind::Select);
    }
}

void TracksideCommands::addPitLane() {
    if (document_.edit(tr("Add Pit Lane"), editor::addPitLane)) {
        emit document_.notice(tr("A pit lane goes beside the start line. The inspector can change its side."));
    }
}

void TracksideCommands::turnPitLaneIntoBranch() {
    const auto turn = [](EditState& state) {
        editor::turnPitLaneIntoBranch(state, BuiltRoad(state.layout, {.roadOnly = true}));
    };
    if (document_.edit(tr("Turn Pit Lane into a Branch"), turn)) {
        workspace_.plan().setTool(ToolKind::Select);
    }
}

} // namespace camber::editor
