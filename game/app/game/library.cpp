#include "game/app/game/library.hpp"

#include "game/files/road_file.hpp"
#include "game/view/folders.hpp"
#include "trackformat/trk_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace camber {
namespace {

std::optional<std::filesystem::path> findAmong(const std::filesystem::path& name,
                                               const std::vector<std::filesystem::path>& bundled) {
    std::error_code unreachable;
    if (std::filesystem::exists(name, unreachable) && !std::filesystem::is_directory(name, unreachable)) {
        return std::filesystem::absolute(name).lexically_normal();
    }
    for (const std::filesystem::path& file : bundled) {
        if (file.filename() == name || file.stem() == name) {
            return file;
        }
    }
    return std::nullopt;
}

} // namespace

std::filesystem::path findTrack(const std::filesystem::path& name) {
    refuseLayout(name, "camber-game");
    const std::vector<std::filesystem::path> bundled = bundledTracks();
    if (const std::optional<std::filesystem::path> file =
            findAmong(name.empty() ? tracksFolder() / "track01.trk" : name, bundled)) {
        return *file;
    }
    if (name.empty() || bundled.empty()) {
        throw Error(
            "no such track, and the bundled ones are missing; give the path of a .trk file, or install Camber again",
            {name.empty() ? tracksFolder().string() : name.string()});
    }
    std::vector<std::string> names;
    names.reserve(bundled.size());
    for (const std::filesystem::path& file : bundled) {
        names.push_back(file.filename().string());
    }
    throw Error(fmt::format("no such track; give the path of a .trk file, or one of {}", fmt::join(names, ", ")),
                {name.string()});
}

std::filesystem::path findCar(const std::filesystem::path& name) {
    return findAmong(name.empty() ? carsFolder() / "roadster.json" : name, bundledCars()).value_or(name);
}

std::filesystem::path nameToStore(const std::filesystem::path& file) {
    return file.parent_path() == tracksFolder() || file.parent_path() == carsFolder() ? file.filename() : file;
}

std::shared_ptr<const Track> loadTrack(const std::filesystem::path& file) {
    Track track = readTrk(file);
    if (track.name.empty()) {
        track.name = file.stem().string();
    }
    return std::make_shared<const Track>(std::move(track));
}

} // namespace camber
