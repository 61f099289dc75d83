// A reader may refuse its input with an Error. Anything else that it throws, and any crash or hang, is a fault. What
// it accepts goes on to the code that would use it next.
#include "trackformat/elevation/readers.hpp"

#include "game/files/car_file.hpp"
#include "game/files/input_script.hpp"
#include "game/files/lap_file.hpp"
#include "game/race/race.hpp"
#include "smoother/checks/checks.hpp"
#include "smoother/fit/import_layout.hpp"
#include "tests/support/road_faults.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/imports/source_file.hpp"
#include "trackformat/models/model_loader.hpp"
#include "trackformat/models/picture.hpp"
#include "trackformat/trk_file.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <map>

namespace camber::test {
namespace {

void require(bool holds, std::string_view promise) {
    if (!holds) {
        fmt::print(stderr, "broken promise: {}\n", promise);
        std::abort();
    }
}

template <typename Read>
void requireReadable(const Read& readBack) {
    try {
        require(readBack(), "what is written reads back the same");
    } catch (const Error& error) {
        require(false, error.what());
    }
}

void useLayout(const Layout& layout) {
    const std::string text = formatData(layout);
    requireReadable([&] {
        const Layout again = parseData(text).layout;
        return again.corners == layout.corners && again.groundPoints == layout.groundPoints &&
               again.branches == layout.branches && again.objects == layout.objects && again.sides == layout.sides &&
               again.sectors == layout.sectors && again.location == layout.location &&
               groundKindOf(again) == groundKindOf(layout);
    });
    // Under the sanitizers, the land of a long but sound road would pass for a hang.
    constexpr double kMaxLandAcrossMetres = 20'000.0;
    Layout built = layout;
    if (glm::length(boundsOf(layout).size()) > kMaxLandAcrossMetres) {
        built.ground.clear();
    }
    const SmoothedRoad road = smooth(built, {.level = layout.level.value_or(2) % 4, .threads = 1});
    require(roadFaults(road.track).empty(), "a road is sound");
    requireReadable([&] { return parseTrk(formatTrk(road.track)) == road.track; });
    (void)findProblems(built, road);
}

/// A damaged sentence is only left out, so nearly every input is accepted. Fitting the same lap again each time would
/// take most of the fuzzer's effort.
void readNmeaLog(std::string_view bytes) {
    if (!holdsNmea(bytes) || parseNmea(bytes).warnings.empty()) {
        useLayout(parseLayout(bytes, "a.log").layout);
    }
}

/// Two cars, so that hulls may meet. `variety` picks the handling model.
void driveBriefly(const std::shared_ptr<const Track>& track, const CarSpec& spec, std::size_t variety) {
    const Entrant robot = {{spec, static_cast<Handling>(variety % kHandlingNames.size())}, true};
    Race race(track,
              {.entrants = {robot, robot}, .countdownSeconds = 0.0, .firstCar = {.velocity = {20.0, -3.0, 5.0}}});
    for (int step = 0; step < kTimeStepsPerSecond / 2; ++step) {
        race.advance();
        const CarState& car = race.world().state(0);
        require(std::isfinite(glm::length(car.pose.position) + car.speed() + car.rpm), "a car's state is finite");
    }
}

void readTrkFile(std::string_view bytes) {
    static const CarSpec car = defaultCar().spec;
    const std::shared_ptr<const Track> track = std::make_shared<const Track>(parseTrk(bytes));
    driveBriefly(track, car, static_cast<std::size_t>(track->length()));
}

void readCarFile(std::string_view bytes) {
    static const std::shared_ptr<const Track> track =
        std::make_shared<const Track>(smooth(parseData("0 0\n90 0\n90 90\n0 90").layout, {.level = 2}).track);
    driveBriefly(track, parseCar(bytes).spec, bytes.size());
}

void readLapFile(std::string_view bytes) {
    const RecordedLap lap = parseLap(bytes);
    requireReadable([&] { return parseLap(formatLap(lap)).poses.size() == lap.poses.size(); });
    require(std::isfinite(glm::length(lap.poseAt(0.3 * lap.seconds).up())), "a ghost's pose is finite");
}

const ElevationSite kFuzzedSite = {.road = {{0.0, 0.0}, {300.0, -200.0}}, .location = Location{46.5, 10.5}};

void useElevation(const Elevation& land) {
    for (int step = -40; step <= 40; ++step) {
        require(std::abs(land.heightAt({3.1 * step * std::abs(step), 17.0 * step})) < 1e6,
                "land has a height everywhere");
    }
    require(land.covers(kFuzzedSite.road[1]) && land.cellMetres() > 0.0, "land that was read covers the road");
}

/// What follows a '|' is the .prj file.
void readAsciiGrid(std::string_view bytes) {
    const std::size_t bar = bytes.find('|');
    useElevation(
        parseAsciiGrid(bytes.substr(0, bar), bar == std::string_view::npos ? "" : bytes.substr(bar + 1), kFuzzedSite));
}

void readHeightPng(std::string_view bytes) {
    useElevation(parseHeightPng(bytes, kFuzzedSite, {.width = 3000.0, .low = 0.0, .high = 300.0}));
}

/// The folder does not exist, so the model finds no other file.
void readModelFile(std::string_view bytes, const char* name) {
    const Model model = modelOf(ModelLoader().parse(bytes, std::filesystem::path("no-such-folder") / name));
    for (const ModelBatch& batch : model.batches) {
        for (const std::uint32_t index : batch.indices) {
            const LitVertex& vertex = batch.vertices.at(index);
            require(
                std::isfinite(vertex.position.x + vertex.position.y + vertex.position.z + vertex.uv.x + vertex.uv.y) &&
                    std::abs(glm::length(vertex.normal) - 1.0F) < 1e-3F,
                "a model's vertices are finite, with unit normals");
        }
    }
}

void readPictureFile(std::string_view bytes) {
    UnpackBudget budget;
    const Texture texture = parsePicture(bytes, budget);
    require(!texture.rgba.empty() && std::ssize(texture.rgba) == std::ptrdiff_t{4} * texture.width * texture.height,
            "a picture has all its texels");
}

using Reader = void (*)(std::string_view);

Reader chosenReader() {
    const std::map<std::string_view, Reader> readers = {
        {"data", [](std::string_view bytes) { useLayout(parseData(bytes).layout); }},
        {"trk", readTrkFile},
        {"csv", [](std::string_view bytes) { useLayout(parseLayout(bytes, "a.csv").layout); }},
        {"gpx", [](std::string_view bytes) { useLayout(parseLayout(bytes, "a.gpx").layout); }},
        {"kml", [](std::string_view bytes) { useLayout(parseLayout(bytes, "a.kml").layout); }},
        {"geojson", [](std::string_view bytes) { useLayout(parseLayout(bytes, "a.geojson").layout); }},
        {"kmz", [](std::string_view bytes) { useLayout(parseLayout(bytes, "a.kmz").layout); }},
        {"vbo", [](std::string_view bytes) { useLayout(parseLayout(bytes, "a.vbo").layout); }},
        {"nmea", readNmeaLog},
        {"osm", [](std::string_view bytes) { useLayout(parseLayout(bytes, "a.osm").layout); }},
        {"overpass", [](std::string_view bytes) { useLayout(parseLayout(bytes, "a.json").layout); }},
        {"svg", [](std::string_view bytes) { useLayout(parseLayout(bytes, "a.svg").layout); }},
        {"hgt", [](std::string_view bytes) { useElevation(parseHgt(bytes, "N46E010.hgt", kFuzzedSite)); }},
        {"geotiff", [](std::string_view bytes) { useElevation(parseGeoTiff(bytes, kFuzzedSite)); }},
        {"asc", readAsciiGrid},
        {"png", readHeightPng},
        {"gltf", [](std::string_view bytes) { readModelFile(bytes, "a.gltf"); }},
        {"obj", [](std::string_view bytes) { readModelFile(bytes, "a.obj"); }},
        {"picture", readPictureFile},
        {"car", readCarFile},
        {"script", [](std::string_view bytes) { (void)parseInputScript(bytes).controlsAt(1.0); }},
        {"lap", readLapFile},
    };
    const char* const name = std::getenv("CAMBER_READER");
    require(name != nullptr && readers.contains(name), "CAMBER_READER names a reader");
    return readers.at(name);
}

} // namespace
} // namespace camber::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const camber::test::Reader reader = camber::test::chosenReader();
    try {
        reader({reinterpret_cast<const char*>(data), size});
    } catch (const camber::Error&) {
        return 0;
    }
    return 0;
}
