// Whittaker's smoother with bounds, by the alternating direction method of multipliers (Boyd and others, "Distributed
// optimization and statistical learning via the alternating direction method of multipliers", 2011).

#include "smoother/drape/profile.hpp"

#include "course/band_matrix.hpp"

#include <algorithm>
#include <cmath>

namespace camber::drape {
namespace {

constexpr std::array<double, 1> kHeightFactors = {1.0};
constexpr std::array<double, 2> kGradeFactors = {-1.0, 1.0};
constexpr std::array<double, 3> kBendFactors = {1.0, -2.0, 1.0};

// A bound's pull is felt over about this much road. Where the bound is in force it grows stage by stage, since a cliff
// bends kilometres of road; elsewhere it stays short, so that the road stays on the land.
constexpr double kFirstPullMetres = 30.0;
constexpr double kMaxPullMetres = 3000.0;
constexpr double kPullGrowth = 1.4;
constexpr int kPullStages = 30;
constexpr int kRoundsInStage = 50;

// Near enough to a bound that no driver could tell.
constexpr double kGradeSlack = 2e-4;
constexpr double kBendSlack = 2e-5;     // 1/m
constexpr double kHeadroomSlack = 0.01; // m

/// A value that the heights give, a copy of it that keeps within bounds, and the pull between the two.
struct Split {
    double bounded = 0.0;
    double multiplier = 0.0; ///< In units of the pull.
    double pull = 0.0;       ///< With none, this is the plain smoother.

    [[nodiscard]] double push() const { return pull * (bounded - multiplier); }

    /// `power` turns a length in stations into a pull.
    void adaptPull(double spacing, double power) {
        const double wanted = multiplier != 0.0 ? pull * std::pow(kPullGrowth, power) : pull;
        const double newPull =
            std::clamp(wanted, std::pow(kFirstPullMetres / spacing, power), std::pow(kMaxPullMetres / spacing, power));
        multiplier *= pull / newPull;
        pull = newPull;
    }

    /// Returns how far the two are apart.
    double settle(double value, double newBounded) {
        bounded = newBounded;
        multiplier = value + multiplier - bounded; // Exactly zero where no bound is in force.
        return std::abs(value - bounded);
    }
    double settleWithin(double value, const Interval& interval, double scale) {
        return settle(value, std::clamp(value + multiplier, interval.low * scale, interval.high * scale)) / scale;
    }
};

class ProfileSolver {
public:
    explicit ProfileSolver(const ProfileProblem& problem)
        : problem_(problem), count_(problem.terms.size()), heights_(count_), grades_(count_ - (problem.closed ? 0 : 1)),
          bends_(count_ - (problem.closed ? 0 : 2)), overpasses_(problem.overpasses.size()) {}

    std::vector<double> solve() {
        RingBandMatrix matrix = factorised();
        findHeights(matrix);
        bool isDone = settle();
        for (int stage = 0; stage < kPullStages && !isDone; ++stage) {
            adaptPulls();
            matrix = factorised();
            for (int round = 0; round < kRoundsInStage; ++round) {
                findHeights(matrix);
                isDone = settle();
            }
        }
        return heights_;
    }

private:
    [[nodiscard]] std::size_t after(std::size_t station) const { return station + 1 == count_ ? 0 : station + 1; }

    void adaptPulls() {
        for (Split& split : grades_) {
            split.adaptPull(problem_.spacing, 2.0);
        }
        for (Split& split : bends_) {
            split.adaptPull(problem_.spacing, 4.0);
        }
        for (std::array<Split, 2>& pair : overpasses_) {
            pair[0].adaptPull(problem_.spacing, 2.0);
            pair[1].multiplier *= pair[1].pull / pair[0].pull;
            pair[1].pull = pair[0].pull;
        }
    }

    [[nodiscard]] RingBandMatrix factorised() const {
        RingBandMatrix matrix(count_);
        for (std::size_t i = 0; i < count_; ++i) {
            matrix.addSquare(i, kHeightFactors, problem_.terms[i].weight);
        }
        for (std::size_t i = 0; i < grades_.size(); ++i) {
            matrix.addSquare(i, kGradeFactors, grades_[i].pull);
        }
        for (std::size_t i = 0; i < bends_.size(); ++i) {
            const double stiffness = std::pow(problem_.terms[after(i)].smoothing / problem_.spacing, 4.0);
            matrix.addSquare(i, kBendFactors, stiffness + bends_[i].pull);
        }
        for (std::size_t i = 0; i < overpasses_.size(); ++i) {
            matrix.addSquare(problem_.overpasses[i].upper, kHeightFactors, overpasses_[i][0].pull);
            matrix.addSquare(problem_.overpasses[i].lower, kHeightFactors, overpasses_[i][1].pull);
        }
        matrix.factorise();
        return matrix;
    }

    void findHeights(RingBandMatrix& matrix) {
        for (std::size_t i = 0; i < count_; ++i) {
            heights_[i] = problem_.terms[i].weight * problem_.terms[i].target;
        }
        for (std::size_t i = 0; i < grades_.size(); ++i) {
            heights_[i] -= grades_[i].push();
            heights_[after(i)] += grades_[i].push();
        }
        for (std::size_t i = 0; i < bends_.size(); ++i) {
            const double push = bends_[i].push();
            heights_[i] += push;
            heights_[after(i)] -= 2.0 * push;
            heights_[after(after(i))] += push;
        }
        for (std::size_t i = 0; i < overpasses_.size(); ++i) {
            heights_[problem_.overpasses[i].upper] += overpasses_[i][0].push();
            heights_[problem_.overpasses[i].lower] += overpasses_[i][1].push();
        }
        matrix.solve(heights_);
    }

    /// Returns whether the heights keep every bound.
    bool settle() {
        const double spacing = problem_.spacing;
        double worst = 0.0; // In slacks.
        for (std::size_t i = 0; i < grades_.size(); ++i) {
            const double rise = heights_[after(i)] - heights_[i];
            worst = std::max(worst, grades_[i].settleWithin(rise, problem_.terms[i].grade, spacing) / kGradeSlack);
        }
        for (std::size_t i = 0; i < bends_.size(); ++i) {
            const double sag = heights_[i] - 2.0 * heights_[after(i)] + heights_[after(after(i))];
            const double miss = bends_[i].settleWithin(sag, problem_.terms[after(i)].bend, spacing * spacing);
            worst = std::max(worst, miss / kBendSlack);
        }
        for (std::size_t i = 0; i < overpasses_.size(); ++i) {
            const Overpass& overpass = problem_.overpasses[i];
            const double upper = heights_[overpass.upper] + overpasses_[i][0].multiplier;
            const double lower = heights_[overpass.lower] + overpasses_[i][1].multiplier;
            const double parting =
                0.5 * (std::clamp(upper - lower, overpass.headroom.low, overpass.headroom.high) - (upper - lower));
            const double miss = overpasses_[i][0].settle(heights_[overpass.upper], upper + parting) +
                                overpasses_[i][1].settle(heights_[overpass.lower], lower - parting);
            worst = std::max(worst, miss / kHeadroomSlack);
        }
        return worst <= 1.0;
    }

    const ProfileProblem& problem_;
    std::size_t count_;
    std::vector<double> heights_;
    std::vector<Split> grades_; ///< From each station to the next.
    std::vector<Split> bends_;  ///< At the station after each.
    std::vector<std::array<Split, 2>> overpasses_;
};

} // namespace

std::vector<double> solveProfile(const ProfileProblem& problem) {
    return ProfileSolver(problem).solve();
}

} // namespace camber::drape
