// Racelogic's VBO, which RaceChrono, RaceBox, Harry's LapTimer and others write too: text in [sections].

#include "trackformat/files.hpp"
#include "trackformat/from_above.hpp"
#include "trackformat/imports/collect.hpp"
#include "trackformat/imports/csv_names.hpp"
#include "trackformat/imports/fixes.hpp"
#include "trackformat/imports/geographic.hpp"
#include "trackformat/imports/number_list.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/table/cells.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace camber {
namespace {

/// Far more than any logger has. It bounds the memory that one line can take.
constexpr std::size_t kMaxVboChannels = 2'000;
constexpr double kMinutesInADegree = 60.0;
/// A heading is measured over this far, so that jitter does not turn it.
constexpr double kHeadingBaseMetres = 5.0;

void splitAtSpaces(std::string_view line, std::vector<std::string_view>& words) {
    words.clear();
    const auto isSpace = [](char letter) { return letter == ' ' || letter == '\t'; };
    for (std::string_view::iterator at = std::ranges::find_if_not(line, isSpace);
         at != line.end() && words.size() < kMaxVboChannels;) {
        const std::string_view::iterator end = std::find_if(at, line.end(), isSpace);
        words.emplace_back(at, end);
        at = std::find_if_not(end, line.end(), isSpace);
    }
}

/// Text that was copied from a web page has no-break spaces between its columns.
std::string withPlainSpaces(std::string text) {
    constexpr std::string_view kNoBreakSpace = "\u00A0";
    for (std::size_t at = text.find(kNoBreakSpace); at != std::string::npos; at = text.find(kNoBreakSpace, at)) {
        text.replace(at, kNoBreakSpace.size(), kNoBreakSpace.size(), ' '); // As many, so that the rest need not move.
    }
    return text;
}

/// Apps on phones may write their country's decimal comma.
std::optional<double> parseVboNumber(std::string_view word) {
    if (word.find(',') == std::string_view::npos) {
        return parseLoneNumber(word);
    }
    std::string text(word);
    std::ranges::replace(text, ',', '.');
    return parseLoneNumber(text);
}

/// A line of [laptiming]: two places, in the units of the data.
using VboGate = std::array<double, 4>;

class VboReader {
public:
    SourceFile read(std::string_view text) {
        reservePoints(points_, countOccurrences(text, "\n") + 1);
        std::string section;
        while (!text.empty()) {
            ++line_;
            const std::string_view line = trimmed(table::takeLine(text), std::string_view(" \t\0", 3));
            if (line.starts_with('[') && line.ends_with(']')) {
                section = lowerCase(trimmed(line, "[] "));
                startSection(section);
            } else if (!line.empty()) {
                readLine(section, line, text);
            }
        }
        if (!columns_) {
            throw Error("the file has no [data] section; check that it is a VBO file, or export it again");
        }
        SourcePath& path = file_.paths.emplace_back(SourcePath{.points = std::move(points_)});
        turnIntoDegrees(path);
        dropRepeatedFixes(path.points);
        finishPaths(file_, "it needs rows under [data] from a receiver that has a fix");
        projectToMetres(file_.paths);
        return std::move(file_);
    }

private:
    void startSection(const std::string& section) {
        if (section == "header") {
            header_.clear();
        } else if (section == "column names") {
            names_.clear();
        } else if (section == "data") {
            findColumns();
        }
    }

    void readLine(const std::string& section, std::string_view line, std::string_view after) {
        splitAtSpaces(line, words_);
        if (section == "data") {
            readRow(after);
        } else if (section == "header" || section == "column names") {
            std::vector<std::string_view>& lines = section == "header" ? header_ : names_;
            if (lines.size() < kMaxVboChannels) {
                lines.push_back(line);
            }
        } else if (section == "laptiming") {
            readGate();
        } else if ((section == "session data" && words_[0] == "name") ||
                   (section == "circuit details" && words_[0] == "circuit") || words_[0] == "Venue") {
            file_.name = trimmed(line.substr(words_[0].size()), " \t:");
        }
    }

