// The checks themselves. Each adds what it finds to `problems`.
#pragma once

#include "smoother/checks/problem_kinds.hpp"
#include "smoother/checks/speed.hpp"

namespace camber {

/// Sets each segment's `inStunt`, which the checks need.
void markStunts(SegmentedRoad& road);

/// Crossings, overlaps and low bridges.
void findMeetings(const Track& track, const SegmentedRoad& road, std::vector<RawProblem>& problems);

/// Road that is too narrow, or bends too tightly, for a car's wheels.
void findTightPlaces(const Track& track, const SegmentedRoad& road, std::vector<RawProblem>& problems);

/// Slopes, crests, dips and twists.
void findSharpShapes(const SegmentedRoad& road, SpeedProfile& speeds, std::vector<RawProblem>& problems);

/// Loops, corkscrews and wall rides that do not hold a car, and gaps that it does not clear.
void findFailedStunts(const SegmentedRoad& road, SpeedProfile& fast, SpeedProfile& ordinary,
                      std::vector<RawProblem>& problems);

/// Banks that a car slides off, hills that it stalls on, and stretches where it cannot slow down.
void findLossOfGrip(const SegmentedRoad& road, SpeedProfile& fast, SpeedProfile& ordinary,
                    std::vector<RawProblem>& problems);

/// Corners that are banked away from their bend.
void findOffCamber(const Layout& layout, const SmoothedRoad& smoothed, const SegmentedRoad& road,
                   std::vector<RawProblem>& problems);

/// Where the road as it is written has too few rows to be the curve that the other checks judged. The rows that it
/// gives are those of `written`.
void findKinks(const Track& written, std::vector<RawProblem>& problems);

} // namespace camber
