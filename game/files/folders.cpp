#include "game/files/folders.hpp"

#include <QCoreApplication>
#include <QStandardPaths>

#include <algorithm>

namespace camber {
namespace {

std::filesystem::path& dataFolder() {
    static std::filesystem::path folder =
        std::filesystem::path(QCoreApplication::applicationDirPath().toStdString()).parent_path() / "share/camber";
    return folder;
}

std::filesystem::path userFolder(QStandardPaths::StandardLocation kind) {
    return std::filesystem::path(QStandardPaths::writableLocation(kind).toStdString()) / "camber";
}

std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder, std::string_view extension) {
    std::vector<std::filesystem::path> files;
    std::error_code noSuchFolder;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, noSuchFolder)) {
        if (entry.path().extension() == extension) {
            files.push_back(entry.path());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

} // namespace

std::filesystem::path carsFolder() {
    return dataFolder() / "cars";
}

std::filesystem::path tracksFolder() {
    return dataFolder() / "tracks";
}

std::vector<std::filesystem::path> bundledCars() {
    std::vector<std::filesystem::path> cars = filesIn(carsFolder(), ".json");
    std::stable_partition(cars.begin(), cars.end(),
                          [](const std::filesystem::path& car) { return car.stem() == "roadster"; });
    return cars;
}

std::vector<std::filesystem::path> bundledTracks() {
    return filesIn(tracksFolder(), ".trk");
}

void setDataFolder(const std::filesystem::path& folder) {
    dataFolder() = folder;
}

std::filesystem::path userSettingsFolder() {
    return userFolder(QStandardPaths::GenericConfigLocation);
}

std::filesystem::path userDataFolder() {
    return userFolder(QStandardPaths::GenericDataLocation);
}

} // namespace camber
