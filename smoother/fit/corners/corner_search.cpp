// Every pass solves the road's real curve once and walks the guide once, so the search takes linear time.

#include "smoother/fit/corners/corner_search.hpp"

#include "smoother/mesher/curve.hpp"
#include "smoother/parallel.hpp"

#include <algorithm>
#include <array>

namespace camber {
namespace {

constexpr std::size_t kSpansInBatch = 512;
/// This much error in bank weighs as a metre of error in position.
constexpr double kBankDegreesPerMetre = 0.6;
/// Projecting a point on the curve is one Newton step, which is trusted no further than this share of a span.
constexpr double kMaxNewtonStep = 0.2;
constexpr double kTinySpeedSquared = 1e-12;

/// The smoother would take corners nearer than a tenth of the width for a double click.
constexpr double kMinSpacingInWidths = 0.125;
/// Corners shift by most of their tolerance, and must not pass each other. A tiny path still has room for some.
constexpr double kMaxShiftInTolerances = 0.9;
constexpr double kMinSpacingInTolerances = 1.5;
constexpr double kCornersThatAlwaysFit = 50.0;

/// The first guess has a corner wherever the last one lies this far to the side of the line's heading, or less than
/// twice as far behind as to the side, which is 27 degrees.
constexpr double kSeedOffsetInTolerances = 12.0;
constexpr double kSeedRunPerOffset = 2.0;
/// No span of the first guess is longer than a lap over this, so that there are at least four.
constexpr double kSeedSpansPerLap = 3.5;
constexpr double kMinLastSpanShare = 0.3; ///< Of the span before it.

constexpr int kMaxSplitRounds = 40;
/// One error or tightness is clearly worse than another at this ratio.
constexpr double kClearlyWorse = 1.05;
/// Splitting a neighbour will not mend a span whose error is this many tolerances.
constexpr double kMaxDeferredError = 4.0;
/// A span is split this share of the way from its worst point to its middle, which keeps spans even.
constexpr double kSplitTowardMiddle = 0.25;

/// Moving a corner changes the curve by under a thousandth as much this many spans away.
constexpr std::size_t kReachSpans = 6;
/// On a long road, some place always needs many rounds. Once under one span in this many is bad, each is mended alone.
constexpr std::size_t kSpansPerLoneFault = 100;
constexpr std::size_t kMinSpansToMendAlone = 1000;

/// Corners this far apart in the list barely feel each other, so one pass can try to remove all of them.
constexpr std::size_t kTrialStride = 5;
/// A removal changes the curve over this many spans on each side.
constexpr std::size_t kAffectedSpans = 2;
/// A removal must leave a margin for the others of its pass, since some of them are undone.
constexpr double kMaxPrunedError = 0.97;
/// Saving a corner is not worth making a bend tighter than this.
constexpr double kEasyTightness = 0.6;
/// How far a removed corner's two neighbours close in on its place, in each pass: not at all, both, or only the first.
constexpr std::array<std::array<double, 2>, 3> kClosingShares = {{{0.0, 0.0}, {0.33, 0.33}, {0.5, 0.0}}};

using Corners = std::vector<GuideCorner>;

/// How one span of the curve fits the guide.
struct SpanFit {
    double error = 0.0; ///< The worst, as a share of its tolerance.
    std::size_t worstPoint = 0;
    double tightness = 0.0;                     ///< The width over the least radius.
    std::array<glm::dvec3, 2> residualSum = {}; ///< The weighted sum of the residuals, shared between its two corners.
    std::array<double, 2> weight = {};
};

double curvatureOf(const mesher::CurvePiece& piece, double u) {
    const glm::dvec3 velocity = piece.velocity(u);
    const double speed = glm::length(velocity);
    return glm::length(glm::cross(velocity, piece.acceleration(u))) / (speed * speed * speed);
}

/// The worst error and tightness of the spans from `first` to `last`, and those that they affect.
SpanFit worstAround(const std::vector<SpanFit>& fits, std::size_t first, std::size_t last) {
    SpanFit worst;
    for (std::size_t k = first - std::min(first, kAffectedSpans); k < std::min(last + kAffectedSpans + 1, fits.size());
         ++k) {
        worst.error = std::max(worst.error, fits[k].error);
        worst.tightness = std::max(worst.tightness, fits[k].tightness);
    }
    return worst;
}

class CornerSearch {
public:
    /// `margin` spans at each end of the corners only hold the curve, and stay as they are.
    CornerSearch(std::span<const GuidePoint> guide, bool closed, std::size_t margin = 0)
        : guide_(guide), closed_(closed), margin_(margin) {}