    /// The names stand on one line, or on a line each. Old files have only the longer ones in [header].
    void findColumns() {
        CsvRow row = {.cells = names_.empty() ? header_ : names_};
        if (names_.size() == 1) {
            splitAtSpaces(names_.front(), row.cells);
        }
        columns_ = row.cells.empty() ? std::nullopt : columnsNamedIn(row);
        if (!columns_ || !columns_->inDegrees) {
            throw Error("no columns named lat and long stand under [column names]; export the file again, with its "
                        "GPS channels",
                        {.line = line_});
        }
        const auto columnNamed = [&row](std::string_view name) {
            const std::optional<std::size_t> index = indexOfWord(row.cells, name);
            return index ? std::optional(CsvColumn{*index}) : std::nullopt;
        };
        heading_ = columnNamed("heading");
        satellites_ = columnNamed(names_.empty() ? "satellites" : "sats");
    }

    void readGate() {
        VboGate gate = {};
        for (std::size_t i = 0; i < gate.size(); ++i) {
            const std::optional<double> number = i + 1 < words_.size() ? parseVboNumber(words_[i + 1]) : std::nullopt;
            if (!number) {
                return;
            }
            gate[i] = *number;
        }
        if (isSameWord(words_[0], "start")) {
            start_ = gate;
        } else if (isSameWord(words_[0], "split") && splits_.size() < kMaxSectorLines) {
            splits_.push_back(gate);
        }
    }

    [[nodiscard]] std::optional<double> valueOf(const std::optional<CsvColumn>& column) const {
        const std::optional<double> value =
            column && column->index < words_.size() ? parseVboNumber(words_[column->index]) : std::nullopt;
        return value ? std::optional(*value * column->unit) : std::nullopt;
    }

    void readRow(std::string_view after) {
        if (words_.size() < lastRowSize_ && after.find_first_not_of(kWhitespace) == std::string_view::npos) {
            file_.warnings.push_back(cutOffWarning(line_));
            return;
        }
        lastRowSize_ = words_.size();
        const CsvColumns& columns = *columns_;
        const std::optional<double> north = valueOf(columns[Quantity::North]);
        const std::optional<double> west = valueOf(columns[Quantity::East]);
        if (!north || !west) {
            throw Error(fmt::format("the row has no number for its {}; mend it, or remove it",
                                    north ? "longitude" : "latitude"),
                        {.line = line_});
        }
        budget_.countPoints();
        if (*north == 0.0 && *west == 0.0) { // No fix yet.
            return;
        }
        // Until it finds satellites, a logger may repeat where it was last switched off. Some apps never count them.
        if (!hasSatellites_ && valueOf(satellites_) > 0.0) {
            hasSatellites_ = true;
            points_.clear();
        }
        SourcePoint point = {.position = {*west, valueOf(columns[Quantity::Height]).value_or(kMissing), *north},
                             .line = line_};
        point.time = unpackClockTime(valueOf(columns[Channel::Time]).value_or(-1.0));
        point.accuracy = accuracyFrom(valueOf(columns[Channel::Accuracy]), valueOf(columns[Channel::Hdop]));
        point.lap = lapFrom(valueOf(columns[Channel::Lap]));
        if (!points_.empty()) {
            const double eastward = std::sin(glm::radians(valueOf(heading_).value_or(0.0)));
            const double agreement = eastward * (*west - points_.back().position.x);
            (agreement > 0.0 ? votesForEast_ : votesForWest_) += std::abs(agreement);
        }
        points_.push_back(point);
    }

