#include "smoother/program/report.hpp"

#include "smoother/simulators/write_export.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace camber {
namespace {

using Json = nlohmann::ordered_json;

/// A plain run's warnings should fit on a screen.
constexpr std::size_t kMaxPlainWarnings = 20;

void printLine(std::FILE* stream, const std::string& line) {
    std::fputs((line + '\n').c_str(), stream);
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Json numberFromOne(std::optional<std::size_t> index) {
    return index ? Json(*index + 1) : Json();
}

Json lineNumber(int line) {
    return line > 0 ? Json(line) : Json();
}

Json jsonOf(const Problem& problem) {
    const std::optional<glm::dvec3>& at = problem.position;
    return {{"code", problem.code},
            {"severity", nameOf(problem.severity)},
            {"corner", numberFromOne(problem.place.corner)},
            {"line", lineNumber(problem.place.line)},
            {"message", problem.message},
            {"cure", problem.cure},
            {"position", at ? Json({at->x, at->y, at->z}) : Json()},
            {"other_corner", numberFromOne(problem.otherCorner)},
            {"branch", numberFromOne(problem.place.branch)},
            {"other_branch", numberFromOne(problem.otherBranch)},
            {"object", numberFromOne(problem.place.object)}};
}

Json jsonOf(const std::vector<Branch>& branches) {
    Json list = Json::array();
    for (const Branch& branch : branches) {
        list.push_back({{"name", branch.name},
                        {"kind", kBranchKindNames[static_cast<std::size_t>(branch.kind)]},
                        {"length", branch.way->length()},
                        {"from", branch.from},
                        {"to", branch.to}});
    }
    return list;
}

Json jsonOf(const Job& job, const Result& result) {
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
                 {"problems", Json::array()},
                 {"input", job.input},
                 {"output", result.written ? Json(job.output) : Json()},
                 {"backup", result.backup.copy.empty() ? Json() : Json(result.backup.copy.string())},
                 {"output_warnings", Json::array()},
                 {"branches", jsonOf(track.branches)},
                 {"objects", result.roadOnly ? Json() : Json(track.scenery.objects.size())},
                 {"start", track.timing ? Json(track.timing->start) : Json()},
                 {"sectors", track.timing ? Json(track.timing->sectors) : Json()},
                 {"grid", track.timing ? Json(track.timing->gridSlots) : Json()}};
    for (const Warning& warning : result.outputWarnings) {
        json["output_warnings"].push_back(jsonOf(problemFrom(warning)));
    }
    for (const Problem& problem : result.problems) {
        json["problems"].push_back(jsonOf(problem));
    }
    return json;
}

std::string summaryOf(const Request& request, const Job& job, const Result& result) {
    const SmoothedRoad& road = result.road;
    std::string line = fmt::format(
        "{}: {}, {}, {:.1f} m {}, {}, climb {:.1f} m", result.written ? job.output : job.input,
        counted(road.keptCorners.size(), "corner"), counted(road.track.road.triangles.size(), "triangle"),
        road.track.length(), road.track.closed ? "closed" : "open",
        std::isinf(road.minRadius) ? "no bend" : fmt::format("tightest radius {:.1f} m", road.minRadius), road.climb);
    const Track& track = road.track;
    const std::size_t pitLanes = std::ranges::count(track.branches, BranchKind::Pit, &Branch::kind);
    const auto mention = [&line](std::size_t count, std::string_view noun) {
        line += count > 0 ? ", " + counted(count, noun) : "";
    };
    mention(pitLanes, "pit lane");
    mention(track.branches.size() - pitLanes, "short cut");
    mention(track.scenery.objects.size(), "object");
    if (track.timing && track.timing->start > 0.0) {
        line += fmt::format(", start line at {:.0f} m", track.timing->start);
    }
    if (request.check) {
        const std::size_t errors = std::ranges::count(result.problems, Severity::Error, &Problem::severity);
        line += fmt::format("; {}, {}", counted(errors, "error"), counted(result.problems.size() - errors, "warning"));
    }
    if (!result.written && request.check != job.output.empty()) {
        line += request.check ? "; nothing written" : "; nothing written, since no OUT was named";
    }
    return line;
}

void printProblems(const Request& request, const Job& job, const std::vector<Problem>& problems) {
    if (request.check) {
        for (const Problem& problem : problems) {
            printLine(stderr, describe(problem, job.input));
        }
        return;
    }
    // A plain run fails on nothing, so all are warnings. If not all fit, the gravest do.
    std::size_t errorsLeft = std::ranges::count(problems, Severity::Error, &Problem::severity);
    std::size_t room = kMaxPlainWarnings;
    for (const Problem& problem : problems) {
        const bool isError = problem.severity == Severity::Error;
        if (room > (isError ? 0 : errorsLeft)) {
            Problem warning = problem;
            warning.severity = Severity::Warning;
            printLine(stderr, describe(warning, job.input));
            --room;
        }
        errorsLeft -= isError ? 1 : 0;
    }
    if (problems.size() > kMaxPlainWarnings) {
        const std::string rest = counted(problems.size() - kMaxPlainWarnings, "more problem");
        printLine(stderr, describe({}, "note", rest + "; --check lists them", job.input));
    }
}

void printBackup(const Job& job, const Backup& backup) {
    if (backup.copy.empty()) {
        return;
    }
    std::string note = fmt::format("kept the old file as {}", backup.copy.string());
    if (!backup.earlier.empty()) {
        note += fmt::format(", and the copy before that as {}", backup.earlier.string());
    }
    printLine(stderr, describe({job.output}, "note", note));
}

} // namespace

