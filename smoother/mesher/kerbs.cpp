#include "smoother/mesher/grid.hpp"
#include "smoother/mesher/kerb_plan.hpp"
#include "smoother/mesher/roadside.hpp"
#include "smoother/mesher/sweep.hpp"

#include <algorithm>
#include <cmath>

namespace camber::mesher {
namespace {

constexpr float kBendRadiusMetres = 260.0F; ///< A kerb runs on while the bend is tighter than this,
constexpr float kApexRadiusMetres = 130.0F; ///< if somewhere it is tighter than this.
constexpr float kMinUprightCosine = 0.7F;   ///< A loop or a corkscrew bends sideways too, but has no kerbs.
constexpr double kMinKerbMetres = 8.0;

/// A strip of paint 1 m wide, lifted clear of the road. A pair of stripes is 3 m long.
CrossSection kerbSection() {
    constexpr float kLiftMetres = 0.02F;
    return {.material = Material::Kerb,
            .points = {{.up = kLiftMetres, .inward = 1.0F, .normalUp = 1.0F, .u = 1.0F},
                       {.up = kLiftMetres, .normalUp = 1.0F, .u = 0.0F}},
            .faces = {0},
            .maxInwardShare = 0.36F,
            .endInwardShare = 0.25F,
            .textureRepeat = 3.0};
}

/// For the left and the right, whether each step has a kerb.
using KerbedSteps = std::array<std::vector<bool>, 2>;

bool takesAutoKerbs(const Span& span) {
    return !span.gap && propertiesOf(span.surface).hasKerbs;
}

void markWholeBends(const FinishedRoad& road, KerbedSteps& kerbed) {
    const Track& track = road.track;
    std::vector<Stretch> bends;
    findStretches(track, 0, bends, [&](std::size_t step) {
        const float curvature =
            std::min(std::abs(road.rows[step].curvature()), std::abs(road.rows[step + 1].curvature()));
        return takesAutoKerbs(track.spanOfStep(step)) && curvature * kBendRadiusMetres > 1.0F;
    });
    for (const Stretch& bend : bends) {
        const std::span<const Row> rows = road.rows.subspan(bend.begin, bend.end - bend.begin);
        const bool hasApex = std::ranges::any_of(
            rows, [](const Row& row) { return std::abs(row.curvature()) * kApexRadiusMetres > 1.0F; });
        const bool isUpright = std::ranges::all_of(rows, [](const Row& row) { return row.up().y > kMinUprightCosine; });
        if (hasApex && isUpright && track.distances[bend.end] - track.distances[bend.begin] > kMinKerbMetres) {
            for (std::vector<bool>& side : kerbed) {
                std::fill(side.begin() + bend.begin, side.begin() + bend.end, true);
            }
        }
    }
}

/// A step has a kerb if its middle lies in a run, or the run's middle lies in it.
void markApexesAndExits(const FinishedRoad& road, const Route& lap, KerbedSteps& kerbed) {
    const Track& track = road.track;
    for (const KerbRun& run : kerbRunsOf(lap)) {
        const double half = (run.to - run.from) / 2.0;
        const std::size_t middle = stepAt(track, run.from + half);
        for (const std::size_t stride : {std::size_t{1}, track.stepCount() - 1}) {
            std::size_t step = middle;
            double apart = 0.0;
            do {
                kerbed[run.side][step] =
                    takesAutoKerbs(track.spanOfStep(step)) && road.rows[step].up().y > kMinUprightCosine;
                step = (step + stride) % track.stepCount();
                apart =
                    distanceBetween(track, run.from + half, (track.distances[step] + track.distances[step + 1]) / 2.0);
            } while (step != middle && std::abs(apart) <= half);
        }
    }
}

/// Returns whether any span has other than `auto`.
bool markTypedKerbs(const FinishedRoad& road, KerbedSteps& kerbed) {
    const std::size_t steps = road.track.stepsPerSpan();
    bool any = false;
    for (std::size_t span = 0; span < road.track.spans.size(); ++span) {
        const Kerbs typed = road.corners[span].kerbs.value_or(road.corners.layout().kerbs);
        for (const std::size_t side : kLeftAndRight) {
            if (typed != Kerbs::Auto) {
                any = true;
                const bool isAsked = typed == Kerbs::Both || typed == (side == kLeftSide ? Kerbs::Left : Kerbs::Right);
                std::fill_n(kerbed[side].begin() + span * steps, steps, isAsked && !road.track.spans[span].gap);
            }
        }
    }
    return any;
}

} // namespace

Mesh buildKerbs(const FinishedRoad& road, const Route* lap) {
    KerbedSteps kerbed;
    kerbed.fill(std::vector<bool>(road.track.stepCount()));
    if (road.track.level > 0 && lap != nullptr) {
        markApexesAndExits(road, *lap, kerbed);
    } else if (road.track.level > 0) {
        markWholeBends(road, kerbed);
    }
    const bool anyTyped = markTypedKerbs(road, kerbed);
    std::vector<Stretch> kerbs;
    for (const std::size_t side : kLeftAndRight) {
        findStretches(road.track, kSides[side], kerbs, [&](std::size_t step) -> bool { return kerbed[side][step]; });
    }
    std::ranges::stable_sort(kerbs, {}, &Stretch::begin);
    if (lap == nullptr && !anyTyped) {
        return sweep(road, kerbSection(), kerbs);
    }
    // A straight has few key rows, and a kerb there would taper all the way to the next.
    std::vector<std::uint8_t> keyRows(road.keyRows.begin(), road.keyRows.end());
    for (const Stretch& kerb : kerbs) {
        keyRows[kerb.begin + 1] = 1;
        keyRows[kerb.end - 1] = 1;
    }
    FinishedRoad withTapers = road;
    withTapers.keyRows = keyRows;
    return sweep(withTapers, kerbSection(), kerbs);
}

} // namespace camber::mesher
