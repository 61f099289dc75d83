#pragma once

#include "trackformat/track.hpp"

#include <filesystem>
#include <memory>

namespace camber {

// How the names that players give become files. A file that is there comes before a bundled one of the same name,
// and a bundled one needs no extension.

/// Empty is the default track. Throws Error, with the `smoother` command to run if the name is a layout's.
[[nodiscard]] std::filesystem::path findTrack(const std::filesystem::path& name);
/// Empty is the default car.
[[nodiscard]] std::filesystem::path findCar(const std::filesystem::path& name);

/// The bare name of a bundled file, and any other's whole path.
[[nodiscard]] std::filesystem::path nameToStore(const std::filesystem::path& file);

/// A track with no name takes its file's. Throws Error.
[[nodiscard]] std::shared_ptr<const Track> loadTrack(const std::filesystem::path& file);

} // namespace camber
