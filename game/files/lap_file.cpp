#include "game/files/lap_file.hpp"

#include "game/files/json_file.hpp"
#include "game/physics/hash.hpp"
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

/// The edges at each corner and midway between, which is enough to tell roads apart and quick on a long one.
void addRoad(Hash& hash, const Track& track) {
    hash.add(track.closed, track.level, track.length());
    const std::size_t stride = std::max<std::size_t>(track.stepsPerSpan() / 2, 1);
    for (std::size_t row = 0; row < track.rowCount(); row += stride) {
        hash.add(track.left(row), track.right(row));
    }
    hash.addAll<Span>(track.spans);
}

void addCar(Hash& hash, const CarSpec& car) {
    const GearboxSpec& gearbox = car.gearbox;
    hash.add(car.body, car.wheels, car.frontTyres, car.backTyres, car.surfaces, car.brakes, car.arcade, car.drifter);
    hash.add(car.engine.launchRpm, car.engine.limitRpm, gearbox.drive, gearbox.finalDrive, gearbox.reduction,
             gearbox.efficiency, gearbox.shiftSeconds, gearbox.differentialLock);
    hash.addAll<TorquePoint>(car.engine.torqueCurve);
    hash.addAll<double>(gearbox.ratios);
}

} // namespace

std::string lapFileName(const Track& track, const CarSetup& car) {
    Hash road;
    Hash vehicle;
    addRoad(road, track);
    addCar(vehicle, car.spec);
    return fmt::format("{:016x}-{:016x}-{}.json", road.value(), vehicle.value(), nameOf(car.handling));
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
