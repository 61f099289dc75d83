// The files of an Assetto Corsa track, one by one.
#pragma once

#include "trackformat/exports/assetto_corsa/scene.hpp"

#include <bit>
#include <string>
#include <type_traits>

namespace camber::assetto {

/// The game's binary files are little-endian, with no padding.
template <typename... Values>
void put(std::string& bytes, const Values&... values) {
    static_assert(std::endian::native == std::endian::little && (std::is_trivially_copyable_v<Values> && ...));
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof(values)), ...);
}

inline void putCount(std::string& bytes, std::size_t count) {
    put(bytes, static_cast<std::int32_t>(count));
}

struct NamedMark {
    std::string name;
    RaceMark mark;
};

[[nodiscard]] std::string formatKn5(const Scene& scene, const std::vector<NamedMark>& marks);
[[nodiscard]] std::string formatAiLine(const DrivingLine& line);

struct PlanPicture {
    Texture picture = {};
    float metresPerPixel = 1.0F;
    glm::vec2 offset = {}; ///< m; added to x and z, gives the way from the top left corner.
};

inline constexpr int kMapMarginPixels = 20;

[[nodiscard]] PlanPicture drawMap(const Track& track);
[[nodiscard]] Texture drawOutline(const Track& track);
[[nodiscard]] Texture drawPreview(const Track& track, const TimingGate& start);

} // namespace camber::assetto
