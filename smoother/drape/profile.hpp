#pragma once

#include <limits>
#include <vector>

namespace camber::drape {

struct Interval {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
};

/// What is asked of the height at one station.
struct ProfileTerm {
    double target = 0.0;    ///< m
    double weight = 1.0;    ///< Of the target; above zero.
    double smoothing = 0.0; ///< m; shorter waves than about six times this are ironed out.
    Interval grade = {};    ///< Rise over run, to the next station.
    Interval bend = {};     ///< 1/m; positive in a dip.
};

/// How far one station must lie above another.
struct Overpass {
    std::size_t upper = 0;
    std::size_t lower = 0;
    Interval headroom = {}; ///< m
};

struct ProfileProblem {
    std::vector<ProfileTerm> terms = {}; ///< Five or more.
    std::vector<Overpass> overpasses = {};
    double spacing = 1.0; ///< m
    bool closed = false;
};

/// The smooth heights nearest to the targets that keep within the intervals, or as nearly as those allow.
[[nodiscard]] std::vector<double> solveProfile(const ProfileProblem& problem);

} // namespace camber::drape
