#include "game/files/road_file.hpp"

#include "trackformat/error.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <array>

namespace camber {
namespace {

/// As a shell needs it typed.
std::string shellWord(const std::filesystem::path& path) {
    std::string text = path.string();
    if (text.find_first_of(" \t\"'\\$`!&|;<>()[]{}*?#~") == std::string::npos) {
        return text;
    }
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return word + "'";
}

} // namespace

void refuseLayout(const std::filesystem::path& path, std::string_view program) {
    constexpr std::array<std::string_view, 6> kLayouts = {".data", ".csv", ".gpx", ".kml", ".geojson", ".svg"};
    if (indexOfWord(kLayouts, path.extension().string())) {
        const std::string road = shellWord(std::filesystem::path(path).replace_extension(".trk"));
        throw Error(fmt::format("cars drive on .trk roads, and this is a layout; run: smoother {} {} && {} {}",
                                shellWord(path), road, program, road),
                    {path.string()});
    }
}

} // namespace camber
