#pragma once

#include "trackformat/error.hpp"
#include "trackformat/imports/source_path.hpp"

#include <string_view>

// What the readers of recordings share.
namespace camber {

/// s, from 16:57:02.65 or 57:02.65, with or without a date as in 2026-03-28T16:57:02Z. The zone is ignored.
[[nodiscard]] std::optional<double> parseClockTime(std::string_view text);

/// s since midnight, from a number such as 165702.65. Nothing if it is no time of day.
[[nodiscard]] std::optional<double> unpackClockTime(double hhmmss);

/// m, as SourcePoint::accuracy, from whichever a logger gives. It writes 0 or -1 for one that it does not know.
[[nodiscard]] double accuracyFrom(std::optional<double> metres, std::optional<double> hdop);

[[nodiscard]] std::optional<int> lapFrom(std::optional<double> number);

/// Lets times of day run on past midnight, and drops them all unless every point has one and they run forward.
void settleTimes(std::vector<SourcePoint>& points);

/// Loggers write a row whenever any sensor speaks, and repeat the last fix in it.
void dropRepeatedFixes(std::vector<SourcePoint>& points);

/// For a recording that stops short, as when a battery dies.
[[nodiscard]] Warning cutOffWarning(int line);

} // namespace camber
