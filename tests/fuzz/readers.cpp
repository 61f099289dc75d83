// A reader may refuse its input with an Error. Anything else that it throws, and any crash or hang, is a fault. What
// it accepts goes on to the code that would use it next.
#include "game/files/car_file.hpp"
#include "game/files/input_script.hpp"
#include "game/files/lap_file.hpp"
#include "game/race/robot_lap.hpp"
#include "smoother/checks/checks.hpp"
#include "smoother/fit/import_layout.hpp"
#include "tests/support/road_faults.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/trk_file.hpp"

#include <fmt/core.h>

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
    requireReadable([&] { return parseData(text).layout.corners == layout.corners; });
    const SmoothedRoad road = smooth(layout, {.level = layout.level.value_or(2) % 4, .threads = 1});
    require(roadFaults(road.track).empty(), "a road is sound");
    requireReadable([&] { return parseTrk(formatTrk(road.track)).road == road.track.road; });
    (void)findProblems(layout, road);
}

void driveBriefly(const std::shared_ptr<const Track>& track, const CarSpec& spec) {
    int asked = 0;
    (void)driveRobotLap(track, {spec}, [&asked] { return ++asked > 3; });
}

void readCarFile(std::string_view bytes) {
    static const std::shared_ptr<const Track> track =
        std::make_shared<const Track>(smooth(parseData("0 0\n90 0\n90 90\n0 90").layout, {.level = 2}).track);
    driveBriefly(track, parseCar(bytes).spec);
}

void readLapFile(std::string_view bytes) {
    const RecordedLap lap = parseLap(bytes);
    (void)formatLap(lap);
}

using Reader = void (*)(std::string_view);

Reader chosenReader() {
    const std::map<std::string_view, Reader> readers = {
        {"data", [](std::string_view bytes) { useLayout(parseData(bytes).layout); }},
        {"trk",
         [](std::string_view bytes) {
             driveBriefly(std::make_shared<const Track>(parseTrk(bytes)), defaultCar().spec);
         }},
        {"csv", [](std::string_view bytes) { useLayout(parseLayout(bytes, "a.csv").layout); }},
        {"gpx", [](std::string_view bytes) { useLayout(parseLayout(bytes, "a.gpx").layout); }},
        {"kml", [](std::string_view bytes) { useLayout(parseLayout(bytes, "a.kml").layout); }},
        {"geojson", [](std::string_view bytes) { useLayout(parseLayout(bytes, "a.geojson").layout); }},
        {"svg", [](std::string_view bytes) { useLayout(parseLayout(bytes, "a.svg").layout); }},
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
