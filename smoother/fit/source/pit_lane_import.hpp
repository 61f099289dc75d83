#pragma once

#include "smoother/fit/import_layout.hpp"
#include "trackformat/imports/source_file.hpp"

#include <span>

namespace camber {

/// The points of the file's pit lane that leaves `lap` and rejoins it, about the lap's origin; empty if there is none.
/// One that is marked as such comes before one that is only named so. Both then run the same way: the lap is turned
/// round if its own pieces disagree, and otherwise the pit lane is.
[[nodiscard]] std::vector<SourcePoint> findPitLane(const SourceFile& source, SourcePath& lap);

/// Adds it to the layout as a branch, with the start line beside it. If it cannot be joined, adds only a warning.
void addPitLane(std::span<const SourcePoint> points, std::optional<double> tolerance, ImportedLayout& imported);

} // namespace camber
