#include "game/app/library/library.hpp"

#include "game/files/folders.hpp"
#include "smoother/fit/import_layout.hpp"
#include "smoother/smooth.hpp"
#include "trackformat/shell_word.hpp"
#include "trackformat/trk_file.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace camber {
namespace {

bool isDataFile(const std::filesystem::path& path) {
    return lowerCase(path.extension().string()) == ".data";
}

/// An import makes guesses, which its user should see and may want to overrule.
void refuseImport(const std::filesystem::path& path, std::string_view program) {
    if (!isDataFile(path) && indexOfWord(kImportExtensions, path.extension().string())) {
        const std::string road = shellWord(std::filesystem::path(path).replace_extension(".trk"));
        throw Error(
            fmt::format("cars drive on .trk and .data files, so import this first; run: smoother {} {} && {} {}",
                        shellWord(path), road, program, road),
            {path.string()});
    }
}

/// `kind` and `ownFile` are for messages, such as "car" and "a car file".
std::filesystem::path findFile(const std::filesystem::path& name, const std::vector<std::filesystem::path>& bundled,
                               std::string_view kind, std::string_view ownFile) {
    // One that is out of reach is returned too, so that its reader says why.
    std::error_code unreachable;
    const std::filesystem::file_type type = std::filesystem::status(name, unreachable).type();
    if (type != std::filesystem::file_type::not_found && type != std::filesystem::file_type::directory) {
        return name;
    }
    std::vector<std::string> names;
    for (const std::filesystem::path& file : bundled) {
        if (file.filename() == name || file.stem() == name) {
            return file;
        }
        names.push_back(file.filename().string());
    }
    if (bundled.empty()) {
        throw Error(
            fmt::format("no such {}, and the bundled ones are missing; give the path of {}, or install Camber again",
                        kind, ownFile),
            {name.string()});
    }
    throw Error(fmt::format("no such {}; give the path of {}, or one of {}", kind, ownFile, fmt::join(names, ", ")),
                {name.string()});
}

Track smoothDataFile(const std::filesystem::path& file) {
    const auto print = [&](const std::vector<Warning>& warnings) {
        for (const Warning& warning : warnings) {
            fmt::print(stderr, "{}\n", describe(warning, file.string()));
        }
    };
    const ImportedLayout imported = importLayout(file);
    print(imported.warnings);
    try {
        SmoothedRoad road = smooth(imported.layout);
        print(road.warnings);
        return std::move(road.track);
    } catch (const Error& error) {
        Place place = error.place();
        place.file = place.file.empty() ? file.string() : place.file;
        throw Error(error.what(), std::move(place));
    }
}

} // namespace

std::filesystem::path findTrack(const std::filesystem::path& name, std::string_view program) {
    refuseImport(name, program);
    return findFile(name.empty() ? tracksFolder() / "track01.trk" : name, bundledTracks(), "track",
                    "a .trk or .data file");
}

std::filesystem::path findCar(const std::filesystem::path& name) {
    return findFile(name.empty() ? carsFolder() / "roadster.json" : name, bundledCars(), "car", "a car file");
}

std::filesystem::path nameToStore(const std::filesystem::path& file) {
    return file.parent_path() == tracksFolder() || file.parent_path() == carsFolder() ? file.filename() : file;
}

std::shared_ptr<const Track> loadTrack(const std::filesystem::path& file) {
    Track track = isDataFile(file) ? smoothDataFile(file) : readTrk(file);
    if (track.name.empty()) {
        track.name = file.stem().string();
    }
    return std::make_shared<const Track>(std::move(track));
}

} // namespace camber
