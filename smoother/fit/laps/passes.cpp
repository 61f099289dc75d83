#include "smoother/fit/laps/passes.hpp"

#include "smoother/fit/laps/laps.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace camber {
namespace {

/// A pass at half the usual speed there counts half, and a slower one hardly at all: it is in the pits, or spinning.
constexpr double kSlowPaceRatio = 2.0;
constexpr double kDiscountSharpness = 6.0;

/// The value that `share` of the passes' weight lies below.
template <typename ValueOf>
double weightedQuantile(const std::vector<StationPass>& passes, double share, ValueOf valueOf) {
    std::vector<std::pair<double, double>> sorted;
    double below = 0.0;
    for (const StationPass& pass : passes) {
        sorted.emplace_back(std::invoke(valueOf, pass), pass.weight);
        below += share * pass.weight;
    }
    std::ranges::sort(sorted);
    double quantile = 0.0;
    for (std::size_t k = 0; k < sorted.size() && below >= 0.0; below -= sorted[k++].second) {
        quantile = sorted[k].first;
    }
    return quantile;
}

} // namespace

double scatterOf(const std::vector<std::vector<StationPass>>& stations) {
    std::vector<double> differences;
    for (const std::vector<StationPass>& passes : stations) {
        for (std::size_t k = 1; k < passes.size(); ++k) {
            differences.push_back(std::abs(passes[k].measured - passes[k - 1].measured) /
                                  std::hypot(passes[k].scale, passes[k - 1].scale));
        }
    }
    return robustDeviation(std::move(differences));
}

void discountLostAndSlowPasses(std::vector<StationPass>& passes) {
    const double usualStep = weightedQuantile(passes, kUsualLapQuantile, &StationPass::step);
    for (StationPass& pass : passes) {
        pass.weight /= 1.0 + std::pow(pass.fromFix / usualStep, kDiscountSharpness);
    }
    const auto paceOf = [](const StationPass& pass) { return pass.seconds / pass.step; };
    const double usualPace = weightedQuantile(passes, kUsualLapQuantile, paceOf) + kTiny;
    for (StationPass& pass : passes) {
        pass.weight /= 1.0 + std::pow(paceOf(pass) / (kSlowPaceRatio * usualPace), kDiscountSharpness);
    }
}

void discountWildPasses(std::vector<StationPass>& passes, double deviation) {
    const double median = weightedQuantile(passes, 0.5, &StationPass::measured);
    for (StationPass& pass : passes) {
        pass.weight *= robustWeight((pass.measured - median) / (deviation * pass.scale));
    }
}

StationMean robustMeanOf(std::vector<StationPass>& passes, const ReceiverError& error) {
    discountWildPasses(passes, error.drift);
    StationMean mean;
    for (const StationPass& pass : passes) {
        mean.offset += pass.weight * pass.offset;
        mean.weight += pass.weight;
        mean.precision += pass.weight / (error.newVariance(pass.seconds) * pass.step);
    }
    mean.offset /= mean.weight + kTiny;
    return mean;
}

} // namespace camber
