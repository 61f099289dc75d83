#include "smoother/mesher/row_spacing.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace camber::mesher {
namespace {

// Each of these earns as many rows as the span's whole length.
constexpr double kTurnRadians = 0.1;
constexpr double kBankRadians = 0.1;
constexpr double kWidthMetres = 4.0;

constexpr int kSamplesPerZone = 5;
constexpr double kMaxSampleTurnRadians = 0.12;
constexpr int kMaxHalvings = 18;

} // namespace

bool RowSpacing::measure(const SpanShape& span) {
    span_ = &span;
    samples_.clear();
    cursor_ = 0;
    lengthBefore_ = 0.0;
    for (const CurvePiece& piece : span.pieces) {
        const double weightSoFar = samples_.empty() ? 0.0 : samples_.back().weight;
        samples_.push_back(sampleAt(piece, 0.0));
        samples_.back().weight = weightSoFar;
        // However short the bend at each end, it gets a zone of its own.
        const std::array<double, 4> zones = {0.0, std::min(piece.startReach, 1.0 / 3.0),
                                             1.0 - std::min(piece.endReach, 1.0 / 3.0), 1.0};
        for (std::size_t zone = 0; zone + 1 < zones.size(); ++zone) {
            const double stride = (zones[zone + 1] - zones[zone]) / kSamplesPerZone;
            for (int sample = 1; sample <= kSamplesPerZone; ++sample) {
                if (!extendTo(sampleAt(piece, zones[zone] + sample * stride), 0)) {
                    return false;
                }
            }
        }
        lengthBefore_ += piece.length;
    }
    return true;
}

CurvePlace RowSpacing::advanceTo(double share) {
    const double weight = share * samples_.back().weight;
    while (samples_[cursor_ + 1].weight <= weight) {
        ++cursor_;
    }
    const Sample& from = samples_[cursor_];
    const Sample& to = samples_[cursor_ + 1];
    const double t = (weight - from.weight) / (to.weight - from.weight);
    return {from.place.piece, from.place.u + t * (to.place.u - from.place.u),
            from.place.share + t * (to.place.share - from.place.share)};
}

RowSpacing::Sample RowSpacing::sampleAt(const CurvePiece& piece, double u) const {
    const double share = (lengthBefore_ + u * piece.length) / span_->length;
    return {{&piece, u, share}, glm::normalize(piece.velocity(u)), span_->width.at(share), span_->bank.at(share)};
}

bool RowSpacing::extendTo(const Sample& next, int halvings) {
    const Sample& last = samples_.back();
    const double turn = glm::distance(last.tangent, next.tangent);
    if (turn <= kMaxSampleTurnRadians) {
        const double weight = last.weight + (next.place.share - last.place.share) + turn * (1.0 / kTurnRadians) +
                              std::abs(next.bank - last.bank) * (1.0 / kBankRadians) +
                              std::abs(next.width - last.width) * (1.0 / kWidthMetres);
        samples_.push_back(next);
        samples_.back().weight = weight;
        return std::isfinite(weight);
    }
    return halvings < kMaxHalvings &&
           extendTo(sampleAt(*next.place.piece, (last.place.u + next.place.u) / 2.0), halvings + 1) &&
           extendTo(next, halvings + 1);
}

} // namespace camber::mesher