    /// The format has minutes of arc, with west positive. Some apps write degrees, or east positive: in minutes such
    /// small numbers would lie in the Atlantic, and the headings show which way is east.
    void turnIntoDegrees(SourcePath& path) {
        constexpr double kClearLead = 3.0; // The usual sign stands unless the headings are this many to one against it.
        const bool inDegrees = std::ranges::all_of(path.points, [](const SourcePoint& point) {
            return std::abs(point.position.z) <= 90.0 && std::abs(point.position.x) <= 180.0;
        });
        const bool isEast =
            inDegrees ? votesForWest_ <= kClearLead * votesForEast_ : votesForEast_ > kClearLead * votesForWest_;
        if (inDegrees || isEast) {
            file_.notes.push_back(fmt::format("took the positions as {}, with {} positive",
                                              inDegrees ? "degrees" : "minutes of arc", isEast ? "east" : "west"));
        }
        const double unit = inDegrees ? 1.0 : 1.0 / kMinutesInADegree;
        const glm::dvec3 scale = {isEast ? unit : -unit, 1.0, -unit};
        for (SourcePoint& point : path.points) {
            const glm::dvec3 degrees = scale * point.position;
            point.position = pointInDegrees(-degrees.z, degrees.x, degrees.y, point.line).position;
        }
        if (path.points.empty()) {
            return;
        }
        if (start_) {
            path.startLine = lineOf(*start_, scale, path.points);
        }
        for (const VboGate& split : splits_) {
            path.sectorLines.push_back(lineOf(split, scale, path.points));
        }
    }

    /// Racelogic gives the longitude first, of a place on the line and of another along the road. RaceBox gives the
    /// latitude first, of the line's two ends.
    static TimingLine lineOf(const VboGate& gate, const glm::dvec3& scale, const std::vector<SourcePoint>& points) {
        const auto place = [&](std::size_t longitude, std::size_t latitude) {
            return scale * glm::dvec3(gate[longitude], 0.0, gate[latitude]);
        };
        const auto apart = [](const glm::dvec3& a, const glm::dvec3& b) { return glm::length(metresBetween(a, b)); };
        const glm::dvec3& home = points.front().position;
        const bool isLongitudeFirst = apart(home, place(0, 1)) <= apart(home, place(1, 0));
        const glm::dvec3 first = isLongitudeFirst ? place(0, 1) : place(1, 0);
        const glm::dvec3 second = isLongitudeFirst ? place(2, 3) : place(3, 2);
        const glm::dvec3 middle = (first + second) / 2.0;
        const std::vector<SourcePoint>::const_iterator nearest = std::ranges::min_element(
            points, {}, [&](const SourcePoint& point) { return apart(middle, point.position); });
        const std::vector<SourcePoint>::const_iterator ahead =
            std::find_if(nearest, points.end() - 1, [&](const SourcePoint& point) {
                return apart(nearest->position, point.position) > kHeadingBaseMetres;
            });
        const glm::dvec2 road = metresBetween(nearest->position, ahead->position);
        const glm::dvec2 line = metresBetween(first, second);
        const bool liesAcross = std::abs(crossOf(road, line)) > std::abs(glm::dot(road, line));
        return {liesAcross ? middle : first};
    }

    std::vector<std::string_view> header_;
    std::vector<std::string_view> names_;
    std::vector<std::string_view> words_; ///< Of the line that is being read.
    std::optional<CsvColumns> columns_;
    std::optional<CsvColumn> heading_;
    std::optional<CsvColumn> satellites_;
    bool hasSatellites_ = false;
    std::optional<VboGate> start_;
    std::vector<VboGate> splits_;
    std::vector<SourcePoint> points_; ///< x and z are the file's own longitude and latitude.
    double votesForEast_ = 0.0;       ///< How much of the way driven says that east is positive.
    double votesForWest_ = 0.0;
    std::size_t lastRowSize_ = 0;
    int line_ = 0;
    PointBudget budget_;
    SourceFile file_;
};

} // namespace

SourceFile parseVbo(std::string_view bytes) {
    requireRowCountInLimits(bytes);
    return VboReader().read(withPlainSpaces(decodeText(bytes)));
}

} // namespace camber
