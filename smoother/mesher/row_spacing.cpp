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
constexpr double kLargestSampleTurnRadians = 0.12;
constexpr int kMostHalvings = 18;

} // namespace

bool RowSpacing::measure(const SpanShape& span) {
    span_ = &span;
    samples_.clear();
    cursor_ = 0;
    lengthBefore_ = 0.0;
    for (const CurvePiece& piece : span.pieces) {
        const double needSoFar = samples_.empty() ? 0.0 : samples_.back().need;
        samples_.push_back(sampleAt(piece, 0.0));
        samples_.back().need = needSoFar;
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

Station RowSpacing::advanceTo(double share) {
    const double need = share * samples_.back().need;
    while (samples_[cursor_ + 1].need <= need) {
        ++cursor_;
    }
    const Sample& from = samples_[cursor_];
    const Sample& to = samples_[cursor_ + 1];
    const double t = (need - from.need) / (to.need - from.need);
    return {from.station.piece, from.station.u + t * (to.station.u - from.station.u),
            from.station.share + t * (to.station.share - from.station.share)};
}

RowSpacing::Sample RowSpacing::sampleAt(const CurvePiece& piece, double u) const {
    const double share = (lengthBefore_ + u * piece.length) / span_->length;
    return {{&piece, u, share}, glm::normalize(piece.velocity(u)), span_->width.at(share), span_->bank.at(share)};
}

bool RowSpacing::extendTo(const Sample& next, int halvings) {
    const Sample& last = samples_.back();
    const double turn = glm::distance(last.tangent, next.tangent);
    if (turn <= kLargestSampleTurnRadians) {
        const double need = last.need + (next.station.share - last.station.share) + turn * (1.0 / kTurnRadians) +
                            std::abs(next.bank - last.bank) * (1.0 / kBankRadians) +
                            std::abs(next.width - last.width) * (1.0 / kWidthMetres);
        samples_.push_back(next);
        samples_.back().need = need;
        return std::isfinite(need);
    }
    return halvings < kMostHalvings &&
           extendTo(sampleAt(*next.station.piece, (last.station.u + next.station.u) / 2.0), halvings + 1) &&
           extendTo(next, halvings + 1);
}

} // namespace camber::mesher
