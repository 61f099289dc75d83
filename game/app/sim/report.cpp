#include "game/app/sim/report.hpp"

#include "game/race/lap_time.hpp"
#include "trackformat/error.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace camber {
namespace {

/// For each lap, the names of the branches that it took.
std::vector<std::vector<std::string>> branchesTaken(const SimResult& result, const Standing& car) {
    std::vector<std::vector<std::string>> laps(car.lapBranches.size());
    for (std::size_t lap = 0; lap < laps.size(); ++lap) {
        for (const std::size_t branch : car.lapBranches[lap]) {
            laps[lap].push_back(result.branchNames[branch]);
        }
    }
    return laps;
}

void printJson(const SimResult& result) {
    nlohmann::ordered_json root = {{"finished", result.finished},
                                   {"seconds", result.seconds},
                                   {"state_hash", fmt::format("{:016x}", result.stateHash)}};
    for (std::size_t i = 0; i < result.cars.size(); ++i) {
        const Standing& car = result.cars[i];
        root["cars"].push_back({{"laps", car.laps},
                                {"falls", car.falls},
                                {"top_speed", car.topSpeed},
                                {"off_road", car.timesOffRoad},
                                {"valid_laps", car.validLaps},
                                {"position", result.positions[i]},
                                {"contacts", result.contacts[i]},
                                {"sectors", car.lapSectors},
                                {"branches", branchesTaken(result, car)}});
    }
    if (const std::optional<LapProblem>& problem = result.problem) {
        root["trouble"] = {{"distance", problem->distance},
                           {"corner", problem->span + 1},
                           {"position", {problem->position.x, problem->position.y, problem->position.z}},
                           {"reason", problem->reason}};
    }
    fmt::print("{}\n", root.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
}

void printWords(const SimResult& result) {
    for (std::size_t i = 0; i < result.cars.size(); ++i) {
        const Standing& car = result.cars[i];
        std::string laps = car.laps.empty() ? "no lap" : car.laps.size() == 1 ? "lap" : "laps";
        for (std::size_t lap = 0; lap < car.laps.size(); ++lap) {
            laps += ' ' + formatLapTime(car.laps[lap], 3) + (car.validLaps[lap] ? "" : " (invalid: cut)");
            for (const std::size_t branch : car.lapBranches[lap]) {
                laps += fmt::format(" via {}", inQuotes(result.branchNames[branch]));
            }
        }
        const std::string offRoad = car.timesOffRoad == 0   ? ""
                                    : car.timesOffRoad == 1 ? ", off the road once"
                                                            : fmt::format(", off the road {} times", car.timesOffRoad);
        const std::string place = result.cars.size() > 1 ? fmt::format(", position {}", result.positions[i]) : "";
        fmt::print("Car {}: {}, top speed {:.0f} km/h, {} fall{}{}{}\n", i + 1, laps,
                   car.topSpeed * kKmhPerMetreASecond, car.falls, car.falls == 1 ? "" : "s", offRoad, place);
    }
    fmt::print("{} after {}\n", result.finished ? "Finished" : "Stopped", formatLapTime(result.seconds, 3));
}

} // namespace

void printJsonError(const Error& error, const std::string& file) {
    using Json = nlohmann::ordered_json;
    const Place& place = error.place();
    const auto fromOne = [](std::optional<std::size_t> index) { return index ? Json(*index + 1) : Json(); };
    const Json root = {{"error",
                        {{"message", error.what()},
                         {"file", place.file.empty() ? file : place.file},
                         {"line", place.line > 0 ? Json(place.line) : Json()},
                         {"corner", fromOne(place.corner)},
                         {"branch", fromOne(place.branch)},
                         {"object", fromOne(place.object)}}}};
    fmt::print("{}\n", root.dump(2, ' ', false, Json::error_handler_t::replace));
}

void printSimResult(const SimRequest& request, const SimResult& result) {
    request.json ? printJson(result) : printWords(result);
    std::fflush(stdout);
    if (const std::optional<LapProblem>& problem = result.problem) {
        const Error error(fmt::format("after corner {}, {:.0f} m along the road, {}", problem->span + 1,
                                      problem->distance, problem->reason));
        fmt::print(stderr, "{}\n", describe(error, request.track));
    } else if (!result.finished && request.inputs.empty()) {
        fmt::print(stderr, "{}\n",
                   describe(Error("the time ran out before the finish; raise --seconds"), request.track));
    }
}

} // namespace camber