    /// A first guess, made in one walk: a corner wherever the line has turned well away from the last.
    [[nodiscard]] Corners seed() const {
        Corners corners = {{0}};
        const double maxSpanLength = guide_.back().distance / (closed_ ? kSeedSpansPerLap : 1.0);
        for (std::size_t i = 1; i + 1 < guide_.size(); ++i) {
            const GuidePoint& last = guide_[corners.back().point];
            const glm::dvec3 chord = guide_[i].position - last.position;
            const glm::dvec3 heading = glm::normalize(guide_[i + 1].position - guide_[i].position);
            const double offset = glm::length(glm::cross(chord, heading));
            const bool hasTurned = offset > kSeedOffsetInTolerances * guide_[i].tolerance ||
                                   glm::dot(chord, heading) < kSeedRunPerOffset * offset;
            if ((hasTurned || guide_[i + 1].distance - last.distance > maxSpanLength) &&
                areApart(corners.back().point, i) && areApart(i, guide_.size() - 1)) {
                corners.push_back({i});
            }
        }
        // A short last span would put a kink under the start line.
        if (const std::size_t count = corners.size(); closed_ && count > 4) {
            const double last = guide_[corners[count - 1].point].distance;
            if (guide_.back().distance - last <
                kMinLastSpanShare * (last - guide_[corners[count - 2].point].distance)) {
                corners.pop_back();
            }
        }
        corners.push_back({guide_.size() - 1});
        return corners;
    }

    void split(Corners& corners) const {
        for (int round = 0; round < kMaxSplitRounds; ++round) {
            const std::vector<SpanFit> fits = relax(corners, round == 0 ? 0 : 1);
            std::vector<std::size_t> splits(fits.size(), 0);
            for (std::size_t k = margin_; k + margin_ < fits.size(); ++k) {
                splits[k] =
                    fits[k].error > 1.0 ? splitPointFor(corners[k].point, corners[k + 1].point, fits[k].worstPoint) : 0;
            }
            if (areLoneFaults(splits)) {
                splitEachAlone(corners, splits);
                return;
            }
            // Mending the worst of several bad spans often mends its neighbours.
            const auto isWorse = [&](std::size_t other, std::size_t k) {
                return other < fits.size() && splits[other] > 0 && fits[other].error > kClearlyWorse * fits[k].error &&
                       fits[k].error < kMaxDeferredError;
            };
            Corners more;
            for (std::size_t k = 0; k < corners.size(); ++k) {
                more.push_back(corners[k]);
                if (k < fits.size() && splits[k] > 0 && !isWorse(k - 1, k) && !isWorse(k + 1, k)) {
                    more.push_back({splits[k]});
                }
            }
            if (more.size() == corners.size()) {
                return;
            }
            corners = std::move(more);
        }
    }

    /// Tries to do without every kTrialStride-th corner from `first`, its neighbours closing in by `closing` of the
    /// way.
    void prune(Corners& corners, std::size_t first, std::array<double, 2> closing) const {
        // The list holds both ends. A lap keeps four corners, and an open road its two ends.
        if (corners.size() < (closed_ ? 6U : 3U)) {
            return;
        }
        Corners trial = corners;
        std::vector<std::size_t> removed;
        for (std::size_t k = first; k + 1 < corners.size(); k += kTrialStride) {
            const GuideCorner before = movedToward(corners[k - 1], corners[k], k > 1 ? closing[0] : 0.0);
            const GuideCorner after =
                movedToward(corners[k + 1], corners[k], k + 2 < corners.size() ? closing[1] : 0.0);
            if (!areApart(before.point, after.point)) {
                continue;
            }
            trial[k - 1] = before;
            trial[k + 1] = after;
            trial[k].point = SIZE_MAX;
            removed.push_back(k);
        }
        std::erase_if(trial, [](const GuideCorner& corner) { return corner.point == SIZE_MAX; });
        const std::vector<SpanFit> present = measure(corners);
        const std::vector<SpanFit> fits = relax(trial, 2);
        for (std::size_t count = 0; count < removed.size(); ++count) {
            const std::size_t k = removed[count];
            const std::size_t span = k - count - 1;
            const SpanFit worst = worstAround(fits, span, span);
            if (worst.error <= kMaxPrunedError &&
                worst.tightness <= std::max(kEasyTightness, kClearlyWorse * worstAround(present, k - 1, k).tightness)) {
                for (std::size_t side = 0; side < 2; ++side) {
                    corners[k - std::min(k, 1 + side)] = trial[span - std::min(span, side)];
                    corners[std::min(k + 1 + side, corners.size() - 1)] =
                        trial[std::min(span + 1 + side, trial.size() - 1)];
                }
                corners[k].point = SIZE_MAX;
            }
        }
        std::erase_if(corners, [](const GuideCorner& corner) { return corner.point == SIZE_MAX; });
    }

