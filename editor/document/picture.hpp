#pragma once

#include <QString>
#include <glm/vec3.hpp>

#include <filesystem>
#include <string>

namespace camber::editor {

/// A picture to trace over. In Layout::picture it reads `FILE; east=E north=N width=W`, or just `FILE`.
struct Picture {
    QString file = {};                   ///< Empty if the track has no picture.
    glm::dvec3 middle = {0.0, 0.0, 0.0}; ///< m
    double width = 1000.0;               ///< m from its left edge to its right.

    bool operator==(const Picture&) const = default;
};

/// Any words give a picture: those that are not a placement are the file's name.
[[nodiscard]] Picture parsePicture(std::string_view words);
[[nodiscard]] std::string formatPicture(const Picture& picture);

/// Scaled about `from`, so that `from` and `to`, two of its points, come to lie `metres` apart.
[[nodiscard]] Picture scaledPicture(Picture picture, const glm::dvec3& from, const glm::dvec3& to, double metres);

// A file names its picture from its own folder, so that the two can move together. An open track has the full
// path, so that it can be saved anywhere.
[[nodiscard]] std::string withFullPicturePath(const std::string& words, const std::filesystem::path& trackFile);
[[nodiscard]] std::string withRelativePicturePath(const std::string& words, const std::filesystem::path& trackFile);

} // namespace camber::editor
