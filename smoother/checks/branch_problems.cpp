// The road checks on each branch, and its meetings with other roads.

#include "course/centre_line.hpp"
#include "smoother/branches/branches.hpp"
#include "smoother/checks/finders.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber {
namespace {

/// Segments are straight, so the two roads' may still touch this far beyond a nose.
constexpr double kPastNoseMetres = 20.0;

/// The index of the branch's own corner that is nearest to a row of its way.
std::size_t branchCornerNearest(const SmoothedRoad& road, std::size_t branch, std::size_t row) {
    const Track& way = *road.track.branches[branch].way;
    const std::vector<Corner>& corners = road.branches[branch].layout.corners;
    const std::size_t before = road.branches[branch].cornerOfSpan[std::min(row, way.stepCount() - 1) >> way.level];
    const Vec3 here = way.origin + Vec3(way.centre(row));
    const bool isPast =
        glm::distance(corners[before + 1].position, here) < glm::distance(corners[before].position, here);
    return isPast ? before + 1 : before;
}

/// The join that a segment of a branch is part of, as Branch::joins counts them.
std::optional<std::size_t> joinOf(const Branch& branch, const Segment& segment) {
    const Buffer<double>& distances = branch.way->distances;
    if (distances[segment.row] < distances[branch.joins[0].noseRow] + kPastNoseMetres) {
        return 0;
    }
    if (distances[segment.row] + segment.length > distances[branch.joins[1].noseRow] - kPastNoseMetres) {
        return 1;
    }
    return std::nullopt;
}

bool isBesideJoin(const Track& lap, const Branch& branch, std::size_t join, const Segment& ofLap) {
    const double tip = join == 0 ? branch.from : branch.to;
    const double toNose = distanceBetween(lap, tip, branch.joins[join].noseDistance);
    const double apart = distanceBetween(lap, tip + toNose / 2.0, lap.distances[ofLap.row] + ofLap.length / 2.0);
    return std::abs(apart) < (std::abs(toNose) + ofLap.length) / 2.0 + 2.0 * kPastNoseMetres;
}

class BranchChecker {
public:
    BranchChecker(const SmoothedRoad& road, std::vector<Problem>& problems)
        : road_(road), lap_(road.track), problems_(problems), segmented_(lap_.roadCount()) {
        for (std::size_t index = 0; index < segmented_.size(); ++index) {
            segmented_[index] = segmentsOf(lap_.roadAt(index));
            markStunts(segmented_[index]);
        }
    }

    void check() {
        const std::optional<std::size_t> start = lap_.closed ? std::nullopt : std::optional<std::size_t>(0);
        CheckSpeeds onLap(segmented_[0], start, start);
        for (std::size_t branch = 0; branch < lap_.branches.size(); ++branch) {
            checkShape(branch, onLap);
            for (std::size_t other = 0; other <= branch; ++other) {
                checkMeetings(branch, other);
            }
        }
    }

private:
    void checkShape(std::size_t index, CheckSpeeds& onLap) {
        const Branch& branch = lap_.branches[index];
        const SegmentedRoad& road = segmented_[index + 1];
        const Buffer<Segment>& ofLap = segmented_[0].segments;
        const std::size_t entry =
            std::ranges::upper_bound(ofLap, stepAt(lap_, branch.from), {}, &Segment::row) - ofLap.begin() - 1;
        CheckSpeeds speeds(road, std::nullopt, std::nullopt);
        for (SpeedProfile CheckSpeeds::*car : {&CheckSpeeds::fast, &CheckSpeeds::likely, &CheckSpeeds::ordinary}) {
            (speeds.*car)
                .setSpeeds((onLap.*car).at(entry).reached, branch.pitLane ? branch.pitLane->speedLimit : HUGE_VAL);
        }
        const SmoothedBranch& source = road_.branches[index];
        for (const RawProblem& raw :
             findProblemsAlong(source.layout.corners, source.cornerOfSpan, *branch.way, road, speeds)) {
            add(index, raw, inWords(index, raw, index + 1));
        }
    }

    /// With the road `other`, as Track::roadAt() counts them.
    void checkMeetings(std::size_t index, std::size_t other) {
        const Branch& branch = lap_.branches[index];
        const MayMeet mayMeet = [&](const Segment& own, const Segment& others) {
            const std::optional<std::size_t> join = joinOf(branch, own);
            // Joins on the two sides of the lap share its surface.
            return !join || !(other == 0 ? isBesideJoin(lap_, branch, *join, others)
                                         : joinOf(lap_.branches[other - 1], others).has_value());
        };
        std::vector<RawProblem> found;
        findMeetings({*branch.way, segmented_[index + 1].segments}, {lap_.roadAt(other), segmented_[other].segments},
                     mayMeet, found);
        const std::string name = other == 0 ? "the lap" : fmt::format("branch '{}'", lap_.branches[other - 1].name);
        for (const RawProblem& raw : found) {
            Problem problem = inWords(index, raw, other);
            const std::string fault = raw.kind == ProblemKind::Crossing ? fmt::format("crosses {} on the level", name)
                                      : raw.kind == ProblemKind::Overlap
                                          ? fmt::format("overlaps {}", name)
                                          : fmt::format("passes {} with {:.1f} m of headroom", name, raw.value);
            problem.message =
                fmt::format("it {}, near its own corner {} and corner {} of {}", fault,
                            problem.place.corner.value_or(0) + 1, problem.otherCorner.value_or(0) + 1, name);
            add(index, raw, std::move(problem));
        }
    }

    [[nodiscard]] Problem inWords(std::size_t index, const RawProblem& raw, std::size_t otherRoad) const {
        std::optional<std::size_t> otherCorner;
        if (raw.otherRow) {
            otherCorner = otherRoad == 0 ? cornerNearestRow(road_, *raw.otherRow)
                                         : branchCornerNearest(road_, otherRoad - 1, *raw.otherRow);
        }
        Problem problem = putIntoWords(raw, lap_.branches[index].way->spanOfStep(raw.row).surface,
                                       branchCornerNearest(road_, index, raw.row), otherCorner);
        if (otherCorner && otherRoad > 0) {
            problem.otherBranch = otherRoad - 1;
        }
        return problem;
    }

    void add(std::size_t index, const RawProblem& raw, Problem problem) {
        const Branch& branch = lap_.branches[index];
        problem.message = branches::ofBranch(branch.name, problem.message);
        problem.place.branch = index;
        problem.position = lap_.origin + Vec3(branch.way->centre(raw.row));
        problems_.push_back(std::move(problem));
    }

    const SmoothedRoad& road_;
    const Track& lap_;
    std::vector<Problem>& problems_;
    std::vector<SegmentedRoad> segmented_; ///< As Track::roadAt() counts them.
};

} // namespace

void addProblemsOfBranches(const SmoothedRoad& road, std::vector<Problem>& problems) {
    if (!road.track.branches.empty()) {
        BranchChecker(road, problems).check();
    }
}

} // namespace camber
