#pragma once

#include "smoother/fit/import_layout.hpp"
#include "trackformat/imports/source_path.hpp"

namespace camber {

/// What was made of a path.
struct Reduction {
    bool isLap = false;
    double averagedLaps = 0.0; ///< 0 if its points are still the source's own.
    double scatter = 0.0;      ///< m; the standard deviation of one lap about that average.

    /// m; the average's own standard deviation.
    [[nodiscard]] double uncertainty() const;
};

/// Cuts a recording down to one pass along its road: the average of its laps, the lap that was asked for, or the way
/// out of a trip there and back. Notes what it did in `imported`. Throws Error if there is no such lap.
Reduction reduceRecording(SourcePath& path, const ImportOptions& options, ImportedLayout& imported);

/// Warns if the road may lie far from the real one. `jitter` is that of the reduced path, in metres.
void warnIfPoor(const SourcePath& path, const Reduction& reduction, double jitter, ImportedLayout& imported);

} // namespace camber
