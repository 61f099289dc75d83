#pragma once

#include "smoother/fit/trace.hpp"

// The model of a receiver's error. A fix is a place on the road, plus:
//  - jitter, which is new at each fix;
//  - drift, a Gauss-Markov process that forgets itself in kDriftSeconds;
//  - now and then, an error of any size.
// The sizes of the first two are measured from the recording, and vary from fix to fix as any stated accuracy does.
// One pass along a road shows only its jitter. Drift shows where laps differ.
namespace camber {

inline constexpr double kDriftSeconds = 15.0;

/// Errors of more standard deviations than this are of the third kind. Tukey's value, which loses 5% of efficiency.
inline constexpr double kWildDeviations = 4.685;

/// The sizes of the first two: m, as standard deviations on each axis.
struct ReceiverError {
    double jitter = 0.0;
    double drift = 0.0;

    /// m²; the part of a fix's error that the error of a fix some seconds earlier does not foretell.
    [[nodiscard]] double newVariance(double seconds) const;
};

/// Tukey's biweight: 1 for no error, falling smoothly to 0 for a wild one.
[[nodiscard]] double robustWeight(double deviations);

/// The standard deviation of normal errors of these sizes, whatever a minority of them are. 0 if there are none.
[[nodiscard]] double robustDeviation(std::vector<double> sizes);

/// m; the standard deviation on each axis that the receiver states for most fixes. 0 if it states none.
[[nodiscard]] double statedDeviation(std::span<const SourcePoint> points);

/// How many times the usual error each fix has, by its stated accuracy.
[[nodiscard]] std::vector<double> errorScales(std::span<const SourcePoint> points);

/// m; the standard deviation of the points' sideways jitter. 0 for a survey or a drawing.
[[nodiscard]] double measureJitter(const Trace& trace);

/// m; the same of their heights.
[[nodiscard]] double measureHeightJitter(const Trace& trace);

/// Replaces each run of fixes that moves less than it jitters by its mean. A wild fix is left on its own.
void mergeSlowFixes(Trace& trace, double jitter);

} // namespace camber
