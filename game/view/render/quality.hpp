#pragma once

#include <array>
#include <cstddef>

namespace camber {

enum class TrackShadows : unsigned char { None, Plain, Soft };

struct Quality {
    int samples = 0; ///< For each pixel; 0 turns multisampling off.
    TrackShadows trackShadows = TrackShadows::None;
    bool anisotropic = false;
    bool smoothsEdges = false; ///< With an EdgeSmoother, in place of multisampling.
    float resolution = 1.0F;   ///< Of the scene, as a share of the window's. The HUD is always drawn in full.
    float detail = 1.0F;       ///< How far off scenery keeps its detail, as a multiple of the usual.

    bool operator==(const Quality&) const = default;
};

/// From the best to the cheapest.
inline constexpr std::array<Quality, 6> kQualities = {{
    {.samples = 8, .trackShadows = TrackShadows::Soft, .anisotropic = true, .detail = 4.0F},
    {.samples = 4, .trackShadows = TrackShadows::Plain},
    {.trackShadows = TrackShadows::Plain, .smoothsEdges = true},
    {.smoothsEdges = true},
    {},
    {.resolution = 0.6F},
}};

/// Chooses the best quality at which frames come fast enough.
class QualityGovernor {
public:
    explicit QualityGovernor(bool softwareRenderer);

    /// For a picture that stands still, where speed does not matter.
    [[nodiscard]] const Quality& best() const { return kQualities[best_]; }
    [[nodiscard]] const Quality& current() const { return kQualities[level_]; }

    /// `seconds` is the time from one frame of moving pictures to the next.
    void noteFrame(double seconds);

private:
    static constexpr std::size_t kFramesJudged = 15;

    std::size_t best_;
    std::size_t cheapest_;
    std::size_t level_;
    std::array<double, kFramesJudged> frames_ = {};
    std::size_t frameCount_ = 0;
    int fastRuns_ = 0;
    int fastRunsNeeded_ = 2;
};

} // namespace camber
