#pragma once

#include <filesystem>
#include <vector>

namespace camber {

// What comes with Camber, in ../share/camber from the program. These need a QCoreApplication.

[[nodiscard]] std::filesystem::path carsFolder();
[[nodiscard]] std::filesystem::path tracksFolder();

/// Car files, the default first.
[[nodiscard]] std::vector<std::filesystem::path> bundledCars();
/// `.trk` files, by name.
[[nodiscard]] std::vector<std::filesystem::path> bundledTracks();

/// For programs that do not stand in Camber's `bin`, such as tests.
void setDataFolder(const std::filesystem::path& folder);

// Where the game and the editor keep what they store for the user. Neither folder need exist yet.

[[nodiscard]] std::filesystem::path userSettingsFolder();
[[nodiscard]] std::filesystem::path userDataFolder();

} // namespace camber
