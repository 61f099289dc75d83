// Every pass solves the road's real curve once and walks the guide once, so the search takes linear time.

#include "smoother/fit/corner_search.hpp"

#include "smoother/mesher/curve.hpp"
#include "smoother/parallel.hpp"

#include <algorithm>
#include <array>

namespace camber {
namespace {

constexpr int kMostSplitRounds = 40;
/// Corners this far apart in the list barely feel each other, so one pass can try to remove all of them.
constexpr std::size_t kTrialStride = 5;
/// The smoother would take corners nearer than a tenth of the width for a double click.
constexpr double kLeastSpacingInWidths = 0.125;

constexpr double kBankDegreesForAMetre = 0.6;
/// Saving a corner is not worth making a bend tighter than this.
constexpr double kEasyTightness = 0.6;
constexpr std::size_t kSpansInBatch = 512;

using Corners = std::vector<GuideCorner>;

/// How one span of the curve fits the guide.
struct SpanFit {
    double error = 0.0; ///< The worst, as a share of its allowance.
    std::size_t worstPoint = 0;
    double tightness = 0.0;              ///< The width over the least radius.
    std::array<glm::dvec3, 2> pull = {}; ///< The weighted sum of the misses, shared between its two corners.
    std::array<double, 2> weight = {};
};

double curvatureOf(const mesher::CurvePiece& piece, double u) {
    const glm::dvec3 velocity = piece.velocity(u);
    const double speed = glm::length(velocity);
    return glm::length(glm::cross(velocity, piece.acceleration(u))) / (speed * speed * speed);
}

/// The worst error and tightness from two spans before `first` to two after `last`.
SpanFit worstAround(const std::vector<SpanFit>& fits, std::size_t first, std::size_t last) {
    SpanFit worst;
    for (std::size_t k = first - std::min<std::size_t>(first, 2); k < std::min(last + 3, fits.size()); ++k) {
        worst.error = std::max(worst.error, fits[k].error);
        worst.tightness = std::max(worst.tightness, fits[k].tightness);
    }
    return worst;
}

class CornerSearch {
public:
    CornerSearch(std::span<const GuidePoint> guide, bool closed) : guide_(guide), closed_(closed) {}

    /// A first guess, made in one walk: a corner wherever the line has swung well away from the last.
    [[nodiscard]] Corners seed() const {
        Corners corners = {{0}};
        const double longest = guide_.back().distance / (closed_ ? 3.5 : 1.0);
        for (std::size_t i = 1; i + 1 < guide_.size(); ++i) {
            const GuidePoint& last = guide_[corners.back().point];
            const glm::dvec3 chord = guide_[i].position - last.position;
            const glm::dvec3 heading = glm::normalize(guide_[i + 1].position - guide_[i].position);
            const double swing = glm::length(glm::cross(chord, heading));
            const bool isDue = swing > 12.0 * guide_[i].allowed || glm::dot(chord, heading) < 2.0 * swing;
            if ((isDue || guide_[i + 1].distance - last.distance > longest) && areApart(corners.back().point, i) &&
                areApart(i, guide_.size() - 1)) {
                corners.push_back({i});
            }
        }
        corners.push_back({guide_.size() - 1});
        return corners;
    }

