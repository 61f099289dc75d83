#include "smoother/program/report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdio>

namespace camber {
namespace {

using Json = nlohmann::ordered_json;

/// A plain run's warnings should fit on a screen.
constexpr std::size_t kMostPlainWarnings = 20;

void printLine(std::FILE* stream, const std::string& line) {
    std::fputs((line + '\n').c_str(), stream);
}

void printJson(const Json& json) {
    printLine(stdout, json.dump(2, ' ', false, Json::error_handler_t::replace));
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Json cornerNumber(std::optional<std::size_t> corner) {
    return corner ? Json(*corner + 1) : Json();
}

Json lineNumber(int line) {
    return line > 0 ? Json(line) : Json();
}

Json jsonOf(const Problem& problem) {
    const std::optional<glm::dvec3>& at = problem.position;
    return {{"code", problem.code},
            {"severity", nameOf(problem.severity)},
            {"corner", cornerNumber(problem.place.corner)},
            {"line", lineNumber(problem.place.line)},
            {"message", problem.message},
            {"cure", problem.cure},
            {"position", at ? Json({at->x, at->y, at->z}) : Json()},
            {"other_corner", cornerNumber(problem.otherCorner)}};
}

Json jsonOf(const Result& result) {
    const Track& track = result.road.track;
    Json json = {{"name", track.name},
                 {"closed", track.closed},
                 {"level", track.level},
                 {"corners", result.road.keptCorners.size()},
                 {"triangles", track.road.triangles.size()},
                 {"length", track.length()},
                 {"min_radius", result.road.minRadius},
                 {"climb", result.road.climb},
                 {"notes", result.imported.notes},
                 {"problems", Json::array()}};
    for (const Problem& problem : result.problems) {
        json["problems"].push_back(jsonOf(problem));
    }
    return json;
}

std::string summaryOf(const Request& request, const Result& result) {
    const SmoothedRoad& road = result.road;
    const bool written = result.passed && !request.output.empty();
    std::string line = fmt::format(
        "{}: {}, {}, {:.1f} m {}, {}, climb {:.1f} m", written ? request.output : request.input,
        counted(road.keptCorners.size(), "corner"), counted(road.track.road.triangles.size(), "triangle"),
        road.track.length(), road.track.closed ? "closed" : "open",
        std::isinf(road.minRadius) ? "no bend" : fmt::format("tightest radius {:.1f} m", road.minRadius), road.climb);
    if (request.check) {
        const std::size_t errors = std::ranges::count(result.problems, Severity::Error, &Problem::severity);
        line += fmt::format("; {}, {}", counted(errors, "error"), counted(result.problems.size() - errors, "warning"));
    }
    if (!written && request.check != request.output.empty()) {
        line += request.check ? "; nothing written" : "; nothing written, since no OUT was named";
    }
    return line;
}

void printProblems(const Request& request, const std::vector<Problem>& problems) {
    if (request.check) {
        for (const Problem& problem : problems) {
            printLine(stderr, describe(problem, request.input));
        }
        return;
    }
    // A plain run fails on nothing, so all are warnings. If not all fit, the gravest do.
    std::size_t errorsLeft = std::ranges::count(problems, Severity::Error, &Problem::severity);
    std::size_t room = kMostPlainWarnings;
    for (const Problem& problem : problems) {
        const bool isError = problem.severity == Severity::Error;
        if (room > (isError ? 0 : errorsLeft)) {
            Problem warning = problem;
            warning.severity = Severity::Warning;
            printLine(stderr, describe(warning, request.input));
            --room;
        }
        errorsLeft -= isError ? 1 : 0;
    }
    if (problems.size() > kMostPlainWarnings) {
        const std::string rest = counted(problems.size() - kMostPlainWarnings, "more problem");
        printLine(stderr, describe({}, "note", rest + "; --check lists them", request.input));
    }
}

} // namespace

void printResult(const Request& request, const Result& result) {
    for (const std::string& note : result.imported.notes) {
        printLine(stderr, describe({}, "note", note, request.input));
    }
    printProblems(request, result.problems);
    if (request.json) {
        printJson(jsonOf(result));
    } else {
        printLine(stdout, summaryOf(request, result));
    }
}

void printFailure(const Request& request, const Error& error) {
    printLine(stderr, describe(error, request.input));
    if (request.json) {
        const Place& place = error.place();
        printJson({{"error",
                    {{"message", error.what()},
                     {"file", place.file.empty() ? request.input : place.file},
                     {"line", lineNumber(place.line)},
                     {"corner", cornerNumber(place.corner)}}}});
    }
}

} // namespace camber
