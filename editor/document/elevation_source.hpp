#pragma once

#include "trackformat/layout.hpp"

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace camber::editor {

/// The folder from which a track's file names its elevation file. A track with no file names it from the root.
[[nodiscard]] std::filesystem::path folderOfTrack(const std::filesystem::path& trackFile);

/// Finds the heights that a document's `ground` names, and keeps them for as long as they fit. Threads may share it.
class ElevationSource {
public:
    explicit ElevationSource(std::filesystem::path folder = folderOfTrack({}));

    /// Where a relative name starts. Save As leaves it alone, so that what undo brings back is still found.
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// Null if the layout names no file. Reads the file again if it or the location has changed, or if the road has
    /// left what was read. Throws Error.
    [[nodiscard]] std::shared_ptr<const Elevation> elevationFor(const Layout& layout);

private:
    struct Origin {
        std::string ground = {};
        std::optional<Location> location = {};
        std::filesystem::file_time_type written = {};

        bool operator==(const Origin&) const = default;
    };

    std::filesystem::path folder_;
    std::mutex mutex_;
    Origin origin_;
    std::shared_ptr<const Elevation> elevation_;
};

} // namespace camber::editor