    void split(Corners& corners) const {
        for (int round = 0; round < kMostSplitRounds; ++round) {
            const std::vector<SpanFit> fits = settle(corners, round == 0 ? 0 : 1);
            std::vector<std::size_t> cuts(fits.size(), 0);
            for (std::size_t k = 0; k < fits.size(); ++k) {
                cuts[k] = fits[k].error > 1.0 ? cutFor(corners[k].point, corners[k + 1].point, fits[k].worstPoint) : 0;
            }
            // Mending the worst of several bad spans often mends its neighbours.
            const auto isWorse = [&](std::size_t other, std::size_t k) {
                return other < fits.size() && cuts[other] > 0 && fits[other].error > 1.05 * fits[k].error &&
                       fits[k].error < 4.0;
            };
            Corners more;
            for (std::size_t k = 0; k < corners.size(); ++k) {
                more.push_back(corners[k]);
                if (k < fits.size() && cuts[k] > 0 && !isWorse(k - 1, k) && !isWorse(k + 1, k)) {
                    more.push_back({cuts[k]});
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
        const std::vector<SpanFit> fits = settle(trial, 2);
        for (std::size_t count = 0; count < removed.size(); ++count) {
            const std::size_t k = removed[count];
            const std::size_t span = k - count - 1;
            const SpanFit worst = worstAround(fits, span, span);
            if (worst.error <= 0.97 &&
                worst.tightness <= std::max(kEasyTightness, 1.05 * worstAround(present, k - 1, k).tightness)) {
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
    std::vector<SpanFit> settle(Corners& corners, int rounds) const {
        std::vector<SpanFit> fits = measure(corners);
        for (int round = 0; round < rounds; ++round) {
            for (std::size_t k = closed_ ? 0 : 1; k < fits.size(); ++k) {
                const SpanFit& before = fits[k > 0 ? k - 1 : fits.size() - 1];
                const glm::dvec3 pull = (before.pull[1] + fits[k].pull[0]) / (before.weight[1] + fits[k].weight[0]);
                const glm::dvec3 shift = corners[k].shift + glm::dvec3(pull.x, 0.0, pull.z);
                const double furthest = 0.9 * guide_[corners[k].point].allowed;
                corners[k].shift = shift * (furthest / std::max(furthest, glm::length(shift)));
            }
            fits = measure(corners);
        }
        return fits;
    }

private:
    [[nodiscard]] bool areApart(std::size_t from, std::size_t to) const {
        // Corners that may shift must not be able to pass each other.
        const double least = std::max(kLeastSpacingInWidths * guide_[from].width,
                                      std::min(1.5 * guide_[from].allowed, guide_.back().distance / 50.0));
        return glm::distance(guide_[from].position, guide_[to].position) >= least;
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
    [[nodiscard]] std::size_t cutFor(std::size_t from, std::size_t to, std::size_t worst) const {
        const double middle = (guide_[from].distance + guide_[to].distance) / 2.0;
        for (const std::size_t cut :
             {pointAt(std::lerp(guide_[worst].distance, middle, 0.25), from, to), pointAt(middle, from, to), worst}) {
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
            glm::dvec3 miss = point.position - piece.position(u);
            const double ahead =
                std::clamp(glm::dot(miss, velocity) / (glm::dot(velocity, velocity) + 1e-12), -0.2, 0.2);
            miss -= ahead * velocity;
            lag = u + ahead - share;
            const double widthMiss = (point.width - first.width - share * (last.width - first.width)) / 2.0;
            const double bankMiss =
                (point.bank - first.bank - share * (last.bank - first.bank)) / kBankDegreesForAMetre;

            const double error = std::max({glm::length(miss), std::abs(widthMiss), std::abs(bankMiss)}) / point.allowed;
            if (error > fit.error) {
                fit.error = error;
                fit.worstPoint = i;
            }
            fit.pull[0] += (1.0 - share) * miss;
            fit.pull[1] += share * miss;
            fit.weight[0] += 1.0 - share;
            fit.weight[1] += share;
        }
        return fit;
    }

    std::span<const GuidePoint> guide_;
    bool closed_;
};

} // namespace

std::vector<GuideCorner> searchCorners(std::span<const GuidePoint> guide, bool closed) {
    const CornerSearch search(guide, closed);
    Corners corners = search.seed();
    if (corners.size() < (closed ? 4U : 2U) ||
        (corners.size() == 2 && guide.front().position == guide.back().position)) {
        throw Error("the path has too little room for a road of this width; scale it with --length, or lower --width");
    }
    search.settle(corners, 1);
    search.split(corners);
    for (const std::array<double, 2> closing : {std::array{0.0, 0.0}, {0.33, 0.33}, {0.5, 0.0}}) {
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
