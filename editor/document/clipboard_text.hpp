// The selection as `.data` text. `folder` is where the layout's own file names start; the text has whole paths, so
// that it can be pasted into a track in another folder.
#pragma once

#include "editor/document/edit_state.hpp"
#include "editor/document/elevation_source.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace camber::editor {

/// Corners and objects. A branch goes as a branch if all its corners are selected.
[[nodiscard]] std::string copySelected(const EditState& state, const std::filesystem::path& folder = folderOfTrack({}));

/// Takes a spreadsheet's rows too. Corners go after the selection, or else at the lap's end. Throws Error.
void pasteText(EditState& state, std::string_view text, const std::filesystem::path& folder = folderOfTrack({}));

} // namespace camber::editor