    /// Shifts the corners toward the least-squares fit `rounds` times, and returns how they then fit.
    std::vector<SpanFit> relax(Corners& corners, int rounds) const {
        std::vector<SpanFit> fits = measure(corners);
        for (int round = 0; round < rounds; ++round) {
            for (std::size_t k = closed_ ? 0 : margin_ + 1; k + margin_ < fits.size(); ++k) {
                const SpanFit& before = fits[k > 0 ? k - 1 : fits.size() - 1];
                const glm::dvec3 mean =
                    (before.residualSum[1] + fits[k].residualSum[0]) / (before.weight[1] + fits[k].weight[0]);
                const glm::dvec3 shift = corners[k].shift + glm::dvec3(mean.x, 0.0, mean.z);
                const double maxShift = kMaxShiftInTolerances * guide_[corners[k].point].tolerance;
                corners[k].shift = shift * (maxShift / std::max(maxShift, glm::length(shift)));
            }
            fits = measure(corners);
        }
        return fits;
    }

private:
    /// Whether a long road has few spans to split, and none at its ends.
    [[nodiscard]] bool areLoneFaults(std::span<const std::size_t> splits) const {
        const auto faultsIn = [](std::span<const std::size_t> some) {
            return some.size() - std::ranges::count(some, 0U);
        };
        return margin_ == 0 && splits.size() >= kMinSpansToMendAlone &&
               faultsIn(splits) * kSpansPerLoneFault < splits.size() &&
               faultsIn(splits.first(2 * kReachSpans)) + faultsIn(splits.last(2 * kReachSpans)) == 0;
    }

    void splitEachAlone(Corners& corners, std::span<const std::size_t> splits) const {
        const CornerSearch alone(guide_, false, kReachSpans);
        Corners mended;
        std::size_t copied = 0;
        for (std::size_t k = 0; k < splits.size(); ++k) {
            if (splits[k] == 0) {
                continue;
            }
            // The stretch round this span, which may take in the end of the one before.
            const std::size_t end = k + 2 * kReachSpans + 2;
            mended.insert(mended.end(), corners.begin() + copied, corners.begin() + end);
            copied = end;
            const Corners::iterator first =
                std::ranges::lower_bound(mended, corners[k].point, {}, &GuideCorner::point) - 2 * kReachSpans;
            Corners stretch(first, mended.end());
            mended.erase(first, mended.end());
            alone.split(stretch);
            mended.insert(mended.end(), stretch.begin(), stretch.end());
        }
        mended.insert(mended.end(), corners.begin() + copied, corners.end());
        corners = std::move(mended);
    }

    [[nodiscard]] bool areApart(std::size_t from, std::size_t to) const {
        const double minSpacing = std::max(
            kMinSpacingInWidths * guide_[from].width,
            std::min(kMinSpacingInTolerances * guide_[from].tolerance, guide_.back().distance / kCornersThatAlwaysFit));
        return glm::distance(guide_[from].position, guide_[to].position) >= minSpacing;
    }

    [[nodiscard]] std::size_t pointAt(double distance, std::size_t from, std::size_t to) const {
        const std::span<const GuidePoint> points = guide_.subspan(from, to - from);
        const std::size_t after =
            from + (std::ranges::lower_bound(points, distance, {}, &GuidePoint::distance) - points.begin());
        const bool beforeIsNearer =
            after > from && distance - guide_[after - 1].distance < guide_[after].distance - distance;
        return beforeIsNearer ? after - 1 : after;
    }

