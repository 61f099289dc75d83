#pragma once

#include "trackformat/track.hpp"

#include <filesystem>
#include <memory>

namespace camber {

// How the names that players give become files. A file that is there comes before a bundled one of the same name,
// and a bundled one needs no extension.

/// Empty is the default track. Throws Error, with the `smoother` command to run if the file must be imported first.
[[nodiscard]] std::filesystem::path findTrack(const std::filesystem::path& name, std::string_view program);
/// Empty is the default car. Throws Error.
[[nodiscard]] std::filesystem::path findCar(const std::filesystem::path& name);

/// The bare name of a bundled file, and any other's whole path.
[[nodiscard]] std::filesystem::path nameToStore(const std::filesystem::path& file);

/// Reads a `.trk`, or smooths a `.data` file as `smoother` would and prints its warnings. A track with no name takes
/// its file's. Throws Error.
[[nodiscard]] std::shared_ptr<const Track> loadTrack(const std::filesystem::path& file);

} // namespace camber
