#pragma once

#include <QString>

#include <filesystem>
#include <vector>

namespace camber::editor {

struct Sample {
    std::filesystem::path path;
    QString name;
};

/// The tracks that come with Camber. One that cannot be read is listed by its file's name.
[[nodiscard]] std::vector<Sample> bundledSamples();

} // namespace camber::editor