void Report::add(const Job& job, const Result& result) {
    if (!request_.quiet) {
        for (const std::string& note : result.imported.notes) {
            printLine(stderr, describe({}, "note", note, job.input));
        }
    }
    printProblems(request_, job, result.problems);
    for (const Warning& warning : result.outputWarnings) {
        printLine(stderr, describe(warning));
    }
    if (result.written && request_.target->simulator != nullptr && !request_.quiet) {
        printLine(stderr, describe({job.output}, "note", whereItGoes(*request_.target)));
    }
    printBackup(job, result.backup);
    if (!result.backup.copy.empty() && !request_.outFolder && job.keepsExtension()) {
        printLine(stderr,
                  describe({job.output}, "note", "the second file is OUT; to convert several, use --out-dir DIR"));
    }
    if (request_.json) {
        json_.push_back(jsonOf(job, result));
    } else if (!request_.quiet) {
        printLine(stdout, summaryOf(request_, job, result));
        std::fflush(stdout); // Keeps it in order with the next job's warnings.
    }
}

void Report::add(const Job& job, const Error& error) {
    printLine(stderr, describe(error, job.input));
    const Place& place = error.place();
    json_.push_back({{"error",
                      {{"message", error.what()},
                       {"file", place.file.empty() ? job.input : place.file},
                       {"line", lineNumber(place.line)},
                       {"corner", numberFromOne(place.corner)},
                       {"branch", numberFromOne(place.branch)},
                       {"object", numberFromOne(place.object)}}},
                     {"input", job.input},
                     {"output", nullptr}});
}

void Report::finish(std::size_t failures) const {
    if (request_.json) {
        printLine(stdout,
                  (request_.outFolder ? json_ : json_.front()).dump(2, ' ', false, Json::error_handler_t::replace));
    }
    if (failures > 0 && request_.jobs.size() > 1) {
        const std::string message = fmt::format("nothing was written for {} of {} files; the reasons are above",
                                                failures, request_.jobs.size());
        printLine(stderr, describe({"smoother"}, "error", message));
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw Error("cannot print the summary; check that there is room where it goes", {"standard output"});
    }
}

} // namespace camber
