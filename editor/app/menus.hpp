#pragma once

#include "editor/app/edit_commands.hpp"
#include "editor/app/file_commands.hpp"
#include "editor/app/land_commands.hpp"
#include "editor/app/test_drive.hpp"
#include "editor/app/trackside_commands.hpp"

class QMainWindow;

namespace camber::editor {

/// What the commands act on.
struct CommandTargets {
    Document& document;
    Workspace& workspace;
    FileCommands& files;
    EditCommands& edits;
    LandCommands& land;
    TracksideCommands& trackside;
    TestDrive& drive;
    Settings& settings;
    RaceStudy& study;
    std::function<void()> showStartPage;
};

/// Registers every command, in the menus, the toolbars and the views' context menu, and applies the settings that
/// the menus show.
void addMenus(QMainWindow& window, const CommandTargets& targets);

} // namespace camber::editor