    [[nodiscard]] GuideCorner movedToward(const GuideCorner& corner, const GuideCorner& other, double share) const {
        const double distance = std::lerp(guide_[corner.point].distance, guide_[other.point].distance, share);
        const std::size_t point =
            pointAt(distance, std::min(corner.point, other.point), std::max(corner.point, other.point));
        return point == corner.point ? corner : GuideCorner{point};
    }

    /// Where to add a corner to a span; 0 if it has no room for one.
    [[nodiscard]] std::size_t splitPointFor(std::size_t from, std::size_t to, std::size_t worst) const {
        const double middle = (guide_[from].distance + guide_[to].distance) / 2.0;
        for (const std::size_t cut : {pointAt(std::lerp(guide_[worst].distance, middle, kSplitTowardMiddle), from, to),
                                      pointAt(middle, from, to), worst}) {
            if (areApart(from, cut) && areApart(cut, to)) {
                return cut;
            }
        }
        return 0;
    }

    [[nodiscard]] std::vector<SpanFit> measure(const Corners& corners) const {
        std::vector<mesher::Knot> knots(corners.size() - (closed_ ? 1 : 0));
        for (std::size_t k = 0; k < knots.size(); ++k) {
            knots[k].position = guide_[corners[k].point].position + corners[k].shift;
        }
        const Buffer<mesher::CurvePiece> pieces = mesher::curveThrough(knots, closed_);
        std::vector<SpanFit> fits(pieces.size());
        parallelFor(fits.size(), kSpansInBatch, 0, [&](std::size_t begin, std::size_t end) {
            for (std::size_t k = begin; k < end; ++k) {
                fits[k] = measureSpan(pieces[k], corners[k].point, corners[k + 1].point);
            }
        });
        return fits;
    }

    [[nodiscard]] SpanFit measureSpan(const mesher::CurvePiece& piece, std::size_t from, std::size_t to) const {
        const GuidePoint& first = guide_[from];
        const GuidePoint& last = guide_[to];
        SpanFit fit = {.worstPoint = from,
                       .tightness = first.width * std::max(curvatureOf(piece, 0.0), curvatureOf(piece, 1.0))};
        double lag = 0.0; // Of the curve's own parameter behind the share of the distance.
        for (std::size_t i = from; i < to; ++i) {
            const GuidePoint& point = guide_[i];
            const double share = (point.distance - first.distance) / (last.distance - first.distance);
            const double u = std::clamp(share + lag, 0.0, 1.0);
            const glm::dvec3 velocity = piece.velocity(u);
            glm::dvec3 residual = point.position - piece.position(u);
            const double ahead =
                std::clamp(glm::dot(residual, velocity) / (glm::dot(velocity, velocity) + kTinySpeedSquared),
                           -kMaxNewtonStep, kMaxNewtonStep);
            residual -= ahead * velocity;
            lag = u + ahead - share;
            const double widthResidual = (point.width - first.width - share * (last.width - first.width)) / 2.0;
            const double bankResidual =
                (point.bank - first.bank - share * (last.bank - first.bank)) / kBankDegreesPerMetre;

            const double error =
                std::max({glm::length(residual), std::abs(widthResidual), std::abs(bankResidual)}) / point.tolerance;
            if (error > fit.error) {
                fit.error = error;
                fit.worstPoint = i;
            }
            fit.residualSum[0] += (1.0 - share) * residual;
            fit.residualSum[1] += share * residual;
            fit.weight[0] += 1.0 - share;
            fit.weight[1] += share;
        }
        return fit;
    }

    std::span<const GuidePoint> guide_;
    bool closed_;
    std::size_t margin_;
};

} // namespace

std::vector<GuideCorner> searchCorners(std::span<const GuidePoint> guide, bool closed) {
    const CornerSearch search(guide, closed);
    Corners corners = search.seed();
    if (corners.size() < (closed ? 4U : 2U) ||
        (corners.size() == 2 && guide.front().position == guide.back().position)) {
        throw Error("the path has too little room for a road of this width; scale it with --length, or lower --width");
    }
    search.relax(corners, 1);
    search.split(corners);
    for (const std::array<double, 2> closing : kClosingShares) {
        for (std::size_t first = 1; first <= kTrialStride; ++first) {
            search.prune(corners, first, closing);
        }
    }
    search.split(corners);
    return corners;
}

void refineCorners(std::vector<GuideCorner>& corners, std::span<const GuidePoint> guide, bool closed) {
    CornerSearch(guide, closed).split(corners);
}

} // namespace camber
