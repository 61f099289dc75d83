#include "smoother/fit/source/path_choice.hpp"

#include "smoother/fit/cleaning/closure.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace camber {
namespace {

constexpr std::size_t kMaxPathsListed = 8;

/// The paths' indices, likeliest first. Each point of merit, and being a lap, counts as much as twice the length.
std::vector<std::size_t> rankPaths(const SourceFile& source, const std::vector<PathCandidate>& candidates) {
    std::vector<double> scores;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const SourcePath& path = source.paths[i];
        const bool isLap = path.closed.value_or(false) || looksClosed(path.points);
        const double score = std::ldexp(candidates[i].length, path.merit + (isLap ? 1 : 0));
        scores.push_back(std::isnan(score) ? 0.0 : score);
    }
    std::vector<std::size_t> order(candidates.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>(), [&](std::size_t i) { return scores[i]; });
    return order;
}

std::string describePath(const PathCandidate& path, std::size_t index, bool isDrawing) {
    return fmt::format("{}{}{} ({} points, {:.0f} {})", index + 1, path.name.empty() ? "" : " ",
                       path.name.empty() ? "" : inQuotes(path.name), path.pointCount, path.length,
                       isDrawing ? "units" : "m");
}

std::string listPaths(const std::vector<std::size_t>& order, const std::vector<PathCandidate>& paths, bool isDrawing) {
    std::string list;
    for (std::size_t i = 0; i < std::min(order.size(), kMaxPathsListed); ++i) {
        list += fmt::format("{}{}", i == 0 ? "" : ", ", describePath(paths[order[i]], order[i], isDrawing));
    }
    return order.size() > kMaxPathsListed ? fmt::format("{} and {} more", list, order.size() - kMaxPathsListed) : list;
}

std::optional<std::size_t> findPath(const SourceFile& source, const std::vector<std::size_t>& order,
                                    const std::string& wanted) {
    std::size_t number = 0;
    const std::from_chars_result read = std::from_chars(wanted.data(), wanted.data() + wanted.size(), number);
    if (read.ptr == wanted.data() + wanted.size() && number >= 1 && number <= source.paths.size()) {
        return number - 1;
    }
    const std::string name = lowerCase(wanted);
    const std::vector<std::size_t>::const_iterator found = std::ranges::find_if(order, [&](std::size_t i) {
        return lowerCase(source.paths[i].name) == name || lowerCase(source.paths[i].id) == name;
    });
    return found == order.end() ? std::nullopt : std::optional(*found);
}

} // namespace

void choosePath(const SourceFile& source, const std::string& wanted, ImportedLayout& imported) {
    std::vector<PathCandidate>& paths = imported.candidates;
    for (const SourcePath& path : source.paths) {
        const bool idSaysMore = path.name.empty() || (source.isDrawing && !path.id.empty());
        paths.push_back({idSaysMore ? path.id : path.name, path.points.size(), lengthOf(path.points)});
    }
    std::vector<std::size_t> order = rankPaths(source, paths);
    const std::optional<std::size_t> chosen = wanted.empty() ? order.front() : findPath(source, order, wanted);
    if (!chosen || paths[*chosen].pointCount < 2) {
        throw Error(fmt::format("the file has no path {}{}; give --path one of {}", inQuotes(wanted),
                                chosen ? " with two points or more" : "", listPaths(order, paths, source.isDrawing)));
    }
    imported.chosen = *chosen;
    std::erase(order, *chosen);
    if (!order.empty()) {
        imported.notes.push_back("took path " + describePath(paths[*chosen], *chosen, source.isDrawing));
        imported.notes.push_back("--path chooses another: " + listPaths(order, paths, source.isDrawing));
    }
}

} // namespace camber
