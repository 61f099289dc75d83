#pragma once

#include "trackformat/imports/source_file.hpp"

#include <limits>

namespace camber {

/// Stands for a height, width or bank that one point lacks, until finishPaths() takes it from its neighbours.
inline constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

/// Counts what a reader gathers, and throws Error past the limits.
class PointBudget {
public:
    void countPoints(std::size_t count = 1);
    void countPath();
    void countSvgElement();

private:
    std::size_t points_ = 0;
    std::size_t paths_ = 0;
    std::size_t svgElements_ = 0;
};

/// Throws an Error that names the limit. To refuse a huge file quickly, a reader may pass a count made before it reads.
/// That must never be more than the file holds.
void requirePointCountInLimits(std::size_t count);

/// Refuses a table that plainly passes the limit of points, before it is decoded.
void requireRowCountInLimits(std::string_view bytes);

/// Makes room for as many points as the file may hold, so that a long recording is not copied as it grows.
void reservePoints(std::vector<SourcePoint>& points, std::size_t count);

[[nodiscard]] std::size_t countOccurrences(std::string_view bytes, std::string_view text);

/// Throws `cut` unless a path was read before it, and else adds a warning.
void keepIfCutOff(SourceFile& file, const Error& cut);

/// Every reader's last step. Fills in missing values, settles times, joins pieces that meet end to end, and weighs the
/// paths' names. Throws Error, ending in `cure`, if no path has two points.
void finishPaths(SourceFile& file, std::string_view cure);

} // namespace camber
