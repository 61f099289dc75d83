#include "trackformat/imports/collect.hpp"

#include "trackformat/error.hpp"
#include "trackformat/imports/fixes.hpp"
#include "trackformat/imports/join_pieces.hpp"
#include "trackformat/imports/pit_lane_labels.hpp"
#include "trackformat/table/cells.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace camber {
namespace {

constexpr std::array<std::string_view, 9> kRoadWords = {"circuit",   "centre",  "center", "centreline", "centerline",
                                                        "racetrack", "raceway", "road",   "course"};
constexpr std::array<std::string_view, 9> kNotRoadWords = {"pit",    "pits",  "pitlane",  "paddock", "background",
                                                           "border", "frame", "boundary", "fence"};
constexpr std::array<std::string_view, 6> kStretchWords = {"straight", "bend", "corner", "curve", "turn", "hairpin"};
/// Each point of merit doubles a path's claim. A name that rules a path out is surer than one that suggests it.
constexpr int kMeritOfRoadName = 1;
constexpr int kMeritOfOtherName = -2;

/// Runs a straight line between the known values, and holds the first and the last out to the ends.
template <typename Field>
void fillMissing(std::vector<SourcePoint>& points, Field field) {
    std::size_t next = 0; // The first point that has no value yet.
    for (std::size_t known = 0; known < points.size(); ++known) {
        const double to = field(points[known]);
        if (std::isnan(to)) {
            continue;
        }
        const double from = next == 0 ? to : field(points[next - 1]);
        for (std::size_t i = next; i < known; ++i) {
            field(points[i]) = std::lerp(from, to, static_cast<double>(i + 1 - next) / (known + 1 - next));
        }
        next = known + 1;
    }
    const double last = next == 0 ? 0.0 : field(points[next - 1]);
    for (std::size_t i = next; i < points.size(); ++i) {
        field(points[i]) = last;
    }
}

bool hasPath(const SourceFile& file) {
    return std::ranges::any_of(file.paths, [](const SourcePath& path) { return path.points.size() >= 2; });
}

int meritOfName(const SourcePath& path) {
    const std::vector<std::string> words = wordsOf(path.name + ' ' + path.id);
    // A pit straight or a paddock bend is the road beside them.
    const bool isStretch = std::ranges::find_first_of(words, kStretchWords) != words.end();
    if (path.role != PathRole::Unknown ||
        (!isStretch && std::ranges::find_first_of(words, kNotRoadWords) != words.end())) {
        return kMeritOfOtherName;
    }
    return std::ranges::find_first_of(words, kRoadWords) != words.end() ? kMeritOfRoadName : 0;
}

} // namespace

void PointBudget::countPoints(std::size_t count) {
    points_ += count;
    requirePointCountInLimits(points_);
}

void PointBudget::countPath() {
    if (++paths_ > kMaxSourcePaths) {
        throw Error("the file is over the limit of 100,000 paths; save the road in a file of its own");
    }
}

void PointBudget::countSvgElement() {
    if (++svgElements_ > kMaxSvgElements) {
        throw Error("the drawing is over the limit of 500,000 elements; save the road in a file of its own");
    }
}

void requirePointCountInLimits(std::size_t count) {
    if (count > kMaxSourcePoints) {
        throw Error("the file is over the limit of 2,000,000 points; split it, or thin it out");
    }
}

void requireRowCountInLimits(std::string_view bytes) {
    if (table::hasFarMoreRowsThan(bytes, kMaxSourcePoints)) {
        requirePointCountInLimits(kMaxSourcePoints + 1);
    }
}

void reservePoints(std::vector<SourcePoint>& points, std::size_t count) {
    points.reserve(std::min(count, kMaxSourcePoints));
}

std::size_t countOccurrences(std::string_view bytes, std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = bytes.find(text); at != std::string_view::npos; at = bytes.find(text, at + text.size())) {
        ++count;
    }
    return count;
}

void keepIfCutOff(SourceFile& file, const Error& cut) {
    if (!hasPath(file)) {
        throw Error(cut.what(), cut.place());
    }
    file.warnings.push_back(cutOffWarning(cut.place().line));
}

void finishPaths(SourceFile& file, std::string_view cure) {
    if (!hasPath(file)) {
        throw Error(fmt::format("the file has no path of two points or more; {}", cure));
    }
    file.name = oneLine(file.name);
    for (SourcePath& path : file.paths) {
        path.name = oneLine(path.name);
        path.id = oneLine(path.id);
        takeRoleFromName(path);
        path.merit += meritOfName(path);
        settleTimes(path.points);
        fillMissing(path.points, [](SourcePoint& point) -> double& { return point.position.y; });
        fillMissing(path.points, [](SourcePoint& point) -> double& { return point.width; });
        fillMissing(path.points, [](SourcePoint& point) -> double& { return point.bank; });
    }
    joinPieces(file.paths);
}

} // namespace camber
