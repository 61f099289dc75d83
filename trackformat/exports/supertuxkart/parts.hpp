// The files of a SuperTuxKart track, one by one.
#pragma once

#include "trackformat/archives.hpp"
#include "trackformat/exports/games/scene.hpp"
#include "trackformat/exports/supertuxkart/kart_course.hpp"

#include <fmt/format.h>

#include <string>

namespace camber::stk {

inline constexpr const char* kDrawnModelName = "track.spm";
inline constexpr const char* kUnseenModelName = "solids.spm";

/// The game's axes are left-handed.
[[nodiscard]] inline glm::vec3 inGameAxes(const glm::vec3& vector) {
    return {vector.x, vector.y, -vector.z};
}

[[nodiscard]] inline std::string pointText(const glm::vec3& point) {
    const glm::vec3 turned = inGameAxes(point);
    return fmt::format("{:.3f} {:.3f} {:.3f}", turned.x, turned.y, turned.z);
}

/// The game knows a material by its picture's name, so a picture has a name for each way that it acts on a kart.
[[nodiscard]] std::string pictureNameOf(const BatchKind& kind);
/// `materials.xml`, and the pictures that it names.
[[nodiscard]] std::vector<PackedFile> materialFilesOf(const Scene& scene, const Track& track);

/// The batches that are drawn, or those that are not.
[[nodiscard]] std::string formatSpm(const Scene& scene, bool drawn);

[[nodiscard]] std::string formatQuadsXml(const KartCourse& course);
[[nodiscard]] std::string formatGraphXml(const KartCourse& course);

/// `scene.xml`, and the pictures of its sky.
[[nodiscard]] std::vector<PackedFile> sceneFilesOf(const KartCourse& course, bool hasUnseenModel);

} // namespace camber::stk
