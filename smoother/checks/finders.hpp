// The checks themselves. Each adds what it finds to `problems`.
#pragma once

#include "smoother/checks/problem_kinds.hpp"
#include "smoother/checks/speed.hpp"

#include <functional>

namespace camber {

struct CheckedRoad {
    const Track& track;
    const Buffer<Segment>& segments;
};

/// False for a segment of one road and a segment of another that are meant to lie on each other.
using MayMeet = std::function<bool(const Segment&, const Segment&)>;

/// Sets each segment's `inStunt`, which the checks need.
void markStunts(SegmentedRoad& road);

/// Crossings, overlaps and low bridges.
void findMeetings(const Track& track, const SegmentedRoad& road, std::vector<RawProblem>& problems);

/// The same between two roads. A problem's `row` is the first's, and its `otherRow` the second's.
void findMeetings(const CheckedRoad& first, const CheckedRoad& second, const MayMeet& mayMeet,
                  std::vector<RawProblem>& problems);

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

/// Corners that are banked away from their bend. `cornerOfSpan` holds indices into `corners`.
void findOffCamber(std::span<const Corner> corners, std::span<const std::size_t> cornerOfSpan, const Track& track,
                   const SegmentedRoad& road, std::vector<RawProblem>& problems);

/// All of the above, on one road.
[[nodiscard]] std::vector<RawProblem> findProblemsAlong(std::span<const Corner> corners,
                                                        std::span<const std::size_t> cornerOfSpan, const Track& track,
                                                        const SegmentedRoad& road, CheckSpeeds& speeds);

/// The same on each branch, and its meetings with the lap and with earlier branches, put into words.
void addProblemsOfBranches(const SmoothedRoad& road, std::vector<Problem>& problems);

/// The index in the layout of the lap's corner that is nearest to a row.
[[nodiscard]] std::size_t cornerNearestRow(const SmoothedRoad& road, std::size_t row);

/// Where the road as it is written has too few rows to be the curve that the other checks judged. The rows that it
/// gives are those of `written`.
void findKinks(const Track& written, std::vector<RawProblem>& problems);

} // namespace camber
