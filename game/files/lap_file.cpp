#include "game/files/lap_file.hpp"

#include "game/files/json_file.hpp"
#include "trackformat/files.hpp"

#include <fmt/format.h>

namespace camber {
namespace {

constexpr std::string_view kLapCure = "delete it, and the next lap will take its place";

[[noreturn]] void refuseLap(std::string_view field, const std::string& file) {
    throw Error(fmt::format("the stored lap's {} is damaged; {}", field, kLapCure), {file});
}

double secondsIn(const nlohmann::json& root, const char* key, const std::string& file) {
    constexpr double kShortest = 1e-3;
    constexpr double kLongest = 1e7;
    const auto value = root.find(key);
    if (value == root.end() || !isNumberIn(*value, kShortest, kLongest)) {
        refuseLap(key, file);
    }
    return value->get<double>();
}

Pose poseFrom(const nlohmann::json& row, const std::string& file) {
    constexpr double kFarthest = 1e9;
    const auto isSound = [](const nlohmann::json& value) { return isNumberIn(value, -kFarthest, kFarthest); };
    if (!row.is_array() || row.size() != 7 || !std::all_of(row.begin(), row.end(), isSound)) {
        refuseLap("list of poses", file);
    }
    const std::array<double, 7> n = row.get<std::array<double, 7>>();
    const Quat orientation(n[6], n[3], n[4], n[5]);
    if (std::abs(glm::length(orientation) - 1.0) > 0.01) {
        refuseLap("list of poses", file);
    }
    return {{n[0], n[1], n[2]}, glm::normalize(orientation)};
}

} // namespace

std::optional<RecordedLap> findBestLap(const std::filesystem::path& folder, const Track& track, const CarSetup& car) {
    for (const std::optional<std::string>& name :
         {std::optional(lapFileName(track, car)), legacyLapFileName(track, car)}) {
        if (std::error_code unreachable; name && std::filesystem::exists(folder / *name, unreachable)) {
            return readLap(folder / *name);
        }
    }
    return std::nullopt;
}

RecordedLap parseLap(std::string_view bytes, const std::string& file) {
    const nlohmann::json root = parseVersionedJson(bytes, file, kLapFileVersion, "stored lap", kLapCure);
    RecordedLap lap = {secondsIn(root, "seconds", file), secondsIn(root, "interval", file)};
    const auto poses = root.find("poses");
    if (poses == root.end() || !poses->is_array() || poses->empty()) {
        refuseLap("list of poses", file);
    }
    for (const nlohmann::json& row : *poses) {
        lap.poses.push_back(poseFrom(row, file));
    }
    return lap;
}

RecordedLap readLap(const std::filesystem::path& path) {
    return parseLap(readFile(path), path.string());
}

std::string formatLap(const RecordedLap& lap) {
    std::string text = fmt::format(R"({{"version": {}, "seconds": {}, "interval": {}, "poses": [)", kLapFileVersion,
                                   lap.seconds, lap.interval);
    for (const Pose& pose : lap.poses) {
        const Vec3& p = pose.position;
        const Quat& q = pose.orientation;
        fmt::format_to(std::back_inserter(text), "{}\n[{:.3f},{:.3f},{:.3f},{:.5f},{:.5f},{:.5f},{:.5f}]",
                       &pose == lap.poses.data() ? "" : ",", p.x, p.y, p.z, q.x, q.y, q.z, q.w);
    }
    return text + "\n]}\n";
}

void writeLap(const RecordedLap& lap, const std::filesystem::path& path) {
    saveFile(path, formatLap(lap));
}

} // namespace camber
